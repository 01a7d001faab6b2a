//! What a position is asked, and the solver that is kept to answer it.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use crate::{Book, Error, Game, Request, Solver, Weights};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Solve,
    Analyze,
    Choose,
}

pub(super) struct Job<'a, R> {
    pub request: &'a Request,
    pub goal: Goal,
    pub watcher: Option<&'a mut dyn FnMut(&R)>,
}

#[derive(Default)]
pub(super) struct Workshop {
    pub threads: usize,
    pub offer: Option<Arc<AtomicUsize>>,
    pub memory: Option<usize>,
    pub weights: Option<Arc<Weights>>,
    pub book: Option<Arc<Book>>,
    /// Whether the levels may use the game's own book.
    pub own_book: bool,
    pub solver: Option<Box<dyn Any + Send>>,
}

impl Workshop {
    /// Lends the last solver if it has the very same rules, since a table is true only under one
    /// set. A solver that a panic went through is not kept.
    pub fn with_solver<G: Game + Send + 'static, T>(
        &mut self,
        game: &Arc<G>,
        work: impl FnOnce(&mut Solver<G>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let last = self.solver.take().and_then(|solver| solver.downcast::<Solver<G>>().ok());
        let mut solver = match last.filter(|last| std::ptr::eq(last.game(), &**game)) {
            Some(last) => last,
            None => {
                let fresh =
                    self.memory.into_iter().fold(Solver::sharing(game.clone()), Solver::memory);
                let fresh = self.book.as_deref().into_iter().try_fold(fresh, Solver::book)?;
                Box::new(self.weights.clone().into_iter().try_fold(fresh, Solver::weights)?)
            }
        };
        *solver = solver.threads(self.threads).offered(self.offer.clone());
        let result = work(&mut solver);
        self.solver = Some(solver);
        result
    }
}
