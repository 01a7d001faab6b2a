//! Built-in games, and positions of any game.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use plyward::any::{AnyGame, AnyPosition};
use plyward::{CancelToken, ReadOptions};
use pyo3::prelude::*;

use crate::batch::{Positions, Text};
use crate::object::Faults;
use crate::value_error;

/// `_options.Reading`.
#[derive(FromPyObject)]
pub struct Reading {
    o_first: bool,
    min_root: bool,
    zero_based: bool,
    format: Option<String>,
    numbers: Vec<String>,
}

impl Reading {
    pub fn options(self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.o_first = self.o_first;
        options.min_root = self.min_root;
        options.zero_based = self.zero_based;
        options.format = self.format;
        options.numbers = self.numbers;
        options
    }
}

#[pyclass(frozen, module = "plyward._native")]
pub struct Game(pub AnyGame);

#[pymethods]
impl Game {
    #[new]
    fn new(name: &str) -> PyResult<Game> {
        AnyGame::from_name(name).map(Game).map_err(value_error)
    }

    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    fn read(&self, text: &str, reading: Reading) -> PyResult<Position> {
        self.0.read(text, &reading.options()).map(Position::built_in).map_err(value_error)
    }

    fn read_all(
        &self,
        py: Python<'_>,
        texts: Vec<Text>,
        reading: Reading,
        threads: usize,
    ) -> Positions {
        py.detach(|| Positions::read(&self.0, &texts, &reading.options(), threads))
    }
}

#[derive(Clone)]
#[pyclass(frozen, from_py_object, module = "plyward._native")]
pub struct Position {
    pub any: AnyPosition,
    /// Set for a game written in Python.
    pub faults: Option<Arc<Faults>>,
}

impl Position {
    pub fn built_in(any: AnyPosition) -> Position {
        Position { any, faults: None }
    }
}

/// Does work that `token` stops: without the GIL, unless the rules are Python's and need it.
pub fn work<T: Send>(
    py: Python<'_>,
    faults: Option<&Faults>,
    token: &CancelToken,
    job: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    match faults {
        Some(faults) => faults.watch(token, job),
        None => Ok(py.detach(job)),
    }
}

#[pymethods]
impl Position {
    fn __eq__(&self, other: &Position) -> bool {
        self.any == other.any
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.any)
    }

    #[getter]
    fn game(&self) -> &str {
        self.any.game_name()
    }

    #[getter]
    fn text(&self) -> String {
        self.any.to_string()
    }

    #[getter]
    fn to_move(&self) -> &'static str {
        self.any.to_move().name()
    }

    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.any.outcome().map(|outcome| outcome.winner().name())
    }

    #[getter]
    fn moves(&self) -> Vec<String> {
        self.any.moves()
    }

    fn play(&self, name: &str) -> PyResult<Position> {
        self.any.play(name).map(Position::built_in).map_err(value_error)
    }

    fn svg(&self) -> Option<String> {
        self.any.board().map(|board| plyward_explain::board_svg(&board))
    }

    fn drawing(&self) -> Option<String> {
        self.any.board().map(|board| board.to_string())
    }
}
