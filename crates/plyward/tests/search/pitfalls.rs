use std::hash::{Hash, Hasher};

use plyward::games::{ConnectFour, Mnk, Othello, OthelloMove};
use plyward::{Algorithm, Error, Game, Outcome, Player, Request, Score, Solver};

use crate::legal_moves;
use crate::random_graph::RandomGraph;

const ALGORITHMS: [Algorithm; 4] =
    [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::Tuned, Algorithm::Retrograde];

fn assert_all_find(game: RandomGraph, best: usize, value: Score) {
    let mut solver = Solver::new(game);
    for algorithm in ALGORITHMS.repeat(3) {
        let answer = solver.solve_with(&0, &Request::new().algorithm(algorithm)).unwrap();
        assert_eq!((answer.best(), answer.value()), (Some(&best), Some(value)), "{algorithm:?}");
        assert_eq!(answer.plies(), value.plies());
    }
}

fn after<G: Game>(game: &G, moves: impl IntoIterator<Item = G::Move>) -> G::Position {
    moves.into_iter().fold(game.start(), |position, chosen| game.play(&position, &chosen))
}

fn othello_after(transcript: &str) -> <Othello as Game>::Position {
    let cell =
        |name: &[u8]| OthelloMove::at((name[0] - b'a').into(), (name[1] - b'1').into()).unwrap();
    after(&Othello::standard(), transcript.as_bytes().chunks(2).map(cell))
}

#[test]
fn a_win_in_one_is_taken() {
    assert_all_find(RandomGraph::alternating(&[&[1, 3], &[2], &[3], &[]]), 1, Score::win_in(1));
    let game = Mnk::tictactoe();
    let position = after(&game, [4, 1, 6, 3]);
    assert_eq!(Solver::new(game).solve(&position).unwrap().line(), Some(&[2][..]));
    let game = ConnectFour::standard();
    let position = after(&game, [5, 0, 5, 0, 5, 1]);
    assert_eq!(Solver::new(game).solve(&position).unwrap().line(), Some(&[5][..]));
}

#[test]
fn a_lost_position_still_has_a_best_move_and_it_stalls() {
    let game = RandomGraph::alternating(&[&[5, 1], &[2], &[3], &[4], &[5], &[6], &[]]);
    assert_all_find(game, 1, Score::loss_in(6));
}

#[test]
fn a_warm_table_does_not_make_the_winner_loop() {
    let game = RandomGraph::alternating(&[&[1], &[2, 4], &[1, 3], &[4], &[3, 5], &[]]);
    let mut solver = Solver::new(game.clone());
    for state in (0..12).chain((0..12).rev()) {
        solver.solve(&state).unwrap();
        assert_eq!(solver.solve(&0).unwrap().value(), Some(Score::win_in(5)));
    }
    assert_all_find(game, 0, Score::win_in(5));
}

#[test]
fn a_position_reached_at_two_depths_keeps_its_own_distance() {
    let mut solver =
        Solver::new(RandomGraph::alternating(&[&[1], &[2], &[3], &[4], &[5], &[], &[7], &[2]]));
    for (state, plies) in [(0, 5), (2, 3), (6, 5), (2, 3)] {
        assert_eq!(solver.solve(&state).unwrap().value(), Some(Score::win_in(plies)));
    }
}

#[test]
fn a_constant_hash_is_slow_but_right() {
    #[derive(Clone, Debug, PartialEq, Eq)]
    struct Colliding(usize);
    impl Hash for Colliding {
        fn hash<H: Hasher>(&self, _: &mut H) {}
    }
    struct Wrapped(RandomGraph);
    impl Game for Wrapped {
        type Position = Colliding;
        type Move = usize;
        fn start(&self) -> Colliding {
            Colliding(0)
        }
        fn to_move(&self, position: &Colliding) -> Player {
            self.0.to_move(&position.0)
        }
        fn moves(&self, position: &Colliding, moves: &mut Vec<usize>) {
            self.0.moves(&position.0, moves);
        }
        fn play(&self, position: &Colliding, chosen: &usize) -> Colliding {
            Colliding(self.0.play(&position.0, chosen))
        }
        fn outcome(&self, position: &Colliding) -> Option<Outcome> {
            self.0.outcome(&position.0)
        }
    }
    for seed in 0..200 {
        let game = RandomGraph::new(12, true, seed);
        let expected = Solver::new(game.clone())
            .solve_with(&0, &Request::new().algorithm(Algorithm::Minimax))
            .unwrap();
        let found = Solver::new(Wrapped(game)).solve(&Colliding(0)).unwrap();
        assert_eq!((found.value(), found.line()), (expected.value(), expected.line()));
    }
}

