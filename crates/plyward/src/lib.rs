//! Tells who wins a two-player game position under best play, by how much, and with which move.
//!
//! ```
//! use plyward::games::ConnectFour;
//! use plyward::{Game, Player, Solver};
//!
//! let game = ConnectFour::standard();
//! let position = [3, 3, 4, 4].into_iter().fold(game.start(), |p, column| game.play(&p, &column));
//! let answer = Solver::new(game).solve(&position)?;
//! assert_eq!(answer.winner(), Some(Player::First.into()));
//! assert_eq!(answer.plies(), Some(3));
//! # Ok::<(), plyward::Error>(())
//! ```
//!
//! - Implement [`Game`] for your own game, and [`Notation`] to read and print its positions.
//! - [`Solver`] solves and analyses positions; a [`Request`] sets its limits.
//! - A [`Proof`] is a strategy that others can check, and a [`Book`] keeps what was proven.
//! - [`check`] tests a game's rules and hooks, and an [`Opponent`] plays it at ten levels.
//! - [`alphabeta`] is the textbook search, with an observer that sees every step.
//! - [`games`] has the built-in games, and [`any`] picks one by name at run time.
//! - [`bits`] and [`cpu`] have the bitboards and vector instructions that those games use.
//!
//! What these pages show keeps working in every later release.

pub mod any;

mod records;

pub use plyward_core::*;
#[doc(inline)]
pub use plyward_games as games;

catalogue!("registry", "reading");

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
