//! The front door: one game, one table, any number of positions.

mod analysis;
mod bench;
mod booking;
mod checkpoint;
mod choice;
mod knowledge;
mod line;
mod mix;
mod options;
mod prove;
mod prover;
pub(crate) mod run;
pub(crate) mod seam;
mod solve;
mod split;
mod targets;

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use self::bench::Bench;
use self::knowledge::Knowledge;
use self::run::{Goal, Watcher, run};
use self::seam::{Edge, Searches};
pub use self::split::{Crew, Errand};
use crate::book::Shelf;
use crate::search::apart::Apart;
use crate::{Answer, Book, Error, Game, Request, Weights};

/// How far the making of a proof or a book has come.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Headway {
    /// The nodes that this call has searched.
    pub nodes: u64,
    /// The positions that are done.
    pub positions: u64,
    /// How many there are, where that is known.
    pub total: Option<u64>,
}

/// Solves and analyses positions of one game, and keeps what it proved from call to call.
///
/// ```
/// use plyward::games::Mnk;
/// use plyward::{Game, Solver};
///
/// // One solver plays both sides, and each move reuses the proofs of the one before.
/// let mut solver = Solver::new(Mnk::tictactoe());
/// let mut position = solver.game().start();
/// while let Some(best) = solver.solve(&position)?.best() {
///     position = solver.game().play(&position, best);
/// }
/// assert_eq!(solver.game().outcome(&position), Some(plyward::Outcome::Draw));
/// # Ok::<(), plyward::Error>(())
/// ```
pub struct Solver<G: Game> {
    game: Arc<G>,
    weights: Option<Arc<Weights>>,
    knowledge: Knowledge<G>,
}

impl<G: Game> Solver<G> {
    /// A solver that uses one thread, and a table that grows with the job up to 1 GiB.
    pub fn new(game: G) -> Solver<G> {
        Solver::sharing(Arc::new(game))
    }

    /// Like [`new`](Solver::new), for rules that others hold too.
    pub fn sharing(game: Arc<G>) -> Solver<G> {
        Solver { game, weights: None, knowledge: Knowledge::new(1 << 30, 1) }
    }

