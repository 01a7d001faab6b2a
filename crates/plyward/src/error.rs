//! Why a search could not give an answer.

use crate::{Score, Stop};

/// A fault in a game's rules, or a search that could not be carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An unfinished position has no move.
    #[error("{position} has no moves and no outcome; give it an outcome, or a move that passes")]
    #[non_exhaustive]
    NoMoves {
        /// The position, as `Debug` prints it.
        position: String,
    },
    /// A game ended with too large a margin.
    #[error("a game ends with margin {margin}; keep margins within ±{}", Score::MAX_MARGIN)]
    #[non_exhaustive]
    MarginOutOfRange {
        /// The margin.
        margin: i32,
    },
    /// The hooks of a game proved two things that cannot both be true.
    #[error("the game's hooks contradict each other at {position}; run the game checker on it")]
    #[non_exhaustive]
    Contradiction {
        /// The position, as `Debug` prints it.
        position: String,
    },
    /// A line of play went on past the limit.
    #[error(
        "a line of play is longer than {limit} plies; check that the game ends, or set a depth"
    )]
    #[non_exhaustive]
    TooDeep {
        /// The longest line that a search follows.
        limit: u32,
    },
    /// Retrograde analysis met more positions than it keeps.
    #[error("more than {limit} positions can be reached; use the tuned search")]
    #[non_exhaustive]
    TooManyPositions {
        /// The most positions that it lists.
        limit: usize,
    },
    /// A limit stopped a search that has no partial result.
    #[error("the search was stopped early ({})", .0.name())]
    Stopped(Stop),
}

impl Error {
    #[cold]
    pub(crate) fn contradiction(position: &impl std::fmt::Debug) -> Error {
        Error::Contradiction { position: format!("{position:?}") }
    }

    #[cold]
    pub(crate) fn no_moves(position: &impl std::fmt::Debug) -> Error {
        Error::NoMoves { position: format!("{position:?}") }
    }
}
