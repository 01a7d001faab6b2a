//! The native half of the `plyward` package: `python/plyward/_native.pyi` lists what it offers.
//!
//! Reports cross over as the command's own JSON, so the two can never differ. Options are checked,
//! and results dressed, on the Python side.

mod batch;
mod explain;
mod game;
mod object;
mod rows;
mod rules;
mod search;
mod solver;

use std::ffi::OsString;
use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        batch::{Positions, run_all},
        cores,
        explain::explain,
        game::{Game, Position},
        rows::Rows,
        rules::Rules,
        run_command,
        solver::Solver,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}

#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| plyward_cli::run(arguments))
}

#[pyfunction]
fn cores() -> usize {
    // Asking the system means reading files, which takes longer than solving an easy position.
    static CORES: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from))
}

/// Bad input, with the message that the command gives.
fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}