    /// Uses up to this many threads on a position that proves hard.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Solver<G> {
        self.knowledge.threads = threads.max(1);
        self
    }

    /// A count of threads that may rise during a request. The tuned search then takes them on.
    #[doc(hidden)]
    #[must_use]
    pub fn offered(mut self, threads: Option<Arc<AtomicUsize>>) -> Solver<G> {
        self.knowledge.offer = threads;
        self
    }

    /// The most that a search may take, in bytes; this empties the table. A search that cannot do
    /// with that and 8 MB more ends with an error. What positions own on the heap is not counted.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Solver<G> {
        let Knowledge { threads, offer, given_book, .. } = self.knowledge;
        Solver {
            knowledge: Knowledge { offer, given_book, ..Knowledge::new(bytes, threads) },
            ..self
        }
    }

    /// Looks positions up in an opening book before it searches them. One of other rules is refused.
    pub fn book(mut self, book: &Book) -> Result<Solver<G>, Error> {
        self.knowledge.given_book = Some(Shelf::of(&Apart::new(&*self.game, None), book)?);
        Ok(self)
    }

    /// Estimates by these weights, in place of the game's own estimate. Those of another game are
    /// refused.
    pub fn weights(self, weights: impl Into<Arc<Weights>>) -> Result<Solver<G>, Error> {
        let weights = weights.into();
        weights.check(&*self.game)?;
        Ok(self.trusting(Some(weights)))
    }

    pub(crate) fn trusting(mut self, weights: Option<Arc<Weights>>) -> Solver<G> {
        (self.weights, self.knowledge.playing) = (weights, None);
        self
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
        self.run(position, request, Goal::Solve, None)
    }

    /// The value of every legal move, proven where the limits allow and estimated elsewhere.
    /// Without a limit it goes on until every move is proven.
    pub fn analyze(
        &mut self,
        position: &G::Position,
        request: &Request,
    ) -> Result<Answer<G::Move>, Error> {
        self.run(position, request, Goal::Analyze, None)
    }

    /// The move to play within the request's limits, or within a second if it has none.
    ///
    /// The answer is exact where a proof was in reach, and holds an estimate elsewhere. Ask one
    /// solver throughout a game: it keeps what it learned, and knows which positions have been seen.
    ///
    /// ```
    /// use std::time::Duration;
    /// use plyward::games::Othello;
    /// use plyward::{Game, Request, Solver};
    ///
    /// let mut solver = Solver::new(Othello::standard());
    /// let start = solver.game().start();
    /// let answer = solver.choose(&start, &Request::new().time(Duration::from_millis(50)))?;
    /// assert!(answer.best().is_some() && !answer.is_exact());
    /// # Ok::<(), plyward::Error>(())
    /// ```
    pub fn choose(
        &mut self,
        position: &G::Position,
        request: &Request,
    ) -> Result<Answer<G::Move>, Error> {
        self.run(position, request, Goal::Choose { seed: 0 }, None)
    }

    /// Chooses, and shows `watcher` the answer so far about every 50 ms, on the calling thread.
    pub fn choose_watched(
        &mut self,
        position: &G::Position,
        request: &Request,
        mut watcher: impl FnMut(&Answer<G::Move>),
    ) -> Result<Answer<G::Move>, Error> {
        self.run(position, request, Goal::Choose { seed: 0 }, Some(&mut watcher))
    }

    /// Solves, and shows `watcher` the answer so far about every 50 ms, on the calling thread.
    pub fn solve_watched(
        &mut self,
        position: &G::Position,
        request: &Request,
        mut watcher: impl FnMut(&Answer<G::Move>),
    ) -> Result<Answer<G::Move>, Error> {
        self.run(position, request, Goal::Solve, Some(&mut watcher))
    }

    /// Analyses, and shows `watcher` the answer so far about every 50 ms, on the calling thread.
    pub fn analyze_watched(
        &mut self,
        position: &G::Position,
        request: &Request,
        mut watcher: impl FnMut(&Answer<G::Move>),
    ) -> Result<Answer<G::Move>, Error> {
        self.run(position, request, Goal::Analyze, Some(&mut watcher))
    }

    /// Solves, and hands the hard tests to a crew.
    #[doc(hidden)]
    pub fn solve_with_crew(
        &mut self,
        position: &G::Position,
        request: &Request,
        crew: &mut dyn Crew,
    ) -> Result<Answer<G::Move>, Error> {
        self.run_with_crew(position, request, Goal::Solve, None, Some(crew))
    }

    fn run(
        &mut self,
        position: &G::Position,
        request: &Request,
        goal: Goal,
        watcher: Watcher<G::Move>,
    ) -> Result<Answer<G::Move>, Error> {
        self.run_with_crew(position, request, goal, watcher, None)
    }

    #[inline(never)]
    fn run_with_crew(
        &mut self,
        position: &G::Position,
        request: &Request,
        goal: Goal,
        watcher: Watcher<G::Move>,
        crew: Option<&mut dyn Crew>,
    ) -> Result<Answer<G::Move>, Error> {
        let (moves, memory) = (RefCell::new(Vec::new()), self.knowledge.memory);
        let typed = |answer: &Answer<Edge>| answer.with_moves(&moves.borrow());
        let mut watcher = watcher.map(|watch| move |so_far: &Answer<Edge>| watch(&typed(so_far)));
        let watcher = watcher.as_mut().map(|watcher| watcher as _);
        let game = Apart::new(&*self.game, self.weights.as_deref());
        let mut bench = Bench::new(&game, &mut self.knowledge, position, &moves);
        Ok(typed(&run(&mut bench, memory, goal, request, watcher, crew)?))
    }

    /// The move that `choose` picks by any number of requests about one position.
    pub(crate) fn pick(
        &mut self,
        position: &G::Position,
        choose: impl FnOnce(&mut dyn Searches) -> Result<Option<Edge>, Error>,
    ) -> Result<Option<G::Move>, Error> {
        let moves = RefCell::new(Vec::new());
        let game = Apart::new(&*self.game, self.weights.as_deref());
        let chosen = choose(&mut Bench::new(&game, &mut self.knowledge, position, &moves))?;
        Ok(chosen.map(|edge| moves.into_inner().swap_remove(edge)))
    }
}
