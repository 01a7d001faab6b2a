//! Which m,n,k moves are worth searching, in what order, and who seems to be ahead.

use super::census::{MOST_LACKING, steps};
use super::{Mnk, MnkPosition};
use plyward_core::bits::Bits;
use plyward_core::{Candidates, Estimate};

/// The worth of an open line that lacks one mark, two marks, and so on.
const WORTH: [i32; MOST_LACKING] = [256, 48, 12, 3, 1];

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
        let mut priorities = [[0; 64]; WORDS];
        let priorities = priorities.as_flattened_mut();
        let (mut on_lines, mut on_crossings) = (Bits::EMPTY, Bits::EMPTY);
        for step in steps(self.width) {
            let ours = self.starts_without(position.other, step);
            let theirs = self.starts_without(position.mover, step);
            let cells = |start: u32| (0..self.k).map(move |along| start + along * step);
            for start in (ours & theirs).ones() {
                cells(start).for_each(|bit| priorities[bit as usize] += 2 * self.worth(0));
            }
            let marks = position.mover | position.other;
            for start in (ours ^ theirs).ones() {
                let worth = self.worth(cells(start).map(|bit| u32::from(marks.has(bit))).sum());
                cells(start).for_each(|bit| priorities[bit as usize] += worth);
            }
            let covered = self.cells_of(ours | theirs, step);
            on_crossings |= on_lines & covered;
            on_lines |= covered;
        }
        let mut undominated = self.empty(position);
        for bit in self.empty(position).ones() {
            // Lines that cross have no other cell in common.
            if !on_crossings.has(bit) && (self.rivals(position, bit) & undominated).any() {
                undominated &= !Bits::one(bit);
            } else {
                candidates.push(self.cell(bit), priorities[bit as usize]);
            }
        }
    }

    /// The other cells that lie on all the open lines through one.
    #[inline(always)]
    fn rivals(&self, position: &MnkPosition<WORDS>, bit: u32) -> Bits<WORDS> {
        let mut rivals = !Bits::one(bit);
        for &line in &self.lines_through[bit as usize] {
            let is_dead = (line & position.mover).any() & (line & position.other).any();
            rivals = if is_dead { rivals } else { rivals & line };
        }
        rivals
    }

    /// The worth of an open line with so many marks.
    #[inline(always)]
    fn worth(&self, marks: u32) -> i32 {
        WORTH[(self.k - marks).clamp(1, MOST_LACKING as u32) as usize - 1]
    }

    /// Stays inside ±1, below the smallest win. The mover's lines count for more, being a move ahead.
    #[inline(always)]
    pub(super) fn guess(&self, position: &MnkPosition<WORDS>) -> Estimate {
        if let Some(weights) = self.weights() {
            return weights.estimate(self, position);
        }
        let gains = WORTH.map(|worth| (worth - self.worth(0)).max(0));
        let lead = position.ours.weighed(gains) * 3 / 2 - position.theirs.weighed(gains);
        Estimate::from_hundredths(100 * lead / (lead.abs() + 150))
    }
}
