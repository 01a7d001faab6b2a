//! The JSON of `why`: that of an analysis, with an `answer` to each move, and the `defences`.

use plyward::any::{MoveReport, Report};
use serde::{Serialize, Serializer};

use super::{Branch, Reasons};

#[derive(Serialize)]
struct Answered<'a> {
    #[serde(flatten)]
    found: &'a MoveReport,
    answer: Option<&'a str>,
}

#[derive(Serialize)]
struct Whole<'a> {
    #[serde(flatten)]
    report: Report,
    moves: Vec<Answered<'a>>,
    defences: Vec<Answered<'a>>,
}

fn answered(branch: &Branch) -> Vec<Answered<'_>> {
    branch.moves().iter().map(|found| Answered { found, answer: branch.answer(found) }).collect()
}

impl Serialize for Reasons {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (root, mut report) = (&self.branches[0], self.branches[0].report.clone());
        report.moves = None;
        let defences = self.defence.map_or(Vec::new(), |place| answered(&self.branches[place]));
        Whole { report, moves: answered(root), defences }.serialize(serializer)
    }
}
