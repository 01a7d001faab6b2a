//! A solver for positions of any game.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use super::job::{Goal, Job, Workshop};
use super::position::AnyPosition;
use super::report::Report;
use crate::{Book, CancelToken, Error, Level, Request, Weights};

/// Solves positions of any game. It keeps its table until a position of other rules arrives.
#[derive(Default)]
pub struct AnySolver(pub(super) Workshop);

impl AnySolver {
    /// A solver with the defaults of [`Solver::new`](crate::Solver::new).
    pub fn new() -> AnySolver {
        AnySolver::default()
    }

    /// See [`Solver::threads`](crate::Solver::threads). The table is kept.
    #[must_use]
    pub fn threads(self, threads: usize) -> AnySolver {
        AnySolver(Workshop { threads, ..self.0 })
    }

    #[doc(hidden)]
    pub fn offer(&mut self, threads: &Arc<AtomicUsize>) {
        self.0.offer = Some(threads.clone());
    }

    /// See [`Solver::memory`](crate::Solver::memory).
    #[must_use]
    pub fn memory(self, bytes: usize) -> AnySolver {
        AnySolver(Workshop { memory: Some(bytes), solver: None, ..self.0 })
    }

    /// See [`Solver::weights`](crate::Solver::weights). A position of another game is refused.
    pub fn use_weights(&mut self, weights: &Arc<Weights>) {
        if !self.0.weights.as_ref().is_some_and(|own| Arc::ptr_eq(own, weights)) {
            (self.0.weights, self.0.solver) = (Some(weights.clone()), None);
        }
    }

    /// See [`Solver::book`](crate::Solver::book). A position of another game is refused.
    pub fn use_book(&mut self, book: &Arc<Book>) {
        if !self.0.book.as_ref().is_some_and(|own| Arc::ptr_eq(own, book)) {
            (self.0.book, self.0.solver) = (Some(book.clone()), None);
        }
    }

    /// See [`Opponent::own_book`](crate::Opponent::own_book). It holds for
    /// [`choose_at`](AnySolver::choose_at).
    pub fn levels_use_own_book(&mut self, own_book: bool) {
        self.0.own_book = own_book;
    }

    /// See [`Solver::solve_with`](crate::Solver::solve_with).
    pub fn solve(&mut self, position: &AnyPosition, request: &Request) -> Result<Report, Error> {
        position.0.run(&mut self.0, Job { request, goal: Goal::Solve, watcher: None })
    }

    /// See [`Solver::analyze`](crate::Solver::analyze).
    pub fn analyze(&mut self, position: &AnyPosition, request: &Request) -> Result<Report, Error> {
        position.0.run(&mut self.0, Job { request, goal: Goal::Analyze, watcher: None })
    }

    /// See [`Solver::choose`](crate::Solver::choose).
    pub fn choose(&mut self, position: &AnyPosition, request: &Request) -> Result<Report, Error> {
        position.0.run(&mut self.0, Job { request, goal: Goal::Choose, watcher: None })
    }

    /// The name of the move that an [`Opponent`](crate::Opponent) plays with this solver's memory
    /// and weights, or `None` if the game is over.
    pub fn choose_at(
        &self,
        position: &AnyPosition,
        level: Level,
        seed: u64,
        cancel: &CancelToken,
    ) -> Result<Option<String>, Error> {
        position.0.choose(level, seed, cancel, &self.0)
    }

    /// Chooses, and shows `watcher` the report so far about every 50 ms, on the calling thread.
    pub fn choose_watched(
        &mut self,
        position: &AnyPosition,
        request: &Request,
        mut watcher: impl FnMut(&Report),
    ) -> Result<Report, Error> {
        position
            .0
            .run(&mut self.0, Job { request, goal: Goal::Choose, watcher: Some(&mut watcher) })
    }

    /// Solves, and shows `watcher` the report so far about every 50 ms, on the calling thread.
    pub fn solve_watched(
        &mut self,
        position: &AnyPosition,
        request: &Request,
        mut watcher: impl FnMut(&Report),
    ) -> Result<Report, Error> {
        position.0.run(&mut self.0, Job { request, goal: Goal::Solve, watcher: Some(&mut watcher) })
    }

    /// Analyses, and shows `watcher` the report so far about every 50 ms, on the calling thread.
    pub fn analyze_watched(
        &mut self,
        position: &AnyPosition,
        request: &Request,
        mut watcher: impl FnMut(&Report),
    ) -> Result<Report, Error> {
        position
            .0
            .run(&mut self.0, Job { request, goal: Goal::Analyze, watcher: Some(&mut watcher) })
    }
}
