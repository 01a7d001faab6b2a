//! The table of proven bounds. It may forget, but it never gives a wrong hit.
//!
//! It holds only proofs, relative to their own position, so it stays true from one search to the
//! next. There are three layouts, and each keeps enough to tell any two keys apart:
//!
//! | layout | for | an entry |
//! |---|---|---|
//! | [`narrow`] | keys of up to 56 bits and small margins | 8 bytes |
//! | [`wide`] | other keys | 32 bytes |
//! | [`whole`] | games without a key | the position itself |
//!
//! The top bits of a hash pick the bucket. The table starts small enough for the cache and doubles
//! in place, each bucket splitting in two, so a small job never pays for a large limit.

mod narrow;
mod pages;
mod whole;
mod wide;

use std::hash::BuildHasher;
// `wide` takes these from here, so that a test can give it loom's instead.
use std::sync::atomic::{AtomicU64, fence};
use std::time::Duration;

use self::pages::Pages;
use crate::{Bounds, Game};

/// An odd number, so multiplying by it loses no information.
pub(crate) const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
const FIRST_BYTES: usize = 64 << 10;
/// A position that took fewer nodes is not worth a mark, or a place in a checkpoint.
pub(crate) const NOTABLE_NODES: u64 = 8;

/// Where a position belongs in the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Slot {
    pub hash: u64,
    /// The upper half of a wide key.
    upper: u64,
}

/// How much an entry is worth keeping: three bits for the search that wrote it, and five for the
/// logarithm of the nodes that it cost.
#[derive(Clone, Copy)]
struct Worth(u8);

impl Worth {
    #[inline(always)]
    fn new(search: u8, nodes: u64) -> Worth {
        Worth(search << 5 | (64 - nodes.leading_zeros()).clamp(1, 31) as u8)
    }

    /// The lowest rank is replaced: empty entries, then those of earlier searches, then cheap ones.
    #[inline(always)]
    fn rank(self, newcomer: Worth) -> u8 {
        let work = self.0 & 31;
        if (self.0 ^ newcomer.0) < 32 { 8 * work } else { work }
    }

    /// The worth of an entry that gains a second proof.
    #[inline(always)]
    fn renewed(self, newcomer: Worth) -> Worth {
        Worth(newcomer.0.max(newcomer.0 & !31 | self.0 & 31))
    }
}

enum Buckets<P> {
    Narrow(Pages<narrow::Bucket>, narrow::Layout),
    Wide(Pages<wide::Bucket>),
    Whole(Vec<whole::Bucket<P>>),
}

pub(crate) struct Table<P> {
    buckets: Buckets<P>,
    /// The table has `2^bits` buckets now.
    bits: u32,
    max_bits: u32,
    search: u8,
}

/// The logarithm of the number of buckets of type `B` that fit; always at least one bucket.
fn bits_for<B>(bytes: usize) -> u32 {
    (bytes / size_of::<B>()).max(1).ilog2()
}

/// The most address space, up to `bytes` and from `2^least` buckets, that the system grants, with
/// the logarithms of the buckets that are ready and of those that fit.
fn reserve<B: bytemuck::Zeroable>(least: u32, bytes: usize) -> Option<(Pages<B>, u32, u32)> {
    (least..=bits_for::<B>(bytes)).rev().find_map(|max_bits| {
        let mut pages = Pages::reserve(1 << max_bits)?;
        let bits = bits_for::<B>(FIRST_BYTES).clamp(least, max_bits);
        pages.make_ready(1 << bits).then_some((pages, bits, max_bits))
    })
}

