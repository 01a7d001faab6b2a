//! The binary, run as a user runs it.

mod analyze;
mod csp;
mod explain;
mod files;
mod inputs;
mod pitfalls;
mod play;
mod process;
mod random;
mod run;
mod solve;
mod usage;
