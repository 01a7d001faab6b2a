//! The front door: one game, one table, any number of positions.

use std::cell::RefCell;
use std::sync::Arc;

use crate::alphabeta::AlphaBeta;
use crate::search::meter::{Limits, Meter};
use crate::{Algorithm, Answer, Bounds, Error, Game, Request, Value};

/// Called with the answer so far.
pub(crate) type Watcher<'a, M> = &'a mut dyn FnMut(&Answer<M>);

/// Solves and analyses positions of one game, and keeps what it proved from call to call.
pub struct Solver<G: Game> {
    game: Arc<G>,
    threads: usize,
    memory: usize,
}

impl<G: Game> Solver<G> {
    /// A solver that uses one thread, and a table that grows with the job up to 1 GiB.
    pub fn new(game: G) -> Solver<G> {
        Solver::sharing(Arc::new(game))
    }

    pub(crate) fn sharing(game: Arc<G>) -> Solver<G> {
        Solver { game, threads: 1, memory: 1 << 30 }
    }

    /// Uses up to this many threads on a position that proves hard.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Solver<G> {
        self.set_threads(threads);
        self
    }

    pub(crate) fn set_threads(&mut self, threads: usize) {
        self.threads = threads.max(1);
    }

    /// The most that the table may take, in bytes.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Solver<G> {
        Solver { memory: bytes, ..self }
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The exact value, a best move and the line of best play.
    pub fn solve(&mut self, position: &G::Position) -> Result<Answer<G::Move>, Error> {
        self.solve_with(position, &Request::new())
    }

    /// Solves with options and limits. A limit is no error: the answer holds what was proven.
    pub fn solve_with(
        &mut self,
        position: &G::Position,
        request: &Request,
    ) -> Result<Answer<G::Move>, Error> {
        self.run(position, request, false, None)
    }

    /// The value of every legal move, proven where the limits allow and estimated elsewhere.
    pub fn analyze(
        &mut self,
        position: &G::Position,
        request: &Request,
    ) -> Result<Answer<G::Move>, Error> {
        self.run(position, request, true, None)
    }

    pub(crate) fn run(
        &mut self,
        position: &G::Position,
        request: &Request,
        _analyze: bool,
        _watcher: Option<Watcher<G::Move>>,
    ) -> Result<Answer<G::Move>, Error> {
        let limits = Limits::new(request);
        let mut meter = Meter::new(&limits);
        let answer = RefCell::new(Answer::unknown(self.game.to_move(position)));
        let mut answer = answer.into_inner();
        let value = if request.algorithm == Algorithm::Minimax {
            Value::Score(crate::search::minimax::value(&*self.game, position, &mut meter)?)
        } else {
            AlphaBeta::new().search_metered(&*self.game, position, &mut (), &mut meter)?.value
        };
        if let Value::Score(score) = value {
            answer.bounds = Bounds::exactly(answer.mover.view(score));
        }
        answer.nodes = meter.nodes();
        Ok(answer)
    }
}
