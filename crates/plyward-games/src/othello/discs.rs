//! Legal moves, flips and stable discs, in all directions at once.

use plyward_core::cpu::{Cpu, Lanes};

/// The distance in bits between neighbours along a row, a column and the two diagonals.
const STEPS: [u64; 4] = [1, 8, 9, 7];
const TWO_STEPS: [u64; 4] = [2, 16, 18, 14];
const FOUR_STEPS: [u64; 4] = [4, 32, 36, 28];
const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The cells that are `from..=to` steps from `cell`, in each direction.
const fn ray(cell: usize, from: i32, to: i32) -> [u64; 4] {
    let (mut rays, mut lane) = ([0; 4], 0);
    while lane < 4 {
        let mut steps = from;
        while steps <= to {
            let x = (cell % 8) as i32 + steps * DIRECTIONS[lane].0;
            let y = (cell / 8) as i32 + steps * DIRECTIONS[lane].1;
            if 0 <= x && x < 8 && 0 <= y && y < 8 {
                rays[lane] |= 1 << (8 * y + x);
            }
            steps += 1;
        }
        lane += 1;
    }
    rays
}

/// The cells that can be reached by so many steps without crossing an edge.
const fn landings(steps: i32) -> [u64; 4] {
    let (mut cells, mut cell) = ([0; 4], 0);
    while cell < 64 {
        let [a, b, c, d] = ray(cell, steps, steps);
        cells = [cells[0] | a, cells[1] | b, cells[2] | c, cells[3] | d];
        cell += 1;
    }
    cells
}

#[repr(align(64))]
struct Rays([[[u64; 4]; 2]; 64]);

/// From each cell, the rays towards higher bits and towards lower bits.
static RAYS: Rays = {
    let (mut rays, mut cell) = ([[[0; 4]; 2]; 64], 0);
    while cell < 64 {
        rays[cell] = [ray(cell, 1, 7), ray(cell, -7, -1)];
        cell += 1;
    }
    Rays(rays)
};

/// Each player's discs, in all four lanes.
#[derive(Clone, Copy)]
pub(super) struct Discs<C: Cpu> {
    cpu: C,
    mover: C::Lanes,
    other: C::Lanes,
}

impl<C: Cpu> Discs<C> {
    #[inline(always)]
    pub fn new(cpu: C, mover: u64, other: u64) -> Self {
        Discs { cpu, mover: cpu.splat(mover), other: cpu.splat(other) }
    }

    /// The mover's discs and the other player's.
    #[inline(always)]
    pub fn words(self) -> (u64, u64) {
        (self.mover.words()[0], self.other.words()[0])
    }

    /// The cells, empty or not, from which the mover would enclose some of the other's discs.
    #[inline(always)]
    pub fn enclosing(self) -> u64 {
        const INNER: u64 = 0x7e7e_7e7e_7e7e_7e7e;
        let Discs { cpu, mover, other } = self;
        let (step, two_steps) = (cpu.lanes(STEPS), cpu.lanes(TWO_STEPS));
        let other = other & cpu.lanes([INNER, u64::MAX, INNER, INNER]);
        let pairs_up = other & other << step;
        let pairs_down = pairs_up >> step;
        let (mut up, mut down) = (other & mover << step, other & mover >> step);
        (up, down) = (up | other & up << step, down | other & down >> step);
        for _ in 0..2 {
            (up, down) = (up | pairs_up & up << two_steps, down | pairs_down & down >> two_steps);
        }
        (up << step | down >> step).union()
    }

    /// The discs that the mover turns by playing on a cell, along each line through it.
    #[inline(always)]
    pub fn flips(self, cell: u32) -> C::Lanes {
        let Discs { cpu, mover, other } = self;
        let [up, down] = RAYS.0[cell as usize % 64];
        let (up, down, step) = (cpu.lanes(up), cpu.lanes(down), cpu.lanes(STEPS));

        // Upwards, subtracting one marks everything below the first cell that is not the other's.
        let stops = up.without(other);
        let below = stops - cpu.splat(1);
        let turned_up = (up & below & other).without(stops).only_if((stops & mover).without(below));

        // Downwards, the far end of a run has a disc of the mover's beyond it and no stop before it.
        // Negating that one bit marks the whole run. The idea is Toshihiko Okuhara's.
        let stops = down.without(other);
        let near = stops | stops >> step;
        let far = near >> cpu.lanes(TWO_STEPS) | near >> cpu.lanes(FOUR_STEPS);
        let end = ((mover & down) << step).without(near).without(far);
        turned_up | down & (cpu.splat(0) - end)
    }

