//! `solve`, `analyze` and `choose`: the limits of a search, and what it found.

use std::time::Duration;

use plyward::any::{AnyPosition, Report};
use plyward::{Language, Request};
use serde::{Deserialize, Serialize, Serializer};

use crate::choice::choice;
use crate::refusal::Refusal;
use crate::units::{self, Amount};
use crate::verdict::{Verdict, Words};

/// How long to think where no limit is given and there must be one.
pub const DEFAULT_TIME: Duration = Duration::from_secs(5);
/// How long to think about a move where no limit is given.
pub const TIME_TO_CHOOSE: Duration = Duration::from_secs(1);

/// The fields of a query that say what to find out, and when to give up.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SearchFields {
    /// The most time for each position. Analysis with no other limit takes [`DEFAULT_TIME`].
    pub time: Option<Amount>,
    /// The most nodes for each position.
    pub nodes: Option<Amount>,
    /// The search to solve with.
    pub algorithm: Algorithm,
    /// Find only who wins.
    pub weak: bool,
    /// Skip the move and the line.
    pub value_only: bool,
    /// Use the game's own opening book. By default only `review` does.
    pub book: Option<bool>,
    /// Add the answer in [`Words`] to its JSON.
    pub words: bool,
}

choice! {
    /// The name of a [`plyward::Algorithm`].
    Algorithm {
        /// Null windows, a table, the game's hooks and threads.
        Tuned = "tuned",
        /// Plain minimax.
        Minimax = "minimax",
        /// Textbook alpha-beta.
        AlphaBeta = "alphabeta" | "alpha-beta",
        /// Backwards from the finished positions.
        Retrograde = "retrograde",
    }
}

impl From<Algorithm> for plyward::Algorithm {
    fn from(algorithm: Algorithm) -> plyward::Algorithm {
        match algorithm {
            Algorithm::Tuned => plyward::Algorithm::Tuned,
            Algorithm::Minimax => plyward::Algorithm::Minimax,
            Algorithm::AlphaBeta => plyward::Algorithm::AlphaBeta,
            Algorithm::Retrograde => plyward::Algorithm::Retrograde,
        }
    }
}

impl SearchFields {
    /// The library's request, which never takes more time than `longest`. It takes the `usual` time
    /// if it has no other limit.
    pub(crate) fn request(
        &self,
        depth: Option<u32>,
        usual: Option<Duration>,
        longest: Option<Duration>,
    ) -> Result<Request, Refusal> {
        let nodes = self.nodes.as_ref().map(units::count).transpose()?;
        let time = match (&self.time, longest) {
            (Some(time), Some(longest)) => Some(within(time, longest)?),
            (Some(time), None) => Some(units::duration(time)?),
            (None, Some(longest)) => Some(usual.unwrap_or(DEFAULT_TIME).min(longest)),
            (None, None) => usual.filter(|_| nodes.is_none() && depth.is_none()),
        };
        let request = Request::new().algorithm(self.algorithm.into());
        let request =
            request.weak(self.weak).value_only(self.value_only).own_book(self.book == Some(true));
        let request = time.into_iter().fold(request, Request::time);
        let request = nodes.into_iter().fold(request, Request::nodes);
        Ok(depth.into_iter().fold(request, Request::depth))
    }
}

fn within(time: &Amount, longest: Duration) -> Result<Duration, Refusal> {
    match (units::duration(time), time) {
        (Ok(time), _) if time <= longest => Ok(time),
        (Err(unreadable), Amount::Text(_)) => Err(unreadable),
        _ => {
            let most = longest.as_secs_f64().to_string();
            Err(Refusal::usage(message!("time-past-limit", most = most)))
        }
    }
}

/// What a search found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Found {
    /// The position that was searched.
    pub position: AnyPosition,
    /// The fields of the JSON.
    pub report: Report,
    /// Whether the numbers say only who wins.
    pub weak: bool,
    textbook: bool,
    has_words: bool,
    language: Language,
}

impl Found {
    pub(crate) fn new(
        position: &AnyPosition,
        report: Report,
        asked: &SearchFields,
        language: Language,
    ) -> Found {
        let is_solved = report.moves.is_none() && !report.is_choice;
        let textbook = matches!(asked.algorithm, Algorithm::Minimax | Algorithm::AlphaBeta);
        Found {
            position: position.clone(),
            report,
            weak: asked.weak && is_solved,
            textbook: textbook && is_solved,
            has_words: asked.words,
            language,
        }
    }

    /// The same for people.
    pub fn verdict(&self) -> Verdict {
        let verdict = Verdict::new(&self.position, &self.report, self.weak);
        // Students hold these searches to the counts in their books, which are of the value alone.
        verdict.with_line_nodes(if self.textbook { self.report.line_nodes } else { 0 })
    }
}

impl Serialize for Found {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Worded<'a> {
            #[serde(flatten)]
            report: &'a Report,
            #[serde(skip_serializing_if = "Option::is_none")]
            words: Option<Words>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            passed_over: Vec<String>,
        }
        let (report, unused) = (&self.report, self.position.passed_over());
        if !self.has_words && unused.is_empty() {
            return report.serialize(serializer);
        }
        let words = self.has_words.then(|| self.verdict().words(self.language));
        let passed_over = unused.iter().map(|note| note.word(self.language)).collect();
        Worded { report, words, passed_over }.serialize(serializer)
    }
}
