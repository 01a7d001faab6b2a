//! The word by which a thread shows the others a position that it is in.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::table::Slot;

/// How many positions from the top a thread marks.
pub(super) const LEVELS: usize = 64;

/// How likely the move into the position is to settle its parent, which would waste the siblings.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Promise {
    Poor,
    Unclear,
    Good,
    Great,
}

impl Promise {
    pub fn of(odds_of_failure: f32) -> Promise {
        match odds_of_failure {
            ..0.5 => Promise::Great,
            ..1.0 => Promise::Good,
            ..1.5 => Promise::Unclear,
            _ => Promise::Poor,
        }
    }
}

/// The top of the position's hash, the move's place in the order, and its promise.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mark(u64);

impl Mark {
    pub const NONE: Mark = Mark(0);

    #[inline(always)]
    pub fn new(slot: Slot, place: u16, promise: Promise) -> Mark {
        Mark(slot.hash & !0xff | u64::from(place.min(63)) << 2 | promise as u64)
    }

    #[inline(always)]
    pub fn is_on(self, slot: Slot) -> bool {
        self.0 ^ slot.hash <= 0xff && self != Mark::NONE
    }

    #[inline(always)]
    pub fn place(self) -> u16 {
        u16::from(self.0 as u8 >> 2)
    }

    #[inline(always)]
    fn promise(self) -> Promise {
        [Promise::Poor, Promise::Unclear, Promise::Good, Promise::Great][self.0 as usize % 4]
    }

    /// Whether other threads should enter the position too, instead of a sibling.
    #[inline(always)]
    pub fn calls(self) -> bool {
        self.promise() >= Promise::Good
    }

    /// Whether a thread in a sibling, with this mark, should give it up and come.
    pub fn draws(self, sibling: Mark, wins_ties: bool) -> bool {
        let is_elder = self.place() < sibling.place() + u16::from(wins_ties);
        is_elder && self.calls()
            || self.promise() == Promise::Great && sibling.promise() == Promise::Poor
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