    /// The discs after a move with these [`flips`](Discs::flips), as the next player sees them.
    #[inline(always)]
    pub fn after(self, cell: u32, flips: C::Lanes) -> Self {
        let (Discs { cpu, mover, other }, flips) = (self, flips.union_in_each());
        Discs { cpu, mover: other ^ flips, other: mover | cpu.splat(1 << cell) | flips }
    }

    #[inline(always)]
    pub fn after_pass(self) -> Self {
        Discs { mover: self.other, other: self.mover, ..self }
    }
}

/// For each place on a full line of eight and each set of the mover's discs on it, how many discs a
/// move there turns.
static TURNED_ON_A_LINE: [[u8; 256]; 8] = {
    let (mut counts, mut index) = ([[0; 256]; 8], 0);
    while index < 8 * 256 {
        let (place, discs) = (index / 256, index % 256);
        let (above, below) = (discs >> (place + 1), discs % (1 << place));
        let up = if above == 0 { 0 } else { usize::trailing_zeros(above) };
        let down = if below == 0 { 0 } else { place as u32 - 1 - usize::ilog2(below) };
        counts[place][discs] = (up + down) as u8;
        index += 1;
    }
    counts
};

/// How many discs the mover turns by playing on the last empty cell.
#[inline(always)]
pub(super) fn last_flips(mover: u64, cell: u32) -> i32 {
    const COLUMN: u64 = 0x0101_0101_0101_0101;
    let (x, y) = (cell as usize % 8, cell as usize / 8 % 8);
    let [up, down] = &RAYS.0[cell as usize % 64];
    // Each product gathers a line's cells into the top byte.
    let diagonal = |lane: usize| (mover & (up[lane] | down[lane])).wrapping_mul(COLUMN) >> 56;
    let column = (mover >> x & COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let turned = |place: usize, line: u64| i32::from(TURNED_ON_A_LINE[place][line as u8 as usize]);
    turned(x, mover >> (8 * y))
        + turned(y, column)
        + turned(x, diagonal(2))
        + turned(x, diagonal(3))
}

/// The cells next to any of these.
#[inline(always)]
pub(super) fn neighbours<C: Cpu>(cpu: C, cells: u64) -> u64 {
    let (cells, step, landed) =
        (cpu.splat(cells), cpu.lanes(STEPS), cpu.lanes(const { landings(1) }));
    (cells << step & landed | (cells & landed) >> step).union()
}

/// Discs that can never be turned: in each direction, their line is full or they lean on the edge
/// or on another such disc.
#[inline(always)]
pub(super) fn stable<C: Cpu>(cpu: C, discs: u64, empty: u64, board: u64) -> u64 {
    let mut open = cpu.splat(empty);
    for (steps, landed) in
        const { [(STEPS, landings(1)), (TWO_STEPS, landings(2)), (FOUR_STEPS, landings(4))] }
    {
        let (steps, landed) = (cpu.lanes(steps), cpu.lanes(landed));
        open = open | open << steps & landed | (open & landed) >> steps;
    }
    let (step, landed, board) =
        (cpu.lanes(STEPS), cpu.lanes(const { landings(1) }), cpu.splat(board));
    let exposed = open & board << step & landed & (board & landed) >> step;
    let (discs, mut stable) = (cpu.splat(discs), cpu.splat(0));
    // Most positions need no more than these rounds, so the end of the loop is easy to predict.
    loop {
        let mut before = stable;
        for _ in 0..4 {
            before = stable;
            let loose = exposed.without(stable << step | stable >> step);
            stable = discs.without(loose.union_in_each());
        }
        if stable.words()[0] == before.words()[0] {
            return stable.words()[0];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Discs, last_flips};
    use plyward_core::cpu::{Lanes, Portable};

    #[test]
    fn the_last_move_turns_as_many_discs_as_any_other_would() {
        let mut random = fastrand::Rng::with_seed(1);
        for cell in (0..64).cycle().take(64_000) {
            // Few discs of the mover's make for long runs.
            let mover = (0..random.u32(1..4)).fold(!(1 << cell), |discs, _| discs & random.u64(..));
            let turned = Discs::new(Portable, mover, !(mover | 1 << cell)).flips(cell).union();
            assert_eq!(last_flips(mover, cell), turned.count_ones() as i32, "{mover:#x} {cell}");
        }
    }
}
