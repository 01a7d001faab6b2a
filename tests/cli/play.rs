//! `play`, with its input from a pipe.

use serde_json::Value;

use crate::run::{Ran, answer, feed};

/// Runs the command with which a session ends.
fn solve_record(session: &Ran) -> Value {
    let command = session.out.lines().last().unwrap().trim().strip_prefix("plyward ").unwrap();
    answer(&format!("{command} --nodes 1"))
}

#[test]
fn a_game_is_played_to_its_end_and_printed() {
    let every_cell = "a1\nb1\nc1\na2\nb2\nc2\na3\nb3\nc3\n";
    let session = feed("play tictactoe --level 10 --seed 1", every_cell).exits(0);
    assert_eq!(solve_record(&session.prints("You lose."))["winner"], "second");
    feed("play connect4 454545", "4\n").exits(0).prints("You win!");
}

#[test]
fn the_record_of_an_unfinished_game_is_read_back() {
    for start in ["connect4 44", "othello", "kalah", "tictactoe OX./.../... --first o"] {
        let session = feed(&format!("play {start} --level 1 --side second"), "").exits(0);
        assert_eq!(solve_record(&session)["to_move"], "second", "{start}");
    }
}

#[test]
fn a_bad_move_is_explained_and_asked_for_again() {
    feed("play connect4 444444 --level 1", "4\nbanana\n3\n")
        .exits(0)
        .prints("full")
        .prints("Yellow plays");
}

#[test]
fn undo_takes_back_the_move_and_the_reply() {
    let session = feed("play connect4 44 --level 1", "undo\n1\nundo\nquit\n2\n").exits(0);
    assert_eq!(solve_record(&session.prints("no move to take back"))["position"], "44");
}

#[test]
fn hint_and_why_give_advice() {
    feed("play tictactoe XX./OO./...", "hint\nWHY\n").prints("Try c1. X wins").prints("c2");
}

#[test]
fn a_seed_fixes_the_replies() {
    let play = || feed("play connect4 --level 2 --seed 9", "1\n2\n3\n4\n5\n").exits(0).out;
    assert_eq!(play(), play());
}
