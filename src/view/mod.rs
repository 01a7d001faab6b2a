//! The service's words, laid out for a terminal.

pub mod board;
pub mod page;
pub mod review;
pub mod row;
pub mod text;

pub use board::draw;
pub use page::reasons;
