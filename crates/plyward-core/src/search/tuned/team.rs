//! Several threads on one test, after Jean-Christophe Weill's ABDADA.
//!
//! Every thread searches the whole tree with one shared table. A thread marks the positions that
//! it is in, and the others leave those for last. All that passes between threads is proofs and
//! hints about order, so no race can change a result.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use crate::Score;
use crate::table::Slot;

const MARKS: usize = 4096;
/// How many positions from the top a thread checks for news.
const WATCHED: usize = 64;

pub(super) struct Team {
    marks: Box<[AtomicU64]>,
    done: AtomicBool,
}

impl Team {
    pub fn new() -> Team {
        Team {
            marks: (0..MARKS).map(|_| AtomicU64::new(0)).collect(),
            done: AtomicBool::new(false),
        }
    }

    #[inline(always)]
    fn mark(&self, slot: Slot) -> &AtomicU64 {
        &self.marks[(slot.hash >> (64 - MARKS.ilog2())) as usize]
    }
}

/// One thread's place in a team. When any member leaves, even by a panic, the rest stop.
pub(super) struct Member<'a, P> {
    team: &'a Team,
    /// The shared positions that this thread is in, from the top, with their targets.
    path: Vec<(P, Slot, Score)>,
    /// So many of them have lasted through a check. Only those and their children are marked, since
    /// every mark takes a cache line from the other cores.
    lasting: usize,
}

impl<'a, P> Member<'a, P> {
    pub fn of(team: &'a Team) -> Self {
        Member { team, path: Vec::new(), lasting: 0 }
    }
}

impl<P> Drop for Member<'_, P> {
    fn drop(&mut self) {
        self.team.done.store(true, Relaxed);
    }
}

impl<P: Clone> Member<'_, P> {
    #[inline]
    pub fn is_taken(&self, slot: Slot) -> bool {
        self.team.mark(slot).load(Relaxed) == slot.hash
    }

    #[inline]
    pub fn announce(&mut self, position: &P, slot: Slot, target: Score) {
        if self.path.len() == self.lasting {
            self.team.mark(slot).store(slot.hash, Relaxed);
        }
        self.path.push((position.clone(), slot, target));
    }

    /// Leaves the position last announced, and gives its level.
    #[inline]
    pub fn withdraw(&mut self) -> Option<usize> {
        let (_, slot, _) = self.path.pop()?;
        if self.path.len() <= self.lasting {
            self.team.mark(slot).store(0, Relaxed);
            self.lasting = self.path.len();
        }
        Some(self.path.len())
    }

    /// Marks all the positions that this thread is in.
    pub fn mark_path(&mut self) {
        for (_, slot, _) in self.path.iter().skip(self.lasting + 1) {
            self.team.mark(*slot).store(slot.hash, Relaxed);
        }
        self.lasting = self.path.len();
    }

    pub fn is_alone(&self) -> bool {
        self.team.done.load(Relaxed)
    }

    /// The positions that another thread might settle, from the top, with their targets.
    pub fn watched(&self) -> impl Iterator<Item = &(P, Slot, Score)> {
        self.path.iter().take(WATCHED)
    }
}
