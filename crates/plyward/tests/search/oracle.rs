use std::collections::HashSet;

use plyward::games::{Capture, ConnectFour, Kalah, Mnk, Othello};
use plyward::{Algorithm, Game, Player, Request, Score, Solver};

use crate::random_graph::RandomGraph;
use crate::{assert_line_ends_on_value, legal_moves, open_position, random_position};

/// Solvers with one bucket, with a small table, and with several threads. They stay warm.
fn solvers<G: Game + Clone>(game: &G, least_memory: usize) -> [Solver<G>; 3] {
    let solver = || Solver::new(game.clone());
    [
        solver().memory(least_memory),
        solver().memory(least_memory.max(16 << 10) * 4).threads(2),
        solver().threads(4),
    ]
}

fn assert_agreement<G: Game + Clone>(
    game: &G,
    oracle: Algorithm,
    least_memory: usize,
    positions: impl IntoIterator<Item = G::Position>,
) {
    let mut reference = Solver::new(game.clone());
    let mut solvers = solvers(game, least_memory);
    for position in positions {
        let expected = reference.solve_with(&position, &Request::new().algorithm(oracle)).unwrap();
        assert_line_ends_on_value(game, &position, &expected);
        let weak =
            reference.solve_with(&position, &Request::new().algorithm(oracle).weak(true)).unwrap();
        assert_eq!(
            weak.value(),
            expected.value().map(|value| Score::margin(value.points().signum()))
        );
        for solver in &mut solvers {
            let found = solver.solve_with(&position, &Request::new().weak(true)).unwrap();
            assert_eq!(
                (found.value(), found.best(), found.line()),
                (weak.value(), weak.best(), None)
            );
            let found = solver.solve(&position).unwrap();
            assert_eq!(
                (found.value(), found.line()),
                (expected.value(), expected.line()),
                "{position:?}"
            );
        }
        if oracle == Algorithm::Minimax {
            let found = reference
                .solve_with(&position, &Request::new().algorithm(Algorithm::AlphaBeta))
                .unwrap();
            assert_eq!(
                (found.value(), found.line()),
                (expected.value(), expected.line()),
                "{position:?}"
            );
        }
    }
}

fn assert_minimax_agrees<G: Game + Clone>(game: G, plies: usize, count: usize) {
    let mut random = fastrand::Rng::with_seed(plies as u64);
    let positions = (0..count).map(|index| match index % 4 {
        0 => random_position(&game, plies + index % 7, &mut random),
        _ => open_position(&game, plies, &mut random),
    });
    assert_agreement(&game, Algorithm::Minimax, 0, positions);
}

#[test]
fn all_searches_agree_on_every_tictactoe_position() {
    let game = Mnk::tictactoe();
    let (mut all, mut frontier) = (HashSet::new(), vec![game.start()]);
    while let Some(position) = frontier.pop() {
        if all.insert(position) && game.outcome(&position).is_none() {
            frontier.extend(
                legal_moves(&game, &position).iter().map(|cell| game.play(&position, cell)),
            );
        }
    }
    assert_eq!(all.len(), 5478);
    assert_eq!(all.iter().filter(|position| game.outcome(position).is_some()).count(), 958);
    assert_agreement(&game, Algorithm::Minimax, 0, all);
}

#[test]
fn mnk_agrees_with_minimax() {
    for (width, height, k) in [
        (4, 3, 3),
        (4, 4, 3),
        (4, 4, 4),
        (5, 4, 4),
        (5, 5, 4),
        (2, 6, 3),
        (9, 1, 3),
        (3, 3, 2),
        (3, 3, 4),
    ] {
        assert_minimax_agrees(
            Mnk::<1>::new(width, height, k).unwrap(),
            if k == 2 { 1 } else { width * height - 7 },
            60,
        );
    }
    assert_minimax_agrees(Mnk::<4>::new(8, 8, 7).unwrap(), 57, 30);
    assert_minimax_agrees(Mnk::<1>::new(3, 2, 1).unwrap(), 0, 2);
}

#[test]
fn connect_four_agrees_with_minimax() {
    for (width, height) in
        [(4, 4), (5, 4), (4, 5), (5, 5), (6, 5), (7, 6), (5, 7), (7, 2), (3, 6), (10, 1)]
    {
        assert_minimax_agrees(
            ConnectFour::<1>::new(width, height).unwrap(),
            width * height - 9,
            60,
        );
    }
    assert_minimax_agrees(ConnectFour::<2>::new(17, 3).unwrap(), 44, 20);
    assert_minimax_agrees(ConnectFour::<6>::new(4, 16).unwrap(), 55, 10);
}

