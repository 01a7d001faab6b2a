//! Sets of lines of four. A line is known by its direction and its first cell.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitXor};

use plyward_core::bits::Bits;
use plyward_core::cpu::{Cpu, Lanes};

/// Rows, rising diagonals and falling ones. The proofs deal with columns in other ways.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lines<const WORDS: usize>(pub [Bits<WORDS>; 3]);

impl<const WORDS: usize> Lines<WORDS> {
    #[inline(always)]
    pub fn any(self) -> bool {
        (self.0[0] | self.0[1] | self.0[2]).any()
    }

    #[inline(always)]
    pub fn without(self, Lines(other): Self) -> Self {
        Lines([self.0[0] & !other[0], self.0[1] & !other[1], self.0[2] & !other[2]])
    }

    #[inline(always)]
    pub fn and(self, Lines(other): Self) -> Self {
        Lines([self.0[0] & other[0], self.0[1] & other[1], self.0[2] & other[2]])
    }

    /// The lowest number among the lines, or `otherwise` if there are none.
    #[inline(always)]
    fn first_or(self, otherwise: usize) -> usize {
        let mut first = otherwise;
        for nth in (0..3 * WORDS).rev() {
            let word = self.0[nth / WORDS].0[nth % WORDS];
            first =
                select_unpredictable(word != 0, 64 * nth + word.trailing_zeros() as usize, first);
        }
        first
    }
}

/// Each cell of each line in one direction, after that line's first cell.
pub(super) fn cells_of_lines<const WORDS: usize>(
    board: Bits<WORDS>,
    step: u64,
) -> impl Iterator<Item = (u32, u32)> {
    let step = step as u32;
    let starts = (0..3).fold(board, |starts, _| board & starts >> step);
    starts.ones().flat_map(move |start| (0..4).map(move |along| (start, start + along * step)))
}

/// Which cells and lines of a board meet.
#[derive(Clone, Debug)]
pub(super) struct Crossings<const WORDS: usize> {
    cells: Vec<Bits<WORDS>>,
    through: Vec<Lines<WORDS>>,
}

impl<const WORDS: usize> Crossings<WORDS> {
    pub fn of(board: Bits<WORDS>, steps: [u64; 4]) -> Self {
        let mut cells = vec![Bits::EMPTY; 3 * 64 * WORDS];
        let mut through = vec![Lines([Bits::EMPTY; 3]); 64 * WORDS];
        for (direction, &step) in steps[1..].iter().enumerate() {
            for (start, cell) in cells_of_lines(board, step) {
                cells[64 * WORDS * direction + start as usize] |= Bits::one(cell);
                through[cell as usize].0[direction] |= Bits::one(start);
            }
        }
        Crossings { cells, through }
    }

    /// The cells of one of the lines: of one that is in `wanted` too, if there is any.
    #[inline(always)]
    pub fn cells_of_one(&self, lines: Lines<WORDS>, wanted: Lines<WORDS>) -> Bits<WORDS> {
        self.cells[lines.and(wanted).first_or(lines.first_or(0))]
    }

    #[inline(always)]
    pub fn through(&self, cell: u32) -> Lines<WORDS> {
        self.through[cell as usize]
    }
}

/// A board for each direction.
#[derive(Clone, Copy)]
struct Fan<L, const WORDS: usize>([L; WORDS]);

