//! One kind of search, and the pulse that lets Python interrupt it.

use std::time::{Duration, Instant};

use plyward::any::{AnyPosition, AnySolver, Report};
use plyward::{Algorithm, CancelToken, Error, Request};
use pyo3::prelude::*;

use crate::value_error;

const BEAT: Duration = Duration::from_millis(40);

/// `_options.Search`.
#[derive(FromPyObject)]
pub struct Options {
    analyze: bool,
    algorithm: String,
    value_only: bool,
    weak: bool,
    time: Option<f64>,
    nodes: Option<u64>,
    depth: Option<u32>,
}

pub struct Search {
    request: Request,
    analyze: bool,
    /// Whether what it finds within its limits depends on what the table holds.
    pub needs_empty_table: bool,
}

impl Search {
    pub fn new(options: &Options, token: &CancelToken) -> PyResult<Search> {
        let algorithm = match options.algorithm.as_str() {
            "minimax" => Algorithm::Minimax,
            "alphabeta" => Algorithm::AlphaBeta,
            "tuned" => Algorithm::Tuned,
            "retrograde" => Algorithm::Retrograde,
            other => return Err(value_error(format!("there is no algorithm called {other:?}"))),
        };
        let mut request = Request::new().algorithm(algorithm).cancel(token);
        request = request.value_only(options.value_only).weak(options.weak);
        if let Some(seconds) = options.time {
            request = request.time(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
        }
        if let Some(nodes) = options.nodes {
            request = request.nodes(nodes);
        }
        if let Some(depth) = options.depth {
            request = request.depth(depth);
        }
        let needs_empty_table = options.nodes.is_some() || options.depth.is_some();
        Ok(Search { request, analyze: options.analyze, needs_empty_table })
    }

    pub fn run(&self, solver: &mut AnySolver, position: &AnyPosition) -> Result<Report, Error> {
        if self.analyze {
            solver.analyze(position, &self.request)
        } else {
            solver.solve(position, &self.request)
        }
    }

    pub fn run_watched(
        &self,
        solver: &mut AnySolver,
        position: &AnyPosition,
        watcher: impl FnMut(&Report),
    ) -> Result<Report, Error> {
        if self.analyze {
            solver.analyze_watched(position, &self.request, watcher)
        } else {
            solver.solve_watched(position, &self.request, watcher)
        }
    }
}

/// Visits Python during long work, to run its signal handlers and the caller's function.
pub struct Pulse {
    pub token: CancelToken,
    /// Takes the number of rows done, and returns whether to stop.
    listener: Option<Py<PyAny>>,
    last: Instant,
    raised: Option<PyErr>,
}

impl Pulse {
    pub fn new(listener: Option<Py<PyAny>>) -> Pulse {
        Pulse { token: CancelToken::new(), listener, last: Instant::now(), raised: None }
    }

    /// Cheap unless a visit is due. Python handles signals only on its main thread, so call this
    /// on the thread that Python called from.
    pub fn beat(&mut self, done: usize) {
        if self.last.elapsed() < BEAT || self.token.is_cancelled() {
            return;
        }
        self.last = Instant::now();
        let stop = Python::attach(|py| {
            py.check_signals()?;
            let ask = |listener: &Py<PyAny>| listener.bind(py).call1((done,))?.is_truthy();
            self.listener.as_ref().map_or(Ok(false), ask)
        });
        if !matches!(stop, Ok(false)) {
            self.token.cancel();
            self.raised = stop.err();
        }
    }

    /// Raises what a visit raised, such as `KeyboardInterrupt`.
    pub fn finish(self) -> PyResult<()> {
        self.raised.map_or(Ok(()), Err)
    }
}
