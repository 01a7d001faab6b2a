//! The tuned search. It answers one question, "does the mover's score reach this target?", and
//! returns a bound that tells: at least the target, or below it. [`steps`] is the place to start.

mod cycles;
mod ease;
mod mark;
mod odds;
mod order;
mod pass;
mod post;
mod state;
mod steps;
mod team;

pub(crate) use pass::{Guest, Tuned};
