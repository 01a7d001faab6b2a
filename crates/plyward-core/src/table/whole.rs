//! Whole positions compared with `Eq`, for games that have no key.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Worth, half};
use crate::Bounds;

pub(super) const WAYS: usize = 4;

struct Entry<P> {
    hash: u64,
    position: P,
    bounds: Bounds,
    worth: Worth,
}

type Entries<P> = [Option<Entry<P>>; WAYS];

pub(super) struct Bucket<P>(Mutex<Entries<P>>);

impl<P> Default for Bucket<P> {
    fn default() -> Self {
        Bucket(Mutex::default())
    }
}

impl<P: Clone + Eq> Bucket<P> {
    /// A panic in the game's `Eq` or `Clone` leaves the entries whole, so poison means nothing.
    fn lock(&self) -> MutexGuard<'_, Entries<P>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn find<'a>(entries: &'a mut Entries<P>, hash: u64, position: &P) -> Option<&'a mut Entry<P>> {
        entries.iter_mut().flatten().find(|entry| entry.hash == hash && entry.position == *position)
    }

    #[inline(never)]
    pub fn probe(&self, hash: u64, position: &P) -> Option<Bounds> {
        Self::find(&mut self.lock(), hash, position).map(|entry| entry.bounds)
    }

    pub fn worth(&self, hash: u64, position: &P) -> Option<Worth> {
        Self::find(&mut self.lock(), hash, position).map(|entry| entry.worth)
    }

    #[inline(never)]
    pub fn store(&self, hash: u64, position: &P, bounds: Bounds, worth: Worth) {
        let mut entries = self.lock();
        let rank =
            |entry: &&mut Option<Entry<P>>| entry.as_ref().map(|entry| entry.worth.rank(worth));
        if let Some(entry) = Self::find(&mut entries, hash, position) {
            (entry.bounds, entry.worth) = (entry.bounds.and(bounds), entry.worth.renewed(worth));
        } else if let Some(victim) = entries.iter_mut().min_by_key(rank) {
            *victim = Some(Entry { hash, position: position.clone(), bounds, worth });
        }
    }

    pub fn split(self, bits: u32) -> [Bucket<P>; 2] {
        let mut halves: [Entries<P>; 2] = Default::default();
        for (way, entry) in std::mem::take(&mut *self.lock()).into_iter().flatten().enumerate() {
            let half = half(entry.hash, bits);
            halves[half][way] = Some(entry);
        }
        halves.map(|entries| Bucket(Mutex::new(entries)))
    }
}
