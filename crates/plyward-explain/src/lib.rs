//! What alpha-beta read, what it skipped, and why.
//!
//! ```
//! use plyward::{ReadOptions, any::AnyGame};
//! use plyward_explain::{Explanation, Format, Language, Options};
//!
//! let tree = AnyGame::from_name("tree")?.read("[[5,8],[3,9,4]]", &ReadOptions::default())?;
//! let text = Explanation::record(&tree, &Options::new())?.render(Format::Text, Language::English);
//! assert!(text.contains("C is worth at most 3, and MAX already has 5 at A through B"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The library's own search is recorded (`recording`), folded to a readable size (`fold`), put into
//! words (`words`, `picture`) and drawn (`views`). Nothing here searches by itself.

#[macro_use]
mod language;

mod best_order;
mod error;
mod explanation;
mod fold;
mod full_tree;
mod names;
mod options;
mod picture;
mod quiz;
mod recording;
mod trace;
mod views;
mod words;

pub use error::Error;
pub use explanation::Explanation;
pub use language::Language;
pub use options::Options;
pub use quiz::{Quiz, Worksheet};
pub use views::{Format, board_svg};
