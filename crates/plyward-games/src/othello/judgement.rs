//! Guesses about Othello positions. They affect speed and estimates, never a proof.

use super::discs::{enclosing, neighbours, stable};
use super::{Othello, OthelloMove, OthelloPosition, patterns};
use crate::{Learned, learned};
use plyward_core::bits::Bits;
use plyward_core::on_cpu;
use plyward_core::{Candidates, Estimate, Features};

pub(super) static WEIGHTS: Learned = Learned::new(|| learned(include_bytes!("weights.bin")));
/// With this many empty cells or more, estimates order the moves.
pub(super) const ESTIMATED_FROM: u32 = 12;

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
        let odd = self.odd_regions(self.empty(position));
        // Near the end, the bounds of each child are a search, and are asked in this order.
        for (cells, parity) in [(odd, 70), (!odd, 0)] {
            for cell in Bits([position.legal & cells]).ones() {
                let priority = 25 * i32::from(self.cell_worth[cell as usize % 64]) + parity;
                candidates.push(OthelloMove(cell as u8), priority);
            }
        }
    }

    /// Moves that leave few replies come first: they are often best, and always quick to search.
    #[inline(always)]
    pub(super) fn appeal(&self, child: &OthelloPosition) -> i32 {
        let (ours, empty) = (child.other, self.empty(child));
        let frontier = on_cpu!(self.fast, |cpu| neighbours(cpu, ours)) & empty;
        // Where the estimate joins in, it judges the corners better.
        let (replies, frontier) = (child.legal.count_ones(), frontier.count_ones());
        -(match empty.count_ones() + 1 < ESTIMATED_FROM {
            true => 250 * (replies + (child.legal & self.corners).count_ones()) + 30 * frontier,
            false => 400 * replies + 70 * frontier,
        } as i32)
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
                130 * lead(legal, enclosing(cpu, other, mover) & empty)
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
