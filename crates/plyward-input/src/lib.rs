//! Reads files of positions as people save them, for every game, in constant memory.
//!
//! This crate finds where each position begins and ends, and what stands beside it. The spellings
//! of one position belong to [`AnyGame::read`].
//!
//! ```
//! use plyward::ReadOptions;
//! use plyward::any::AnyGame;
//! use plyward_input::Reader;
//!
//! let (game, options) = (AnyGame::from_name("connect4")?, ReadOptions::default());
//! let mut reader = Reader::new(&game, "name;moves\r\nAda;4453\r\n".as_bytes(), &options);
//! let row = reader.next().unwrap()?;
//! assert_eq!((row.line, row.position(&game, &options)?.to_string()), (2, "4453".into()));
//! assert_eq!((reader.column_names()[0].as_str(), row.columns[0].as_str()), ("name", "Ada"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blocks;
mod contest;
mod drawing;
mod expected;
mod lines;
mod loose;
mod reader;
mod subject;
mod table;
mod titles;

use plyward::any::{AnyGame, AnyPosition};
use plyward::{ReadError, ReadOptions};

pub use contest::{Contest, ContestError};
pub use expected::Expected;
pub use reader::Reader;

/// One position of a file, not yet parsed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The line on which it begins, from 1.
    pub line: u64,
    /// The text for [`AnyGame::read`], or why the row does not fit the file.
    pub text: Result<String, ReadError>,
    /// The answer that the row carries.
    pub expected: Option<Expected>,
    /// The other columns, one for each of [`Reader::column_names`].
    pub columns: Vec<String>,
}

impl Row {
    /// Parses the position. An error does not name the line.
    pub fn position(
        &self,
        game: &AnyGame,
        options: &ReadOptions,
    ) -> Result<AnyPosition, ReadError> {
        game.read(self.text.as_ref().map_err(Clone::clone)?, options)
    }

    fn new(line: u64, text: String) -> Row {
        Row { line, text: Ok(text), expected: None, columns: Vec::new() }
    }

    fn bad(line: u64, cause: impl Into<String>) -> Row {
        Row { line, text: Err(ReadError::new(cause)), expected: None, columns: Vec::new() }
    }
}

/// Something that the user should hear of, such as a title that was passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The line that it is about.
    pub line: u64,
    /// What to say.
    pub message: String,
}

impl Note {
    fn passed_over(line: &lines::Line, what: &str) -> Note {
        let mut shown: String = line.text.trim().chars().take(61).collect();
        if shown.chars().count() > 60 {
            shown.pop();
            shown.push('…');
        }
        Note { line: line.number, message: format!("passed over the {what} {shown:?}") }
    }
}
