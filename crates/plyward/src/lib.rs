//! Tells who wins a two-player game position under best play, by how much, and with which move.
//!
//! ```
//! use plyward::games::ConnectFour;
//! use plyward::{Game, Player, Solver};
//!
//! let game = ConnectFour::standard();
//! let position = [3, 3, 4, 4].into_iter().fold(game.start(), |p, column| game.play(&p, &column));
//! let answer = Solver::new(game).solve(&position)?;
//! assert_eq!(answer.winner(), Some(Player::First.into()));
//! assert_eq!(answer.plies(), Some(3));
//! # Ok::<(), plyward::Error>(())
//! ```
//!
//! - Implement [`Game`] for your own game, and [`Notation`] to read and print its positions.
//! - [`Solver`] solves and analyses positions; a [`Request`] sets its limits.
//! - [`check`] tests a game's rules and hooks, and an [`Opponent`] plays it at ten levels.
//! - [`alphabeta`] is the textbook search, with an observer that sees every step.
//! - [`games`] has the built-in games, and [`any`] picks one by name at run time.
//!
//! What these pages show keeps working in every later release. Items that are hidden from them
//! serve the command alone, and may change.

pub mod any;
pub mod games;

mod answer;
mod bits;
mod check;
mod cpu;
mod error;
mod game;
mod level;
mod notation;
mod request;
mod score;
mod search;
mod solver;
mod table;

pub use answer::{Answer, MoveValue};
pub use check::{Checked, Checker, Fault, FaultKind, check, check_with_notation};
pub use error::Error;
pub use game::{Candidates, Effort, Game, Outcome, Player, Winner};
pub use level::{Level, Opponent};
pub use notation::{
    Board, Grid, GridKind, Notation, Number, Pits, ReadError, ReadOptions, Record, plain_text,
    quoted,
};
pub use request::{Algorithm, CancelToken, Request, Stop};
pub use score::{Bounds, Estimate, Score, Value};
pub use search::{alphabeta, perft};
pub use solver::Solver;
