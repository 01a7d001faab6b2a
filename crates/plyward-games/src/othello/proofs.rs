//! What can be proven about an Othello position without the search.

use super::discs::stable;
use super::ending::LAST_CELLS;
use super::{Othello, OthelloPosition};
use plyward_core::on_cpu;
use plyward_core::{Bounds, Score};

impl Othello {
    #[inline(always)]
    pub(super) fn proven_bounds(&self, position: &OthelloPosition, target: Score) -> Bounds {
        let (other, empty, most) = (position.other, self.empty(position), self.cells());
        let target = target.points_within(-most, most + 1);
        // Counting stable discs pays only where there are plenty to spare, or few are needed. Most
        // lean on a corner.
        let spare = other.count_ones() as i32 - ((most - target) / 2 + 1);
        let (corners, empties) =
            ((other & self.corners).count_ones() as i32, empty.count_ones() as i32);
        if (spare + 2 * corners >= 6 + 3 * empties / 2) | (spare >= 8) & (target >= 6 + 2 * empties)
        {
            let high = most
                - 2 * on_cpu!(self.fast, |cpu| stable(cpu, other, empty, self.board)).count_ones()
                    as i32;
            if high < target {
                return Bounds::margins(-most, high);
            }
        }
        if empty.count_ones() > LAST_CELLS {
            return Bounds::margins(-most, most);
        }
        match on_cpu!(self.fast, |cpu| self.play_out(cpu, position, target)) {
            low if low >= target => Bounds::margins(low, most),
            high => Bounds::margins(-most, high),
        }
    }
}
