//! What is asked.

use plyward::Language;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::choice::choice;
use crate::operations::explain::ExplainFields;
use crate::operations::quiz::QuizFields;
use crate::operations::search::SearchFields;
use crate::reading::Reading;

choice! {
    /// What to do.
    Operation {
        /// The exact value, a best move and the line of best play.
        Solve = "solve",
        /// The value of every legal move.
        Analyze = "analyze",
        /// The move to play within the limits.
        Choose = "choose",
        /// The move that the engine plays at a level.
        Move = "move",
        /// Every move of a game, judged.
        Review = "review",
        /// Why the best move is best.
        Why = "why",
        /// What alpha-beta read, what it skipped, and why.
        Explain = "explain",
        /// Pruning exercises and their key.
        Quiz = "quiz",
        /// The number of move sequences of some length.
        Perft = "perft",
        /// Every position of a game so far, ready to draw.
        Positions = "positions",
        /// The games of the registry.
        Games = "games",
    }
}

/// One question. In JSON it is one flat object whose fields have the names of the command's flags.
/// An operation passes over the fields of the others; a field that none of them knows is refused.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a JSON object")]
#[non_exhaustive]
pub struct Query {
    /// What to do.
    pub operation: Operation,
    /// The name of a game in the registry.
    pub game: Option<String>,
    /// The position in any of the game's spellings; by default the start.
    pub position: Option<String>,
    /// Moves to play from there.
    pub played: Vec<String>,
    /// The language of the answer's words.
    #[serde(deserialize_with = "language")]
    pub lang: Language,
    /// Whether the asker wants reports while the work goes on. The transport acts on it.
    pub stream: bool,
    /// How many plies to look ahead or to count.
    pub depth: Option<u32>,
    /// How well the engine plays, from 1 to 10; by default 5.
    pub level: Option<u32>,
    /// The same seed gives the same answer.
    pub seed: Option<u64>,
    /// How many things to make.
    pub count: Option<u64>,
    /// Which of a game's positions to draw, from 0; by default the last.
    pub ply: Option<usize>,
    /// How `position` is written.
    #[serde(flatten)]
    pub reading: Reading,
    /// For `solve`, `analyze` and `choose`.
    #[serde(flatten)]
    pub search: SearchFields,
    /// For `explain`, and the conventions of `quiz`.
    #[serde(flatten)]
    pub explain: ExplainFields,
    /// For `quiz`.
    #[serde(flatten)]
    pub quiz: QuizFields,
}

impl Query {
    /// A query with every other field at its default.
    pub fn new(operation: Operation) -> Query {
        Query { operation, ..Query::default() }
    }
}

fn language<'de, D: Deserializer<'de>>(from: D) -> Result<Language, D::Error> {
    let Some(tag) = Option::<String>::deserialize(from)? else { return Ok(Language::default()) };
    Language::from_tag(&tag).ok_or_else(|| D::Error::unknown_variant(&tag, &["en", "zh"]))
}
