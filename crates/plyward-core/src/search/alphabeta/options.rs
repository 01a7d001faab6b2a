//! The conventions of an alpha-beta search, and how to start one.

use super::{Observer, Search, Window};
use crate::search::apart::Apart;
use crate::search::meter::{Limits, Meter};
use crate::search::trail::Trail;
use crate::{Error, Game, Request, Value};

/// When the remaining moves are skipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cut {
    /// When alpha ≥ beta.
    #[default]
    OnEqual,
    /// Only when alpha > beta.
    Strict,
}

/// What a node returns when its value lies outside its window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fail {
    /// The best value that it saw.
    #[default]
    Soft,
    /// The end of the window. A leaf still returns its own value.
    Hard,
}

/// The result of an alpha-beta search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The root's value for the first player; a bound if it is not inside the starting window.
    pub value: Value,
    /// The place, in the game's own order, of the move that gave the value.
    pub best: Option<usize>,
    /// How many nodes were entered, the root included.
    pub nodes: u64,
}

/// An alpha-beta search: by default fail-soft, cutting on equality, left to right, to the end.
#[derive(Clone, Debug)]
#[must_use]
pub struct AlphaBeta {
    pub(super) cut: Cut,
    pub(super) fail: Fail,
    pub(super) right_to_left: bool,
    pub(super) depth: Option<u32>,
    window: Window,
    limits: Request,
}

impl Default for AlphaBeta {
    fn default() -> AlphaBeta {
        AlphaBeta {
            cut: Cut::default(),
            fail: Fail::default(),
            right_to_left: false,
            depth: None,
            window: Window { alpha: -Value::INFINITY, beta: Value::INFINITY },
            limits: Request::new(),
        }
    }
}

impl AlphaBeta {
    /// The default conventions.
    pub fn new() -> AlphaBeta {
        AlphaBeta::default()
    }

    /// When to cut.
    pub fn cut(self, cut: Cut) -> AlphaBeta {
        AlphaBeta { cut, ..self }
    }

    /// Fail-soft or fail-hard.
    pub fn fail(self, fail: Fail) -> AlphaBeta {
        AlphaBeta { fail, ..self }
    }

    /// Takes the last move first.
    pub fn right_to_left(self, right_to_left: bool) -> AlphaBeta {
        AlphaBeta { right_to_left, ..self }
    }

    /// Stops this many plies down, and takes the game's estimate there.
    pub fn depth(self, depth: u32) -> AlphaBeta {
        AlphaBeta { depth: Some(depth), ..self }
    }

    /// The root's window.
    pub fn window(self, window: Window) -> AlphaBeta {
        AlphaBeta { window, ..self }
    }

    /// Gives up with [`Error::Stopped`] at the request's limit of time or nodes, or when cancelled.
    pub fn limits(self, limits: Request) -> AlphaBeta {
        AlphaBeta { limits, ..self }
    }

    /// Searches a position, telling the observer of every step.
    pub fn search<G: Game, O: Observer + ?Sized>(
        &self,
        game: &G,
        position: &G::Position,
        observer: &mut O,
    ) -> Result<Found, Error> {
        self.search_metered(game, position, observer, &mut Meter::new(&Limits::new(&self.limits)))
    }

    pub(crate) fn search_metered<G: Game, O: Observer + ?Sized>(
        &self,
        game: &G,
        position: &G::Position,
        observer: &mut O,
        meter: &mut Meter,
    ) -> Result<Found, Error> {
        let trail = Trail::new(meter.limits().memory);
        let game = &Apart::new(game, None);
        let mut search = Search { game, options: self, observer, meter, trail };
        let (value, best) = search.alpha_beta(position, self.window)?;
        Ok(Found { value, best, nodes: meter.nodes() })
    }
}
