//! The whole 128-bit key and full scores, behind a sequence counter.
//!
//! A writer makes the counter odd, writes, and makes it even again. A reader that sees it odd or
//! changed reports a miss, and a writer that loses the race drops its store.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::{AtomicU64, MIX, Slot, Worth, fence, half};
use crate::{Bounds, Score};

pub(super) const WAYS: usize = 2;
/// The counter's lowest bit. The byte below it is the entry's worth.
const WRITING: u64 = 1 << 8;

/// For a given upper half, the hash is a bijection of the lower half.
#[inline(always)]
pub(super) fn slot(key: u128) -> Slot {
    let upper = (key >> 64) as u64;
    let mixed = key as u64 ^ upper.wrapping_mul(MIX).rotate_left(32);
    Slot { hash: (mixed ^ mixed >> 32).wrapping_mul(MIX), upper }
}

#[derive(Default)]
struct Entry {
    /// Zero until the first store.
    state: AtomicU64,
    hash: AtomicU64,
    upper: AtomicU64,
    bounds: AtomicU64,
}

impl Entry {
    /// The bounds that the entry held for `slot`, if its state stays `state` throughout.
    #[inline(always)]
    fn read(&self, slot: Slot, state: u64) -> Option<Bounds> {
        let same = self.hash.load(Relaxed) == slot.hash && self.upper.load(Relaxed) == slot.upper;
        (same && state != 0).then(|| {
            let bounds = self.bounds.load(Relaxed);
            Bounds::between(Score((bounds >> 32) as i32), Score(bounds as i32))
        })
    }

    #[inline(always)]
    fn write(&self, slot: Slot, mut bounds: Bounds, mut worth: Worth) {
        let state = self.state.load(Relaxed);
        if state & WRITING != 0
            || self.state.compare_exchange(state, state + WRITING, Acquire, Relaxed).is_err()
        {
            return;
        }
        fence(Release);
        if let Some(old) = self.read(slot, state) {
            (bounds, worth) = (bounds.and(old), Worth(state as u8).renewed(worth));
        }
        self.hash.store(slot.hash, Relaxed);
        self.upper.store(slot.upper, Relaxed);
        self.bounds
            .store(u64::from(bounds.low.0 as u32) << 32 | u64::from(bounds.high.0 as u32), Relaxed);
        self.state.store((state + 2 * WRITING) & !0xff | u64::from(worth.0), Release);
    }
}

#[derive(Default)]
#[repr(align(64))]
pub(super) struct Bucket([Entry; WAYS]);

impl Bucket {
    #[inline(always)]
    pub fn probe(&self, slot: Slot) -> Option<Bounds> {
        let entry = &self.0[usize::from(self.0[1].hash.load(Relaxed) == slot.hash)];
        let state = entry.state.load(Acquire);
        let bounds = entry.read(slot, state)?;
        fence(Acquire);
        (state & WRITING == 0 && entry.state.load(Relaxed) == state).then_some(bounds)
    }

    pub fn worth(&self, slot: Slot) -> Option<Worth> {
        let entry = self.0.iter().rfind(|entry| entry.hash.load(Relaxed) == slot.hash)?;
        Some(Worth(entry.state.load(Relaxed) as u8))
    }

    #[inline(always)]
    pub fn store(&self, slot: Slot, bounds: Bounds, worth: Worth) {
        let rank = |entry: &Entry| {
            let other = entry.hash.load(Relaxed) != slot.hash;
            u32::from(other) * (1 + u32::from(Worth(entry.state.load(Relaxed) as u8).rank(worth)))
        };
        self.0[usize::from(rank(&self.0[1]) <= rank(&self.0[0]))].write(slot, bounds, worth);
    }

    #[inline]
    pub fn split(self, bits: u32) -> [Bucket; 2] {
        let mut halves = [Bucket::default(), Bucket::default()];
        for (way, entry) in self.0.into_iter().enumerate() {
            let half = half(entry.hash.load(Relaxed), bits);
            halves[half].0[way] = entry;
        }
        halves
    }
}
