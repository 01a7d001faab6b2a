//! Proofs and books, and the Python objects that keep work or share it out.

use std::cell::RefCell;
use std::sync::Arc;

use plyward::{CancelToken, Errand};
use plyward_service::operations::proof::Claimed;
use plyward_service::operations::search::Found;
use plyward_service::{Checkpoint, Refusal};
use pyo3::prelude::*;

use crate::game::Game;
use crate::position::Position;
use crate::pulse::{Pulse, work};
use crate::query::Query;
use crate::visit::{catch, visit};
use crate::{refused, value_error};

#[pyclass(frozen, module = "plyward._native")]
pub struct Book(pub Arc<plyward::Book>);

#[pymethods]
impl Book {
    #[new]
    fn new(bytes: &[u8]) -> PyResult<Book> {
        Ok(Book(Arc::new(plyward::Book::from_bytes(bytes).map_err(refused)?)))
    }
}

#[pyclass(frozen, module = "plyward._native")]
pub struct Proof(pub plyward::Proof);

#[pymethods]
impl Proof {
    #[new]
    fn new(bytes: &[u8], memory: usize) -> PyResult<Proof> {
        Ok(Proof(plyward::Proof::read(bytes, memory).map_err(refused)?))
    }

    #[getter]
    fn game(&self) -> &str {
        self.0.game()
    }

    #[getter]
    fn position(&self) -> &str {
        self.0.position()
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    /// The position that it is about.
    fn root(&self, game: &Game) -> PyResult<Position> {
        catch(|| game.any.read(self.0.position(), &self.0.read_options()))?
            .map(Position)
            .map_err(refused)
    }

    /// What it claims, as JSON.
    fn claim(&self, root: &Position) -> PyResult<String> {
        serde_json::to_string(&catch(|| Claimed::new(&self.0, &root.0))?).map_err(value_error)
    }

    /// The positions that were checked, or else why it does not hold.
    fn verify(
        &self,
        py: Python<'_>,
        root: &Position,
        query: &Query,
        memory: usize,
        listener: Py<PyAny>,
    ) -> PyResult<(u64, Option<String>)> {
        let mut pulse = Pulse::new(Some(listener));
        let task = query.task(&pulse.token)?;
        let verified = work(py, root.is_written(), || {
            root.0.verify(&self.0, task.request(), memory, |positions, _| {
                pulse.beat(positions as usize)
            })
        })?;
        pulse.finish()?;
        Ok(verified.map_or_else(|error| (0, Some(crate::worded(error))), |it| (it.positions, None)))
    }

    /// The report of its move in a position.
    fn choose(&self, py: Python<'_>, root: &Position, position: &Position) -> PyResult<String> {
        let choose = || position.0.choose_by(&self.0, &root.0, &Default::default());
        Ok(work(py, root.is_written(), choose)?.map_err(refused)?.to_json())
    }
}

/// What a checkpoint's file holds, and the function that writes it.
pub type Keeper<'py> = (Option<PyRef<'py, Book>>, Py<PyAny>);

/// Calls back into Python in the middle of a search. The first exception stops the search.
pub struct Callbacks {
    token: CancelToken,
    raised: RefCell<PyResult<()>>,
}

impl Callbacks {
    pub fn new(token: &CancelToken) -> Callbacks {
        Callbacks { token: token.clone(), raised: RefCell::new(Ok(())) }
    }

    fn call<T>(&self, code: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        let error = match visit(code) {
            Ok(result) => return Some(result),
            Err(error) => error,
        };
        self.token.cancel();
        self.raised.replace_with(|first| std::mem::replace(first, Ok(())).and(Err(error))).ok();
        None
    }

    /// Does work with a checkpoint, if there is a file for one.
    pub fn keeping<T>(
        &self,
        kept: Option<(Option<plyward::Book>, Py<PyAny>)>,
        work: impl FnOnce(Option<Checkpoint>) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let Some((earlier, write)) = kept else { return work(None) };
        let mut save = |book: &plyward::Book| {
            self.call(|py| write.bind(py).call1((book.to_bytes(),)).map(drop));
            Ok(())
        };
        work(Some(Checkpoint { earlier, save: &mut save }))
    }

    pub fn finish<T>(self, result: Result<T, Refusal>) -> PyResult<T> {
        self.raised.into_inner().and(result.map_err(refused))
    }
}

pub fn found_json(found: Found) -> String {
    plyward_service::Answer::Found(found).to_json()
}

/// An errand as Python holds it: the way, the target, and whether it is whole.
pub type Packed = (Vec<u32>, i32, bool);

pub fn unpack((way, target, is_whole): Packed) -> Errand {
    Errand { way, target, is_whole }
}

/// `_crew.Crew.exchange`.
pub struct Crew<'a>(pub Py<PyAny>, pub &'a Callbacks);

impl plyward::Crew for Crew<'_> {
    fn exchange(&mut self, wanted: &[Errand]) -> Vec<(Errand, plyward::Book, u64)> {
        let wanted: Vec<Packed> =
            wanted.iter().map(|it| (it.way.clone(), it.target, it.is_whole)).collect();
        let ended = self.1.call(|py| {
            let ended: Vec<(Packed, PyRef<Book>, u64)> =
                self.0.bind(py).call1((wanted,))?.extract()?;
            Ok(ended
                .into_iter()
                .map(|(errand, book, nodes)| (unpack(errand), (*book.0).clone(), nodes))
                .collect())
        });
        ended.unwrap_or_default()
    }
}
