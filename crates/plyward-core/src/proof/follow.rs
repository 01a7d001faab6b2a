//! Playing a proof's strategy.

use rustc_hash::FxHashSet;

use super::check::{Replay, Replies, own_move};
use super::graph::Id;
use super::{Claim, Proof, Strategy};
use crate::search::meter::{Limits, Meter};
use crate::{Answer, Bounds, Error, Notation, Number, Request, Score, legal_moves};

/// The rest of a strategy is checked before its claim is repeated, if it has no more positions.
const CHECKED_POSITIONS: u64 = 200_000;
const MEMORY: usize = 256 << 20;

impl Proof {
    /// The strategy's move, with no search. The proof is about `root`, and `game_so_far` ends with
    /// the position to move in; given the positions before it too, a large proof answers sooner.
    ///
    /// The answer has a bound only if the rest of the strategy was small enough to check at once.
    pub fn choose<G: Notation>(
        &self,
        game: &G,
        root: &G::Position,
        game_so_far: &[G::Position],
        request: &Request,
    ) -> Result<Answer<G::Move>, Error> {
        let position = game_so_far.last().unwrap_or(root);
        let (mover, limits) = (game.to_move(position), Limits::new(request));
        let strategy = self.strategies.iter().find(|strategy| strategy.player == mover);
        let (strategy, meter) = (strategy.ok_or(Error::NotInProof)?, &mut Meter::new(&limits));
        let step = |node, pair: &[G::Position]| {
            let mut onward = self.onward(game, strategy, node, &pair[0]).into_iter();
            Some(onward.find(|(_, child)| *child == pair[1])?.0)
        };
        let since = game_so_far.iter().position(|earlier| earlier == root);
        let node = match since
            .and_then(|since| game_so_far[since..].windows(2).try_fold(strategy.node, step))
        {
            Some(node) => node,
            None => self.look_for(game, strategy, root, position, meter)?,
        };

        let outer = meter.open_budget(CHECKED_POSITIONS);
        let checked = Replay::new(game, strategy, MEMORY).check(&self.graph, node, position, meter);
        let is_checked = match meter.close_budget(outer, checked) {
            Err(Error::Stopped(_)) => false,
            checked => checked?.is_some(),
        };
        let mut moves = legal_moves(game, position);
        let (place, _) =
            own_move(game, &self.graph, node, position, &moves).ok_or(Error::NotInProof)?;
        let mut answer = Answer::unknown(mover);
        (answer.best, answer.is_from_book) = (Some(moves.swap_remove(place)), true);
        answer.bounds =
            floor(game, strategy).filter(|_| is_checked).map_or(Bounds::UNKNOWN, Bounds::at_least);
        Ok(answer)
    }

    /// The nodes and positions that the strategy allows next.
    fn onward<G: Notation>(
        &self,
        game: &G,
        strategy: &Strategy,
        node: Id,
        position: &G::Position,
    ) -> Vec<(Id, G::Position)> {
        let moves = legal_moves(game, position);
        if game.to_move(position) == strategy.player {
            let own = own_move(game, &self.graph, node, position, &moves);
            return Vec::from_iter(
                own.map(|(place, next)| (next, game.play(position, &moves[place]))),
            );
        }
        let replies = Replies::of(&self.graph, node);
        let after = |chosen| {
            Some((
                replies.after(|| game.write_move(position, chosen))?,
                game.play(position, chosen),
            ))
        };
        moves.iter().filter_map(after).collect()
    }

    /// A node at which the strategy meets a position, nearest the root first.
    fn look_for<G: Notation>(
        &self,
        game: &G,
        strategy: &Strategy,
        root: &G::Position,
        wanted: &G::Position,
        meter: &mut Meter,
    ) -> Result<Id, Error> {
        let (mut layer, mut seen) = (vec![(strategy.node, root.clone())], FxHashSet::default());
        while !layer.is_empty() {
            for (node, position) in std::mem::take(&mut layer) {
                meter.count()?;
                if position == *wanted {
                    return Ok(node);
                } else if 6 * seen.len() * size_of::<(Id, G::Position)>() > 4 * MEMORY {
                    return Err(Error::NotInProof);
                }
                let onward = self.onward(game, strategy, node, &position).into_iter();
                layer.extend(onward.filter(|pair| seen.insert(pair.clone())));
            }
        }
        Err(Error::NotInProof)
    }
}

/// The least that a strategy gets its player, as far as the notation tells which score that is.
fn floor<G: Notation>(game: &G, strategy: &Strategy) -> Option<Score> {
    let Claim::Value(value) = &strategy.claim else {
        return Some(if game.max_margin().is_some() { Score::margin(1) } else { Score::WIN });
    };
    let margin =
        if *value == Number::ZERO { 0 } else { game.read_margin(&format!("{value:#}")).ok()? };
    (game.write_margin(margin) == *value).then(|| Score::margin(strategy.player.view(margin)))
}
