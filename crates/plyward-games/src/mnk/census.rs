//! A player's open lines, by how many marks they lack.

use super::{Mnk, MnkPosition};
use plyward_core::bits::Bits;

/// Lines that lack more than this are counted as lacking this many, which overrates them.
pub(super) const MOST_LACKING: usize = 5;
/// The largest board has fewer than 4,096 lines.
const COUNT_BITS: usize = 12;

/// The census of one line, by the marks that it lacks.
static ONE_LINE: [u64; 32] = {
    let (mut lines, mut lacking) = ([0; 32], 1);
    while lacking < lines.len() {
        let kind = if lacking < MOST_LACKING { lacking } else { MOST_LACKING };
        lines[lacking] = 1 << (COUNT_BITS * (kind - 1));
        lacking += 1;
    }
    lines
};

/// The counts, side by side in one word. A position keeps them up move by move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Census(u64);

impl Census {
    /// With a line that lacks so many marks, if it is `open`. A finished line is not counted.
    #[inline(always)]
    pub fn plus(self, lacking: u32, open: bool) -> Census {
        Census(self.0 + Census::of_line(lacking, open))
    }

    #[inline(always)]
    pub fn minus(self, lacking: u32, open: bool) -> Census {
        Census(self.0 - Census::of_line(lacking, open))
    }

    #[inline(always)]
    fn of_line(lacking: u32, open: bool) -> u64 {
        ONE_LINE[lacking as usize % ONE_LINE.len()] * u64::from(open)
    }

    /// How many lines lack so many marks, from 1.
    #[inline(always)]
    pub fn lacking(self, marks: usize) -> i32 {
        (self.0 >> (COUNT_BITS * (marks - 1))) as i32 & ((1 << COUNT_BITS) - 1)
    }

    /// The fewest marks that complete a line, if any line is open.
    #[inline(always)]
    pub fn fewest_lacking(self) -> Option<u32> {
        (self.0 != 0).then(|| self.0.trailing_zeros() / COUNT_BITS as u32 + 1)
    }

    /// The open lines added up with these weights.
    #[inline(always)]
    pub fn weighed(self, weights: [i32; MOST_LACKING]) -> i32 {
        (1..).zip(weights).map(|(marks, weight)| self.lacking(marks) * weight).sum()
    }
}

impl<const WORDS: usize> Mnk<WORDS> {
    /// Whether one mark of the mover's is seen to make two different threats.
    #[inline(always)]
    pub(super) fn has_fork(&self, position: &MnkPosition<WORDS>) -> bool {
        if position.ours.lacking(2) < 2 {
            return false;
        }
        let (empty, mut threatening) = (self.empty(position), Bits::EMPTY);
        for step in steps(self.width) {
            for start in self.lacking_two(position, step).ones() {
                let pair = empty & (0..self.k).map(|along| start + along * step).collect();
                if (threatening & pair).count() == 1 {
                    return true;
                }
                threatening |= pair;
            }
        }
        false
    }

    /// The cells on which the mover would threaten to complete a line.
    #[inline(never)]
    pub(super) fn threatening_cells(&self, position: &MnkPosition<WORDS>) -> Bits<WORDS> {
        let mut cells = Bits::EMPTY;
        for step in steps(self.width).into_iter().filter(|_| position.ours.lacking(2) > 0) {
            cells |= self.cells_of(self.lacking_two(position, step), step);
        }
        cells & self.empty(position)
    }

    /// The mover's lines of one direction that lack two marks, each as a bit at its first cell.
    #[inline(always)]
    fn lacking_two(&self, position: &MnkPosition<WORDS>, step: u32) -> Bits<WORDS> {
        // `more[n]` has the lines that lack more than `n`.
        let (mut vacant, mut more) = (self.empty(position), [Bits::EMPTY; 3]);
        for _ in 0..self.k {
            more = [more[0] | vacant, more[1] | more[0] & vacant, more[2] | more[1] & vacant];
            vacant = vacant >> step;
        }
        self.starts_without(position.other, step) & more[1] & !more[2]
    }

    /// The first cells of the lines of one direction that have no `blocker`.
    #[inline(always)]
    pub(super) fn starts_without(&self, blockers: Bits<WORDS>, step: u32) -> Bits<WORDS> {
        let (free, mut starts) = (self.board & !blockers, self.board & !blockers);
        for _ in 1..self.k {
            starts = free & starts >> step;
        }
        starts
    }

    /// Every cell of the lines with these first cells.
    #[inline(always)]
    pub(super) fn cells_of(&self, mut starts: Bits<WORDS>, step: u32) -> Bits<WORDS> {
        for _ in 1..self.k {
            starts |= starts << step;
        }
        starts
    }
}

/// The distance in bits between neighbours along a row, a column and the two diagonals.
#[inline(always)]
pub(super) fn steps(width: u32) -> [u32; 4] {
    [1, width + 1, width + 2, width]
}

#[cfg(test)]
mod tests {
    use super::Mnk;
    use plyward_core::{Game, legal_moves};

    #[test]
    fn the_census_that_moves_keep_up_is_that_of_the_board() {
        for (width, height, k) in [(3, 3, 1), (4, 3, 3), (2, 9, 7), (15, 15, 5), (26, 26, 26)] {
            let game = Mnk::<11>::new(width, height, k).unwrap();
            let mut position = game.start();
            while game.outcome(&position).is_none() && position.stones < 100 {
                let moves = legal_moves(&game, &position);
                position =
                    game.play(&position, &moves[position.stones as usize * 37 % moves.len()]);
                let owner = |cell| game.owner(&position, cell % width, cell / width);
                let placed = game.place(&Vec::from_iter((0..width * height).map(owner)));
                assert_eq!((position.ours, position.theirs), (placed.ours, placed.theirs));
            }
        }
    }
}
