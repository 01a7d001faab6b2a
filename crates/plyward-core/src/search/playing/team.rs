//! What the threads of one playing search share besides the table.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::table::MIX;

const MARKS: usize = 512;
/// A shallower search is over too soon to be worth a mark.
const LEAST_MARKED_DEPTH: i32 = 4;

/// Aligned, since every node reads `done`.
#[repr(align(128))]
pub(super) struct Team {
    done: AtomicBool,
    /// The moves being searched. Without them the threads do not divide moves.
    marks: Vec<AtomicU64>,
}

impl Team {
    pub fn new(divides: bool) -> Team {
        let marks = (0..if divides { MARKS } else { 0 }).map(|_| AtomicU64::new(0)).collect();
        Team { done: AtomicBool::new(false), marks }
    }

    #[inline(always)]
    pub fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }

    #[inline(always)]
    pub fn divides(&self) -> bool {
        !self.marks.is_empty()
    }

    /// The order of so many moves in the position with this hash.
    #[inline(always)]
    pub fn turns(&self, hash: u64, depth: i32, count: usize) -> Turns<'_> {
        let marks = if depth >= LEAST_MARKED_DEPTH { &self.marks[..] } else { &[] };
        Turns { marks, hash: hash ^ depth as u64, held: None, fresh: 0..count, put_off: 0 }
    }
}

/// Tells the helpers when the calling thread leaves, even by a panic.
pub(super) struct Leaving<'a>(pub &'a Team);

impl Drop for Leaving<'_> {
    fn drop(&mut self) {
        self.0.done.store(true, Relaxed);
    }
}

/// The places of a position's moves: in order, and then those that another thread was searching.
pub(super) struct Turns<'a> {
    marks: &'a [AtomicU64],
    hash: u64,
    held: Option<&'a AtomicU64>,
    fresh: std::ops::Range<usize>,
    put_off: u64,
}

impl Turns<'_> {
    /// The next place, and whether this is its first turn.
    #[inline(always)]
    pub fn next(&mut self) -> Option<(usize, bool)> {
        self.release();
        self.fresh.next().map(|place| (place, true)).or_else(|| {
            let place = (self.put_off != 0).then(|| self.put_off.trailing_zeros())?;
            self.put_off ^= 1 << place;
            Some((place as usize, false))
        })
    }

    /// Leaves out the moves that have had no turn yet.
    pub fn stop_short(&mut self) {
        self.fresh = 0..0;
    }

    /// Marks a move on its first turn, or puts it off if another thread has. The first move most
    /// often settles the position, so all threads enter that one together.
    #[inline(always)]
    pub fn claim(&mut self, place: usize, code: u64) -> bool {
        if self.marks.is_empty() || !(1..64).contains(&place) {
            return true;
        }
        let key = self.hash.wrapping_add(code << 8).wrapping_mul(MIX);
        let mark = &self.marks[(key >> (64 - MARKS.ilog2())) as usize];
        let is_free = mark.load(Relaxed) != key;
        if is_free {
            self.held.insert(mark).store(key, Relaxed);
        } else {
            self.put_off |= 1 << place;
        }
        is_free
    }

    #[inline(always)]
    fn release(&mut self) {
        if let Some(mark) = self.held.take() {
            mark.store(0, Relaxed);
        }
    }
}

impl Drop for Turns<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.release();
    }
}
