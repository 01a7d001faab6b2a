//! The native half of the `plyward` package: `python/plyward/_native.pyi` lists what it offers.
//!
//! It adapts the service. Queries and answers cross over as the service's own JSON, so Python and
//! the command can never differ.

mod batch;
mod explain;
mod game;
mod layout;
mod learning;
mod position;
mod pulse;
mod query;
mod rows;
mod rules;
mod serve;
mod solver;
mod stored;
mod training;
mod visit;

use std::ffi::OsString;
use std::fmt::Display;

use plyward::{Language, Surface};
use plyward_service::Refusal;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

plyward::catalogue!("python");

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        batch::{Positions, run_all},
        cores,
        explain::{explain, quiz},
        game::Game,
        language,
        layout::{csv_line, is_error, json_line, last_input_line},
        learning::{Weights, train},
        position::Position,
        query::{Query, count, seconds, size, threads},
        rows::Rows,
        rules::{Rules, draw},
        run_command,
        serve::serve,
        solver::Solver,
        stored::{Book, Proof},
        training::{Exam, random},
        visit::{after_fork, before_exit},
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const DEFAULT_MEMORY: usize = plyward_service::units::DEFAULT_MEMORY;
    #[pymodule_export]
    const WIN: i32 = super::rules::WIN;
    #[pymodule_export]
    const WIN_NOW: i32 = super::rules::WIN_NOW;
}

#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| plyward_cli::run(arguments))
}

#[pyfunction]
fn language() -> &'static str {
    plyward_cli::language_of_locale().tag()
}

#[pyfunction]
fn cores() -> usize {
    // Asking the system means reading files, which takes longer than solving an easy position.
    static CORES: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from))
}

/// A message whose mend names Python's arguments.
fn worded(refusal: impl Into<Refusal>) -> String {
    refusal.into().message().word_for(Language::English, Surface::Python)
}

fn refused<R: Into<Refusal>>(refusal: R) -> PyErr {
    value_error(worded(refusal))
}

fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}
