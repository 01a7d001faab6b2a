//! Arguments that several commands share.

mod choice;
mod course;
mod position;
mod search;
mod stored;
pub mod units;
pub mod weights;

pub use choice::choice;
pub use course::CourseArgs;
pub use position::{InputArgs, PositionArgs, ReadArgs, position_text};
pub use search::{SearchArgs, cores};
pub use stored::{BookArg, CheckpointArg, ProofArg};
