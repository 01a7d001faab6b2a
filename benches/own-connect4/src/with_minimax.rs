//! The board under the `minimax` crate.

use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};

use crate::board::Board;

struct Rules;

impl Game for Rules {
    type S = Board;
    type M = u8;

    fn generate_moves(board: &Board, moves: &mut Vec<u8>) -> Option<Winner> {
        Self::get_winner(board).or_else(|| {
            moves.extend(board.columns());
            None
        })
    }

    fn apply(board: &mut Board, column: u8) -> Option<Board> {
        Some(board.play(column))
    }

    fn get_winner(board: &Board) -> Option<Winner> {
        if board.is_lost() {
            Some(Winner::PlayerJustMoved)
        } else {
            board.is_full().then_some(Winner::Draw)
        }
    }

    // Its table takes the place from the low bits and the check from the high ones.
    fn zobrist_hash(board: &Board) -> u64 {
        let mixed = board.key().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 32
    }

    fn table_index(column: u8) -> u16 {
        column.into()
    }

    fn max_table_index() -> u16 {
        6
    }
}

/// Neither side is given an estimate.
struct Even;

impl Evaluator for Even {
    type G = Rules;

    fn evaluate(&self, _: &Board) -> Evaluation {
        0
    }
}

pub fn solver() -> impl FnMut(&Board) -> i32 {
    // Among the fastest of the settings tried on L2_R1. A table that fits the cache beats a large
    // one there, and countermoves do not help.
    let options = IterativeOptions::new()
        .with_table_byte_size(1 << 20)
        .with_replacement_strategy(minimax::Replacement::Always)
        .with_mtdf()
        .with_double_step_increment();
    let mut search = IterativeSearch::new(Even, options);
    move |board| {
        search.set_max_depth(42 - board.stones as u8);
        search.choose_move(board);
        search.root_value().signum().into()
    }
}
