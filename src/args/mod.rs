//! Arguments that several commands share.

mod position;
mod search;
pub mod units;

pub use position::{InputArgs, PositionArgs, ReadArgs, position_text};
pub use search::SearchArgs;

/// A seed for a user who gave none, short enough to type again.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) % 1_000_000_000
}
