//! One word an entry, so a read or a write is atomic as it is.
//!
//! ```text
//! 63            24 23    16 15     8 7      0
//! |      tag      | worth  |  low   |  high  |
//! ```
//!
//! The hash is a bijection of the key. The bucket's index holds its top bits and the tag the other
//! 40, so together they give the key back. Zero bounds mean "anything", so an empty entry says
//! nothing even to the key whose tag is zero.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{MIX, Worth, half};
use crate::{Bounds, Game, Score};

pub(super) const WAYS: usize = 4;
const TAG_BITS: u32 = 40;
const TAG: u64 = u64::MAX << (64 - TAG_BITS);
/// Longer keys would need a large table from the start.
const MAX_KEY_BITS: u32 = 56;
/// A lower bound of minus this or less is not worth a code.
const BEYOND: i32 = 127;
/// The lower bound that each code stands for. A banked lead can carry a stored score anywhere, so
/// zero must not pass for a number.
static DECODED: [Score; 256] = {
    let (mut scores, mut code) = ([Bounds::UNKNOWN.low; 256], 1);
    while code < 256 {
        scores[code] = Score::margin(code as i32 - BEYOND);
        code += 1;
    }
    scores
};

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// Moves the key to the top of the word and mixes it there.
    factor: u64,
    /// How many bits of the hash only the index holds.
    untagged: u32,
}

impl Layout {
    pub fn of<G: Game>(game: &G) -> Option<Layout> {
        let bits = game.key_bits()?.max(1);
        (bits <= MAX_KEY_BITS && game.max_margin()? < BEYOND).then(|| Layout {
            factor: (MIX >> (64 - bits) | 1) << (64 - bits),
            untagged: bits.saturating_sub(TAG_BITS),
        })
    }

    pub fn least_bits(self) -> u32 {
        self.untagged
    }

    #[inline(always)]
    pub fn hash(self, key: u64) -> u64 {
        key.wrapping_mul(self.factor)
    }

    #[inline(always)]
    pub fn tag(self, hash: u64) -> u64 {
        hash << self.untagged
    }
}

#[derive(Default, bytemuck::Zeroable)]
#[repr(align(32))]
pub(super) struct Bucket([AtomicU64; WAYS]);

impl Bucket {
    #[inline(always)]
    pub fn probe(&self, tag: u64) -> Option<Bounds> {
        let mut found = 0;
        // Backwards, so that the first match counts, as it does for a store.
        for entry in self.0.iter().rev() {
            let entry = entry.load(Relaxed);
            found = std::hint::select_unpredictable(entry ^ tag <= !TAG, entry, found);
        }
        let (low, high) = ((found >> 8) as u8, found as u8);
        (found != 0)
            .then(|| Bounds::between(DECODED[usize::from(low)], -DECODED[usize::from(high)]))
    }

    pub fn worth(&self, tag: u64) -> Option<Worth> {
        let entry = self.0.iter().map(|entry| entry.load(Relaxed)).find(|it| it ^ tag <= !TAG)?;
        Some(Worth((entry >> 16) as u8))
    }

    #[inline(always)]
    pub fn store(&self, tag: u64, bounds: Bounds, mut worth: Worth) {
        // A bound that does not fit is weakened, which keeps it true.
        let code = |bound: i32| (bound + BEYOND).clamp(0, 255) as u8;
        let (mut low, mut high) = (code(bounds.low.0), code(-bounds.high.0));
        let mut victim = usize::MAX;
        for (way, entry) in self.0.iter().enumerate() {
            let entry = entry.load(Relaxed);
            let old = Worth((entry >> 16) as u8);
            if entry ^ tag <= !TAG {
                (low, high) = (low.max((entry >> 8) as u8), high.max(entry as u8));
                (victim, worth) = (way, old.renewed(worth));
                break;
            }
            victim = victim.min(usize::from(old.rank(worth)) * WAYS + way);
        }
        let entry = tag | u64::from(worth.0) << 16 | u64::from(low) << 8 | u64::from(high);
        self.0[victim % WAYS].store(entry, Relaxed);
    }

    #[inline]
    pub fn split(self, layout: Layout, bits: u32) -> [Bucket; 2] {
        let entries = self.0.map(AtomicU64::into_inner);
        let kept =
            |side, entry| if half(entry & TAG, bits - layout.untagged) == side { entry } else { 0 };
        [0, 1].map(|side| Bucket(entries.map(|entry| AtomicU64::new(kept(side, entry)))))
    }
}
