//! What `solve` and `analyze` share: running a search on one position or on a file.

mod check;
mod file;
mod printer;

use plyward::any::{AnyPosition, AnySolver, Report};
use plyward::{Error, Request};

use crate::args::{InputArgs, SearchArgs};
use crate::terminal::{Output, Progress};
use crate::view::{View, words};

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Solve,
    /// Solve for the winner alone.
    Weak,
    Analyze,
}

pub struct Job<'a> {
    pub input: &'a InputArgs,
    pub limits: &'a SearchArgs,
    pub goal: Goal,
    pub request: Request,
    pub check: bool,
}

impl Job<'_> {
    pub fn run(&self) -> anyhow::Result<()> {
        if let Some(path) = &self.input.file {
            return file::run(self, path);
        }
        let position = self.input.one.position()?;
        let watcher = Progress::start().map(|mut progress| {
            move |so_far: &Report| {
                let proven = words::proven_so_far(so_far);
                progress
                    .show(|seconds| format!("{} · {proven}", words::pace(so_far.nodes, seconds)));
            }
        });
        let report = self.search(&mut self.limits.solver(), &position, watcher)?;
        let mut out = Output::new();
        if self.input.json {
            out.line(report.to_json())?;
        } else {
            out.write(&View::new(&position, &report, self.goal, out.paint()).page())?;
        }
        out.flush()
    }

    fn search(
        &self,
        solver: &mut AnySolver,
        position: &AnyPosition,
        watcher: Option<impl FnMut(&Report)>,
    ) -> Result<Report, Error> {
        match (self.goal, watcher) {
            (Goal::Analyze, None) => solver.analyze(position, &self.request),
            (Goal::Analyze, Some(watch)) => solver.analyze_watched(position, &self.request, watch),
            (_, None) => solver.solve(position, &self.request),
            (_, Some(watch)) => solver.solve_watched(position, &self.request, watch),
        }
    }
}
