//! Why a search could not give an answer.

use std::fmt;

use crate::{Flaw, Message, Score, Stop, message};

/// A fault in a game's rules, or a search that could not be carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// An unfinished position has no move.
    #[non_exhaustive]
    NoMoves {
        /// The position, as `Debug` prints it.
        position: String,
    },
    /// A game ended with too large a margin.
    #[non_exhaustive]
    MarginOutOfRange {
        /// The margin.
        margin: i32,
    },
    /// The hooks of a game proved two things that cannot both be true.
    #[non_exhaustive]
    Contradiction {
        /// The position, as `Debug` prints it.
        position: String,
    },
    /// A line of play went on past the limit.
    #[non_exhaustive]
    TooDeep {
        /// The longest line that a search follows.
        limit: u32,
    },
    /// Retrograde analysis met more positions than its memory holds.
    #[non_exhaustive]
    TooManyPositions {
        /// The most positions that it lists.
        limit: usize,
    },
    /// The answer depends on a tree's unknown leaf.
    #[non_exhaustive]
    Unknown {
        /// What the leaf is called.
        name: String,
    },
    /// The line of play, and the results that wait on it, outgrew the solver's memory.
    #[non_exhaustive]
    OutOfMemory {
        /// How many plies long the line was.
        plies: u32,
    },
    /// A game has `key_bits` but no `key`.
    #[non_exhaustive]
    NoKey,
    /// A game that is to be trained lists no features.
    #[non_exhaustive]
    NoFeatures,
    /// A game lists a feature whose number is too large.
    #[non_exhaustive]
    FeatureOutOfRange {
        /// The number.
        feature: usize,
    },
    /// Weights were learned under other rules or features.
    #[non_exhaustive]
    WrongWeights {
        /// The name that their game was given.
        game: String,
    },
    /// A book or a checkpoint is of other rules, or of another position.
    #[non_exhaustive]
    WrongBook {
        /// The name that its game was given.
        game: String,
        /// The position that it begins with.
        position: String,
    },
    /// A book would have more positions than the memory holds.
    #[non_exhaustive]
    BookTooLarge {
        /// The most plies that fit.
        plies: u32,
    },
    /// A proof does not hold.
    Flawed(Box<Flaw>),
    /// A proof does not fit in the memory.
    #[non_exhaustive]
    ProofTooLarge,
    /// A proof's strategy has no move for a position.
    NotInProof,
    /// Two moves that lead to different positions have one name, so a proof cannot tell them apart.
    #[non_exhaustive]
    SharedName {
        /// The name.
        name: String,
    },
    /// A limit stopped a search that has no partial result.
    Stopped(Stop),
}

impl Error {
    /// What to tell the user.
    pub fn message(&self) -> Message {
        match self {
            Error::NoMoves { position } => message!("no-moves", position = position),
            Error::MarginOutOfRange { margin } => {
                message!("margin-out-of-range", margin = *margin, limit = Score::MAX_MARGIN)
            }
            Error::Contradiction { position } => message!("contradiction", position = position),
            Error::TooDeep { limit } => message!("too-deep", limit = *limit),
            Error::TooManyPositions { limit } => message!("too-many-positions", limit = *limit),
            Error::Unknown { name } => message!("depends-on-unknown", name = crate::quoted(name)),
            Error::OutOfMemory { plies } => message!("out-of-memory", plies = *plies),
            Error::NoKey => message!("no-key"),
            Error::NoFeatures => message!("no-features"),
            Error::FeatureOutOfRange { feature } => {
                message!("feature-out-of-range", feature = *feature, limit = crate::Features::LIMIT)
            }
            Error::WrongWeights { game } => message!("wrong-weights", game = crate::quoted(game)),
            Error::WrongBook { game, position } => {
                message!(
                    "wrong-book",
                    game = crate::quoted(game),
                    position = crate::quoted(position)
                )
            }
            Error::BookTooLarge { plies } => message!("book-too-large", plies = *plies),
            Error::Flawed(flaw) => flaw.message(),
            Error::ProofTooLarge => message!("proof-too-large"),
            Error::NotInProof => message!("not-in-proof"),
            Error::SharedName { name } => message!("shared-move-name", name = crate::quoted(name)),
            Error::Stopped(stop) => message!("stopped", stop = stop.name()),
        }
    }

    /// The answer depends on the unknown leaf of this name.
    pub fn unknown(name: String) -> Error {
        Error::Unknown { name }
    }

    #[cold]
    pub(crate) fn contradiction(position: &dyn fmt::Debug) -> Error {
        Error::Contradiction { position: format!("{position:?}") }
    }

    #[cold]
    pub(crate) fn no_moves(position: &dyn fmt::Debug) -> Error {
        Error::NoMoves { position: format!("{position:?}") }
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Message {
        error.message()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Error {}
