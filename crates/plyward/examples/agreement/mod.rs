//! A test that the examples share.

use plyward::{Algorithm, Game, Request, Score, Solver};

/// Asserts that `solver`, with one table throughout, finds the value and the move that `oracle`
/// finds by retrograde analysis, in every position of some random games. Returns the start's value.
pub fn along_random_games<G: Game>(mut solver: Solver<G>, mut oracle: Solver<G>) -> Score {
    let retrograde = Request::new().algorithm(Algorithm::Retrograde);
    let mut rng = fastrand::Rng::with_seed(1);
    let start = solver.game().start();
    for _ in 0..10 {
        let mut position = start.clone();
        for _ in 0..16 {
            let found = solver.solve(&position).unwrap();
            let truth = oracle.solve_with(&position, &retrograde).unwrap();
            assert_eq!(
                (found.value(), found.best()),
                (truth.value(), truth.best()),
                "{position:?}"
            );
            if found.to_move().is_none() {
                break;
            }
            let mut moves = Vec::new();
            solver.game().moves(&position, &mut moves);
            position = solver.game().play(&position, rng.choice(&moves).unwrap());
        }
    }
    solver.solve(&start).unwrap().value().unwrap()
}
