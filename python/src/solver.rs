//! A solver that works on the calling thread.

use std::sync::{Mutex, PoisonError};

use plyward::any::AnySolver;
use pyo3::prelude::*;

use crate::batch::{Positions, error_json, row_json};
use crate::game::{Position, work};
use crate::search::{Options, Pulse, Search};
use crate::value_error;

#[pyclass(module = "plyward._native")]
pub struct Solver {
    memory: usize,
    /// Never locked: `&mut self` gives access, and the mutex only makes the class `Sync`.
    idle: Mutex<Option<AnySolver>>,
}

impl Solver {
    fn empty(&self) -> AnySolver {
        AnySolver::new().memory(self.memory)
    }

    fn idle(&mut self) -> &mut Option<AnySolver> {
        self.idle.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// Only a search that ends well gives the solver back: after an exception in a game's rules,
    /// its table holds results of the stand-in values.
    fn borrow_solver(&mut self, threads: usize) -> AnySolver {
        self.idle().take().unwrap_or_else(|| self.empty()).threads(threads)
    }
}

#[pymethods]
impl Solver {
    #[new]
    fn new(memory: usize) -> Solver {
        Solver { memory, idle: Mutex::new(None) }
    }

    fn run(
        &mut self,
        py: Python<'_>,
        position: &Position,
        options: Options,
        threads: usize,
    ) -> PyResult<String> {
        let mut pulse = Pulse::new(None);
        let token = pulse.token.clone();
        let search = Search::new(&options, &token)?;
        // Python's rules run under the GIL, which a second thread would wait for without end.
        let mut solver = self.borrow_solver(if position.faults.is_some() { 1 } else { threads });
        let report = work(py, position.faults.as_deref(), &token, || {
            search.run_watched(&mut solver, &position.any, |_| pulse.beat(0))
        })?;
        *self.idle() = Some(solver);
        pulse.finish()?;
        Ok(report.map_err(value_error)?.to_json())
    }

    /// The reports of the rows that were finished before `listener` said to stop.
    fn run_each(
        &mut self,
        py: Python<'_>,
        positions: &Positions,
        options: Options,
        listener: Py<PyAny>,
    ) -> PyResult<Vec<String>> {
        let mut pulse = Pulse::new(Some(listener));
        let token = pulse.token.clone();
        let search = Search::new(&options, &token)?;
        let mut solver = self.borrow_solver(1);
        let mut reports = Vec::new();
        work(py, positions.faults.as_deref(), &token, || {
            for (done, row) in positions.rows.iter().enumerate() {
                if search.needs_empty_table {
                    solver = self.empty();
                }
                let report = match row {
                    Ok(row) => row_json(search.run_watched(&mut solver, row, |_| pulse.beat(done))),
                    Err(message) => error_json(message),
                };
                if token.is_cancelled() {
                    break;
                }
                reports.push(report);
                pulse.beat(done + 1);
            }
        })?;
        *self.idle() = Some(solver);
        pulse.finish()?;
        Ok(reports)
    }
}
