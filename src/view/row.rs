//! A report on one line, for files.

use std::fmt::Write;

use plyward::{Number, Winner};

use super::{View, words};
use crate::terminal::style::{FAINT, GUESS, Paint};

/// Room for an Othello board.
const POSITION_WIDTH: usize = 80;

pub fn row_heading(paint: Paint) -> String {
    paint.with(FAINT, "  line   value   score  result            best  position") + "\n"
}

impl View<'_> {
    /// The position's row, followed after analysis by a line with every move.
    pub fn row(&self, line: u64) -> String {
        let report = self.report;
        let number = |number: &Option<Number>, exact| {
            number.as_ref().map_or("?".into(), |number| words::signed(number, exact))
        };
        let mut row = String::with_capacity(128);
        // The easiest positions take microseconds, so this pads by hand and builds one string.
        right(&mut row, &line.to_string(), 6);
        right(&mut row, &number(&report.value, report.exact), 8);
        right(&mut row, &number(&report.score, report.exact), 8);
        row += "  ";
        let start = row.len();
        self.result(&mut row);
        pad(&mut row, start + 18);
        let start = row.len();
        row += &words::shortened(report.best.as_deref().unwrap_or("-"), 20);
        pad(&mut row, start + 6);
        row += &words::shortened(&report.position, POSITION_WIDTH);
        if !report.exact {
            row += &words::range(&report.bounds)
                .map_or(String::new(), |range| format!("  (value {range})"));
            row = self.paint.with(GUESS, row);
        }
        if let Some(moves) = report.moves.as_ref().filter(|moves| !moves.is_empty()) {
            row += "\n      ";
            for found in moves {
                let name = words::shortened(&found.name, 20);
                row.extend(["  ", &name, ":", &number(&found.score, found.exact)]);
            }
        }
        row + "\n"
    }

    fn result(&self, row: &mut String) {
        match (self.victor(), self.report.plies) {
            (Some(victor), _) if self.report.to_move.is_none() => {
                row.extend([self.name(victor), " has won"]);
            }
            (Some(victor), Some(plies)) => _ = write!(row, "{} wins in {plies}", self.name(victor)),
            (Some(victor), None) => row.extend([self.name(victor), " wins"]),
            (None, _) if self.report.winner == Some(Winner::Draw) => *row += "draw",
            (None, _) => *row += "not proven",
        }
    }
}

fn right(row: &mut String, text: &str, width: usize) {
    if !row.is_empty() || text.len() < width {
        pad(row, (row.len() + width).saturating_sub(text.len()));
    }
    *row += text;
}

/// Adds spaces up to this length, and at least one.
fn pad(row: &mut String, length: usize) {
    row.extend(std::iter::repeat_n(' ', length.saturating_sub(row.len()).max(1)));
}
