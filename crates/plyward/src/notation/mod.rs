//! Reading and printing positions, moves and scores.

pub(crate) mod board;
pub(crate) mod cells;
pub(crate) mod decimal;
mod drawing;
mod number;
pub(crate) mod replay;
pub(crate) mod stones;
pub(crate) mod text;
pub(crate) mod tokens;

pub use board::{Board, Grid, GridKind, Pits};
pub use number::Number;
pub use text::{plain_text, quoted};

use crate::game::legal_moves;
use crate::{Game, Score};

/// Why a text is not a game, a position or a move: the place, the cause and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    message: String,
}

impl ReadError {
    /// An error with this message.
    pub fn new(message: impl Into<String>) -> ReadError {
        ReadError { message: message.into() }
    }
}

/// Returns a [`ReadError`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::ReadError::new(format!($($message)*)))
    };
}
pub(crate) use refuse;

/// Settles input that can be read two ways.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Columns and pits count from 0.
    pub zero_based: bool,
    /// O moved first.
    pub o_first: bool,
    /// MIN moves at the root of a tree.
    pub min_root: bool,
    /// One of [`FORMATS`](ReadOptions::FORMATS), where the text fits more than one.
    pub format: Option<String>,
    /// Numbers besides a tree's leaves that [`Notation::read_margin`] must know, such as the ends
    /// of a window.
    #[doc(hidden)]
    pub numbers: Vec<String>,
}

impl ReadOptions {
    /// The names that [`format`](ReadOptions::format) takes.
    pub const FORMATS: &[&str] = &["moves", "pons", "rows", "kaggle", "uci", "obf", "lines", "csv"];

    /// Whether the format says that the text is a list of moves, or a board.
    pub(crate) fn says_moves(&self) -> Option<bool> {
        match self.format.as_deref()? {
            "moves" | "pons" => Some(true),
            "rows" | "kaggle" | "uci" | "obf" => Some(false),
            _ => None,
        }
    }

    pub(crate) fn format_is(&self, name: &str) -> bool {
        self.format.as_deref() == Some(name)
    }
}

/// A position, and the moves that lead to it from the start if they are known.
pub type Record<G> = (<G as Game>::Position, Option<Vec<<G as Game>::Move>>);

/// How a game's positions and moves are written.
#[expect(unused_variables, reason = "the defaults ignore some of their arguments")]
pub trait Notation: Game {
    /// A position on one line, in a form that [`read_position`](Notation::read_position) takes.
    fn write_position(&self, position: &Self::Position) -> String;

    /// Reads a position, and refuses one that is impossible.
    fn read_position(&self, text: &str, options: &ReadOptions)
    -> Result<Self::Position, ReadError>;

    /// The name of a legal move.
    fn write_move(&self, position: &Self::Position, chosen: &Self::Move) -> String;

    /// Reads a legal move, or says why the text is not one.
    fn read_move(&self, position: &Self::Position, text: &str) -> Result<Self::Move, ReadError> {
        legal_moves(self, position)
            .into_iter()
            .find(|legal| self.write_move(position, legal).eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ReadError::new(format!("{} is not a legal move", text::quoted(text))))
    }

    /// Reads a position, and keeps its moves if the text lists them.
    fn read_record(&self, text: &str, options: &ReadOptions) -> Result<Record<Self>, ReadError> {
        Ok((self.read_position(text, options)?, None))
    }

    /// A position as reports show it, given the moves from the start if they are known.
    fn write_record(&self, position: &Self::Position, moves: Option<&[Self::Move]>) -> String {
        self.write_position(position)
    }

    /// Moves from the start, if [`read_record`](Notation::read_record) takes a list of them.
    fn write_moves(&self, moves: &[Self::Move]) -> Option<String> {
        None
    }

    /// The number that a margin stands for.
    fn write_margin(&self, margin: i32) -> Number {
        Number::from(margin)
    }

    /// The margin that stands for a number.
    fn read_margin(&self, text: &str) -> Result<i32, ReadError> {
        let whole = text.parse::<Number>()?.to_string().parse().ok();
        whole.filter(|&margin| Score::margin(margin).is_margin()).ok_or_else(|| {
            let (text, limit) = (text::quoted(text), Score::MAX_MARGIN);
            ReadError::new(format!("{text} is no score here; use a whole number within ±{limit}"))
        })
    }

    /// The position as a picture.
    fn board(&self, position: &Self::Position) -> Option<Board> {
        None
    }

    /// The name that the user gave a position, as in a tree with named nodes.
    fn label(&self, position: &Self::Position) -> Option<String> {
        None
    }
}
