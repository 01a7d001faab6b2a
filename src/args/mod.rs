//! Arguments that several commands share.

mod position;
mod search;
pub mod units;

pub use position::{InputArgs, PositionArgs, ReadArgs, position_text};
pub use search::SearchArgs;
