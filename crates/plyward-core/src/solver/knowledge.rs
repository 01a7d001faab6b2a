//! What a solver keeps between requests.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use super::prove::Draft;
use crate::book::Shelf;
use crate::search::deep::Store;
use crate::search::playing::Playing;
use crate::search::retrograde::Retrograde;
use crate::search::tuned::Tuned;
use crate::{Estimate, Game};

/// Retrograde analysis takes the memory of the other provers, so making the one drops the others.
pub(crate) struct Knowledge<G: Game> {
    pub memory: usize,
    pub threads: usize,
    /// See [`Solver::offered`](super::Solver::offered).
    pub offer: Option<Arc<AtomicUsize>>,
    pub tuned: Option<Tuned<G>>,
    pub deep: Option<Store<G::Position>>,
    pub retrograde: Option<Retrograde<G::Position>>,
    pub playing: Option<Playing>,
    /// The book that the solver was given, and the game's own once a request has asked for it.
    pub given_book: Option<Shelf<G::Position>>,
    pub own_book: Option<Shelf<G::Position>>,
    /// A proof that a limit has cut short.
    pub draft: Option<Box<Draft<G::Position>>>,
    /// The last position whose first guess took a search, and that guess.
    pub guess: Option<(G::Position, Estimate)>,
    /// The position of the last request.
    pub root: Option<G::Position>,
    /// The position after the move that was last chosen.
    pub left: Option<G::Position>,
}

impl<G: Game> Knowledge<G> {
    pub fn new(memory: usize, threads: usize) -> Self {
        Knowledge {
            memory,
            threads,
            offer: None,
            tuned: None,
            deep: None,
            retrograde: None,
            playing: None,
            given_book: None,
            own_book: None,
            draft: None,
            guess: None,
            root: None,
            left: None,
        }
    }

    /// Makes the tuned search ready for a request about a position.
    pub fn begin_tuned(&mut self, game: &G, root: &G::Position) -> &mut Tuned<G> {
        self.retrograde = None;
        if self.tuned.is_none() {
            // The two divide the memory anew.
            self.playing = None;
        }
        let goes_on = self.root.replace(root.clone()).is_some_and(|last| last == *root);
        let tuned = self.tuned.get_or_insert_with(|| Tuned::new(game, self.memory));
        tuned.begin_request(self.threads, self.offer.clone(), goes_on);
        tuned
    }
}