#[test]
fn the_largest_estimate_does_not_outrank_a_win() {
    let mut game = RandomGraph::alternating(&[&[1, 3], &[2], &[1], &[]]);
    for state in &mut game.states {
        state.estimate = if state.mover == Player::First { i32::MAX } else { i32::MIN };
    }
    for depth in 1..4 {
        let answer = Solver::new(game.clone()).analyze(&0, &Request::new().depth(depth)).unwrap();
        assert_eq!((answer.best(), answer.value()), (Some(&1), Some(Score::win_in(1))));
    }
}

#[test]
fn a_pass_is_not_the_end_and_a_wipeout_is() {
    let game = Othello::standard();
    let stuck = othello_after("d3c3b3b2f5a3a1c1");
    assert_eq!((game.outcome(&stuck), legal_moves(&game, &stuck)), (None, vec![OthelloMove::PASS]));
    assert_eq!(game.outcome(&othello_after("d3c3b3d2e1d6d7e3f4")), Some(Outcome::Margin(64)));
}

#[test]
fn a_board_near_the_word_size_is_right() {
    let game = ConnectFour::<1>::new(7, 8).unwrap();
    let position = after(
        &game,
        "44444442222222655656666646552711111137735771".bytes().map(|digit| digit - b'1'),
    );
    let answer = Solver::new(game).solve(&position).unwrap();
    assert_eq!((answer.score(), answer.line()), (Some(Score::margin(6)), Some(&[4][..])));
}

#[test]
fn faults_in_the_rules_are_errors() {
    let mut stuck = RandomGraph::alternating(&[&[1], &[]]);
    let mut huge = stuck.clone();
    stuck.states[3].outcome = None;
    huge.states[3].outcome = Some(Outcome::Margin(i32::MIN));
    for request in ALGORITHMS.map(|algorithm| Request::new().algorithm(algorithm)) {
        let error = Solver::new(stuck.clone()).solve_with(&0, &request).unwrap_err();
        assert!(matches!(error, Error::NoMoves { position, .. } if position == "3"));
        let error = Solver::new(huge.clone()).solve_with(&0, &request).unwrap_err();
        assert!(matches!(error, Error::MarginOutOfRange { margin: i32::MIN, .. }));
    }
}

#[test]
fn a_very_long_game_does_not_overflow_the_stack() {
    let next: Vec<Vec<usize>> = (1..=50_001).map(|state| vec![state]).chain([vec![]]).collect();
    let game = RandomGraph::alternating(&next.iter().map(Vec::as_slice).collect::<Vec<_>>());
    assert_all_find(game, 0, Score::win_in(50_001));
}

#[test]
fn a_cell_off_the_board_has_no_owner() {
    let (connect4, mnk, othello) = (ConnectFour::standard(), Mnk::tictactoe(), Othello::standard());
    let (dropped, marked) = (connect4.play(&connect4.start(), &0), mnk.play(&mnk.start(), &3));
    assert_eq!(connect4.owner(&dropped, 0, 5), Some(Player::First));
    assert_eq!(mnk.owner(&marked, 0, 1), Some(Player::First));
    assert_eq!(mnk.owner(&marked, 3, 0), None);
    for (column, row) in [(11, 2), (0, 8), (usize::MAX, 0), (0, usize::MAX)] {
        assert_eq!(connect4.owner(&dropped, column, row), None);
        assert_eq!(mnk.owner(&marked, column, row), None);
        assert_eq!(othello.owner(&othello.start(), column, row), None);
    }
}

#[test]
fn a_long_search_on_a_wide_board_still_looks_for_quick_wins() {
    let game = ConnectFour::<2>::new(10, 6).unwrap();
    let position = after(&game, [3, 9, 1, 5, 3, 4, 5, 5, 8, 7, 9, 0, 6, 9, 3]);
    let request = Request::new().value_only(true).nodes(1_000_000);
    let answer = Solver::new(game).solve_with(&position, &request).unwrap();
    assert_eq!(answer.value(), Some(Score::margin(19)));
}
