//! The whole game tree, as minimax would read it.

use std::ops::Range;

use plyward::alphabeta::AlphaBeta;
use plyward::any::AnyPosition;
use plyward::{Error, Outcome, Player, Score, Stop, Value};

use crate::Options;

/// Enough for tic-tac-toe, and for Connect Four seven plies deep.
const MAX_NODES: usize = 1_000_000;
/// Each node is compared with its ancestors, so the sum of the depths is limited too.
const MAX_PLIES: usize = 20 * MAX_NODES;

#[derive(Clone)]
pub struct FullNode {
    pub player: Player,
    pub value: Value,
    pub leaves: u32,
    children: Range<u32>,
}

impl FullNode {
    pub fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }
}

/// Node 0 is the root, and children come after their parent.
pub struct FullTree {
    pub nodes: Vec<FullNode>,
}

impl FullTree {
    /// Lists the tree, or returns `None` if it is too large.
    pub fn list(root: &AnyPosition, options: &Options) -> Result<Option<FullTree>, Error> {
        // Estimates can be slow, so find out without them whether the tree fits.
        if options.depth.is_some() && FullTree::walk(root, options, false)?.is_none() {
            return Ok(None);
        }
        FullTree::walk(root, options, true)
    }

    fn walk(
        root: &AnyPosition,
        options: &Options,
        with_estimates: bool,
    ) -> Result<Option<FullTree>, Error> {
        let blank = |position: &AnyPosition| FullNode {
            player: position.to_move(),
            value: Value::INFINITY,
            leaves: 1,
            children: 0..0,
        };
        let mut nodes = vec![blank(root)];
        let mut waiting = vec![(0, 0, root.clone())];
        let mut ancestors = Vec::new();
        let mut plies = 0;
        while let Some((id, depth, position)) = waiting.pop() {
            if options.cancel.is_cancelled() {
                return Err(Stop::Cancelled.into());
            }
            if !with_estimates && options.depth == Some(depth as u32) {
                continue;
            }
            ancestors.truncate(depth);
            if let Some(value) = leaf_value(&position, &ancestors, options.depth)? {
                nodes[id].value = value;
                continue;
            }
            let (first, count) = (nodes.len(), position.move_count());
            plies += count * depth;
            if count == 0 || first + count > MAX_NODES || plies > MAX_PLIES {
                return Ok(None);
            }
            nodes[id].children = first as u32..(first + count) as u32;
            for child in position.children() {
                nodes.push(blank(&child));
                waiting.push((nodes.len() - 1, depth + 1, child));
            }
            ancestors.push(position);
        }
        back_up(&mut nodes);
        Ok(Some(FullTree { nodes }))
    }
}

/// The value that the library's search would read here, if it would go no deeper.
fn leaf_value(
    position: &AnyPosition,
    ancestors: &[AnyPosition],
    horizon: Option<u32>,
) -> Result<Option<Value>, Error> {
    let depth = ancestors.len() as u32;
    Ok(Some(match position.outcome() {
        Some(Outcome::Win(player)) => Value::Score(player.view(Score::win_in(depth))),
        Some(Outcome::Margin(margin)) => Value::Score(Score::margin(margin)),
        Some(Outcome::Draw) => Value::Score(Score::DRAW),
        None if ancestors.contains(position) => Value::Score(Score::DRAW),
        None if horizon == Some(depth) => {
            position.alpha_beta(&AlphaBeta::new().depth(0), &mut ())?.value
        }
        None => return Ok(None),
    }))
}

fn back_up(nodes: &mut [FullNode]) {
    for id in (0..nodes.len()).rev() {
        let (player, children) = (nodes[id].player, &nodes[nodes[id].children()]);
        if let Some(best) = children.iter().map(|child| player.view(child.value)).max() {
            nodes[id].leaves = children.iter().map(|child| child.leaves).sum();
            nodes[id].value = player.view(best);
        }
    }
}
