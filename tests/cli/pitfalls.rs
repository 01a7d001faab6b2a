//! Faults that the users of other solvers have met.

use serde_json::json;

use crate::run::{answer, feed, plyward};

#[track_caller]
fn expect(position: &str, fields: serde_json::Value) {
    let found = answer(&format!("solve {position}"));
    for (field, value) in fields.as_object().unwrap() {
        assert_eq!(&found[field], value, "{field} of {position}");
    }
}

#[test]
fn the_winner_hurries() {
    expect("tictactoe XX./OO./...", json!({"best": "c1", "plies": 1}));
    expect("connect4 454545", json!({"best": "4", "plies": 1}));
    let graph = r#"{"start":"a","moves":{"a":["b","z"],"b":["c"],"c":["z"],"z":[]}}"#;
    expect(&format!("graph '{graph}'"), json!({"best": "z", "plies": 1}));
}

#[test]
fn the_loser_stalls() {
    let moves = r#"{"a":["f","b"],"b":["c"],"c":["d"],"d":["e"],"e":["f"],"f":["z"],"z":[]}"#;
    let position = format!(r#"graph '{{"start":"a","moves":{moves}}}'"#);
    expect(&position, json!({"best": "b", "value": -1, "plies": 6}));
}

#[test]
fn a_bound_is_not_taken_for_a_value() {
    for algorithm in ["minimax", "alphabeta", "tuned"] {
        expect(&format!("tree [[3],[3,2]] --algorithm {algorithm}"), json!({"best": "1"}));
    }
}

#[test]
fn a_negated_tree_under_min_has_the_negated_value() {
    expect("tree [[3,5],[2,9]]", json!({"value": 3}));
    expect("tree [[-3,-5],[-2,-9]] --root min", json!({"value": -3, "score": 3}));
}

#[test]
fn extra_turns_agree_with_plain_minimax() {
    for algorithm in ["minimax", "tuned"] {
        expect(&format!("kalah:3x2 --algorithm {algorithm}"), json!({"value": 4}));
    }
}

#[test]
fn a_pass_is_not_the_end_and_the_end_may_come_early() {
    expect("othello d3c3b3b2f5a3a1c1 --nodes 100", json!({"to_move": "first", "best": "pass"}));
    expect("othello d3c3b3d2e1d6d7e3f4", json!({"to_move": null, "value": 64, "best": null}));
}

#[test]
fn a_cycle_keeps_its_distance_however_often_it_is_solved() {
    let graph = r#"{"start":"0","moves":{"0":["1"],"1":["2","4"],"2":["1","3"],"3":["4"],"4":["3","5"],"5":[]}}"#;
    let rows = feed("solve graph --file - --json --threads 1", format!("{graph}\n").repeat(5));
    assert_eq!(rows.exits(0).rows().iter().map(|row| &row["plies"]).collect::<Vec<_>>(), [5; 5]);
}

#[test]
fn a_table_of_one_bucket_is_still_right() {
    expect("connect4:4x4 --memory 1B", json!({"value": 0, "exact": true}));
}

#[test]
fn the_shortest_clock_still_gives_a_legal_move() {
    for limit in ["--time 0", "--nodes 0", "--nodes 1"] {
        for command in ["solve", "analyze"] {
            let found = answer(&format!("{command} othello {limit}"));
            assert!(["d3", "c4", "f5", "e6"].contains(&found["best"].as_str().unwrap()));
        }
    }
}

#[test]
fn one_thread_repeats_its_move_line_and_node_count() {
    let run = || {
        let found = answer("analyze connect4 44 --threads 1 --nodes 20000");
        ["best", "line", "nodes"].map(|field| found[field].clone())
    };
    assert_eq!(run(), run());
}

#[test]
fn a_board_near_the_word_size_is_right() {
    let position = "connect4:7x8 44444442222222655656666646552711111137735771";
    expect(position, json!({"best": "5", "score": 6}));
}

#[test]
fn two_lines_at_once_are_legal_and_impossible_boards_are_not() {
    expect("tictactoe XXX/OOX/OOX", json!({"value": 1, "winner": "first", "to_move": null}));
    let floating = "connect4 ......./......./......./......./...O.../..X....";
    for position in ["tictactoe XXX/OOO/...", "connect4 45454546", floating, "connect4 4444444"] {
        assert_eq!(plyward(&format!("solve {position}")).exits(1).complains("error: ").out, "");
    }
}

#[test]
fn leaves_are_exact_or_refused() {
    plyward("solve tree [[0.2,0.3],[0.9,0.8]] --json").prints(r#""value":0.8,"#);
    let extreme = "solve tree [[-9223372036854775808],[9007199254740993]] --json";
    plyward(extreme).prints(r#""value":9007199254740993,"#);
    for tree in ["[[1],[NaN]]", "[[1],[]]"] {
        plyward(&format!("solve tree {tree}")).exits(1).complains("error: ");
    }
}

#[test]
fn deep_nesting_is_refused() {
    feed("solve tree --file -", "[".repeat(100_000)).exits(1).complains("stdin:1: ");
}