impl<P: Clone + Eq + std::hash::Hash> Table<P> {
    pub fn new<G: Game<Position = P>>(game: &G, bytes: usize) -> Table<P> {
        let table = |buckets, bits: u32, max_bits| Table {
            buckets,
            bits: bits.min(max_bits),
            max_bits,
            search: 0,
        };
        if let Some(layout) = narrow::Layout::of(game)
            && let Some((pages, bits, max_bits)) = reserve(layout.least_bits(), bytes)
        {
            return table(Buckets::Narrow(pages, layout), bits, max_bits);
        }
        if game.key_bits().is_some()
            && let Some((pages, bits, max_bits)) = reserve(0, bytes)
        {
            return table(Buckets::Wide(pages), bits, max_bits);
        }
        let bits = bits_for::<whole::Bucket<P>>(bytes.min(FIRST_BYTES / 8));
        let buckets = std::iter::repeat_with(whole::Bucket::default).take(1 << bits).collect();
        table(Buckets::Whole(buckets), bits, bits_for::<whole::Bucket<P>>(bytes))
    }

    /// Makes the entries so far the first to be replaced.
    pub fn begin_search(&mut self) {
        self.search = (self.search + 1) % 8;
    }

    #[inline(always)]
    pub fn slot<G: Game<Position = P>>(&self, game: &G, position: &P) -> Slot {
        if game.key_bits().is_none() {
            let hash = rustc_hash::FxBuildHasher.hash_one(position);
            return Slot { hash: hash.wrapping_mul(MIX), upper: 0 };
        }
        let key = game.key(position);
        match &self.buckets {
            Buckets::Narrow(_, layout) => Slot { hash: layout.hash(key as u64), upper: 0 },
            _ => wide::slot(key),
        }
    }

    #[inline(always)]
    fn index(&self, slot: Slot) -> usize {
        (slot.hash >> 1 >> (63 - self.bits)) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, slot: Slot) {
        match &self.buckets {
            Buckets::Narrow(pages, _) => {
                crate::cpu::prefetch(pages.as_ptr().wrapping_add(self.index(slot)))
            }
            Buckets::Wide(pages) => {
                crate::cpu::prefetch(pages.as_ptr().wrapping_add(self.index(slot)))
            }
            Buckets::Whole(_) => {}
        }
    }

    #[inline(always)]
    pub fn probe(&self, slot: Slot, position: &P) -> Option<Bounds> {
        let index = self.index(slot);
        match &self.buckets {
            Buckets::Narrow(pages, layout) => pages[index].probe(layout.tag(slot.hash)),
            Buckets::Wide(pages) => pages[index].probe(slot),
            Buckets::Whole(buckets) => buckets[index].probe(slot.hash, position),
        }
    }

    /// What it holds of a position, with the binary digits of the nodes that this took.
    pub fn probe_with_work(&self, slot: Slot, position: &P) -> Option<(Bounds, u8)> {
        let index = self.index(slot);
        let Worth(worth) = match &self.buckets {
            Buckets::Narrow(pages, layout) => pages[index].worth(layout.tag(slot.hash)),
            Buckets::Wide(pages) => pages[index].worth(slot),
            Buckets::Whole(buckets) => buckets[index].worth(slot.hash, position),
        }?;
        Some((self.probe(slot, position)?, worth & 31))
    }

    /// Adds a proof that took `nodes` to find.
    #[inline(always)]
    pub fn store(&self, slot: Slot, position: &P, bounds: Bounds, nodes: u64) {
        let (index, worth) = (self.index(slot), Worth::new(self.search, nodes));
        match &self.buckets {
            Buckets::Narrow(pages, layout) => {
                pages[index].store(layout.tag(slot.hash), bounds, worth)
            }
            Buckets::Wide(pages) => pages[index].store(slot, bounds, worth),
            Buckets::Whole(buckets) => buckets[index].store(slot.hash, position, bounds, worth),
        }
    }

    /// Whether a game's unfinished position belongs in the main table. Cycles are found there, so a
    /// game that has them uses it throughout.
    #[inline(always)]
    pub fn is_for<G: Game<Position = P>>(game: &G, position: &P) -> bool {
        game.can_repeat() || game.effort(position).is_notable()
    }