macro_rules! word_by_word {
    ($($name:ident $method:ident),*) => {$(
        impl<L: Lanes, const WORDS: usize> $name for Fan<L, WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for word in 0..WORDS {
                    self.0[word] = self.0[word].$method(other.0[word]);
                }
                self
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<L: Lanes, const WORDS: usize> Fan<L, WORDS> {
    #[inline(always)]
    fn lines(self) -> Lines<WORDS> {
        let mut lines = [Bits::EMPTY; 3];
        for word in 0..WORDS {
            [_, lines[0].0[word], lines[1].0[word], lines[2].0[word]] = self.0[word].words();
        }
        Lines(lines)
    }
}

/// Finds lines in all directions at once.
#[derive(Clone, Copy)]
pub(super) struct Finder<C: Cpu, const WORDS: usize> {
    cpu: C,
    /// The distances to the next cell and the one after it.
    one: C::Lanes,
    two: C::Lanes,
}

impl<C: Cpu, const WORDS: usize> Finder<C, WORDS> {
    #[inline(always)]
    pub fn new(cpu: C, steps: [u64; 4], two_steps: [u64; 4]) -> Self {
        Finder { cpu, one: cpu.lanes(steps), two: cpu.lanes(two_steps) }
    }

    /// The lines that lie wholly on these cells.
    #[inline(always)]
    pub fn lines_on(self, cells: Bits<WORDS>) -> Lines<WORDS> {
        self.starts_on(cells).lines()
    }

    /// The lines that have at least two of these cells.
    #[inline(always)]
    pub fn lines_half_on(self, cells: Bits<WORDS>) -> Lines<WORDS> {
        let cells = self.fan(cells);
        let next = self.further(cells, self.one);
        let (either, both) = (cells | next, cells & next);
        (either & self.further(either, self.two) | both | self.further(both, self.two)).lines()
    }

    /// The lines on these cells that cost less than twice `limit` in all. Each of `costs` holds one
    /// binary digit of every cell's cost, so all the sums are made at once.
    #[inline(always)]
    pub fn cheap_lines_on(
        self,
        cells: Bits<WORDS>,
        costs: [Bits<WORDS>; 3],
        limit: u32,
    ) -> Lines<WORDS> {
        let (none, one, two) = (self.fan(Bits::EMPTY), self.one, self.two);
        let (ones, carry) = self.add_digit(self.fan(costs[0]), one, none);
        let (twos, carry) = self.add_digit(self.fan(costs[1]), one, carry);
        let (fours, eights) = self.add_digit(self.fan(costs[2]), one, carry);

        let (_, carry) = self.add_digit(ones, two, none);
        let (twos, carry) = self.add_digit(twos, two, carry);
        let (fours, carry) = self.add_digit(fours, two, carry);
        let (eights, sixteens) = self.add_digit(eights, two, carry);

        // The highest digit in which the two differ decides.
        let mut is_less = none;
        for (place, digit) in [twos, fours, eights, sixteens].into_iter().enumerate() {
            let limit =
                self.fan(Bits([u64::from(limit.min(15) >> place & 1).wrapping_neg(); WORDS]));
            is_less = is_less ^ (is_less ^ limit) & (digit ^ limit);
        }
        (self.starts_on(cells) & is_less).lines()
    }

    #[inline(always)]
    fn starts_on(self, cells: Bits<WORDS>) -> Fan<C::Lanes, WORDS> {
        let cells = self.fan(cells);
        let pairs = cells & self.further(cells, self.one);
        pairs & self.further(pairs, self.two)
    }

    /// Adds to each cell's digit that of the cell `step` further on, and gives the sum and the carry.
    #[inline(always)]
    fn add_digit(
        self,
        digit: Fan<C::Lanes, WORDS>,
        step: C::Lanes,
        carry: Fan<C::Lanes, WORDS>,
    ) -> (Fan<C::Lanes, WORDS>, Fan<C::Lanes, WORDS>) {
        let next = self.further(digit, step);
        (digit ^ next ^ carry, digit & next | (digit ^ next) & carry)
    }

    #[inline(always)]
    fn fan(self, cells: Bits<WORDS>) -> Fan<C::Lanes, WORDS> {
        let mut words = [self.cpu.splat(0); WORDS];
        for (lanes, word) in words.iter_mut().zip(cells.0) {
            *lanes = self.cpu.splat(word);
        }
        Fan(words)
    }

    /// For each cell, what the board has `step` further on.
    #[inline(always)]
    fn further(self, Fan(mut words): Fan<C::Lanes, WORDS>, step: C::Lanes) -> Fan<C::Lanes, WORDS> {
        for word in 0..WORDS {
            words[word] = words[word] >> step;
            if let Some(&next) = words.get(word + 1) {
                words[word] = words[word] | next << (self.cpu.splat(64) - step);
            }
        }
        Fan(words)
    }
}
