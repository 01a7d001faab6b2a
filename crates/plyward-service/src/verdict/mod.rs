//! A report in words. They claim only what is proven, and name the players as the game does.

mod badge;
mod facts;
mod findings;
mod sentence;
mod subject;
mod terms;
mod words;

pub use badge::{Badge, Kind};
pub(crate) use sentence::why_stopped;
pub use subject::Verdict;
pub use words::{MoveWords, Words};
