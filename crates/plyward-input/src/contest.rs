//! The input of CCF CSP 201803-4: a count, then that many tic-tac-toe boards with X to move.

use std::io::Read;

use plyward::any::{AnyGame, AnyPosition};
use plyward::games::Mnk;
use plyward::{Player, ReadOptions, plain_text};

use crate::Note;
use crate::lines::{Line, Lines};

const MAX_TITLES: usize = 50;

/// Why the contest's input cannot be read on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ContestError {
    line: u64,
    message: String,
}

impl ContestError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

/// The boards of the contest's input, in order. An error is the last item.
pub struct Contest<R> {
    lines: Lines<R>,
    game: AnyGame,
    /// The number of the last line that held something.
    line: u64,
    /// What is left of that line, last cell first.
    cells: Vec<char>,
    count: Option<u64>,
    boards: u64,
    notes: Vec<Note>,
    has_ended: bool,
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;|/\"[]".contains(character)
}

impl<R: Read> Contest<R> {
    /// A reader that has read nothing yet. It does its own buffering.
    pub fn new(source: R) -> Contest<R> {
        let game = AnyGame::new("tictactoe", Mnk::tictactoe());
        let (lines, cells, notes) = (Lines::new(source, game.max_text()), Vec::new(), Vec::new());
        Contest { lines, game, line: 1, cells, count: None, boards: 0, notes, has_ended: false }
    }

    /// The notes made since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    /// Whether more input is at hand. If not, the next board may have to wait for a pipe.
    pub fn is_ready(&self) -> bool {
        !self.cells.is_empty() || self.lines.is_ready()
    }

    fn error<T>(&self, message: impl Into<String>) -> Result<T, ContestError> {
        Err(ContestError { line: self.line, message: message.into() })
    }

    /// The next line that holds something.
    fn next_line(&mut self) -> Result<Option<Line>, ContestError> {
        let Some(line) = std::iter::from_fn(|| self.lines.pop()).find(|line| !line.is_idle())
        else {
            return self
                .lines
                .failure
                .take()
                .map_or(Ok(None), |error| self.error(error.to_string()));
        };
        self.line = line.number;
        if line.is_too_long {
            return self.error("the line is longer than the limit of 1 MiB");
        }
        Ok(Some(line))
    }

    fn keep_cells(&mut self, text: &str) {
        self.cells = text.chars().rev().filter(|&cell| !is_separator(cell)).collect();
    }

    fn read_count(&mut self) -> Result<u64, ContestError> {
        for _ in 0..=MAX_TITLES {
            let Some(line) = self.next_line()? else { break };
            let text = plain_text(&line.text);
            let text = text.trim_start_matches(is_separator);
            let (count, cells) = text.split_once(is_separator).unwrap_or((text, ""));
            let is_title = text.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
            if is_title || !text.contains(char::is_alphanumeric) {
                self.notes.push(Note::passed_over(&line, "title"));
                continue;
            }
            self.keep_cells(cells);
            let is_board =
                !self.cells.len().is_multiple_of(3) || count.len() > 1 && count.starts_with('0');
            return match count.parse() {
                Ok(count) if !is_board => Ok(count),
                _ => self.error("the first line must be T, the number of boards"),
            };
        }
        self.error("there is no T; the input begins with the number of boards")
    }

    /// Makes sure of a cell, unless the input has ended.
    fn has_cell(&mut self) -> Result<bool, ContestError> {
        while self.cells.is_empty() {
            let Some(line) = self.next_line()? else { return Ok(false) };
            self.keep_cells(&plain_text(&line.text));
        }
        Ok(true)
    }

    fn read_board(&mut self) -> Result<Option<AnyPosition>, ContestError> {
        let count = match self.count {
            Some(count) => count,
            None => self.read_count()?,
        };
        self.count = Some(count);
        match (self.has_cell()?, self.boards < count) {
            (false, false) => return Ok(None),
            (true, false) => {
                return self.error(format!("T is {count}, but more follows board {count}"));
            }
            (false, true) => {
                return self.error(format!(
                    "T is {count}, but the input ends after {} of them",
                    self.boards
                ));
            }
            (true, true) => self.boards += 1,
        }
        let (number, line, text) = (self.boards, self.line, self.read_cells()?);
        let message = match self.game.read(&text, &ReadOptions::default()) {
            Ok(board) if board.to_move() == Player::First || board.outcome().is_some() => {
                return Ok(Some(board));
            }
            Ok(_) => "X is to move, so it needs as many 1s as 2s".to_owned(),
            // The contest has no flags to offer.
            Err(error) => error.to_string().split("; ").next().unwrap_or_default().to_owned(),
        };
        Err(ContestError { line, message: format!("board {number}: {message}") })
    }

    fn read_cells(&mut self) -> Result<String, ContestError> {
        let (number, mut text) = (self.boards, String::new());
        for place in 0..9 {
            let (is_new_line, last_line) = (self.cells.is_empty(), self.line);
            if !self.has_cell()? {
                return self.error(format!("board {number} ends after {place} of its 9 cells"));
            }
            // A row that is short or long would shift every cell after it.
            let length = self.cells.len();
            if is_new_line && place % 3 + length > 3 && place % 3 != 0 {
                self.line = last_line;
                return self.error(format!("board {number}: a row needs 3 cells"));
            }
            if place % 3 == 0 && length > 3 && !length.is_multiple_of(3) {
                return self.error(format!("board {number}: a row needs 3 cells"));
            }
            match self.cells.pop() {
                Some(cell @ '0'..='2') => text.push(cell),
                cell => {
                    return self.error(format!(
                        "board {number}: {:?} is not a cell; write 0 for empty, 1 for X or 2 for O",
                        cell.unwrap_or(' ')
                    ));
                }
            }
        }
        Ok(text)
    }
}

impl<R: Read> Iterator for Contest<R> {
    type Item = Result<AnyPosition, ContestError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let board = self.read_board().transpose();
        self.has_ended = !matches!(board, Some(Ok(_)));
        board
    }
}
