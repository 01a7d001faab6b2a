//! Published values that are quick to reach; `scripts/check-reference` has the slow ones.

use std::collections::HashSet;

use plyward::games::{Capture, ConnectFour, Kalah, Mnk, Othello};
use plyward::{Algorithm, Game, Request, Solver, perft};

use crate::legal_moves;

fn value<G: Game>(game: G, weak: bool) -> i32 {
    let start = game.start();
    let answer = Solver::new(game).solve_with(&start, &Request::new().weak(weak).value_only(true));
    answer.unwrap().value().unwrap().points()
}

fn assert_perft<G: Game>(game: G, expected: &[u64]) {
    let found = (1..=expected.len() as u32)
        .map(|depth| perft(&game, &game.start(), depth, &Request::new()).unwrap());
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

#[test]
fn plain_minimax_visits_549946_nodes_of_tictactoe() {
    let request = Request::new().algorithm(Algorithm::Minimax).value_only(true);
    let game = Mnk::tictactoe();
    assert_eq!(
        Solver::new(game.clone()).solve_with(&game.start(), &request).unwrap().nodes(),
        549_946
    );
}

#[test]
fn perft_matches_the_published_counts() {
    assert_perft(ConnectFour::standard(), &[7, 49, 343, 2401, 16_807, 117_649, 823_536]);
    assert_perft(Othello::standard(), &[4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288]);
}

#[test]
fn connect_four_has_the_position_counts_of_oeis_a212693() {
    let game = ConnectFour::standard();
    let mut layer = HashSet::from([game.start()]);
    for expected in [7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275, 558_186, 1_662_623] {
        let open = layer.iter().filter(|position| game.outcome(position).is_none());
        let game = &game;
        layer = open
            .flat_map(|from| legal_moves(game, from).into_iter().map(move |x| game.play(from, &x)))
            .collect();
        assert_eq!(layer.len(), expected);
    }
}

#[test]
fn mnk_results_match_the_literature() {
    for (width, height, k, result) in [
        (4, 3, 3, 1),
        (4, 4, 3, 1),
        (5, 5, 3, 1),
        (3, 3, 3, 0),
        (9, 2, 3, 0),
        (4, 4, 4, 0),
        (5, 4, 4, 0),
    ] {
        assert_eq!(
            value(Mnk::<1>::new(width, height, k).unwrap(), true),
            result,
            "{width}x{height}x{k}"
        );
    }
}

#[test]
fn small_connect_four_boards_match_john_tromps_results() {
    for (width, height, result) in [
        (4, 4, 0),
        (5, 4, 0),
        (6, 4, -1),
        (7, 4, 0),
        (4, 5, 0),
        (5, 5, 0),
        (4, 6, 0),
        (5, 6, 0),
        (4, 7, 0),
        (4, 8, 0),
    ] {
        assert_eq!(
            value(ConnectFour::<1>::new(width, height).unwrap(), true),
            result,
            "{width}x{height}"
        );
    }
}

#[test]
fn small_kalah_boards_match_solving_kalah() {
    let both: [[&[i32]; 2]; 6] = [
        [&[0, -2, 6, -2, 2, 0], &[0, -2, 6, -2, 2, 0]],
        [&[2, -2, -2, -12, 6, 8], &[2, -2, -2, -10, 6, 8]],
        [&[0, 4, 2, 2, 6, -10], &[0, 4, 2, 2, 6, -8]],
        [&[2, 6, 8, 2], &[2, 6, 6, 2]],
        [&[0, 0, 8], &[0, 2, 6]],
        [&[2, 10], &[2, 6]],
    ];
    for (pits, by_rule) in (1..).zip(both) {
        for (capture, leads) in [Capture::Always, Capture::OnlyWithSeeds].into_iter().zip(by_rule) {
            for (seeds, &lead) in (1..).zip(leads) {
                assert_eq!(
                    value(Kalah::<8>::new(pits, seeds, capture).unwrap(), false),
                    lead,
                    "{pits}x{seeds} {capture:?}"
                );
            }
        }
    }
}

#[test]
fn white_wins_four_by_four_othello_by_ten() {
    assert_eq!(value(Othello::new(4).unwrap(), false), -10);
}
