//! The estimates that one thread made last. A deeper search asks for most of them again.

/// Few enough to stay in the processor's cache.
const SLOTS: usize = 1 << 15;

/// Each slot has the upper half of a position's hash, and its estimate.
#[derive(Default)]
pub(super) struct Recent(Vec<(u32, i32)>);

impl Recent {
    #[inline]
    pub fn get_or(&mut self, hash: u64, estimate: impl FnOnce() -> i32) -> i32 {
        if self.0.is_empty() {
            self.0 = vec![(0, 0); SLOTS];
        }
        let (slot, tag) = (&mut self.0[hash as usize % SLOTS], (hash >> 32) as u32 | 1);
        if slot.0 != tag {
            *slot = (tag, estimate());
        }
        slot.1
    }
}
