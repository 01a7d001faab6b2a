//! Shares a test of who wins between the tuned search and the search for deep wins.
//!
//! Neither can tell beforehand that it will be the quicker, so they take ever longer turns, and each
//! finds the other's proofs in the table.

use super::seam::{Node, Searches};
use crate::search::meter::Meter;
use crate::{Error, Score};

/// The nodes of the first turn of the search that leads.
const FIRST_TURN: u64 = 4096;
/// The other search gets one node for so many of the leader's. Without zones, a deep node takes far
/// longer than a tuned one.
const ZONED_ODDS: u64 = 6;
const PLAIN_ODDS: u64 = 48;

/// How well the search for deep wins suits a position.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    /// Too small, or a game of margins without zones.
    Shallow,
    /// A game of bare wins without zones.
    Plain,
    Zoned,
}

/// The nodes that each search has had in this request.
#[derive(Default)]
pub(crate) struct Mix {
    tuned: u64,
    deep: u64,
}

impl Mix {
    /// A bound that tells whether the mover's score reaches `target`.
    pub fn test(
        &mut self,
        game: &mut dyn Searches,
        node: Node,
        target: Score,
        meter: &mut Meter,
    ) -> Result<Score, Error> {
        let (mover, winning) = (game.to_move(node), game.winning_score());
        let asks_who_wins = -winning < target && target <= winning;
        let depth = if asks_who_wins { game.depth(node) } else { Depth::Shallow };
        // The tuned search answers what is known already at once, whichever's turn it is.
        let is_known = depth != Depth::Shallow && game.known(node)?.settle(target).is_some();
        let depth = if is_known { Depth::Shallow } else { depth };
        // If the one cannot win, the other's win may still settle the test.
        let first = if target > Score::DRAW { mover } else { mover.other() };
        let mut attackers = [first, first.other()].into_iter().filter(|_| depth != Depth::Shallow);
        let mut attacker = attackers.next();
        while let Some(player) = attacker {
            let (is_deep, nodes) = self.next_turn(depth);
            let (nodes_before, outer) = (meter.own_nodes(), meter.open_budget(nodes));
            let result = match is_deep {
                true => game.test_deeply(node, player, meter).map(|bounds| {
                    attacker = attackers.next();
                    bounds.and_then(|bounds| bounds.settle(target))
                }),
                false => game.test(node, target, meter).map(Some),
            };
            let spent = meter.own_nodes() - nodes_before;
            *(if is_deep { &mut self.deep } else { &mut self.tuned }) += spent;
            if let Some(Some(score)) = meter.close_budget(outer, result)? {
                return Ok(score);
            }
        }
        game.test(node, target, meter)
    }

    /// Whether the search for deep wins goes next, and for how many nodes.
    fn next_turn(&self, depth: Depth) -> (bool, u64) {
        let deep_leads = depth == Depth::Zoned;
        let odds = if deep_leads { ZONED_ODDS } else { PLAIN_ODDS };
        let (leader, other) =
            if deep_leads { (self.deep, self.tuned) } else { (self.tuned, self.deep) };
        let (turn, owed) = (FIRST_TURN.max(leader / 2), (leader / odds).saturating_sub(other));
        if owed > turn / odds / 2 { (!deep_leads, owed) } else { (deep_leads, turn) }
    }
}
