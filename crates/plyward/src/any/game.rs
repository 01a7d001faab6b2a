//! A game whose type is known only at run time.

use std::sync::Arc;

use super::AnyPosition;
use crate::{Notation, ReadError, ReadOptions};

type Reader = dyn Fn(&Arc<str>, &str, &ReadOptions) -> Result<AnyPosition, ReadError> + Send + Sync;

/// A named game that reads positions. Clones are cheap, and count as the same rules.
#[derive(Clone)]
pub struct AnyGame {
    name: Arc<str>,
    reader: Arc<Reader>,
}

impl AnyGame {
    /// A built-in game, such as `connect4` or `mnk:4x4x3`.
    pub fn from_name(name: &str) -> Result<AnyGame, ReadError> {
        super::registry::find(name)
    }

    /// Any game with a notation.
    pub fn new<G: Notation + Send + 'static>(name: &str, game: G) -> AnyGame {
        let game = Arc::new(game);
        let reader = move |name: &Arc<str>, text: &str, options: &ReadOptions| {
            let position =
                if text == "start" { game.start() } else { game.read_position(text, options)? };
            Ok(AnyPosition::new(name.clone(), game.clone(), position))
        };
        AnyGame { name: name.into(), reader: Arc::new(reader) }
    }

    /// The game's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Reads a position. `start` is the starting position of any board game.
    pub fn read(&self, text: &str, options: &ReadOptions) -> Result<AnyPosition, ReadError> {
        (self.reader)(&self.name, text, options)
    }
}
