use plyward::games::{Capture, ConnectFour, Kalah, Mnk, Othello, Tree};
use plyward::{Algorithm, Game, ReadOptions, Request, Score, Solver, Stop};

use crate::random_graph::RandomGraph;
use crate::{assert_line_ends_on_value, legal_moves, open_position};

/// Under every limit, all that analysis calls proven is true; with none, everything is proven.
fn assert_sound<G: Game + Clone>(game: &G, position: &G::Position, oracle: Algorithm) {
    let mut reference = Solver::new(game.clone());
    let mut solve = |position: &G::Position| {
        reference.solve_with(position, &Request::new().algorithm(oracle)).unwrap()
    };
    let whole = solve(position);
    let true_score = |chosen: &G::Move| {
        let score =
            game.to_move(position).view(solve(&game.play(position, chosen)).value().unwrap());
        match score.plies() {
            Some(plies) if score > Score::DRAW => Score::win_in(plies + 1),
            Some(plies) => Score::loss_in(plies + 1),
            None => score,
        }
    };
    let moves = legal_moves(game, position);
    let scores: Vec<Score> = moves.iter().map(true_score).collect();

    let limited = [1, 2, 5].map(|depth| Request::new().depth(depth)).into_iter();
    for request in limited
        .chain([3, 40, 3000].map(|nodes| Request::new().nodes(nodes)))
        .chain([Request::new()])
    {
        let answer = Solver::new(game.clone()).analyze(position, &request).unwrap();
        assert!(answer.bounds().contains(whole.value().unwrap()));
        assert_eq!(answer.moves().len(), moves.len());
        assert_eq!(answer.best(), Some(answer.moves()[0].played()));
        for found in answer.moves() {
            let score = scores[moves.iter().position(|legal| legal == found.played()).unwrap()];
            assert!(found.bounds().contains(score), "{position:?} {found:?}");
            assert!(answer.stopped().is_some() || found.score() == Some(score));
        }
        if answer.is_exact() {
            assert_eq!(answer.moves()[0].score(), answer.score(), "{position:?} {answer:?}");
        }
        if answer.stopped().is_none() {
            assert_eq!(answer.line(), whole.line());
            assert_line_ends_on_value(game, position, &answer);
            assert!(answer.moves().is_sorted_by(|a, b| a.score() >= b.score()));
        }
    }
}

#[test]
fn analysis_is_never_wrong_about_what_it_proves() {
    fn check<G: Game + Clone>(game: G, plies: usize) {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..25 {
            assert_sound(&game, &open_position(&game, plies, &mut random), Algorithm::AlphaBeta);
        }
    }
    check(Mnk::tictactoe(), 2);
    check(ConnectFour::standard(), 28);
    check(Othello::standard(), 51);
    check(Kalah::<8>::new(3, 3, Capture::Always).unwrap(), 3);
    for game in (0..300).map(|seed| RandomGraph::new(30, seed % 2 == 0, seed)) {
        if game.outcome(&0).is_none() {
            assert_sound(&game, &0, Algorithm::Retrograde);
        }
    }
}

#[test]
fn a_depth_limit_gives_estimates_and_says_so() {
    let game = Othello::standard();
    let answer =
        Solver::new(game.clone()).analyze(&game.start(), &Request::new().depth(3)).unwrap();
    assert_eq!(
        (answer.stopped(), answer.depth(), answer.value()),
        (Some(Stop::Depth), Some(3), None)
    );
    assert!(
        answer.moves().iter().all(|found| found.estimate().is_some() && found.line().len() == 3)
    );
}

#[test]
fn a_depth_that_reaches_every_ending_is_exact() {
    let game = Mnk::tictactoe();
    let answer =
        Solver::new(game.clone()).analyze(&game.start(), &Request::new().depth(9)).unwrap();
    assert_eq!((answer.stopped(), answer.value()), (None, Some(Score::DRAW)));
}

#[test]
fn attempts_at_a_proof_do_not_starve_the_deepening() {
    fn depth<G: Game + Clone>(game: G) -> Option<u32> {
        let position = open_position(&game, 6, &mut fastrand::Rng::with_seed(4));
        Solver::new(game).analyze(&position, &Request::new().nodes(300_000)).unwrap().depth()
    }
    assert!(depth(Othello::standard()) >= Some(6));
    assert!(depth(Mnk::gomoku()) >= Some(2));
}

#[test]
fn gomoku_blocks_an_open_three() {
    let game = Mnk::gomoku();
    let position = [112, 0, 113, 60, 114].iter().fold(game.start(), |p, cell| game.play(&p, cell));
    for request in [Request::new().depth(2), Request::new().nodes(300_000)] {
        let answer = Solver::new(game.clone()).analyze(&position, &request).unwrap();
        assert!(matches!(answer.best(), Some(111 | 115)), "{:?}", answer.best());
    }
}

#[test]
fn othello_estimates_tell_most_of_the_exact_score() {
    // The smaller board has no weights, and a rougher estimate.
    for (size, most_percent) in [(6, 50), (8, 15)] {
        let (game, mut random) = (Othello::new(size).unwrap(), fastrand::Rng::with_seed(5));
        let (mut solver, mut errors, mut scores) = (Solver::new(game.clone()), 0, 0);
        for _ in 0..200 {
            let position = open_position(&game, size * size - 16, &mut random);
            let answer = solver.solve_with(&position, &Request::new().value_only(true)).unwrap();
            let score = 100 * game.to_move(&position).view(answer.score().unwrap().points());
            errors += i64::from(game.estimate(&position).hundredths() - score).pow(2);
            scores += i64::from(score).pow(2);
        }
        assert!(100 * errors < most_percent * scores, "{size}: {errors} of {scores}");
    }
}

#[test]
fn the_estimates_of_a_tree_are_in_its_own_numbers() {
    let estimates = |text: &str, depth| {
        let tree = Tree::read(text, &ReadOptions::default()).unwrap();
        let root = tree.start();
        let answer = Solver::new(tree).analyze(&root, &Request::new().depth(depth)).unwrap();
        let moves = answer.moves().iter();
        let moves =
            moves.map(|found| (*found.played(), found.estimate().map(|guess| guess.hundredths())));
        (answer.estimate().unwrap().hundredths(), moves.collect::<Vec<_>>())
    };
    let (near, far) = ("[[100,900],[500,700]]", "[[300,200],[-400.5,800]]");
    assert_eq!(
        estimates(&format!("[{far},{near}]"), 1),
        (55000, vec![(1, Some(55000)), (0, Some(22488))])
    );
    // A leaf in sight is a proof that no estimate may contradict, for either player.
    assert_eq!(estimates(&format!("[{far},250]"), 1), (25000, vec![(1, None), (0, Some(22488))]));
    assert_eq!(
        estimates(&format!("min [{far},-7.5]"), 1),
        (750, vec![(1, None), (0, Some(-22488))])
    );
}
