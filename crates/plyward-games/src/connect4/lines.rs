//! Sets of lines on a board of one word. A line is known by its direction and its first cell.

use plyward_core::bits::Bits;
use plyward_core::cpu::{Cpu, Lanes};

/// Numbers the rows and diagonals of four cells, so that a set of them is one `u128`.
#[derive(Clone, Debug)]
pub(super) struct Lines {
    cells: [u64; 128],
    through: [u128; 64],
    /// How far the falling diagonals turn to share a word with the rising ones.
    turn: u32,
}

impl Lines {
    pub fn of(board: u64, steps: [u64; 4]) -> Lines {
        let starts = steps.map(|step| (0..3).fold(board, |starts, _| board & starts >> step));
        let turn = (0..64).find(|&turn| starts[2] & starts[3].rotate_left(turn) == 0);
        let turn = turn.expect("the diagonals of any board of one word fit side by side");
        let mut lines = Lines { cells: [0; 128], through: [0; 64], turn };
        for lane in 1..4 {
            for start in Bits([starts[lane]]).ones() {
                let line = lines.set(std::array::from_fn(|at| u64::from(at == lane) << start));
                for cell in (0..4).map(|along| u64::from(start) + along * steps[lane]) {
                    lines.cells[line.trailing_zeros() as usize] |= 1 << cell;
                    lines.through[cell as usize] |= line;
                }
            }
        }
        lines
    }

    /// The lines that begin on these cells, in each direction. Those up a column are left out.
    #[inline(always)]
    pub fn set(&self, [_, rows, rising, falling]: [u64; 4]) -> u128 {
        u128::from(rows) | u128::from(rising | falling.rotate_left(self.turn)) << 64
    }

    #[inline(always)]
    pub fn cells_of_first(&self, lines: u128) -> u64 {
        self.cells[lines.trailing_zeros() as usize % 128]
    }

    #[inline(always)]
    pub fn through(&self, cell: u32) -> u128 {
        self.through[cell as usize % 64]
    }
}

/// The distances to the next cell and the one after it, in each direction.
#[derive(Clone, Copy)]
pub(super) struct Directions<C: Cpu> {
    cpu: C,
    one: C::Lanes,
    two: C::Lanes,
}

impl<C: Cpu> Directions<C> {
    #[inline(always)]
    pub fn new(cpu: C, steps: [u64; 4], two_steps: [u64; 4]) -> Self {
        Directions { cpu, one: cpu.lanes(steps), two: cpu.lanes(two_steps) }
    }

    /// The lines that lie wholly on these cells.
    #[inline(always)]
    pub fn lines_on(self, cells: u64) -> C::Lanes {
        let cells = self.cpu.splat(cells);
        let pairs = cells & cells >> self.one;
        pairs & pairs >> self.two
    }

    /// The lines that have at least two of these cells.
    #[inline(always)]
    pub fn lines_half_on(self, cells: u64) -> C::Lanes {
        let cells = self.cpu.splat(cells);
        let (either, both) = (cells | cells >> self.one, cells & cells >> self.one);
        either & either >> self.two | both | both >> self.two
    }

    /// The lines whose cells cost less than twice `limit` in all. Each word of `costs` is a binary
    /// digit of every cell's cost, so all the sums are made at once.
    #[inline(always)]
    pub fn lines_cheaper_than_twice(self, costs: [u64; 3], limit: u32) -> C::Lanes {
        let Directions { cpu, one, two } = self;
        let (ones, twos, fours) = (cpu.splat(costs[0]), cpu.splat(costs[1]), cpu.splat(costs[2]));
        let (twos, carry) = add_digit(twos, one, ones & ones >> one);
        let (fours, eights) = add_digit(fours, one, carry);
        let ones = ones ^ ones >> one;

        let (twos, carry) = add_digit(twos, two, ones & ones >> two);
        let (fours, carry) = add_digit(fours, two, carry);
        let (eights, sixteens) = add_digit(eights, two, carry);

        let mut is_less = cpu.splat(0);
        for (place, digit) in [twos, fours, eights, sixteens].into_iter().enumerate() {
            let limit = cpu.splat(u64::from(limit.min(15) >> place & 1).wrapping_neg());
            is_less = limit.without(digit) | is_less.without(digit.without(limit));
        }
        is_less
    }
}

/// Adds to each cell's digit that of the cell `step` further on, and gives the sum and the carry.
#[inline(always)]
fn add_digit<L: Lanes>(digit: L, step: L, carry: L) -> (L, L) {
    let next = digit >> step;
    (digit ^ next ^ carry, digit & next | (digit ^ next) & carry)
}
