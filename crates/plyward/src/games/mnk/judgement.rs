//! Which m,n,k moves are worth searching, in what order, and who seems to be ahead.

use super::{Mnk, MnkPosition};
use crate::bits::Bits;
use crate::{Candidates, Estimate};

impl<const WORDS: usize> Mnk<WORDS> {
    /// A cell is left out if another lies on all of its open lines: that one builds and blocks
    /// everything that it does. The rest are ranked by how full their lines are.
    #[inline(always)]
    pub(super) fn rank_cells(
        &self,
        position: &MnkPosition<WORDS>,
        candidates: &mut Candidates<u16>,
    ) {
        if let Some(bit) = position.threats.first().or(position.dangers.first()) {
            return candidates.push(self.cell(bit), 0);
        }
        let mut undominated = self.empty(position);
        for bit in self.empty(position).ones() {
            let (mut rivals, mut priority) = (undominated ^ Bits::one(bit), 0);
            for &line in &self.lines_through[bit as usize] {
                let (ours, theirs) =
                    ((line & position.mover).count(), (line & position.other).count());
                let weight = i32::from(theirs == 0) * self.worth(ours) * 1
                    + i32::from(ours == 0) * self.worth(theirs) * 1;
                priority += weight;
                rivals = if weight > 0 { rivals & line } else { rivals };
            }
            if rivals.any() {
                undominated &= !Bits::one(bit);
            } else {
                candidates.push(self.cell(bit), priority);
            }
        }
    }

    /// The worth of an open line with so many marks.
    #[inline(always)]
    fn worth(&self, marks: u32) -> i32 {
        const BY_MARKS_LACKING: [i32; 6] = [0, 256, 48, 12, 3, 1];
        BY_MARKS_LACKING[(self.k - marks).min(5) as usize]
    }

    /// Stays inside ±1, below the smallest win. The mover's lines count for more, being a move ahead.
    #[inline(always)]
    pub(super) fn guess(&self, position: &MnkPosition<WORDS>) -> Estimate {
        let side = |marks, blockers| -> i32 {
            let gain = |lacking: Bits<WORDS>| self.worth(self.k - lacking.count()) - self.worth(0);
            self.open_lines(marks, blockers).map(gain).sum()
        };
        let lead =
            side(position.mover, position.other) * 3 / 2 - side(position.other, position.mover);
        Estimate::from_hundredths(100 * lead / (lead.abs() + 150))
    }
}
