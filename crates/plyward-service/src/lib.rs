//! Every operation of plyward as one [`Query`] and one [`Answer`].
//!
//! The command, the server and the Python package are adapters over this. It has no transport and
//! no terminal, starts no thread, and reads no clock but the one that it is handed.
//!
//! ```
//! use std::time::Duration;
//! use plyward::any::{AnySolver, Registry};
//! use plyward::{CancelToken, Surface};
//! use plyward_service::{Query, Service};
//!
//! let service = Service::new(Registry::built_in(), Surface::Page, || Duration::ZERO);
//! let body = br#"{"operation":"solve","game":"tictactoe","position":"XOX/OXO/..."}"#;
//! let task = service.task(Query::from_json(body)?, &CancelToken::new())?;
//! let answer = task.answer(&mut AnySolver::new(), None)?;
//! assert!(answer.to_json().contains(r#""best":"a3""#));
//! # Ok::<(), plyward_service::Refusal>(())
//! ```
//!
//! An operation is a file of [`operations`], with the fields that it alone reads and its answer.
//! It takes a line each in [`Operation`], [`Query`], [`Answer`] and [`Task`].

#[macro_use]
extern crate plyward;

pub mod contest;
pub mod figures;
pub mod grade;
pub mod operations;
pub mod random;
pub mod units;

mod answer;
mod body;
mod choice;
mod keeping;
mod listing;
mod prover;
mod query;
mod reading;
mod refusal;
mod service;
mod task;
mod verdict;

pub use answer::Answer;
pub use choice::Choice;
pub use keeping::Checkpoint;
pub use operations::positions::MAX_MOVES;
pub use query::{Operation, Query};
pub use reading::{First, Reading, Root, Rows};
pub use refusal::Refusal;
pub use service::{Clock, Service};
pub use task::{Progress, Task};
pub use verdict::{Badge, Kind, MoveWords, Verdict, Words};

catalogue!("queries", "figures", "verdicts", "random", "grade", "review", "why");
