//! The rows of a file, through the command's reader.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use plyward_input::Reader;
use pyo3::prelude::*;

use crate::game::{Game, Reading};
use crate::value_error;

/// A position's text, or the reason why there is none, as `batch::Text` takes them.
#[derive(IntoPyObject)]
enum Text {
    Position(String),
    Unreadable((String,)),
}

/// The line, the position and the other columns.
type Row = (u64, Text, Vec<String>);

#[pyclass(module = "plyward._native")]
pub struct Rows(Mutex<Reader<File>>);

impl Rows {
    fn reader(&mut self) -> &mut Reader<File> {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Rows {
    #[new]
    fn new(game: &Game, path: PathBuf, reading: Reading) -> PyResult<Rows> {
        Ok(Rows(Mutex::new(Reader::new(&game.0, File::open(path)?, &reading.options()))))
    }

    /// Up to `count` more rows; none at the end of the file.
    fn take(&mut self, py: Python<'_>, count: usize) -> PyResult<Vec<Row>> {
        let reader = self.reader();
        let convert = |row: plyward_input::Row| {
            let unreadable = |error: plyward::ReadError| Text::Unreadable((error.to_string(),));
            (row.line, row.text.map_or_else(unreadable, Text::Position), row.columns)
        };
        py.detach(|| reader.take(count).map(|row| row.map(convert)).collect::<io::Result<_>>())
            .map_err(value_error)
    }

    /// The lines that were passed over since the last call, each with the reason.
    fn take_notes(&mut self) -> Vec<(u64, String)> {
        self.reader().take_notes().into_iter().map(|note| (note.line, note.message)).collect()
    }

    /// The names of the other columns, known once a row was taken.
    fn column_names(&mut self) -> Vec<String> {
        self.reader().column_names().to_vec()
    }
}
