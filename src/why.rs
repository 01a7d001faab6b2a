//! `plyward why`

use std::path::PathBuf;

use plyward_service::operations::explain::View;
use plyward_service::{Answer, Operation, figures};

use crate::app::App;
use crate::args::{InputArgs, SearchArgs};
use crate::rows::{self, Numbered};
use crate::terminal::{self, Progress};
use crate::{review, stored, view};

const EXAMPLES: &str = "\
With no limit given, it thinks for up to 5 s about each position.

Examples:
  plyward why {game} {position}
  plyward why {game} {position} --output why.html";

/// Tell why the best move is best: each defence, and the answer to each other move
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write one HTML file, whose branches open onto boards; further positions of a file get numbered ones
    #[arg(long, short, value_name = "F", value_parser = review::html_file, conflicts_with = "json")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    limits: SearchArgs,
}

pub fn run(app: &App, args: &Args) -> anyhow::Result<()> {
    let Args { output, input, limits } = args;
    let mut query = input.one.query(Operation::Why);
    query.explain.view = if output.is_some() { View::Html } else { View::Json };
    let (task, mut solver, mut count) = (limits.task(app, query)?, limits.solver(), 0);
    rows::each(&task, input, |input_line, position, out| {
        let mut progress = Progress::start();
        let mut show = |so_far: &Answer| {
            if let (Some(progress), Answer::Found(found)) = (&mut progress, so_far) {
                progress.show(|seconds| {
                    vec![figures::duration(seconds), figures::proven_so_far(&found.report.bounds)]
                });
            }
        };
        let Answer::Reasons(reasons) = task.answer_for(position, &mut solver, Some(&mut show))?
        else {
            unreachable!("the task asks why")
        };
        drop(progress);
        count += 1;
        if let Some(path) = output.as_ref().map(|first| stored::numbered(first, count)) {
            stored::replace(&path, reasons.html().as_bytes())?;
            terminal::note(message!("wrote", file = path.display().to_string()));
            return Ok(());
        } else if input.json {
            return out.json(&Numbered { input_line, answer: &reasons });
        }
        let gap = if count > 1 { "\n" } else { "" };
        out.write(&format!(
            "{gap}{}\n{}",
            view::draw(position, out.paint()),
            view::reasons(&reasons, out.paint())
        ))
    })
}
