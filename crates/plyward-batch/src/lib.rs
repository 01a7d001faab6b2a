//! Works through a stream of rows on many threads, in constant memory, with results in input order.
//!
//! ```
//! use plyward::any::{AnyGame, AnySolver};
//! use plyward::{CancelToken, ReadOptions, Request};
//! use plyward_batch::{Pool, Ready};
//!
//! let game = AnyGame::from_name("tictactoe")?;
//! let rows = Ready::new(["XOX/OXO/...", "OXX/.OX/..O"]);
//! let worker = || {
//!     |solver: &mut AnySolver, row: &str| {
//!         let position = game.read(row, &ReadOptions::default()).unwrap();
//!         solver.solve(&position, &Request::new()).unwrap().value.unwrap().to_string()
//!     }
//! };
//! let mut values = Vec::new();
//! Pool::new(2, 64 << 20).run(rows, worker, &mut values, &CancelToken::new());
//! assert_eq!(values, ["3", "-4"]);
//! # Ok::<(), plyward::ReadError>(())
//! ```

mod chunk;
mod pool;
mod schedule;
mod source;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use pool::Pool;
pub use source::{Live, Ready, Source};

/// Takes the results. To end a run early, it cancels the run's token.
pub trait Sink<R>: Send {
    /// The next result in input order, on any thread.
    fn accept(&mut self, result: R);

    /// No row is waiting, so whoever feeds the rows may be waiting for these results.
    fn flush(&mut self) {}

    /// Called about every 50 ms, on the thread that called [`Pool::run`].
    fn tick(&mut self) {}
}

impl<R: Send> Sink<R> for Vec<R> {
    fn accept(&mut self, result: R) {
        self.push(result);
    }
}

/// A panic is passed on when its thread is joined; until then the others only need to get out.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
