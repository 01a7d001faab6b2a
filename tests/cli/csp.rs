//! The contest problem, against a minimax that shares no code with the library.

use std::collections::BTreeMap;

use crate::run::{feed, plyward, save};

type Board = [u8; 9];

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// The value of a board; `known` gains every board that can follow it.
fn minimax(board: Board, known: &mut BTreeMap<Board, i32>) -> i32 {
    if let Some(&value) = known.get(&board) {
        return value;
    }
    let empty: Vec<_> = (0..9).filter(|&cell| board[cell] == 0).collect();
    let has_line = |mark| LINES.iter().any(|line| line.iter().all(|&cell| board[cell] == mark));
    let x_moves = empty.len() % 2 == 1;
    let value = if has_line(1) || has_line(2) {
        (empty.len() as i32 + 1) * if has_line(1) { 1 } else { -1 }
    } else {
        let values = empty.iter().map(|&cell| {
            let mut next = board;
            next[cell] = if x_moves { 1 } else { 2 };
            minimax(next, known)
        });
        if x_moves { values.max() } else { values.min() }.unwrap_or(0)
    };
    known.insert(board, value);
    value
}

fn every_board() -> BTreeMap<Board, i32> {
    let mut known = BTreeMap::new();
    minimax([0; 9], &mut known);
    known
}

#[test]
fn the_sample_gives_its_three_answers_and_nothing_else() {
    let sample = "3\n1 2 1\n2 1 2\n0 0 0\n2 1 1\n0 2 1\n0 0 2\n0 0 0\n0 0 0\n0 0 0\n";
    let ran = feed("csp", sample).exits(0);
    assert_eq!((ran.out.as_str(), ran.err.as_str()), ("3\n-4\n0\n", ""));
}

#[test]
fn every_board_that_the_contest_can_ask_is_right() {
    let mut boards = every_board();
    boards.retain(|board, _| board.iter().filter(|&&cell| cell == 0).count() % 2 == 1);
    assert_eq!(boards.len(), 2739);
    let mut input = format!("{}\n", boards.len());
    for row in boards.keys().flat_map(|board| board.chunks(3)) {
        input += &format!("{} {} {}\n", row[0], row[1], row[2]);
    }
    let ran = feed("csp", input).exits(0);
    assert!(ran.out.lines().eq(boards.values().map(i32::to_string)));
}

#[test]
fn every_algorithm_is_right_on_every_position() {
    let boards = every_board();
    assert_eq!(boards.len(), 5478);
    let row = |cells: &[u8]| cells.iter().map(|&cell| ['.', 'X', 'O'][cell as usize]).collect();
    let line = |board: &Board| board.chunks(3).map(row).collect::<Vec<String>>().join("/") + "\n";
    save("every-board.txt", &boards.keys().map(line).collect::<String>());
    let expected = boards.values().map(i32::to_string).collect::<Vec<_>>().join(" ");
    for algorithm in ["minimax", "alphabeta", "tuned", "retrograde"] {
        let command =
            format!("solve tictactoe --file every-board.txt --json --algorithm {algorithm}");
        assert!(plyward(&command).exits(0).values() == expected, "{algorithm}");
    }
}

#[test]
fn a_fault_comes_after_the_answers_so_far() {
    let won = "1 2 1\n2 1 2\n0 0 0\n";
    let impossible = format!("2\n{won}1 1 1\n2 2 2\n0 0 0\n");
    for input in [impossible, format!("2\n{won}"), format!("1\n{won}{won}")] {
        assert_eq!(feed("csp", input).exits(1).complains("error: stdin:").out, "3\n");
    }
}
