//! Looks at each move of a position with no search: to rank them, and to measure the estimates.

use super::habits::BEST_STANDING;
use super::order::is_guided;
use super::steps::{Halted, Search};
use crate::search::guess::Guess;
use crate::search::line::{Listed, Seen};
use crate::{Estimate, Player};

/// Leaves room for a move's standing below each step of the game's own order.
const STEP: i64 = 2 * BEST_STANDING as i64 + 1;
const KILLER: i64 = 1 << 56;

impl Search<'_, '_> {
    /// Ranks moves by what the game says of them, by their estimates where the search below is large
    /// enough to pay for those, and by how they fared elsewhere.
    pub(super) fn rank(
        &mut self,
        ply: usize,
        mover: Player,
        depth: i32,
        moves: &mut [Listed],
    ) -> Result<(), Halted> {
        let (is_guided, is_asked_for) = (is_guided(moves), self.line.ranks_by_estimate(ply));
        let by_estimate = depth >= 3 && !is_guided || depth >= 2 && is_asked_for;
        let swing = self.habits.scale.swing.filter(|_| by_estimate).unwrap_or(1);
        let before = self.habits.plies[ply.max(1) - 1].played;
        let (killers, plays) =
            (self.habits.plies[ply].killers, by_estimate || depth >= 2 && is_guided);
        for listed in moves {
            let mut is_decided = false;
            if plays {
                let seen = self.play(ply, listed.nth)?;
                is_decided = seen.bounds.exact().is_some();
                if !is_decided {
                    listed.rank += i64::from(self.line.appeal(ply));
                }
                if by_estimate || is_decided {
                    let (guess, tempo) = (self.glance(ply + 1, seen), self.tempo);
                    let guess = if is_decided { guess } else { guess + tempo };
                    listed.rank += i64::from(if seen.mover == mover { guess } else { -guess });
                }
            }
            let standing = i64::from(self.habits.standing(mover, before, listed.code));
            let is_killer =
                !by_estimate && !is_asked_for && !is_decided && killers.contains(&listed.code);
            listed.rank = STEP * listed.rank
                + standing * i64::from(swing)
                + if is_killer { KILLER >> u8::from(killers[0] != listed.code) } else { 0 };
        }
        Ok(())
    }

    /// The mover's prospects with no search.
    fn glance(&mut self, ply: usize, seen: Seen) -> i32 {
        match seen.bounds.exact() {
            Some(score) => self.ending(ply, score),
            None => self.bare_estimate(ply),
        }
    }

    /// Measures how far the best of these moves shifts the estimate.
    pub(super) fn sample(
        &mut self,
        ply: usize,
        mover: Player,
        moves: &[Listed],
    ) -> Result<(), Halted> {
        let (mut best, mut turns) = (-Guess::INFINITY, false);
        for listed in moves {
            let seen = self.play(ply, listed.nth)?;
            let guess = seen.mover.view(mover.view(self.glance(ply + 1, seen)));
            if guess > best {
                (best, turns) = (guess, seen.mover != mover);
            }
        }
        if turns && best.abs() < Estimate::LIMIT {
            self.habits.scale.add(best - self.line.estimate(ply));
        }
        Ok(())
    }
}
