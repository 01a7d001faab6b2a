//! Games chosen at run time, with positions and moves as text.
//!
//! The command, the server and the Python package are built on this layer. It erases whole
//! operations, never nodes, so it searches as fast as the generic code does.
//!
//! ```
//! use plyward::any::{AnyGame, AnySolver};
//! use plyward::{ReadOptions, Request};
//!
//! let position = AnyGame::from_name("tictactoe")?.read("XOX/OXO/...", &ReadOptions::default())?;
//! let report = AnySolver::new().solve(&position, &Request::new())?;
//! assert_eq!(report.best.as_deref(), Some("a3"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod catalogue;
mod game;
mod job;
mod json;
mod naming;
mod play_on;
mod position;
mod reading;
mod registry;
mod report;
mod review;
mod solver;
mod stored;
mod typed;
mod written;

pub use crate::records::record::GameRecord;
pub use catalogue::GameInfo;
pub use game::AnyGame;
pub use position::AnyPosition;
pub use registry::Registry;
pub use report::{MoveReport, Report};
pub use review::{Grade, MoveReview, Review, Standing};
pub use solver::AnySolver;
