//! What `solve`, `analyze`, `choose` and `review` share: running a search on one position or on a file.

mod check;
mod file;
mod finished;
mod plan;
mod printer;

use std::path::Path;

use plyward::any::{AnyPosition, Report};
use plyward_service::figures;

pub use plan::Job;

use crate::rows::{self, Given};
use crate::stored;
use crate::terminal::{Output, Progress, word};
use crate::view::page::Page;

pub fn run(job: &Job) -> anyhow::Result<()> {
    let game = job.task.game()?;
    match rows::given(&job.task, &game, job.input)? {
        Given::File(file) => file::run(job, &game, file),
        Given::Position(position) => run_one(job, &position, None),
    }
}

/// Only a solve has a checkpoint.
pub fn run_one(job: &Job, position: &AnyPosition, checkpoint: Option<&Path>) -> anyhow::Result<()> {
    let mut watcher = Progress::start().map(|mut progress| {
        let mut forecast = figures::Forecast::default();
        move |report: &Report| {
            progress.show(|seconds| {
                let Report { nodes, bounds, .. } = report;
                let mut parts = vec![figures::duration(seconds), figures::proven_so_far(bounds)];
                parts.extend(figures::winning_so_far(report));
                parts.extend(forecast.after(report, seconds));
                parts.extend([figures::nodes(*nodes), figures::speed(*nodes, seconds)]);
                parts
            });
        }
    });
    let solver = &mut job.limits.solver();
    let found = match checkpoint {
        None => job.search(solver, position, watcher)?,
        Some(_) => stored::keeping(checkpoint, move |checkpoint| {
            let watcher = &mut |report: &Report| watcher.iter_mut().for_each(|watch| watch(report));
            job.task.solve_keeping(position, solver, checkpoint, None, watcher)
        })?,
    };
    let mut out = Output::new();
    if job.input.json {
        out.json(&found)?;
        return out.flush();
    }
    out.write(&Page::new(&found, out.paint()).whole())?;
    if let Some(numbering) = job.task.numbering() {
        out.line(format_args!("\n{}", word(&numbering)))?;
    }
    out.flush()
}
