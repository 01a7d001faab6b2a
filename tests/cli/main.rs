//! The binary, run as a user runs it.

mod analyze;
mod choose;
mod csp;
mod duel;
mod engine;
mod explain;
mod files;
mod grade;
mod inputs;
mod language;
mod own_game;
mod pitfalls;
mod play;
mod process;
mod proof;
mod random;
mod review;
mod run;
mod solve;
mod stored;
mod terminal;
mod usage;
mod why;
