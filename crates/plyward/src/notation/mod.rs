//! Reading and printing positions, moves and scores.

mod board;
mod number;

pub use board::{Board, Grid, GridKind, Pits};
pub use number::Number;

use crate::Game;
use crate::game::legal_moves;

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
    /// The name of the layout, where the text fits more than one.
    pub format: Option<String>,
}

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
            .ok_or_else(|| ReadError::new(format!("{text:?} is not a legal move")))
    }

    /// The number that a margin stands for.
    fn write_margin(&self, margin: i32) -> Number {
        Number::from(margin)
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
