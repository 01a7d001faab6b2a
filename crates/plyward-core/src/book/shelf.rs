//! An open book, in which positions are looked up.

use rustc_hash::FxHashMap;

use super::Book;
use crate::{Bounds, Error, Game};

/// What unfinished positions share if they are known to be worth the same, banked points aside.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Likeness<P> {
    Key(u128),
    Whole(P),
}

impl<P: Clone> Likeness<P> {
    pub fn of<G: Game<Position = P>>(game: &G, position: &P) -> Likeness<P> {
        match game.key_bits() {
            Some(_) => Likeness::Key(game.key(position)),
            None => Likeness::Whole(position.clone()),
        }
    }
}

pub(crate) struct Shelf<P>(FxHashMap<Likeness<P>, Bounds>);

impl<P: Clone + Eq + std::hash::Hash> Shelf<P> {
    pub fn new() -> Self {
        Shelf(FxHashMap::default())
    }

    /// Opens a book whose root is the game's start.
    pub fn of<G: Game<Position = P>>(game: &G, book: &Book) -> Result<Self, Error> {
        let mut shelf = Shelf::new();
        for (position, entry) in book.replay(game, &game.start())?.iter().zip(&book.entries) {
            if entry.bounds != Bounds::UNKNOWN && game.outcome(position).is_none() {
                shelf.add(game, position, entry.bounds);
            }
        }
        Ok(shelf)
    }

    pub fn add<G: Game<Position = P>>(&mut self, game: &G, position: &P, bounds: Bounds) {
        self.0.insert(Likeness::of(game, position), bounds.plus(-i64::from(game.banked(position))));
    }

    /// What it holds of an unfinished position.
    pub fn get<G: Game<Position = P>>(&self, game: &G, position: &P) -> Option<Bounds> {
        Some(self.0.get(&Likeness::of(game, position))?.plus(game.banked(position).into()))
    }
}
