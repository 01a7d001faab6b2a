//! Python objects as the searches need them: with `Eq` and `Hash` that cannot fail.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use plyward::CancelToken;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

/// Keeps the first exception of a game's code while the search, which knows of none, winds down.
#[derive(Default)]
pub struct Faults {
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    first: Option<PyErr>,
    running: CancelToken,
}

impl Faults {
    /// Runs a job that `token` stops, and raises what the game's code raised meanwhile.
    pub fn watch<T>(&self, token: &CancelToken, job: impl FnOnce() -> T) -> PyResult<T> {
        self.state().running = token.clone();
        // Stand-in values can contradict what the game said before. If the job trips over that,
        // the exception is still the cause.
        let result = panic::catch_unwind(AssertUnwindSafe(job));
        let raised = self.state().first.take();
        raised.map_or_else(|| Ok(result.unwrap_or_else(|panic| panic::resume_unwind(panic))), Err)
    }

    /// Calls the game's code. It is called even after a failure, so that a job that is winding down
    /// gets the same answers as before.
    #[inline]
    pub fn call<T>(&self, code: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        Python::attach(code).map_err(|error| self.keep(error)).ok()
    }

    #[cold]
    fn keep(&self, error: PyErr) {
        let mut state = self.state();
        state.running.cancel();
        state.first.get_or_insert(error);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A position or a move. Its hash is taken once, and clones need no visit to Python.
#[derive(Clone)]
pub struct Object(Arc<Hashed>);

struct Hashed {
    value: Py<PyAny>,
    hash: isize,
    faults: Arc<Faults>,
}

impl Object {
    pub fn new(value: Bound<'_, PyAny>, role: &str, faults: &Arc<Faults>) -> PyResult<Object> {
        let hash = value.hash().map_err(|error| explain_unhashable(value.py(), error, role))?;
        Ok(Object(Arc::new(Hashed { value: value.unbind(), hash, faults: faults.clone() })))
    }

    /// Stands in for what the game's code failed to give.
    pub fn none(faults: &Arc<Faults>) -> Object {
        let value = Python::attach(|py| py.None());
        Object(Arc::new(Hashed { value, hash: 0, faults: faults.clone() }))
    }

    pub fn value(&self) -> &Py<PyAny> {
        &self.0.value
    }
}

fn explain_unhashable(py: Python<'_>, error: PyErr, role: &str) -> PyErr {
    // With a traceback, it comes from a `__hash__` of the user's own.
    if !error.is_instance_of::<PyTypeError>(py) || error.traceback(py).is_some() {
        return error;
    }
    let cause = error.value(py);
    PyTypeError::new_err(format!(
        "a {role} must be hashable ({cause}); use tuples, text, numbers or a frozen dataclass"
    ))
}

impl PartialEq for Object {
    fn eq(&self, other: &Object) -> bool {
        let (ours, theirs) = (&*self.0, &*other.0);
        let compare = |py: Python<'_>| ours.value.bind(py).eq(&theirs.value);
        ours.hash == theirs.hash
            && (ours.value.is(&theirs.value) || ours.faults.call(compare).unwrap_or(true))
    }
}

impl Eq for Object {}

impl Hash for Object {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash.hash(state);
    }
}

impl fmt::Debug for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.faults.call(|py| Ok(self.value().bind(py).repr()?.to_string()));
        f.write_str(&text.unwrap_or_default())
    }
}
