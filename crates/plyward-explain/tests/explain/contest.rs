//! The contest template, held to the library.

#[expect(dead_code, reason = "its `main` only reads standard input")]
#[path = "../../examples/csp.rs"]
mod template;

use std::collections::HashSet;

use plyward::alphabeta::AlphaBeta;
use plyward::{Player, Score, Value};
use plyward_explain::Options;

#[test]
fn the_template_answers_the_contests_sample() {
    let sample = "3\n1 2 1\n2 1 2\n0 0 0\n2 1 1\n0 2 1\n0 0 2\n0 0 0\n0 0 0\n0 0 0\n";
    assert_eq!(template::answers(sample), "3\n-4\n0\n");
}

#[test]
fn the_template_agrees_with_the_library_on_every_board() {
    let mut waiting = vec![crate::position("tictactoe", "start", &Options::new())];
    let mut seen = HashSet::new();
    let mut boards = 0;
    while let Some(position) = waiting.pop() {
        if !seen.insert(position.to_string()) {
            continue;
        }
        waiting.extend(position.children());
        if position.to_move() == Player::First {
            let cells = position.to_string().replace('/', "");
            let cells = cells.replace('.', " 0").replace('X', " 1").replace('O', " 2");
            let answer = template::answers(&format!("1{cells}")).trim().parse().unwrap();
            let found = position.alpha_beta(&AlphaBeta::new(), &mut ()).unwrap();
            assert_eq!(found.value, Value::Score(Score::margin(answer)), "{position}");
            boards += 1;
        }
    }
    assert_eq!(boards, 2739);
}
