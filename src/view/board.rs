//! A position as a picture, in the players' colours.

use plyward::Board;
use plyward::any::AnyPosition;

use super::words;
use crate::terminal::style::{FAINT, FIRST, Paint, SECOND};

/// The board, indented, or the start of the position's text in a game that has none.
pub fn draw(position: &AnyPosition, paint: Paint) -> String {
    let picture = match position.board() {
        Some(board @ Board::Grid(_)) => {
            let colour = |mark: char| match mark {
                'X' => paint.with(FIRST, mark),
                'O' => paint.with(SECOND, mark),
                '.' => paint.with(FAINT, mark),
                _ => mark.to_string(),
            };
            board.to_string().chars().map(colour).collect()
        }
        Some(board) => board.to_string(),
        None => words::shortened(&position.to_string(), 76).into_owned(),
    };
    picture.lines().flat_map(|line| ["  ", line, "\n"]).collect()
}
