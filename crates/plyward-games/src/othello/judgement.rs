//! Guesses about Othello positions. They affect speed and estimates, never a proof.

use super::discs::{Discs, neighbours, stable};
use super::ending::LAST_CELLS;
use super::{Othello, OthelloMove, OthelloPosition, patterns};
use crate::words::preferring;
use crate::{Learned, learned};
use plyward_core::bits::Bits;
use plyward_core::on_cpu;
use plyward_core::{Candidates, Estimate, Features, Game};

pub(super) static WEIGHTS: Learned = Learned::new(|| learned(include_bytes!("weights.bin")));
/// With this many empty cells or more, estimates order the moves.
pub(super) const ESTIMATED_FROM: u32 = 13;

impl Othello {
    /// Corners and odd regions first, and cells that give a corner away last.
    #[inline(always)]
    pub(super) fn rank_cells(
        &self,
        position: &OthelloPosition,
        candidates: &mut Candidates<OthelloMove>,
    ) {
        if position.legal == 0 {
            return candidates.push(OthelloMove::PASS, 0);
        }
        let empty = self.empty(position);
        let (odd, mut left) = (self.odd_regions(empty), position.legal);
        // Here the bounds of each child are a search, and are asked in the order of the list.
        if empty.count_ones() == LAST_CELLS + 1 && Bits([left]).several() {
            let cell = self.best_cell(position, odd);
            candidates.push(OthelloMove(cell as u8), self.worth(cell, odd));
            left ^= 1 << cell;
        }
        // A look ahead gives up on a move sooner if it meets the good replies first.
        let is_looked_at = empty.count_ones() >= ESTIMATED_FROM;
        while left != 0 {
            let cell = match is_looked_at {
                true => preferring(preferring(left, odd), !self.next_to_corners).trailing_zeros(),
                false => left.trailing_zeros(),
            };
            candidates.push(OthelloMove(cell as u8), self.worth(cell, odd));
            left ^= 1 << cell;
        }
    }

    /// The cell whose move would have the highest priority once it is played.
    #[inline(always)]
    fn best_cell(&self, position: &OthelloPosition, odd: u64) -> u32 {
        let mut best = i32::MIN;
        for cell in Bits([position.legal]).ones() {
            let child = self.play(position, &OthelloMove(cell as u8));
            best = best.max((self.worth(cell, odd) + self.appeal(&child)) << 6 | cell as i32);
        }
        best as u32 % 64
    }

    #[inline(always)]
    fn worth(&self, cell: u32, odd: u64) -> i32 {
        25 * i32::from(self.cell_worth[cell as usize % 64]) + 70 * (odd >> cell & 1) as i32
    }

    /// Moves that leave few replies come first: they are often best, and always quick to search.
    #[inline(always)]
    pub(super) fn appeal(&self, child: &OthelloPosition) -> i32 {
        let (ours, replies, empty) = (child.other, child.legal, self.empty(child));
        let count = |cells: u64| cells.count_ones() as i32;
        // Where the estimate joins in, it judges the rest better.
        if empty.count_ones() + 1 >= ESTIMATED_FROM {
            let frontier = on_cpu!(self.fast, |cpu| neighbours(cpu, ours)) & empty;
            return -400 * count(replies) - 70 * count(frontier);
        }
        // A reply with no empty cell beside it stays on offer for long.
        let by_empty = on_cpu!(self.fast, |cpu| neighbours(cpu, empty));
        600 * i32::from(replies == 0)
            - 250 * count(replies)
            - 180 * count(replies & self.corners)
            - 130 * count(replies & !by_empty)
            - 25 * count(ours & by_empty)
    }

    /// The smaller boards have no weights, and count mobility, corners and stable discs.
    #[inline(always)]
    pub(super) fn guess(&self, position: &OthelloPosition) -> Estimate {
        if let Some(weights) = self.weights {
            let most = 100 * self.cells();
            let value = weights.estimate(self, position).hundredths();
            return Estimate::from_hundredths(value.clamp(-most, most));
        }
        let (&OthelloPosition { mover, other, legal, .. }, empty) =
            (position, self.empty(position));
        on_cpu!(self.fast, |cpu| {
            let lead =
                |ours: u64, theirs: u64| ours.count_ones() as i32 - theirs.count_ones() as i32;
            let (frontier, risky) = (neighbours(cpu, empty), neighbours(cpu, empty & self.corners));
            Estimate::from_hundredths(
                130 * lead(legal, Discs::new(cpu, other, mover).enclosing() & empty)
                    + 500 * lead(mover & self.corners, other & self.corners)
                    + 120
                        * lead(
                            stable(cpu, mover, empty, self.board),
                            stable(cpu, other, empty, self.board),
                        )
                    - 250 * lead(mover & risky, other & risky)
                    - 50 * lead(mover & frontier, other & frontier),
            )
        })
    }

    #[inline(always)]
    pub(super) fn list_features(&self, position: &OthelloPosition, features: &mut Features) {
        let (&OthelloPosition { mover, other, legal, .. }, empty) =
            (position, self.empty(position));
        patterns::list(mover, other, features);
        let theirs = self.legal(other, mover);
        // One loop, since the end of each is a branch that is hard to predict.
        for cell in Bits([legal | theirs]).ones() {
            let plane = (theirs >> cell & 1) << (legal >> cell & 1);
            features.push(patterns::COUNT + 64 * plane as usize + cell as usize);
        }
        let stage = 2 * (empty.count_ones().saturating_sub(6) / 5).min(7) + empty.count_ones() % 2;
        features.stage(stage as usize);
    }
}
