//! A file on every core. The workers parse, search and format; only printing is done in turn.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use plyward::ReadOptions;
use plyward::any::{AnyGame, AnySolver, Report};
use plyward_batch::{Live, Pool, Ready};
use plyward_input::{Note, Row};

use super::check::Check;
use super::printer::Printer;
use super::{Goal, Job};
use crate::interrupt;
use crate::rows::{self, Entry, InputFile};
use crate::terminal::style::Paint;
use crate::view::{View, words};

/// An [`Entry`] that has been worked on.
pub enum Finished {
    Answer { line: u64, text: String, nodes: u64, check: Option<Check> },
    BadRow { line: u64, message: String },
    Note(Note),
    Fault(std::io::Error),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Json,
    /// A row for each position.
    Table,
    /// Everything, for a file of one position.
    Page,
}

/// For the progress line: the nodes and bounds so far of slow rows, by line, until they are printed.
#[derive(Default)]
pub struct SlowRows(Mutex<BTreeMap<u64, (u64, String)>>);

impl SlowRows {
    pub fn lock(&self) -> MutexGuard<'_, BTreeMap<u64, (u64, String)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn run(job: &Job, path: &Path) -> anyhow::Result<()> {
    let (game, options) = (job.input.one.game()?, job.input.one.read.options());
    let file = InputFile::open(path)?;
    let slow_rows = SlowRows::default();
    let mut printer = Printer::new(job, &file, path, &slow_rows);
    let live = file.live;
    let mut entries = rows::entries(file, &game, &options).fuse();

    let mut top = Vec::new();
    let rows_in = |top: &[Entry]| top.iter().filter(|entry| matches!(entry, Entry::Row(_))).count();
    while !live
        && rows_in(&top) < 2
        && let Some(entry) = entries.next()
    {
        top.push(entry);
    }
    let layout = match rows_in(&top) {
        _ if job.input.json => Layout::Json,
        1 => Layout::Page,
        _ => Layout::Table,
    };
    printer.set_layout(layout);
    let entries = top.into_iter().chain(entries);

    let (paint, slow_rows) = (printer.paint(), printer.shows_progress().then_some(&slow_rows));
    let worker = || {
        // Rules of its own keep a worker off the cache lines that the others write to.
        let game = job.input.one.game().unwrap_or_else(|_| game.clone());
        let worker = Worker { job, game, options: &options, layout, paint, slow_rows };
        move |solver: &mut AnySolver, entry| worker.finish(solver, entry)
    };
    let mut pool = Pool::new(job.limits.threads(), job.limits.memory());
    if live {
        pool.run(Live::spawn(entries)?, worker, &mut printer, interrupt::token());
    } else {
        pool.run(Ready::new(entries), worker, &mut printer, interrupt::token());
    }
    printer.finish()
}

struct Worker<'a> {
    job: &'a Job<'a>,
    game: AnyGame,
    options: &'a ReadOptions,
    layout: Layout,
    paint: Paint,
    slow_rows: Option<&'a SlowRows>,
}

impl Worker<'_> {
    fn finish(&self, solver: &mut AnySolver, entry: Entry) -> Finished {
        match entry {
            Entry::Note(note) => Finished::Note(note),
            Entry::Fault(fault) => Finished::Fault(fault),
            Entry::Row(row) => self.answer(solver, &row).unwrap_or_else(|error| Finished::BadRow {
                line: row.line,
                message: error.to_string(),
            }),
        }
    }

    fn answer(&self, solver: &mut AnySolver, row: &Row) -> anyhow::Result<Finished> {
        let Worker { job, paint, .. } = *self;
        let line = row.line;
        let position = row.position(&self.game, self.options)?;
        let watcher = self.slow_rows.map(|slow_rows| {
            move |so_far: &Report| {
                slow_rows.lock().insert(line, (so_far.nodes, words::proven_so_far(so_far)));
            }
        });
        let mut report = job.search(solver, &position, watcher)?;
        report.input_line = Some(line);
        let weak = job.goal == Goal::Weak;
        let check = job.check.then(|| Check::new(row.expected.as_ref(), &report, weak));
        let view = View::new(&position, &report, job.goal, paint);
        let text = match self.layout {
            Layout::Json => json_line(&report, check.as_ref()),
            Layout::Table => view.row(line),
            Layout::Page => view.page(),
        };
        Ok(Finished::Answer { line, text, nodes: report.nodes, check })
    }
}

fn json_line(report: &Report, check: Option<&Check>) -> String {
    let mut json = report.to_json();
    if let Some(check) = check {
        json.pop();
        json.extend([r#","agrees":"#, check.json(), "}"]);
    }
    json + "\n"
}
