//! Node counts on one thread. They change only when the search does, so a refactoring must leave
//! them alone, and so must the choice of instruction set. After a deliberate change, update them.

use plyward::games::{Capture, ConnectFour, Kalah, Mnk, Othello};
use plyward::{Game, Solver};

use crate::open_position;
use crate::random_graph::RandomGraph;

fn nodes<G: Game>(game: G, plies: usize) -> u64 {
    let mut random = fastrand::Rng::with_seed(1);
    let positions: Vec<_> = (0..5).map(|_| open_position(&game, plies, &mut random)).collect();
    let mut solver = Solver::new(game).memory(64 << 20);
    positions.iter().map(|position| solver.solve(position).unwrap().nodes()).sum()
}

#[test]
#[cfg(all(target_endian = "little", target_pointer_width = "64"))]
fn the_search_visits_the_same_nodes_as_before() {
    let found = [
        nodes(ConnectFour::standard(), 12),
        nodes(Othello::standard(), 44),
        nodes(Kalah::<8>::new(4, 4, Capture::Always).unwrap(), 2),
        nodes(Kalah::standard(), 20),
        nodes(Mnk::<1>::new(5, 5, 4).unwrap(), 2),
        nodes(RandomGraph::new(2000, true, 1), 2),
    ];
    assert_eq!(found, [64249, 137951, 212841, 267902, 94459, 2339]);
}
