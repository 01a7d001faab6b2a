use std::time::Duration;

use plyward::any::{AnyGame, AnySolver};
use plyward::games::{ConnectFour, Mnk};
use plyward::{Algorithm, CancelToken, ReadOptions, Request, Solver, Stop};

use crate::{legal_moves, open_position};

#[test]
fn there_is_a_legal_move_on_the_shortest_clock() {
    let cancelled = CancelToken::new();
    cancelled.cancel();
    let game = Mnk::gomoku();
    let position = open_position(&game, 6, &mut fastrand::Rng::with_seed(1));
    for (request, stop) in [
        (Request::new().time(Duration::ZERO), Stop::Time),
        (Request::new().nodes(0), Stop::Nodes),
        (Request::new().nodes(1), Stop::Nodes),
        (Request::new().cancel(&cancelled), Stop::Cancelled),
    ] {
        let mut solver = Solver::new(game.clone()).threads(2);
        let mut answers = vec![
            solver.analyze(&position, &request),
            solver.solve_with(&position, &request.clone().weak(true)),
        ];
        for algorithm in
            [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::Tuned, Algorithm::Retrograde]
        {
            answers.push(solver.solve_with(&position, &request.clone().algorithm(algorithm)));
        }
        for answer in answers.into_iter().map(Result::unwrap) {
            assert_eq!(
                (answer.stopped(), answer.is_exact(), answer.winner()),
                (Some(stop), false, None)
            );
            assert!(legal_moves(&game, &position).contains(answer.best().unwrap()));
        }
    }
}

#[test]
fn a_stopped_search_reports_true_bounds_and_leaves_a_true_table() {
    let game = ConnectFour::standard();
    let mut random = fastrand::Rng::with_seed(2);
    let mut stops = 0;
    for threads in [1, 3].repeat(6) {
        let position = open_position(&game, 14, &mut random);
        let whole = Solver::new(game.clone()).solve(&position).unwrap();
        let mut solver = Solver::new(game.clone()).threads(threads);
        for limit in (0..).map(|round| 1u64 << round) {
            let answer = solver.solve_with(&position, &Request::new().nodes(limit)).unwrap();
            assert!(answer.nodes() <= limit && answer.bounds().contains(whole.value().unwrap()));
            // Before the line is begun, the move may be any that is proven to keep the score.
            let line = answer.line().unwrap();
            assert!(answer.best().is_some());
            assert!(line.len() == 1 || whole.line().unwrap().starts_with(line));
            if answer.stopped().is_none() {
                assert_eq!(answer.line(), whole.line());
                break;
            }
            stops += 1;
        }
    }
    assert!(stops > 50);
}

#[test]
fn one_thread_repeats_its_move_line_and_node_count() {
    let game = ConnectFour::standard();
    let position = open_position(&game, 6, &mut fastrand::Rng::with_seed(3));
    let run =
        || Solver::new(game.clone()).analyze(&position, &Request::new().nodes(50_000)).unwrap();
    assert_eq!(run(), run());
}

#[test]
fn a_watcher_sees_progress_and_another_thread_can_cancel() {
    let position =
        AnyGame::from_name("gomoku").unwrap().read("start", &ReadOptions::default()).unwrap();
    let token = CancelToken::new();
    let request = Request::new().cancel(&token);
    let report = AnySolver::new().threads(2).solve_watched(&position, &request, |report| {
        assert!(report.nodes > 0 && report.bounds[0].is_some());
        let token = token.clone();
        std::thread::spawn(move || token.cancel());
    });
    assert_eq!(report.unwrap().stopped, Some(Stop::Cancelled));
}
