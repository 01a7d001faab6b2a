//! The board under plyward: the five required methods and a key.

use plyward::{Game, Outcome, Player, Request, Solver};

use crate::board::Board;

struct Rules;

impl Game for Rules {
    type Position = Board;
    type Move = u8;

    fn start(&self) -> Board {
        Board::default()
    }

    fn to_move(&self, board: &Board) -> Player {
        if board.stones.is_multiple_of(2) { Player::First } else { Player::Second }
    }

    fn moves(&self, board: &Board, moves: &mut Vec<u8>) {
        moves.extend(board.columns());
    }

    fn play(&self, board: &Board, &column: &u8) -> Board {
        board.play(column)
    }

    fn outcome(&self, board: &Board) -> Option<Outcome> {
        if board.is_lost() {
            Some(Outcome::Win(self.to_move(board).other()))
        } else {
            board.is_full().then_some(Outcome::Draw)
        }
    }

    fn key_bits(&self) -> Option<u32> {
        Some(49)
    }

    fn key(&self, board: &Board) -> u128 {
        board.key().into()
    }
}

pub fn solver() -> impl FnMut(&Board) -> i32 {
    let mut solver = Solver::new(Rules).memory(64 << 20);
    let request = Request::new().weak(true).value_only(true);
    move |board| {
        let answer = solver.solve_with(board, &request).expect("the rules are sound");
        answer.score().expect("there is no limit").points()
    }
}
