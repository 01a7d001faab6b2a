//! What is answered.

use serde::Serialize;

use crate::operations::explain::Explained;
use crate::operations::games::Games;
use crate::operations::level::Chosen;
use crate::operations::perft::Counted;
use crate::operations::positions::Positions;
use crate::operations::quiz::Exercises;
use crate::operations::review::Reviewed;
use crate::operations::search::Found;
use crate::operations::why::Reasons;

const USUAL_BYTES: usize = 384;

/// The answer of one operation. Each serializes as a map, so a caller can flatten it into a row.
#[derive(Serialize)]
#[serde(untagged)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "a box would cost every row of a file an allocation")]
pub enum Answer {
    /// Of `solve`, `analyze` and `choose`.
    Found(Found),
    /// Of `move`.
    Move(Chosen),
    /// Of `review`.
    Reviewed(Reviewed),
    /// Of `why`.
    Reasons(Reasons),
    /// Of `explain`.
    Explained(Explained),
    /// Of `quiz`.
    Quiz(Exercises),
    /// Of `perft`.
    Perft(Counted),
    /// Of `positions`.
    Positions(Positions),
    /// Of `games`.
    Games(Games),
}

impl Answer {
    /// One line of JSON, with decimals written exactly.
    pub fn to_json(&self) -> String {
        let mut json = Vec::with_capacity(USUAL_BYTES);
        serde_json::to_writer(&mut json, self).expect("an answer has only text as keys");
        String::from_utf8(json).expect("JSON is UTF-8")
    }

    /// The document that the query's `view` asked for, which by default is the JSON.
    pub fn body(&self) -> String {
        match self {
            Answer::Explained(explained) => explained.body(),
            Answer::Quiz(exercises) => exercises.document().unwrap_or_else(|| self.to_json()),
            Answer::Reviewed(reviewed) => reviewed.document().unwrap_or_else(|| self.to_json()),
            Answer::Reasons(reasons) => reasons.document().unwrap_or_else(|| self.to_json()),
            _ => self.to_json(),
        }
    }
}
