//! What can be proven about an Othello position without the search.

use std::hint::select_unpredictable;

use super::discs::{enclosing, flips, last_flips, stable};
use super::{Othello, OthelloPosition};
use plyward_core::cpu::Cpu;
use plyward_core::on_cpu;
use plyward_core::{Bounds, Score};

/// With this few empty cells, the position is played out here on bare bitboards.
const LAST_CELLS: u32 = 5;

/// A position with a few cells left.
#[derive(Clone, Copy)]
struct End {
    mover: u64,
    other: u64,
    empty: u64,
    /// See [`Othello::odd_regions`].
    odd: u64,
}

impl End {
    #[inline(always)]
    fn legal(self, cpu: impl Cpu) -> u64 {
        enclosing(cpu, self.mover, self.other) & self.empty
    }
}

impl Othello {
    #[inline(always)]
    pub(super) fn proven_bounds(&self, position: &OthelloPosition, target: Score) -> Bounds {
        let (other, empty, most) = (position.other, self.empty(position), self.cells());
        let target = target.points_within(-most, most + 1);
        // Counting stable discs pays only against a high target and plenty of discs.
        let needed = (most - target) / 2 + 1;
        if other.count_ones() as i32 >= needed + 8 && target >= 6 + 2 * empty.count_ones() as i32 {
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

    /// A bound that tells whether the mover reaches `target`, with a few cells left.
    #[inline(always)]
    fn play_out<C: Cpu>(&self, cpu: C, position: &OthelloPosition, target: i32) -> i32 {
        let (&OthelloPosition { mover, other, legal, .. }, empty) =
            (position, self.empty(position));
        cpu.call(
            #[inline(always)]
            move || {
                let end = End { mover, other, empty, odd: self.odd_regions(empty) };
                match empty.count_ones() {
                    1 => self.last_one(mover, other, empty.trailing_zeros()),
                    2 => self.last_two(cpu, mover, other, empty, target),
                    3 => self.last_three(cpu, end, target),
                    4 => self.last_four(cpu, end, target),
                    _ => self.try_cells(
                        cpu,
                        end,
                        legal,
                        target,
                        #[inline(always)]
                        |end, target| self.last_four(cpu, end, target),
                    ),
                }
            },
        )
    }

    #[inline(always)]
    fn last_four<C: Cpu>(&self, cpu: C, end: End, target: i32) -> i32 {
        cpu.call(
            #[inline(always)]
            move || {
                self.try_cells(
                    cpu,
                    end,
                    end.legal(cpu),
                    target,
                    #[inline(always)]
                    |end, target| self.last_three(cpu, end, target),
                )
            },
        )
    }

    /// With so few cells left, turning the discs is a quicker test than listing the legal moves.
    #[inline(always)]
    fn last_three<C: Cpu>(&self, cpu: C, end: End, mut target: i32) -> i32 {
        let End { mut mover, mut other, empty, odd } = end;
        let first = (empty & odd).trailing_zeros();
        let rest = empty ^ 1 << first;
        let cells = [first, rest.trailing_zeros(), 63 - rest.leading_zeros()];
        for sign in [1, -1] {
            let turned = [
                flips(cpu, mover, other, cells[0]),
                flips(cpu, mover, other, cells[1]),
                flips(cpu, mover, other, cells[2]),
            ];
            let is_legal = |nth: usize| u32::from(turned[nth] != 0) << nth;
            let (mut untried, mut best) = (is_legal(0) | is_legal(1) | is_legal(2), i32::MIN);
            while untried != 0 {
                let nth = (untried.trailing_zeros() as usize).min(2);
                let (disc, turned) = (1 << cells[nth], turned[nth]);
                let (theirs, ours) = (other ^ turned, mover | turned | disc);
                best = best.max(-self.last_two(cpu, theirs, ours, empty ^ disc, 1 - target));
                untried = select_unpredictable(best >= target, 0, untried & (untried - 1));
            }
            if best > i32::MIN {
                return sign * best;
            }
            (mover, other, target) = (other, mover, 1 - target);
        }
        self.final_margin(mover, other)
    }

    #[inline(always)]
    fn last_two<C: Cpu>(
        &self,
        cpu: C,
        mut mover: u64,
        mut other: u64,
        empty: u64,
        mut target: i32,
    ) -> i32 {
        let [low, high] = [empty.trailing_zeros(), 63 - empty.leading_zeros()];
        for sign in [1, -1] {
            let first = (flips(cpu, mover, other, low), low, high);
            let second = (flips(cpu, mover, other, high), high, low);
            if first.0 | second.0 != 0 {
                let (turned, cell, last) = select_unpredictable(first.0 != 0, first, second);
                let best = -self.last_one(other ^ turned, mover | turned | 1 << cell, last);
                if (best >= target) | (first.0 == 0) | (second.0 == 0) {
                    return sign * best;
                }
                let (turned, cell, last) = second;
                return sign
                    * best.max(-self.last_one(other ^ turned, mover | turned | 1 << cell, last));
            }
            (mover, other, target) = (other, mover, 1 - target);
        }
        self.final_margin(mover, other)
    }

    /// Tries each move of the mover's or, after a pass, of the other player's.
    #[inline(always)]
    fn try_cells<C: Cpu>(
        &self,
        cpu: C,
        mut end: End,
        mut untried: u64,
        mut target: i32,
        reply: impl Fn(End, i32) -> i32,
    ) -> i32 {
        let mut sign = 1;
        if untried == 0 {
            (end.mover, end.other, target, sign) = (end.other, end.mover, 1 - target, -1);
            untried = end.legal(cpu);
            if untried == 0 {
                return -self.final_margin(end.mover, end.other);
            }
        }
        let (End { mover, other, empty, odd }, mut best) = (end, i32::MIN);
        while untried != 0 && best < target {
            let cell = if untried & odd != 0 { untried & odd } else { untried }.trailing_zeros();
            let (disc, turned) = (1 << cell, flips(cpu, mover, other, cell));
            untried ^= disc;
            let after = End {
                mover: other ^ turned,
                other: mover | turned | disc,
                empty: empty ^ disc,
                odd: odd ^ self.quarter_of[cell as usize % 64],
            };
            best = best.max(-reply(after, 1 - target));
        }
        sign * best
    }

    #[inline(always)]
    fn last_one(&self, mover: u64, other: u64, cell: u32) -> i32 {
        let lead = 2 * mover.count_ones() as i32 + 1 - self.cells();
        let (won, lost) = (last_flips(mover, cell), last_flips(other, cell));
        let passed = lead - 2 * lost + select_unpredictable((lost > 0) | (lead < 0), -1, 1);
        select_unpredictable(won > 0, lead + 2 * won + 1, passed)
    }

    /// The quarters of the board that have an odd number of empty cells. Playing there tends to
    /// win the quarter's last move.
    #[inline(always)]
    pub(super) fn odd_regions(&self, empty: u64) -> u64 {
        let if_odd = |quarter: u64| quarter * u64::from((empty & quarter).count_ones() % 2);
        [0, 7, 56, 63].iter().fold(0, |odd, &corner| odd | if_odd(self.quarter_of[corner]))
    }
}
