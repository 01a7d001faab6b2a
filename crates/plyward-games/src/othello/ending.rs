//! Plays out the last few cells on bare bitboards.
//!
//! Each step waits for the one before, so what counts is the delay and not the number of operations.
//! The discs stay in the lanes, and a branch that the processor can guess beats a choice that it
//! must wait for.

use std::hint::select_unpredictable;

use super::discs::{Discs, last_flips};
use super::{Othello, OthelloPosition};
use crate::words::preferring;
use plyward_core::cpu::{Cpu, Lanes};

/// With this few empty cells, a position is played out here.
pub(super) const LAST_CELLS: u32 = 6;

/// A position with a few cells left.
#[derive(Clone, Copy)]
struct End<C: Cpu> {
    discs: Discs<C>,
    empty: u64,
    /// See [`Othello::odd_regions`].
    odd: u64,
}

impl<C: Cpu> End<C> {
    #[inline(always)]
    fn legal(self) -> u64 {
        self.discs.enclosing() & self.empty
    }
}

impl Othello {
    /// A bound that tells whether the mover reaches `target`.
    #[inline(always)]
    pub(super) fn play_out<C: Cpu>(&self, cpu: C, position: &OthelloPosition, target: i32) -> i32 {
        cpu.call(
            #[inline(always)]
            move || {
                let (discs, empty) =
                    (Discs::new(cpu, position.mover, position.other), self.empty(position));
                let end = End { discs, empty, odd: self.odd_regions(empty) };
                if empty.count_ones() < LAST_CELLS {
                    return self.any_cells(cpu, end, target);
                }
                self.try_cells(
                    end,
                    position.legal,
                    target,
                    #[inline(always)]
                    |end, target| self.last_five(end, target),
                )
            },
        )
    }

    /// A proof seldom begins so late, so this is small rather than quick.
    #[inline(always)]
    fn any_cells<C: Cpu>(&self, cpu: C, end: End<C>, target: i32) -> i32 {
        cpu.call(
            #[inline(always)]
            move || {
                self.try_cells(
                    end,
                    end.legal(),
                    target,
                    #[inline(always)]
                    |end, target| match end.empty.count_ones() {
                        2 => self.last_two(end.discs, end.empty, target),
                        _ => self.any_cells(cpu, end, target),
                    },
                )
            },
        )
    }

    #[inline(always)]
    fn last_five<C: Cpu>(&self, end: End<C>, target: i32) -> i32 {
        self.try_cells(
            end,
            end.legal(),
            target,
            #[inline(always)]
            |end, target| self.last_four(end, target),
        )
    }

    #[inline(always)]
    fn last_four<C: Cpu>(&self, end: End<C>, target: i32) -> i32 {
        self.try_cells(
            end,
            end.legal(),
            target,
            #[inline(always)]
            |end, target| self.last_three(end, target),
        )
    }

    /// Tries each move of the mover's or, after a pass, of the other player's.
    #[inline(always)]
    fn try_cells<C: Cpu>(
        &self,
        mut end: End<C>,
        mut untried: u64,
        mut target: i32,
        reply: impl Fn(End<C>, i32) -> i32,
    ) -> i32 {
        let mut sign = 1;
        if untried == 0 {
            (end.discs, target, sign) = (end.discs.after_pass(), 1 - target, -1);
            untried = end.legal();
            if untried == 0 {
                return -self.margin_of(end.discs);
            }
        }
        let (End { discs, empty, odd }, mut best) = (end, i32::MIN);
        while untried != 0 && best < target {
            let cell = preferring(preferring(untried, odd), self.corners).trailing_zeros();
            untried ^= 1 << cell;
            let after = End {
                discs: discs.after(cell, discs.flips(cell)),
                empty: empty ^ 1 << cell,
                odd: odd ^ self.quarter_of[cell as usize % 64],
            };
            best = best.max(-reply(after, 1 - target));
        }
        sign * best
    }

    /// With so few cells left, turning the discs is a quicker test than listing the legal moves.
    #[inline(always)]
    fn last_three<C: Cpu>(&self, end: End<C>, mut target: i32) -> i32 {
        let End { mut discs, empty, odd } = end;
        let first = (empty & odd).trailing_zeros();
        let rest = empty ^ 1 << first;
        let cells = [first, rest.trailing_zeros(), 63 - rest.leading_zeros()];
        for sign in [1, -1] {
            let turned = [discs.flips(cells[0]), discs.flips(cells[1]), discs.flips(cells[2])];
            let mut best = i32::MIN;
            // Written out, each cell has its own branches and nothing is looked up.
            macro_rules! try_each {
                ($($nth:literal)*) => {$(
                    if turned[$nth].union() != 0 {
                        let after = discs.after(cells[$nth], turned[$nth]);
                        best = best.max(-self.last_two(after, empty ^ 1 << cells[$nth], 1 - target));
                        if best >= target {
                            return sign * best;
                        }
                    }
                )*};
            }
            try_each!(0 1 2);
            if best > i32::MIN {
                return sign * best;
            }
            (discs, target) = (discs.after_pass(), 1 - target);
        }
        self.margin_of(discs)
    }

    #[inline(always)]
    fn last_two<C: Cpu>(&self, mut discs: Discs<C>, empty: u64, mut target: i32) -> i32 {
        let [low, high] = [empty.trailing_zeros(), 63 - empty.leading_zeros()];
        for sign in [1, -1] {
            let (mover, other) = discs.words();
            let (first, second) = (discs.flips(low).union(), discs.flips(high).union());
            let mut best = i32::MIN;
            if first != 0 {
                best = -self.last_one(other ^ first, mover | first | 1 << low, high);
                if (best >= target) | (second == 0) {
                    return sign * best;
                }
            }
            if second != 0 {
                return sign
                    * best.max(-self.last_one(other ^ second, mover | second | 1 << high, low));
            }
            (discs, target) = (discs.after_pass(), 1 - target);
        }
        self.margin_of(discs)
    }

    #[inline(always)]
    fn last_one(&self, mover: u64, other: u64, cell: u32) -> i32 {
        let lead = 2 * mover.count_ones() as i32 + 1 - self.cells();
        let (won, lost) = (last_flips(mover, cell), last_flips(other, cell));
        let unfilled = lead + if lead < 0 { -1 } else { 1 };
        let passed = select_unpredictable(lost > 0, lead - 1 - 2 * lost, unfilled);
        select_unpredictable(won > 0, lead + 2 * won + 1, passed)
    }

    #[inline(always)]
    fn margin_of<C: Cpu>(&self, discs: Discs<C>) -> i32 {
        let (mover, other) = discs.words();
        self.final_margin(mover, other)
    }

    /// The quarters of the board that have an odd number of empty cells. Playing there tends to
    /// win the quarter's last move.
    #[inline(always)]
    pub(super) fn odd_regions(&self, empty: u64) -> u64 {
        let if_odd = |quarter: u64| quarter * u64::from((empty & quarter).count_ones() % 2);
        [0, 7, 56, 63].iter().fold(0, |odd, &corner| odd | if_odd(self.quarter_of[corner]))
    }
}
