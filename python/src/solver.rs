//! A solver that works on the calling thread.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use plyward::Headway;
use plyward::any::AnySolver;
use plyward_service::{Answer, Refusal, Task};
use pyo3::prelude::*;

use crate::batch::{Positions, row_json};
use crate::learning::Weights;
use crate::position::Position;
use crate::pulse::{Pulse, work};
use crate::query::Query;
use crate::stored::{Book, Callbacks, Crew, Keeper, Packed, Proof, found_json, unpack};
use crate::value_error;

#[pyclass(frozen, module = "plyward._native")]
pub struct Solver {
    memory: usize,
    weights: Option<Arc<plyward::Weights>>,
    book: Option<Arc<plyward::Book>>,
    /// A search takes it out, so whoever comes meanwhile, as a forked child does, starts afresh.
    /// One that an exception unwinds never puts it back.
    idle: Mutex<Option<AnySolver>>,
}

impl Solver {
    fn empty(&self) -> AnySolver {
        let mut solver = AnySolver::new().memory(self.memory);
        self.weights.iter().for_each(|weights| solver.use_weights(weights));
        self.book.iter().for_each(|book| solver.use_book(book));
        solver
    }

    fn idle(&self) -> MutexGuard<'_, Option<AnySolver>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take(&self, threads: usize) -> AnySolver {
        self.idle().take().unwrap_or_else(|| self.empty()).threads(threads)
    }

    fn put_back(&self, solver: AnySolver) {
        // Dropping a table may run Python code, which must not find the lock held.
        let replaced = self.idle().replace(solver);
        drop(replaced);
    }

    /// Does work that beats the pulse now and then. `listener` hears of it as of [`Pulse::new`].
    fn work<T: Send>(
        &self,
        py: Python<'_>,
        (position, query, threads): (&Position, &Query, usize),
        listener: Option<Py<PyAny>>,
        job: impl FnOnce(&Task, &mut AnySolver, &mut Pulse, &Callbacks) -> Result<T, Refusal> + Send,
    ) -> PyResult<T> {
        let mut pulse = Pulse::new(listener);
        let task = query.task(&pulse.token)?;
        let written = position.is_written();
        // Python's rules run under the GIL, which a second thread would wait for without end.
        let mut solver = self.take(if written { 1 } else { threads });
        let result = work(py, written, || {
            let callbacks = Callbacks::new(&pulse.token);
            let result = job(&task, &mut solver, &mut pulse, &callbacks);
            callbacks.finish(result)
        })?;
        self.put_back(solver);
        pulse.finish().and(result)
    }

    fn answer<T: Send>(
        &self,
        py: Python<'_>,
        position: &Position,
        query: &Query,
        threads: usize,
        convert: impl FnOnce(&Answer) -> T + Send,
    ) -> PyResult<T> {
        self.work(py, (position, query, threads), None, |task, solver, pulse, _| {
            Ok(convert(&task.answer_for(&position.0, solver, Some(&mut |_| pulse.beat(0)))?))
        })
    }
}

fn opened((earlier, write): Keeper) -> (Option<plyward::Book>, Py<PyAny>) {
    (earlier.map(|book| (*book.0).clone()), write)
}

