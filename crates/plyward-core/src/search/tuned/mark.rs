//! The word by which a thread shows the others a position that it is in.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::table::Slot;

/// How many positions from the top a thread marks.
pub(super) const LEVELS: usize = 64;

/// The top of the position's hash, the move's place in the order, and whether it calls.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mark(u64);

impl Mark {
    pub const NONE: Mark = Mark(0);

    #[inline(always)]
    pub fn new(slot: Slot, place: u16, calls: bool) -> Mark {
        Mark(slot.hash & !0xff | u64::from(place.min(127)) << 1 | u64::from(calls))
    }

    #[inline(always)]
    pub fn is_on(self, slot: Slot) -> bool {
        self.0 ^ slot.hash <= 0xff && self != Mark::NONE
    }

    #[inline(always)]
    pub fn place(self) -> u16 {
        u16::from(self.0 as u8 >> 1)
    }

    /// Whether other threads should enter the position too, instead of a sibling.
    #[inline(always)]
    pub fn calls(self) -> bool {
        self.0 & 1 != 0
    }

    /// Whether a thread in a sibling, with this mark, should give it up and come.
    pub fn draws(self, sibling: Mark, wins_ties: bool) -> bool {
        let is_elder = self.place() < sibling.place() + u16::from(wins_ties);
        self.calls() && (is_elder || !sibling.calls())
    }
}

/// One thread's marks, by level. It seldom has to share their cache lines.
#[repr(align(128))]
pub(super) struct Marks([AtomicU64; LEVELS]);

impl Marks {
    pub fn new() -> Marks {
        Marks([const { AtomicU64::new(0) }; LEVELS])
    }

    #[inline(always)]
    pub fn get(&self, level: usize) -> Mark {
        self.0.get(level).map_or(Mark::NONE, |mark| Mark(mark.load(Relaxed)))
    }

    /// A write takes the line from its readers, so there is none without a change.
    #[inline(always)]
    pub fn set(&self, level: usize, mark: Mark) {
        if let Some(word) = self.0.get(level).filter(|word| word.load(Relaxed) != mark.0) {
            word.store(mark.0, Relaxed);
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, level: usize) {
        crate::cpu::prefetch(self.0.as_ptr().wrapping_add(level));
    }
}
