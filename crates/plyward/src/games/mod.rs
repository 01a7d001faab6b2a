//! The built-in games. Each uses only the public traits, as a game of yours would.

mod connect4;
mod kalah;
mod mnk;
mod othello;

pub use connect4::{ConnectFour, ConnectFourPosition};
pub use kalah::{Capture, Kalah, KalahPosition};
pub use mnk::{Mnk, MnkPosition};
pub use othello::{Othello, OthelloMove, OthelloPosition};

/// A board size that a game does not support.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SizeError(String);

impl SizeError {
    fn unless(holds: bool, message: impl FnOnce() -> String) -> Result<(), SizeError> {
        if holds { Ok(()) } else { Err(SizeError(message())) }
    }
}
