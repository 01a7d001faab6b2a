//! What to find out about a position, and when to give up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Which search solves a position. All give the same value, move and line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Plain minimax, which reads every leaf.
    Minimax,
    /// Textbook alpha-beta.
    AlphaBeta,
    /// Null windows, a table, the game's hooks and threads.
    #[default]
    Tuned,
    /// Lists every reachable position, then works back from the finished ones.
    Retrograde,
}

/// Why a search ended before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The time ran out.
    Time,
    /// The node limit was reached.
    Nodes,
    /// The depth limit was reached.
    Depth,
    /// A [`CancelToken`] was cancelled.
    Cancelled,
}

impl Stop {
    /// `"time"`, `"nodes"`, `"depth"` or `"cancelled"`.
    pub fn name(self) -> &'static str {
        match self {
            Stop::Time => "time",
            Stop::Nodes => "nodes",
            Stop::Depth => "depth",
            Stop::Cancelled => "cancelled",
        }
    }
}

/// Stops searches from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<(AtomicBool, Option<CancelToken>)>);

impl CancelToken {
    /// A token that is not cancelled.
    pub fn new() -> CancelToken {
        CancelToken::default()
    }

    /// A token that is cancelled when this one is, and can be cancelled alone.
    #[must_use]
    pub fn child(&self) -> CancelToken {
        CancelToken(Arc::new((AtomicBool::new(false), Some(self.clone()))))
    }

    /// Stops every search, running or yet to start, whose request holds this token.
    pub fn cancel(&self) {
        self.0.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](CancelToken::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.0.load(Ordering::Relaxed) || self.0.1.as_ref().is_some_and(CancelToken::is_cancelled)
    }
}

/// The options and limits of one search. By default: the value, move and line, with no limit.
///
/// ```
/// use std::time::Duration;
/// use plyward::games::Mnk;
/// use plyward::{Game, Request, Solver};
///
/// let game = Mnk::gomoku();
/// let start = game.start();
/// let request = Request::new().time(Duration::from_millis(20));
/// let answer = Solver::new(game).solve_with(&start, &request)?;
/// assert!(!answer.is_exact() && answer.best().is_some());
/// # Ok::<(), plyward::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Request {
    pub(crate) algorithm: Algorithm,
    pub(crate) value_only: bool,
    pub(crate) weak: bool,
    pub(crate) move_only: bool,
    pub(crate) own_book: bool,
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<u32>,
    pub(crate) cancel: Option<CancelToken>,
}

impl Request {
    /// The default request.
    pub fn new() -> Request {
        Request::default()
    }

    /// The search to solve with. Analysis and choice always use the tuned one.
    pub fn algorithm(self, algorithm: Algorithm) -> Request {
        Request { algorithm, ..self }
    }

    /// Skips the move and the line when solving.
    pub fn value_only(self, value_only: bool) -> Request {
        Request { value_only, ..self }
    }

    /// Makes [`choose`](crate::Solver::choose) answer as soon as its move is settled, which saves
    /// a game's clock: at once if there is no other, and with no line once the value is proven.
    pub fn move_only(self, move_only: bool) -> Request {
        Request { move_only, ..self }
    }

    /// Finds only who wins when solving: scores are 1, 0 or -1, and there is no line.
    pub fn weak(self, weak: bool) -> Request {
        Request { weak, ..self }
    }

    /// Looks positions up in the [game's own book](crate::Game::book), unless the solver was
    /// [given](crate::Solver::book) another.
    pub fn own_book(self, own_book: bool) -> Request {
        Request { own_book, ..self }
    }

    /// Whether [`weak`](Request::weak) was asked for.
    pub fn is_weak(&self) -> bool {
        self.weak
    }

    /// What [`time`](Request::time) set.
    pub fn time_limit(&self) -> Option<Duration> {
        self.time
    }

    /// What [`nodes`](Request::nodes) set.
    pub fn node_limit(&self) -> Option<u64> {
        self.nodes
    }

    /// What [`depth`](Request::depth) set.
    pub fn depth_limit(&self) -> Option<u32> {
        self.depth
    }

    /// Stops after this long.
    pub fn time(self, time: Duration) -> Request {
        Request { time: Some(time), ..self }
    }

    /// Stops after this many nodes. On one thread, a new solver then always gives the same answer.
    pub fn nodes(self, nodes: u64) -> Request {
        Request { nodes: Some(nodes), ..self }
    }

    /// Makes analysis and choice stop this many plies ahead, at least one, and estimate.
    pub fn depth(self, depth: u32) -> Request {
        Request { depth: Some(depth), ..self }
    }

    /// What is left of its limits after so much time and so many nodes.
    pub fn after(&self, time: Duration, nodes: u64) -> Request {
        Request {
            time: self.time.map(|limit| limit.saturating_sub(time)),
            nodes: self.nodes.map(|limit| limit.saturating_sub(nodes)),
            ..self.clone()
        }
    }

    /// Stops when the token is cancelled.
    pub fn cancel(self, token: &CancelToken) -> Request {
        Request { cancel: Some(token.clone()), ..self }
    }
}
