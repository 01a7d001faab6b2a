//! The answers that files carry.

use std::fmt;

use plyward::any::Report;
use plyward::{Number, Winner, quoted};

/// What a file says of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// The score for the player to move, as in Pons's files and OBF.
    Score(Number),
    /// The score for the first player.
    Value(Number),
    /// Who wins, as in UCI's Connect Four set.
    Winner(Winner),
    /// Only whether the first player wins, as in UCI's tic-tac-toe set.
    FirstWins(bool),
    /// Text that is no number, where a score belongs.
    BadNumber(String),
    /// Text that is no known label, where one belongs.
    BadLabel(String),
}

impl Expected {
    /// Whether the report agrees, or `None` if it proves too little to tell. With `weak`, the
    /// report's scores are only signs.
    pub fn agrees(&self, report: &Report, weak: bool) -> Option<bool> {
        let sign = |number: &Number| number.to_f64().partial_cmp(&0.0);
        let compare = |expected: &Number, found: &Option<Number>| {
            let found = found.as_ref().filter(|_| report.exact)?;
            Some(if weak { sign(found) == sign(expected) } else { found == expected })
        };
        match self {
            Expected::Score(score) => compare(score, &report.score),
            Expected::Value(value) => compare(value, &report.value),
            Expected::Winner(winner) => Some(report.winner? == *winner),
            Expected::FirstWins(wins) => Some((report.winner? == Winner::First) == *wins),
            Expected::BadNumber(_) | Expected::BadLabel(_) => None,
        }
    }

    /// The cause and the mend, if this answer could not be read.
    pub fn fault(&self) -> Option<String> {
        let mend = match self {
            Expected::BadNumber(_) => "a number",
            Expected::BadLabel(_) => "win, loss, draw, positive or negative",
            _ => return None,
        };
        Some(format!("cannot read the answer {self}; write {mend}, or leave it empty"))
    }

    /// One of UCI's labels, which speak of the first player.
    pub(crate) fn from_label(label: &str) -> Option<Expected> {
        if !label.ends_with(|last: char| last.is_ascii_alphabetic()) {
            return None;
        }
        Some(match &*label.to_ascii_lowercase() {
            "win" => Expected::Winner(Winner::First),
            "loss" => Expected::Winner(Winner::Second),
            "draw" => Expected::Winner(Winner::Draw),
            "positive" | "true" => Expected::FirstWins(true),
            "negative" | "false" => Expected::FirstWins(false),
            _ => return None,
        })
    }

    /// The answer in a column of this name, if it is one that holds answers.
    fn from_column(name: &str, text: &str) -> Option<Expected> {
        let text = text.trim();
        // How spreadsheets, R and pandas write a missing value.
        let missing = ["", "na", "n/a", "#n/a", "nan", "null", "none"];
        if missing.iter().any(|mark| text.eq_ignore_ascii_case(mark)) {
            return None;
        }
        let bad_number = |_| Expected::BadNumber(text.to_owned());
        Some(match &*name.trim().to_ascii_lowercase() {
            "score" => text.parse().map_or_else(bad_number, Expected::Score),
            "value" => text.parse().map_or_else(bad_number, Expected::Value),
            "winner" if text.eq_ignore_ascii_case("first") => Expected::Winner(Winner::First),
            "winner" if text.eq_ignore_ascii_case("second") => Expected::Winner(Winner::Second),
            "winner" | "class" | "label" | "result" | "outcome" => {
                Expected::from_label(text).unwrap_or_else(|| Expected::BadLabel(text.to_owned()))
            }
            _ => return None,
        })
    }

    /// The most exact answer among named columns.
    pub(crate) fn from_columns(names: &[String], columns: &[String]) -> Option<Expected> {
        let named = || names.iter().zip(columns);
        // The solver's own output marks its estimates, which are no answers.
        if named().any(|(name, text)| name == "exact" && text.eq_ignore_ascii_case("false")) {
            return None;
        }
        let answers = named().filter_map(|(name, text)| Expected::from_column(name, text));
        // A column such as `label` may hold anything, so it is a fault only if no other has an answer.
        answers.min_by_key(|answer| match answer {
            Expected::Score(_) | Expected::Value(_) => 0,
            Expected::BadNumber(_) => 1,
            Expected::Winner(_) | Expected::FirstWins(_) => 2,
            Expected::BadLabel(_) => 3,
        })
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Expected::Score(score) => write!(f, "score {score}"),
            Expected::Value(value) => write!(f, "value {value}"),
            Expected::Winner(Winner::Draw) => f.write_str("a draw"),
            Expected::Winner(winner) => write!(f, "a win for the {} player", winner.name()),
            Expected::FirstWins(true) => f.write_str("a win for the first player"),
            Expected::FirstWins(false) => f.write_str("no win for the first player"),
            Expected::BadNumber(text) | Expected::BadLabel(text) => f.write_str(&quoted(text)),
        }
    }
}