#[test]
fn othello_agrees_with_minimax() {
    for size in [4, 6, 8] {
        assert_minimax_agrees(Othello::new(size).unwrap(), size * size - 4 - 9, 40);
    }
}

#[test]
fn kalah_with_its_extra_turns_agrees_with_minimax() {
    for capture in [Capture::Always, Capture::OnlyWithSeeds] {
        for (pits, seeds, plies) in [(2, 3, 1), (3, 2, 2), (4, 1, 1), (2, 9, 6), (3, 3, 8)] {
            assert_minimax_agrees(Kalah::<8>::new(pits, seeds, capture).unwrap(), plies, 20);
        }
        assert_minimax_agrees(Kalah::<64>::new(3, 2, capture).unwrap(), 2, 8);
    }
}

/// The network orders moves from 12 seeds in play, which is too deep for plain minimax.
#[test]
fn kalah_with_its_network_agrees_with_alpha_beta() {
    let mut random = fastrand::Rng::with_seed(3);
    for capture in [Capture::Always, Capture::OnlyWithSeeds] {
        let game = Kalah::<8>::new(6, 2, capture).unwrap();
        let in_play = |position: &_| -> u16 {
            [Player::First, Player::Second]
                .iter()
                .flat_map(|&side| game.side(position, side).0)
                .sum()
        };
        let played = std::iter::repeat_with(|| open_position(&game, 10, &mut random));
        let positions = played.filter(|position| (12..=13).contains(&in_play(position)));
        assert_agreement(&game, Algorithm::AlphaBeta, 0, positions.take(6));
    }
}

/// These are too deep for minimax, and deep enough for the threads and the static proofs to act.
#[test]
fn whole_small_games_agree_with_retrograde_analysis() {
    fn check<G: Game + Clone>(game: G) {
        let mut random = fastrand::Rng::with_seed(5);
        let positions: Vec<_> =
            (0..150).map(|index| random_position(&game, index / 10, &mut random)).collect();
        assert_agreement(&game, Algorithm::Retrograde, 16 << 10, positions);
    }
    check(ConnectFour::<1>::new(4, 4).unwrap());
    check(ConnectFour::<1>::new(4, 5).unwrap());
    check(Mnk::<1>::new(4, 3, 3).unwrap());
    check(Othello::new(4).unwrap());
    check(Kalah::<8>::new(3, 3, Capture::Always).unwrap());
}

#[test]
fn small_random_games_agree_with_minimax_with_and_without_cycles() {
    for seed in 0..1500 {
        let game = RandomGraph::new(9, seed % 4 != 0, seed);
        assert_agreement(&game, Algorithm::Minimax, 0, 0..9);
        assert_agreement(&game, Algorithm::Retrograde, 0, 0..9);
    }
}

#[test]
fn games_with_cycles_agree_with_retrograde_analysis_from_every_state() {
    for seed in 0..300 {
        assert_agreement(&RandomGraph::new(70, true, seed), Algorithm::Retrograde, 32 << 10, 0..70);
    }
}

#[test]
fn threads_that_call_each_other_off_agree_with_retrograde_analysis() {
    for seed in 0..12 {
        let game = RandomGraph::layered(14, 4000, seed % 4 != 0, seed);
        assert_agreement(&game, Algorithm::Retrograde, 8 << 20, 0..4);
    }
}

#[test]
fn threads_agree_with_retrograde_analysis_on_large_games_with_cycles() {
    for seed in 0..12 {
        let game = RandomGraph::new(20_000, seed % 4 != 0, seed);
        assert_agreement(&game, Algorithm::Retrograde, 8 << 20, (0..20_000).step_by(2500));
    }
}

#[test]
fn threads_give_the_line_that_one_thread_gives() {
    fn check<G: Game + Clone>(game: G, plies: usize) {
        let mut random = fastrand::Rng::with_seed(6);
        let positions: Vec<_> = (0..8).map(|_| open_position(&game, plies, &mut random)).collect();
        assert_agreement(&game, Algorithm::Tuned, 1 << 20, positions);
    }
    check(ConnectFour::standard(), 14);
    check(Othello::standard(), 46);
    check(Kalah::<8>::new(4, 4, Capture::Always).unwrap(), 3);
}