/// The position, the query, and the threads.
type Asked<'py> = (PyRef<'py, Position>, PyRef<'py, Query>, usize);

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (memory, weights = None, book = None))]
    fn new(memory: usize, weights: Option<&Weights>, book: Option<&Book>) -> Solver {
        let (weights, book) = (weights.map(|it| it.0.clone()), book.map(|it| it.0.clone()));
        Solver { memory, weights, book, idle: Mutex::new(None) }
    }

    fn solve_keeping(
        &self,
        py: Python<'_>,
        asked: Asked,
        keeper: Option<Keeper>,
        crew: Option<Py<PyAny>>,
    ) -> PyResult<String> {
        let (position, kept) = (&*asked.0, keeper.map(opened));
        self.work(py, (position, &asked.1, asked.2), None, |task, solver, pulse, callbacks| {
            let mut crew = crew.map(|exchange| Crew(exchange, callbacks));
            let found = callbacks.keeping(kept, |checkpoint| {
                let crew = crew.as_mut().map(|crew| crew as _);
                task.solve_keeping(&position.0, solver, checkpoint, crew, &mut |_| pulse.beat(0))
            });
            found.map(found_json)
        })
    }

    /// Takes in what other workers have proven. Gives a checkpoint of the errand, and its nodes.
    fn run_errand(
        &self,
        py: Python<'_>,
        asked: Asked,
        errand: Packed,
        news: Vec<PyRef<Book>>,
        listener: Py<PyAny>,
    ) -> PyResult<(Vec<u8>, u64)> {
        let (root, news) = (&*asked.0, Vec::from_iter(news.iter().map(|book| book.0.clone())));
        self.work(py, (root, &asked.1, asked.2), Some(listener), |task, solver, pulse, _| {
            news.iter().try_for_each(|book| solver.resume(&root.0, book))?;
            let (book, nodes) =
                solver.run_errand(&root.0, &unpack(errand), task.request(), || pulse.beat(0))?;
            Ok((book.to_bytes(), nodes))
        })
    }

    fn prove(
        &self,
        py: Python<'_>,
        asked: Asked,
        keeper: Option<Keeper>,
        listener: Py<PyAny>,
    ) -> PyResult<Proof> {
        let (position, kept) = (&*asked.0, keeper.map(opened));
        self.work(
            py,
            (position, &asked.1, asked.2),
            Some(listener),
            |task, solver, pulse, callbacks| {
                let watcher = &mut |so_far: Headway| pulse.beat(so_far.positions as usize);
                Ok(Proof(
                    callbacks
                        .keeping(kept, |checkpoint| {
                            task.prove(&position.0, solver, checkpoint, watcher)
                        })?
                        .0,
                ))
            },
        )
    }

    /// The positions that the book lists, and those that are solved.
    fn make_book(
        &self,
        py: Python<'_>,
        asked: Asked,
        plies: u32,
        keeper: Keeper,
        listener: Py<PyAny>,
    ) -> PyResult<(usize, usize)> {
        let (start, kept) = (&*asked.0, Some(opened(keeper)));
        self.work(
            py,
            (start, &asked.1, asked.2),
            Some(listener),
            |task, solver, pulse, callbacks| {
                let watcher = &mut |so_far: Headway| pulse.beat(so_far.positions as usize);
                let (book, ..) = callbacks.keeping(kept, |checkpoint| {
                    task.make_book(
                        &start.0,
                        plies,
                        solver,
                        checkpoint.expect("there is a file"),
                        watcher,
                    )
                })?;
                Ok((book.positions(), book.solved()))
            },
        )
    }

    /// The JSON, the lines of text, and the page.
    fn why(&self, py: Python<'_>, asked: Asked) -> PyResult<(String, Vec<String>, String)> {
        self.answer(py, &asked.0, &asked.1, asked.2, |answer| {
            let Answer::Reasons(reasons) = answer else { unreachable!("it asks why") };
            (answer.to_json(), reasons.lines(), reasons.html())
        })
    }

    fn run(
        &self,
        py: Python<'_>,
        position: &Position,
        query: &Query,
        threads: usize,
    ) -> PyResult<String> {
        self.answer(py, position, query, threads, Answer::to_json)
    }

    /// The JSON, the words as JSON, the view that the query asks for, and the page.
    fn review(
        &self,
        py: Python<'_>,
        game: &Position,
        query: &Query,
        threads: usize,
    ) -> PyResult<(String, String, String, String)> {
        self.answer(py, game, query, threads, |answer| {
            let Answer::Reviewed(reviewed) = answer else { unreachable!("it asks for a review") };
            let words = serde_json::to_string(&reviewed.words()).map_err(value_error)?;
            Ok((answer.to_json(), words, answer.body(), reviewed.html()))
        })?
    }

    /// The reports of the rows that were finished before `listener` said to stop.
    fn run_each(
        &self,
        py: Python<'_>,
        positions: &Positions,
        query: &Query,
        listener: Py<PyAny>,
    ) -> PyResult<Vec<String>> {
        let mut pulse = Pulse::new(Some(listener));
        let task = query.task(&pulse.token)?;
        let mut solver = self.take(1);
        let mut reports = Vec::new();
        work(py, positions.are_written(), || {
            for (done, row) in positions.0.iter().enumerate() {
                if query.needs_empty_table() {
                    solver = self.empty();
                }
                let report = row_json(&task, row, &mut solver, Some(&mut |_| pulse.beat(done)));
                if pulse.token.is_cancelled() {
                    break;
                }
                reports.push(report);
                pulse.beat(done + 1);
            }
        })?;
        self.put_back(solver);
        pulse.finish()?;
        Ok(reports)
    }
}
