//! The `plyward` command, for the built-in games or for yours.
//!
//! This `main` gives a game every subcommand, the page of `serve` and the explainer among them:
//!
//! ```no_run
//! use plyward::any::{AnyGame, Registry};
//!
//! fn main() -> std::process::ExitCode {
//!     # let (name, game) = ("three", plyward::games::Mnk::tictactoe());
//!     plyward_cli::main(Registry::new().with(AnyGame::new(name, game)))
//! }
//! ```
//!
//! Built for `wasm32-unknown-unknown`, the same `main` is the worker of the static page.

#[cfg(not(target_family = "wasm"))]
#[macro_use]
extern crate plyward;

cfg_if::cfg_if! {
    if #[cfg(target_family = "wasm")] {
        pub use plyward_web::worker::main;
    } else {
        mod app;
        mod args;
        mod cli;
        mod document;
        mod entry;
        mod examples;
        mod exit;
        mod interrupt;
        mod job;
        mod process;
        mod protocol;
        mod quiet;
        mod rows;
        mod stored;
        mod terminal;
        mod view;

        mod analyze;
        mod book;
        mod choose;
        mod completions;
        mod csp;
        mod duel;
        mod engine;
        mod explain;
        mod games;
        mod grade;
        mod perft;
        mod play;
        mod prove;
        mod quiz;
        mod random;
        mod review;
        mod serve;
        mod solve;
        mod train;
        mod verify;
        mod why;

        pub use entry::{main, run, run_with};
        pub use terminal::of_locale as language_of_locale;

        catalogue!("command", "play", "engine", "review", "rows", "explain", "serve", "contest", "grade", "stored");
    }
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../README.zh-CN.md")]
struct ReadmeExamples;
