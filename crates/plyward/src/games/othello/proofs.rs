//! What can be proven about an Othello position without the search.

use super::discs::{flips, stable};
use super::{Othello, OthelloPosition};
use crate::bits::Bits;
use crate::cpu::{Cpu, on_cpu};
use crate::{Bounds, Score};

/// With this few empty cells, trying each is faster than listing the legal moves.
pub(super) const LAST_CELLS: u32 = 4;

impl Othello {
    #[inline(always)]
    pub(super) fn proven_bounds(&self, position: &OthelloPosition, target: Score) -> Bounds {
        let &OthelloPosition { mover, other, .. } = position;
        let (empty, most) = (self.empty(position), self.cells());
        let target = target.0.clamp(-most, most + 1);
        // Stable discs are counted only if enough of them could matter.
        let needed = (most - target) / 2 + 1;
        if other.count_ones() as i32 >= needed + 0 && target >= -8 + 2 * empty.count_ones() as i32 {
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
        match empty.count_ones() {
            4 => self.try_cells(
                cpu,
                mover,
                other,
                empty,
                target,
                #[inline(always)]
                |a, b, empty, target| self.last_three(cpu, a, b, empty, target),
            ),
            3 => self.last_three(cpu, mover, other, empty, target),
            _ => cpu.call(|| {
                self.try_cells(cpu, mover, other, empty, target, |a, b, empty, target| {
                    if empty == 0 {
                        self.final_margin(a, b)
                    } else {
                        self.last_one(cpu, a, b, empty, target)
                    }
                })
            }),
        }
    }

    #[inline(always)]
    fn last_three<C: Cpu>(&self, cpu: C, mover: u64, other: u64, empty: u64, target: i32) -> i32 {
        cpu.call(
            #[inline(always)]
            move || {
                self.try_cells(
                    cpu,
                    mover,
                    other,
                    empty,
                    target,
                    #[inline(always)]
                    |a, b, empty, target| {
                        self.try_cells(
                            cpu,
                            a,
                            b,
                            empty,
                            target,
                            #[inline(always)]
                            |a, b, empty, target| self.last_one(cpu, a, b, empty, target),
                        )
                    },
                )
            },
        )
    }

    /// Tries each empty cell for the mover or, after a pass, for the other player.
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
        for sign in [1, -1] {
            let mut best = i32::MIN;
            let mut untried = empty;
            let odd = if empty.count_ones() > 2 { self.odd_regions(empty) } else { u64::MAX };
            while untried != 0 {
                let cell =
                    if untried & odd != 0 { untried & odd } else { untried }.trailing_zeros();
                untried ^= 1 << cell;
                let turned = flips(cpu, mover, other, cell);
                if turned != 0 {
                    best = best.max(-reply(
                        other ^ turned,
                        mover | turned | 1 << cell,
                        empty ^ 1 << cell,
                        1 - target,
                    ));
                    if best >= target {
                        break;
                    }
                }
            }
            if best > i32::MIN {
                return sign * best;
            }
            (mover, other, target) = (other, mover, 1 - target);
        }
        self.final_margin(mover, other)
    }

    #[inline(always)]
    fn last_one<C: Cpu>(&self, cpu: C, mover: u64, other: u64, empty: u64, _target: i32) -> i32 {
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
        for quarter in self.quarters {
            odd |= quarter & u64::from((quarter & empty).count_ones() % 2).wrapping_neg();
        }
        let _ = Bits::<1>::EMPTY;
        odd
    }
}
