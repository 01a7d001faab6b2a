//! `--check`: our answers against those that the file carries.

use std::fmt;

use plyward::any::Report;
use plyward_input::Expected;

use crate::view::words;

pub enum Check {
    Agrees,
    /// With a sentence that gives both answers.
    Differs(String),
    /// The search proved too little to tell.
    Undecided,
    /// The row's answer is mistyped. With the cause and the mend.
    Unreadable(String),
    /// The row carries no answer.
    Unlabelled,
}

impl Check {
    pub fn new(expected: Option<&Expected>, report: &Report, weak: bool) -> Check {
        let Some(expected) = expected else { return Check::Unlabelled };
        if let Some(fault) = expected.fault() {
            return Check::Unreadable(fault);
        }
        match expected.agrees(report, weak) {
            Some(true) => Check::Agrees,
            Some(false) => {
                let found = match (&report.score, &report.value) {
                    (Some(score), Some(value)) if report.exact => {
                        format!("score {score} (value {value})")
                    }
                    _ => words::proven_so_far(report),
                };
                Check::Differs(format!("the file says {expected}, but the search found {found}"))
            }
            None => Check::Undecided,
        }
    }

    /// The JSON field `agrees`.
    pub fn json(&self) -> &'static str {
        match self {
            Check::Agrees => "true",
            Check::Differs(_) => "false",
            Check::Undecided | Check::Unreadable(_) | Check::Unlabelled => "null",
        }
    }
}

#[derive(Default)]
pub struct Tally {
    agree: u64,
    differ: u64,
    undecided: u64,
    unreadable: u64,
    unlabelled: u64,
}

impl Tally {
    pub fn add(&mut self, check: &Check) {
        *match check {
            Check::Agrees => &mut self.agree,
            Check::Differs(_) => &mut self.differ,
            Check::Undecided => &mut self.undecided,
            Check::Unreadable(_) => &mut self.unreadable,
            Check::Unlabelled => &mut self.unlabelled,
        } += 1;
    }

    /// How many rows carried an answer.
    pub fn labelled(&self) -> u64 {
        self.agree + self.differ + self.undecided + self.unreadable
    }

    pub fn all_agree(&self) -> bool {
        self.agree == self.labelled()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} agree, {} differ", self.agree, self.labelled(), self.differ)?;
        if self.undecided > 0 {
            write!(f, ", {} not settled by the search", self.undecided)?;
        }
        if self.unreadable > 0 {
            write!(f, ", {} unreadable", self.unreadable)?;
        }
        if self.unlabelled > 0 {
            write!(f, "; {} more without an answer in the file", self.unlabelled)?;
        }
        Ok(())
    }
}
