//! Consecutive rows that are read together, but claimed and finished one by one.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use crate::lock;

/// One worker has a chunk to itself while its rows are quick; others join in if they are not.
pub struct Chunk<T, R> {
    rows: Vec<Mutex<Option<T>>>,
    results: Vec<Mutex<Option<R>>>,
    claimed: AtomicUsize,
    /// How many later rows were at hand when this chunk was read.
    pub followers: usize,
    pub read_at: Instant,
}

impl<T, R> Chunk<T, R> {
    pub fn new(rows: impl Iterator<Item = T>, followers: usize) -> Self {
        let rows: Vec<_> = rows.map(|row| Mutex::new(Some(row))).collect();
        let results = rows.iter().map(|_| Mutex::new(None)).collect();
        Chunk { rows, results, claimed: AtomicUsize::new(0), followers, read_at: Instant::now() }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn has_unclaimed(&self) -> bool {
        self.claimed.load(Ordering::Relaxed) < self.len()
    }

    /// The first row that nobody has begun, with its index.
    pub fn claim(&self) -> Option<(usize, T)> {
        let index = self.claimed.fetch_add(1, Ordering::Relaxed);
        Some((index, lock(self.rows.get(index)?).take()?))
    }

    pub fn finish(&self, index: usize, result: R) {
        *lock(&self.results[index]) = Some(result);
    }

    pub fn take_result(&self, index: usize) -> Option<R> {
        lock(self.results.get(index)?).take()
    }
}
