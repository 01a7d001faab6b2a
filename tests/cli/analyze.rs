//! `analyze`

use serde_json::json;

use crate::run::{answer, feed, plyward};

#[test]
fn every_move_is_listed_best_first() {
    let found = answer("analyze tictactoe X../.../...");
    let moves = found["moves"].as_array().unwrap();
    assert_eq!((moves.len(), &moves[0]["move"], &moves[0]["score"]), (8, &json!("b2"), &json!(0)));
    assert!(moves[1..].iter().all(|lost| lost["exact"] == true && lost["score"] == -3));
    let text = plyward("analyze tictactoe X../.../...").prints("proven draw").prints("proven loss");
    assert!(!text.out.contains('~'));
}

#[test]
fn an_estimate_is_marked_as_one() {
    let found = answer("analyze othello --depth 3");
    assert_eq!((&found["exact"], &found["stopped"]), (&json!(false), &json!("depth")));
    let text = plyward("analyze othello --depth 3").prints("Not proven").out;
    assert_eq!(
        text.lines().filter(|line| line.contains('~') && line.contains("estimate")).count(),
        4
    );
}

#[test]
fn a_file_is_analysed_row_by_row() {
    let rows = "XOX/OXO/...\nXXX/OOX/OOX\n";
    assert_eq!(feed("analyze tictactoe --file - --json", rows).exits(0).values(), "3 1");
    feed("analyze tictactoe --file -", rows).prints("a3:+3").prints("X has won");
}
