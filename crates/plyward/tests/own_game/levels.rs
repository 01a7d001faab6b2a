//! What every level promises.

use std::collections::HashSet;

use fastrand::Rng;
use plyward::games::{ConnectFour, Mnk, Othello};
use plyward::{CancelToken, Game, Level, Opponent, Player, Request, Solver};

fn levels(numbers: impl IntoIterator<Item = u32>) -> impl Iterator<Item = Level> {
    numbers.into_iter().map(|number| Level::new(number).unwrap())
}

fn after<G: Game>(game: &G, moves: &[G::Move]) -> G::Position {
    moves.iter().fold(game.start(), |position, chosen| game.play(&position, chosen))
}

fn children<G: Game>(game: &G, position: &G::Position) -> Vec<G::Position> {
    let mut moves = Vec::new();
    if game.outcome(position).is_none() {
        game.moves(position, &mut moves);
    }
    moves.iter().map(|chosen| game.play(position, chosen)).collect()
}

fn can_end_at_once<G: Game>(game: &G, position: &G::Position) -> bool {
    children(game, position).iter().any(|child| game.outcome(child).is_some())
}

/// A position after so many random plies, none of which lets the game end.
fn quiet_position<G: Game>(game: &G, plies: usize, rng: &mut Rng) -> G::Position {
    let step = |position, rng: &mut Rng| {
        let mut next = children(game, &position);
        next.retain(|child| game.outcome(child).is_none() && !can_end_at_once(game, child));
        rng.choice(next)
    };
    loop {
        if let Some(found) = (0..plies).try_fold(game.start(), |position, _| step(position, rng)) {
            return found;
        }
    }
}

#[test]
fn levels_run_from_one_to_ten() {
    assert_eq!((Level::new(0), Level::new(11)), (None, None));
    assert_eq!("10".parse(), Ok(Level::MAX));
    assert!("hard".parse::<Level>().unwrap_err().to_string().contains("from 1 to 10"));
}

#[test]
fn level_ten_never_loses_tictactoe_against_any_line() {
    let game = Mnk::tictactoe();
    for (seed, engine) in (0..6).zip([Player::First, Player::Second].into_iter().cycle()) {
        let opponent = Opponent::new(game.clone(), Level::MAX).seed(seed);
        let mut open = vec![game.start()];
        while let Some(position) = open.pop() {
            if let Some(outcome) = game.outcome(&position) {
                assert_ne!(outcome.winner(), engine.other().into(), "{position:?}");
            } else if game.to_move(&position) == engine {
                open.push(game.play(&position, &opponent.choose(&position).unwrap().unwrap()));
            } else {
                open.extend(children(&game, &position));
            }
        }
    }
}

#[test]
fn low_levels_take_and_block_a_four_that_is_one_move_away() {
    let (game, mut rng) = (ConnectFour::standard(), Rng::with_seed(1));
    let (mut taken, mut blocked) = (0, 0);
    for (seed, level) in (0..120).zip(levels(1..=5).collect::<Vec<_>>().into_iter().cycle()) {
        let opponent = Opponent::new(game.clone(), level).seed(seed);
        let start = quiet_position(&game, rng.usize(6..30), &mut rng);
        for position in children(&game, &start) {
            let reply = game.play(&position, &opponent.choose(&position).unwrap().unwrap());
            let risks: Vec<_> = children(&game, &position)
                .iter()
                .map(|next| can_end_at_once(&game, next))
                .collect();
            if can_end_at_once(&game, &position) {
                assert!(game.outcome(&reply).is_some(), "level {level} misses in {position:?}");
                taken += 1;
            } else if risks.contains(&true) && risks.contains(&false) {
                assert!(!can_end_at_once(&game, &reply), "level {level} allows in {position:?}");
                blocked += 1;
            }
        }
    }
    assert!(taken > 50 && blocked > 50, "only {taken} wins and {blocked} blocks were tried");
}

#[test]
fn level_one_blocks_a_five_in_gomoku() {
    let game = Mnk::gomoku();
    let position = after(&game, &[200, 199, 201, 0, 202, 30, 203]);
    for seed in 0..3 {
        let opponent = Opponent::new(game.clone(), Level::new(1).unwrap()).seed(seed);
        assert_eq!(opponent.choose(&position), Ok(Some(204)));
    }
}

fn assert_perfect<G: Game + Clone>(game: G, plies: usize, samples: u64) {
    let mut solver = Solver::new(game.clone());
    let mut value = |position: &G::Position| {
        solver.solve_with(position, &Request::new().value_only(true)).unwrap().value().unwrap()
    };
    for seed in 0..samples {
        let position = quiet_position(&game, plies, &mut Rng::with_seed(seed));
        let chosen = Opponent::new(game.clone(), Level::MAX).seed(seed).choose(&position);
        let next = game.play(&position, &chosen.unwrap().unwrap());
        assert_eq!(value(&next), value(&position), "{position:?}");
    }
}

#[test]
fn level_ten_is_perfect_in_connect_four_from_14_stones() {
    assert_perfect(ConnectFour::standard(), 14, 10);
}

#[test]
fn level_ten_is_perfect_in_othello_from_18_empty_cells() {
    assert_perfect(Othello::standard(), 60 - 18, 4);
}

#[test]
fn the_seed_fixes_the_move_and_seeds_differ() {
    let game = ConnectFour::standard();
    let position = after(&game, &[3, 3]);
    for level in levels([1, 4]) {
        let choose = |seed| Opponent::new(game.clone(), level).seed(seed).choose(&position);
        let moves = || (0..24).map(|seed| choose(seed).unwrap()).collect::<Vec<_>>();
        assert_eq!(moves(), moves());
        assert!(moves().into_iter().collect::<HashSet<_>>().len() > 1);
    }
}

#[test]
fn a_cancelled_opponent_still_has_a_legal_move() {
    let (game, token) = (ConnectFour::standard(), CancelToken::new());
    token.cancel();
    for level in levels(1..=10) {
        let opponent = Opponent::new(game.clone(), level).cancel(&token);
        assert!(matches!(opponent.choose(&after(&game, &[0; 6])), Ok(Some(1..=6))));
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let position = after(&Mnk::tictactoe(), &[0, 3, 1, 4, 2]);
    assert_eq!(Opponent::new(Mnk::tictactoe(), Level::MAX).choose(&position), Ok(None));
}
