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
        // Counting stable discs pays only where there are plenty to spare. Most lean on a corner.
        let needed = (most - target) / 2 + 1;
        let plenty = other.count_ones() + 2 * (other & self.corners).count_ones();
        if plenty as i32 - needed >= 6 + 3 * empty.count_ones() as i32 / 2 {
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
