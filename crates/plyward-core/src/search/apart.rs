//! A game whose larger methods are called, not inlined.
//!
//! Compile time follows games × searches × instruction sets. Through this, any number of searches
//! share one copy of each method for each set, and are themselves compiled for one set only.

use crate::cpu::{Cpu, Fast, Portable};
use crate::{
    Book, Bounds, Candidates, Effort, Estimate, Features, Game, Outcome, Player, Score, Weights,
    Zone,
};

pub(crate) struct Apart<'a, G> {
    pub game: &'a G,
    /// They take the place of the game's own estimate.
    pub weights: Option<&'a Weights>,
    fast: Option<Fast>,
}

impl<'a, G> Apart<'a, G> {
    pub fn new(game: &'a G, weights: Option<&'a Weights>) -> Self {
        Apart { game, weights, fast: Fast::detect() }
    }

    #[inline(always)]
    fn call<T>(&self, method: impl FnOnce() -> T) -> T {
        match self.fast {
            Some(fast) => fast.call(method),
            None => Portable.call(method),
        }
    }
}

macro_rules! called {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {$(
        #[inline]
        fn $name(&self, $($argument: $kind),*) -> $result {
            let game = self.game;
            self.call(#[inline(always)] move || game.$name($($argument),*))
        }
    )*};
}

macro_rules! inlined {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {$(
        #[inline(always)]
        fn $name(&self, $($argument: $kind),*) -> $result {
            self.game.$name($($argument),*)
        }
    )*};
}

#[deny(clippy::missing_trait_methods, reason = "a hook that is left out would be lost")]
impl<G: Game> Game for Apart<'_, G> {
    type Position = G::Position;
    type Move = G::Move;

    called! {
        play(position: &G::Position, chosen: &G::Move) -> G::Position;
        key(position: &G::Position) -> u128;
        bounds(position: &G::Position, target: Score) -> Bounds;
        candidates(position: &G::Position, candidates: &mut Candidates<G::Move>) -> ();
        priority_after(position: &G::Position, child: &G::Position) -> i32;
        zone(position: &G::Position, zone: &mut Zone) -> ();
    }

    #[inline]
    fn estimate(&self, position: &G::Position) -> Estimate {
        let game = self.game;
        match self.weights {
            Some(weights) => weights.estimate(game, position),
            None => self.call(
                #[inline(always)]
                move || game.estimate(position),
            ),
        }
    }

    /// A learned estimate is good enough to order moves by.
    #[inline]
    fn lookahead(&self, position: &G::Position) -> Option<u32> {
        let is_learned = self.weights.is_some() && self.effort(position).is_notable();
        self.game.lookahead(position).or(is_learned.then_some(0))
    }

    inlined! {
        start() -> G::Position;
        book() -> Option<&Book>;
        to_move(position: &G::Position) -> Player;
        moves(position: &G::Position, moves: &mut Vec<G::Move>) -> ();
        outcome(position: &G::Position) -> Option<Outcome>;
        can_repeat() -> bool;
        is_enumerable() -> bool;
        max_margin() -> Option<i32>;
        key_bits() -> Option<u32>;
        banked(position: &G::Position) -> i32;
        forced_move(position: &G::Position) -> Option<G::Move>;
        move_onto(position: &G::Position, cell: u16) -> Option<G::Move>;
        effort(position: &G::Position) -> Effort;
        margin_as_estimate(margin: i32) -> Estimate;
        estimates_are_margins() -> bool;
        noisy_moves(position: &G::Position, moves: &mut Vec<G::Move>) -> ();
        features(position: &G::Position, features: &mut Features) -> ();
        mirrors(position: &G::Position, images: &mut Vec<G::Position>) -> ();
        plies_left(position: &G::Position, margin: i32) -> Option<u32>;
    }
}
