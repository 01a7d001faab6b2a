//! Finds who wins with plyward or with the `minimax` crate, on the same board code.
//!
//! Reads one position a line, such as `4453`, and prints it with 1, 0 or -1 for the mover.

mod board;
mod with_minimax;
mod with_plyward;

use std::error::Error;
use std::io::{BufWriter, Write, stdin, stdout};

use board::Board;

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("plyward") => answer_each_line(with_plyward::solver()),
        Some("minimax") => answer_each_line(with_minimax::solver()),
        _ => Err("usage: own-connect4 plyward|minimax < POSITIONS".into()),
    }
}

fn answer_each_line(mut solve: impl FnMut(&Board) -> i32) -> Result<(), Box<dyn Error>> {
    let mut output = BufWriter::new(stdout().lock());
    for line in stdin().lines() {
        let line = line?;
        let board = Board::read(&line).ok_or_else(|| format!("{line} is not a list of columns"))?;
        writeln!(output, "{line} {}", solve(&board))?;
    }
    Ok(output.flush()?)
}
