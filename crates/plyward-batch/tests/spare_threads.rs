//! A worker that runs out of rows joins the search that is left. A fault shows as a node limit.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::{self, ThreadId};

use plyward::any::{AnyGame, AnySolver};
use plyward::{
    CancelToken, Game, Notation, Outcome, Player, ReadError, ReadOptions, Request, Stop,
};
use plyward_batch::{Pool, Ready};

static IS_UNDER_WAY: AtomicBool = AtomicBool::new(false);
static SEARCHER: OnceLock<ThreadId> = OnceLock::new();

/// Far too large to solve. The token is cancelled once a second thread plays in it.
struct Endless(CancelToken);

impl Game for Endless {
    type Position = (u32, u64);
    type Move = u64;

    fn start(&self) -> (u32, u64) {
        (0, 0)
    }
    fn to_move(&self, &(plies, _): &(u32, u64)) -> Player {
        [Player::First, Player::Second][plies as usize % 2]
    }
    fn moves(&self, _: &(u32, u64), moves: &mut Vec<u64>) {
        moves.extend(0..4);
    }
    fn play(&self, &(plies, path): &(u32, u64), chosen: &u64) -> (u32, u64) {
        if *SEARCHER.get_or_init(|| thread::current().id()) != thread::current().id() {
            self.0.cancel();
        }
        IS_UNDER_WAY.store(true, SeqCst);
        (plies + 1, path << 2 | chosen)
    }
    fn outcome(&self, &(plies, _): &(u32, u64)) -> Option<Outcome> {
        (plies == 32).then_some(Outcome::Draw)
    }
}

impl Notation for Endless {
    fn write_position(&self, position: &(u32, u64)) -> String {
        format!("{position:?}")
    }
    fn read_position(&self, _: &str, _: &ReadOptions) -> Result<(u32, u64), ReadError> {
        Ok(self.start())
    }
    fn write_move(&self, _: &(u32, u64), chosen: &u64) -> String {
        chosen.to_string()
    }
}

#[test]
fn a_row_that_began_on_one_thread_gains_the_other() {
    let joined = CancelToken::new();
    let game = AnyGame::new("endless", Endless(joined.clone()));
    let position = game.read("start", &ReadOptions::default()).unwrap();
    let request = Request::new().cancel(&joined).nodes(100_000_000);
    let worker = || {
        |solver: &mut AnySolver, is_hard: bool| {
            if is_hard {
                return solver.solve(&position, &request).unwrap().stopped;
            }
            while !IS_UNDER_WAY.load(SeqCst) {
                thread::yield_now();
            }
            None
        }
    };
    let mut stops = Vec::new();
    Pool::new(2, 1 << 20).run(Ready::new([true, false]), worker, &mut stops, &CancelToken::new());
    assert_eq!(stops, [Some(Stop::Cancelled), None]);
}
