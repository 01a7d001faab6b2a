//! The heart of [plyward](https://docs.rs/plyward): the [`Game`] trait, and the searches that solve
//! any game written against it.
//!
//! The `plyward` crate offers all of this under the same names, beside the built-in games.

pub mod bits;
#[doc(hidden)]
#[allow(missing_docs, reason = "it serves only the other crates of plyward")]
pub mod clock;
pub mod cpu;
pub mod family;
pub mod look;
pub mod notation;

mod answer;
mod book;
mod check;
mod error;
mod game;
mod learning;
mod level;
mod message;
mod outcome;
mod proof;
mod request;
mod score;
mod search;
mod solver;
mod table;
mod zone;

pub use answer::{Answer, MoveValue};
pub use book::Book;
pub use check::{Checked, Checker, Fault, FaultKind, check, check_with_notation};
pub use error::Error;
pub use game::{Candidates, Effort, Game, legal_moves};
pub use learning::{Features, Progress, Training, Weights, train};
pub use level::{Level, Opponent};
pub use message::{Catalogue, Language, Message, Surface};
pub use notation::{
    Board, Grid, GridKind, Notation, Number, Pits, ReadError, ReadOptions, Record, Written,
    plain_text, quoted,
};
pub use outcome::{Outcome, Player, Winner};
pub use proof::{Flaw, Proof, Verified};
pub use request::{Algorithm, CancelToken, Request, Stop};
pub use score::{Bounds, Estimate, Score, Value};
pub use search::{alphabeta, perft};
#[doc(hidden)]
pub use solver::{Crew, Errand};
pub use solver::{Headway, Solver};
pub use zone::Zone;

catalogue!("search", "check", "look", "notation", "numbers", "stored");