    /// What it holds of the mover's score, and the work of that, outside a search's inner loop.
    pub fn recall<G: Game<Position = P>>(&self, game: &G, position: &P) -> (Bounds, u8) {
        let known = self.probe_with_work(self.slot(game, position), position);
        known.map_or((Bounds::UNKNOWN, 0), |(known, work)| {
            (known.plus(game.banked(position).into()), work)
        })
    }

    /// The other way round. With unknown bounds it marks a position that a search had to leave,
    /// so that a checkpoint finds what was proven below it.
    pub fn remember<G: Game<Position = P>>(
        &self,
        game: &G,
        position: &P,
        bounds: Bounds,
        nodes: u64,
    ) {
        let bounds = bounds.plus(-i64::from(game.banked(position)));
        self.store(self.slot(game, position), position, bounds, nodes);
    }

    /// How many stores one search may make before the table should grow, if it still can. It is more
    /// than the table holds, since cheap entries are soon useless and a small table is a fast one.
    pub fn room(&self) -> Option<u64> {
        let ways = match self.buckets {
            Buckets::Narrow(..) => narrow::WAYS,
            Buckets::Wide(_) => wide::WAYS,
            Buckets::Whole(_) => whole::WAYS,
        };
        (self.bits < self.max_bits).then(|| 2 * ((ways as u64) << self.bits))
    }

    /// The memory that it takes now.
    pub fn bytes(&self) -> usize {
        let bucket = match self.buckets {
            Buckets::Narrow(..) => size_of::<narrow::Bucket>(),
            Buckets::Wide(_) => size_of::<wide::Bucket>(),
            Buckets::Whole(_) => size_of::<whole::Bucket<P>>(),
        };
        bucket << self.bits
    }

    /// Keeps it from growing past so many bytes, and tells whether it is within them.
    pub fn limit(&mut self, bytes: usize) -> bool {
        let doublings = (bytes / self.bytes()).checked_ilog2();
        self.max_bits = doublings.map_or(self.max_bits, |more| self.max_bits.min(self.bits + more));
        doublings.is_some()
    }

    /// A generous guess at how long [`grow`](Table::grow) takes.
    pub fn time_to_grow(&self) -> Duration {
        Duration::from_nanos(
            match self.buckets {
                Buckets::Whole(_) => 4 * size_of::<whole::Bucket<P>>() as u64,
                _ => 200,
            } << self.bits,
        )
    }

    pub fn grow_to_limit(&mut self) {
        while self.room().is_some() {
            self.grow();
        }
    }

    /// Doubles the table, keeping every entry.
    pub fn grow(&mut self) {
        let (bits, count) = (self.bits, 1 << self.bits);
        let has_room = match &mut self.buckets {
            Buckets::Narrow(pages, _) => pages.make_ready(2 * count),
            Buckets::Wide(pages) => pages.make_ready(2 * count),
            Buckets::Whole(buckets) => buckets.try_reserve_exact(count).is_ok(),
        };
        if !has_room {
            self.max_bits = bits;
            return;
        }
        match &mut self.buckets {
            Buckets::Narrow(pages, layout) => {
                spread(pages, count, |bucket| bucket.split(*layout, bits))
            }
            Buckets::Wide(pages) => spread(pages, count, |bucket| bucket.split(bits)),
            Buckets::Whole(buckets) => {
                buckets.resize_with(2 * count, Default::default);
                spread(buckets, count, |bucket| bucket.split(bits));
            }
        }
        self.bits += 1;
    }
}

/// Moves bucket `i` to `2i` and `2i + 1`. Going downwards, nothing is overwritten before it moves.
fn spread<B: Default>(buckets: &mut [B], count: usize, split: impl Fn(B) -> [B; 2]) {
    for index in (0..count).rev() {
        [buckets[2 * index], buckets[2 * index + 1]] = split(std::mem::take(&mut buckets[index]));
    }
}

/// Which of the two new buckets takes a hash when a table of `2^bits` buckets doubles.
#[inline]
fn half(hash: u64, bits: u32) -> usize {
    (hash << bits >> 63) as usize
}

#[cfg(test)]
mod interleavings;
#[cfg(test)]
mod tests;
