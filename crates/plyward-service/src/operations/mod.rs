//! One file an operation: the fields that it alone reads, its work and its answer.

mod course;
mod diagram;
pub mod explain;
pub mod games;
pub mod level;
pub mod perft;
pub mod positions;
pub mod proof;
pub mod quiz;
pub mod review;
pub mod search;
pub mod why;
