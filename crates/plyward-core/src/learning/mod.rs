//! Learning an estimate from a game's own play.

mod features;
mod fit;
mod listing;
mod row;
mod school;
mod training;
mod weights;

pub use features::Features;
pub use training::{Progress, Training, train};
pub use weights::Weights;
