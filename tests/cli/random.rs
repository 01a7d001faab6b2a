//! `random`

use std::collections::HashSet;

use crate::run::{feed, plyward};

#[test]
fn a_seed_fixes_distinct_positions_of_the_asked_lengths() {
    let command = "random connect4 --count 300 --plies 4..7 --seed";
    let rows = plyward(&format!("{command} 1")).exits(0).out;
    assert_eq!(rows.lines().collect::<HashSet<_>>().len(), 300);
    assert_eq!(rows.lines().map(str::len).collect::<HashSet<_>>(), (4..=7).collect());
    assert_eq!(rows, plyward(&format!("{command} 1")).out);
    assert_ne!(rows, plyward(&format!("{command} 2")).out);
}

#[test]
fn solve_reads_the_positions_and_none_is_finished() {
    for game in ["tictactoe", "gomoku", "connect4", "connect4:12x6", "othello", "kalah"] {
        let rows = plyward(&format!("random {game} --count 40 --plies 0..8 --seed 3")).exits(0).out;
        let solved = feed(&format!("solve {game} --file - --json --nodes 1"), rows).exits(0).rows();
        assert_eq!(solved.iter().filter(|row| row["to_move"].is_string()).count(), 40, "{game}");
    }
}

#[test]
fn the_very_last_position_is_found_and_one_more_is_refused() {
    let all = plyward("random tictactoe --count 4520 --plies 0..9").exits(0);
    assert_eq!(all.out.lines().count(), 5478 - 958);
    plyward("random connect4 --count 239 --plies 3").exits(1).complains("only 238 distinct");
}

#[test]
fn a_length_that_no_game_reaches_is_refused() {
    plyward("random connect4 --count 1 --plies 50..60").exits(1).complains("only 0 distinct");
    plyward("random tree --plies 1").exits(1).complains("name a board game");
}
