//! Connect Four's proofs without a search, against plain minimax.

use std::collections::HashMap;

use fastrand::Rng;
use plyward::games::{ConnectFour, ConnectFourPosition};
use plyward::{Algorithm, Game, Outcome, Request, Score, Solver};

use crate::legal_moves;

/// The proof by following up has rare exceptions, such as a third stone stacked in a column.
#[test]
fn connect_fours_static_proofs_hold_in_the_middle_game() {
    let (game, mut random) = (ConnectFour::<1>::new(5, 4).unwrap(), fastrand::Rng::with_seed(8));
    let mut oracle = Solver::new(game.clone());
    let request = Request::new().algorithm(Algorithm::AlphaBeta).value_only(true);
    for plies in (8..16).cycle().take(4000) {
        let position = crate::open_position(&game, plies, &mut random);
        let score = oracle.solve_with(&position, &request).unwrap().score().unwrap();
        for target in [0, 1].map(Score::margin) {
            assert!(game.bounds(&position, target).contains(score), "{position:?}");
        }
    }
}

fn children<const WORDS: usize>(
    game: &ConnectFour<WORDS>,
    position: &ConnectFourPosition<WORDS>,
) -> Vec<ConnectFourPosition<WORDS>> {
    legal_moves(game, position).iter().map(|chosen| game.play(position, chosen)).collect()
}

/// The positions of a random game in which nobody offers a win at once, for as long as that goes.
fn careful_game<const WORDS: usize>(
    game: &ConnectFour<WORDS>,
    random: &mut Rng,
) -> Vec<ConnectFourPosition<WORDS>> {
    let is_open = |position: &_| game.outcome(position).is_none();
    let next = |position: &_| {
        let mut safe = children(game, position);
        safe.retain(|child| is_open(child) && children(game, child).iter().all(is_open));
        random.choice(safe)
    };
    std::iter::successors(Some(game.start()), next).collect()
}

/// Plain minimax with a memory. It holds the game's bounds to the score of every position on its way.
fn score_within_bounds<const WORDS: usize>(
    game: &ConnectFour<WORDS>,
    position: &ConnectFourPosition<WORDS>,
    scores: &mut HashMap<ConnectFourPosition<WORDS>, i32>,
) -> i32 {
    match (game.outcome(position), scores.get(position)) {
        (Some(Outcome::Margin(margin)), _) => return game.to_move(position).view(margin),
        (Some(_), _) => return 0,
        (None, Some(&score)) => return score,
        (None, None) => {}
    }
    let later = children(game, position);
    let score = later.iter().map(|child| -score_within_bounds(game, child, scores)).max().unwrap();
    // A pairing counts the moves that are left, so a fault shows only at the exact score.
    for target in [score, score + 1] {
        let bounds = game.bounds(position, Score::margin(target));
        assert!(bounds.contains(Score::margin(score)), "{position:?} of {}", game.width());
    }
    scores.insert(*position, score);
    score
}

fn endings_checked<const WORDS: usize>(
    game: &ConnectFour<WORDS>,
    games: u32,
    random: &mut Rng,
) -> usize {
    let (stones, mut scores) = ((game.width() * game.height()).saturating_sub(12), HashMap::new());
    for _ in 0..games {
        if let Some(position) = careful_game(game, random).get(stones) {
            score_within_bounds(game, position, &mut scores);
        }
    }
    scores.len()
}

#[test]
fn the_proofs_hold_in_the_endings_of_every_board_of_one_word() {
    let mut random = Rng::with_seed(3);
    let sizes = (1..20).flat_map(|width| (1..20).map(move |height| (width, height)));
    let games = sizes.filter_map(|(width, height)| ConnectFour::<1>::new(width, height).ok());
    assert!(games.map(|game| endings_checked(&game, 6, &mut random)).sum::<usize>() > 300_000);
}

#[test]
fn the_proofs_hold_across_the_words_of_a_larger_board() {
    let mut random = Rng::with_seed(4);
    for (width, height) in [(10, 6), (8, 8), (13, 4), (5, 13)] {
        let game = ConnectFour::<2>::new(width, height).unwrap();
        assert!(endings_checked(&game, 400, &mut random) > 1000, "{width}x{height}");
    }
}

/// Whether the mover can force a line with so many moves.
fn wins_within(game: &ConnectFour<6>, position: &ConnectFourPosition<6>, moves: usize) -> bool {
    let is_lost = |child: &_| match game.outcome(child) {
        Some(outcome) => outcome != Outcome::Draw,
        None => {
            moves > 1
                && children(game, child).iter().all(|reply| {
                    game.outcome(reply).is_none() && wins_within(game, reply, moves - 1)
                })
        }
    };
    children(game, position).iter().any(is_lost)
}

#[test]
fn a_pairing_never_rules_out_a_quick_win_on_a_large_board() {
    let (mut random, mut ruled_out) = (Rng::with_seed(5), 0);
    for (width, height) in [(7, 6), (10, 6), (9, 15), (12, 12), (19, 19)] {
        let game = ConnectFour::<6>::new(width, height).unwrap();
        for (stones, position) in careful_game(&game, &mut random).iter().enumerate() {
            let target = Score::margin((width * height - stones).div_ceil(2) as i32 - 2);
            if target > Score::DRAW && game.bounds(position, target).high() < Some(target) {
                assert!(!wins_within(&game, position, 3), "{position:?} of {width}x{height}");
                ruled_out += 1;
            }
        }
    }
    assert!(ruled_out > 50, "{ruled_out}");
}
