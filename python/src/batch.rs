//! Many positions: reading them, and solving them on the command's parallel engine.

use std::sync::Arc;
use std::thread;

use plyward::any::{AnyGame, AnyPosition, AnySolver, Report};
use plyward::{Error, ReadOptions};
use plyward_batch::{Pool, Ready, Sink};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::game::Position;
use crate::object::Faults;
use crate::search::{Options, Pulse, Search};

/// Fewer rows than this are read sooner than a thread starts.
const ROWS_PER_READER: usize = 256;

#[derive(FromPyObject)]
pub enum Text {
    Position(PyBackedStr),
    /// Why the row has no text, alone in a tuple.
    Unreadable((String,)),
}

type Row = Result<AnyPosition, String>;

#[pyclass(frozen, module = "plyward._native")]
pub struct Positions {
    pub rows: Vec<Row>,
    /// Set for a game written in Python.
    pub faults: Option<Arc<Faults>>,
}

impl Positions {
    pub fn read(game: &AnyGame, texts: &[Text], options: &ReadOptions, threads: usize) -> Self {
        let read = |text: &Text| match text {
            Text::Position(text) if text.trim().is_empty() => {
                Err("the position is empty; write start for the starting position".to_owned())
            }
            Text::Position(text) => game.read(text, options).map_err(|error| error.to_string()),
            Text::Unreadable((reason,)) => Err(reason.clone()),
        };
        let read_share = |share: &[Text]| share.iter().map(read).collect::<Vec<_>>();
        let mut shares = texts.chunks(texts.len().div_ceil(threads).max(ROWS_PER_READER));
        let first = shares.next().unwrap_or_default();
        let rows = thread::scope(|scope| {
            let others: Vec<_> = shares.map(|share| scope.spawn(|| read_share(share))).collect();
            let mut rows = read_share(first);
            for reader in others {
                rows.extend(reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            rows
        });
        Positions { rows, faults: None }
    }
}

#[pymethods]
impl Positions {
    /// Positions of one game written in Python.
    #[new]
    fn new(positions: Vec<Position>) -> Positions {
        let faults = positions.first().and_then(|first| first.faults.clone());
        Positions { rows: positions.into_iter().map(|position| Ok(position.any)).collect(), faults }
    }

    fn first_error(&self) -> Option<(usize, &str)> {
        let mut rows = self.rows.iter().enumerate();
        rows.find_map(|(index, row)| Some((index, row.as_ref().err()?.as_str())))
    }
}

pub fn error_json(message: &str) -> String {
    serde_json::json!({ "error": message }).to_string()
}

pub fn row_json(result: Result<Report, Error>) -> String {
    result.map_or_else(|error| error_json(&error.to_string()), |report| report.to_json())
}

struct Collector {
    reports: Vec<String>,
    pulse: Pulse,
}

impl Sink<String> for Collector {
    fn accept(&mut self, report: String) {
        self.reports.push(report);
    }

    fn tick(&mut self) {
        self.pulse.beat(self.reports.len());
    }
}

/// A report for every position of a built-in game.
#[pyfunction]
pub fn run_all(
    py: Python<'_>,
    positions: &Positions,
    options: Options,
    threads: usize,
    memory: usize,
    listener: Py<PyAny>,
) -> PyResult<Vec<String>> {
    let mut collector = Collector { reports: Vec::new(), pulse: Pulse::new(Some(listener)) };
    let token = collector.pulse.token.clone();
    let search = Search::new(&options, &token)?;
    let worker = || {
        |solver: &mut AnySolver, row: &Row| match row {
            Ok(position) if search.needs_empty_table => {
                row_json(search.run(&mut AnySolver::new().memory(memory), position))
            }
            Ok(position) => row_json(search.run(solver, position)),
            Err(message) => error_json(message),
        }
    };
    let rows = Ready::new(&positions.rows);
    py.detach(|| Pool::new(threads, memory).run(rows, worker, &mut collector, &token));
    collector.pulse.finish()?;
    Ok(collector.reports)
}
