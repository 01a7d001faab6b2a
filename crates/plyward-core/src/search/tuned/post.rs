//! Threads send each other the dearer proofs of their own caches, in batches. That spares most of
//! the work that one shared cache would, without a wait for another core at every node.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{Bounds, cpu};

/// A proof is worth sending if it took so many nodes for each thread that must store it.
const NODES_A_READER: u64 = 16;
const LEAST_BATCH: usize = 12;
/// A thread that has so many unread is not running, and gets no more.
const MOST_UNREAD: usize = 256;

/// A position, its bounds as a table holds them, and the nodes that they took.
type Letter<P> = (P, Bounds, u64);

#[repr(align(128))]
pub(super) struct Inbox<P>(Mutex<Vec<Letter<P>>>);

impl<P> Inbox<P> {
    pub fn new() -> Self {
        Inbox(Mutex::default())
    }

    /// A panic in the game's `Clone` leaves the letters whole, so poison means nothing.
    fn lock(&self) -> MutexGuard<'_, Vec<Letter<P>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One thread's end.
pub(super) struct Post<'a, P> {
    inboxes: &'a [Inbox<P>],
    number: usize,
    least_nodes: u64,
    unsent: Vec<Letter<P>>,
    unread: Vec<Letter<P>>,
}

impl<'a, P: Clone> Post<'a, P> {
    pub fn new(inboxes: &'a [Inbox<P>], number: usize) -> Self {
        let least_nodes = NODES_A_READER * (inboxes.len() as u64 - 1);
        Post { inboxes, number, least_nodes, unsent: Vec::new(), unread: Vec::new() }
    }

    #[inline(always)]
    pub fn offer(&mut self, position: &P, bounds: Bounds, nodes: u64) {
        if nodes >= self.least_nodes {
            self.unsent.push((position.clone(), bounds, nodes));
        }
    }

    /// Comes a little before [`exchange`](Post::exchange).
    pub fn prefetch(&self) {
        if self.unsent.len() >= LEAST_BATCH {
            self.inboxes.iter().for_each(|inbox| cpu::prefetch_to_write(inbox));
        }
    }

    /// Sends a batch if one is ready, and then fetches what the others have sent.
    pub fn exchange(&mut self) {
        if self.unsent.len() >= LEAST_BATCH {
            for (number, inbox) in self.inboxes.iter().enumerate() {
                let mut letters = inbox.lock();
                if number == self.number {
                    std::mem::swap(&mut *letters, &mut self.unread);
                } else if letters.len() < MOST_UNREAD {
                    letters.extend_from_slice(&self.unsent);
                }
            }
            self.unsent.clear();
            self.unread.iter().for_each(|letter| cpu::prefetch(letter));
        }
    }

    pub fn read(&mut self) -> impl Iterator<Item = Letter<P>> {
        self.unread.drain(..)
    }
}
