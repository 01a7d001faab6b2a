//! What can be proven about an Othello position without the search.

use super::discs::{enclosing, flips, stable};
use super::{Othello, OthelloPosition};
use crate::bits::Bits;
use crate::cpu::{Cpu, on_cpu};
use crate::{Bounds, Score};

/// With this few empty cells, the position is played out here on bare bitboards.
const LAST_CELLS: u32 = 5;

impl Othello {
    #[inline(always)]
    pub(super) fn proven_bounds(&self, position: &OthelloPosition, target: Score) -> Bounds {
        let &OthelloPosition { mover, other, .. } = position;
        let (empty, most) = (self.empty(position), self.cells());
        let target = target.0.clamp(-most, most + 1);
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
        match on_cpu!(self.fast, |cpu| self.play_out(cpu, mover, other, empty, target)) {
            low if low >= target => Bounds::margins(low, most),
            high => Bounds::margins(-most, high),
        }
    }

    /// A bound that tells whether the mover reaches `target`, with a few cells left.
    #[inline(always)]
    fn play_out<C: Cpu>(&self, cpu: C, mover: u64, other: u64, empty: u64, target: i32) -> i32 {
        cpu.call(
            #[inline(always)]
            move || match empty.count_ones() {
                1 => self.last_one(cpu, mover, other, empty),
                2 => self.last_two(cpu, mover, other, empty, target),
                3 => self.try_cells(
                    cpu,
                    mover,
                    other,
                    empty,
                    target,
                    #[inline(always)]
                    |a, b, empty, target| self.last_two(cpu, a, b, empty, target),
                ),
                _ => self.try_cells(
                    cpu,
                    mover,
                    other,
                    empty,
                    target,
                    #[inline(always)]
                    |a, b, empty, target| self.play_out(cpu, a, b, empty, target),
                ),
            },
        )
    }

    /// With two cells left, turning the discs is a quicker test than listing the legal moves.
    #[inline(always)]
    fn last_two<C: Cpu>(
        &self,
        cpu: C,
        mut mover: u64,
        mut other: u64,
        empty: u64,
        mut target: i32,
    ) -> i32 {
        let cells = [empty.trailing_zeros(), 63 - empty.leading_zeros()];
        for sign in [1, -1] {
            let turned = [flips(cpu, mover, other, cells[0]), flips(cpu, mover, other, cells[1])];
            let mut best = i32::MIN;
            for index in 0..2 {
                if turned[index] != 0 && best < target {
                    let (cell, turned) = (1 << cells[index], turned[index]);
                    best = best.max(-self.last_one(
                        cpu,
                        other ^ turned,
                        mover | turned | cell,
                        empty ^ cell,
                    ));
                }
            }
            if best > i32::MIN {
                return sign * best;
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
        mut mover: u64,
        mut other: u64,
        empty: u64,
        mut target: i32,
        reply: impl Fn(u64, u64, u64, i32) -> i32,
    ) -> i32 {
        let odd = self.odd_regions(empty);
        for sign in [1, -1] {
            let (mut untried, mut best) = (enclosing(cpu, mover, other) & empty, i32::MIN);
            while untried != 0 && best < target {
                let cell =
                    if untried & odd != 0 { untried & odd } else { untried }.trailing_zeros();
                let (disc, turned) = (1 << cell, flips(cpu, mover, other, cell));
                untried ^= disc;
                best = best.max(-reply(
                    other ^ turned,
                    mover | turned | disc,
                    empty ^ disc,
                    1 - target,
                ));
            }
            if best > i32::MIN {
                return sign * best;
            }
            (mover, other, target) = (other, mover, 1 - target);
        }
        self.final_margin(mover, other)
    }

    #[inline(always)]
    fn last_one<C: Cpu>(&self, cpu: C, mover: u64, other: u64, empty: u64) -> i32 {
        let cell = empty.trailing_zeros();
        let lead = 2 * mover.count_ones() as i32 + 1 - self.cells();
        match flips(cpu, mover, other, cell).count_ones() as i32 {
            0 => match flips(cpu, other, mover, cell).count_ones() as i32 {
                0 => lead + lead.signum(),
                lost => lead - 2 * lost - 1,
            },
            won => lead + 2 * won + 1,
        }
    }

    /// The quarters of the board that have an odd number of empty cells. Playing there tends to
    /// win the quarter's last move.
    #[inline(always)]
    pub(super) fn odd_regions(&self, empty: u64) -> u64 {
        let mut odd = 0;
        for cell in Bits([empty]).ones() {
            odd ^= self.quarter_of[cell as usize % 64];
        }
        odd
    }
}
