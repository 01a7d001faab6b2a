//! `plyward review`

use std::path::PathBuf;

use plyward::any::AnyPosition;
use plyward_service::operations::review::Reviewed;
use plyward_service::{Answer, Operation, figures};

use crate::app::App;
use crate::args::{InputArgs, SearchArgs};
use crate::job::{self, Job};
use crate::terminal::{self, Output, Progress};
use crate::view;
use crate::{rows, stored};

const EXAMPLES: &str = "\
A game is its list of moves, or a record. With no limit given, each takes under 10 s:
the end is proven as far back as time allows, and the rest is estimated.

Examples:
  plyward review {game} --file games.txt
  plyward review {game} --file game.txt --output review.html";

/// Judge every move of whole games
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write the review as one HTML file; further games of a file get numbered ones
    #[arg(long, short, value_name = "F", value_parser = html_file, conflicts_with = "json")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    limits: SearchArgs,
    /// Stop N plies ahead and estimate
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
}

pub fn html_file(name: &str) -> Result<PathBuf, &'static str> {
    let is_html = [".html", ".htm"].iter().any(|end| name.to_ascii_lowercase().ends_with(end));
    is_html.then(|| name.into()).ok_or("end the file's name in .html")
}

pub fn run(app: &App, args: &Args) -> anyhow::Result<()> {
    let Args { output, input, limits, depth } = args;
    let mut query = input.one.query(Operation::Review);
    query.depth = *depth;
    let job = Job { task: limits.task(app, query)?, input, limits, check: false };
    if input.file.is_some() && output.is_none() {
        return job::run(&job);
    }
    let (mut solver, mut count) = (limits.solver(), 0);
    let mut review = |game: &AnyPosition| {
        let watcher = Progress::start().map(|mut progress| {
            move |so_far: &Reviewed| {
                progress.show(|seconds| {
                    vec![figures::duration(seconds), view::review::moves_done(so_far)]
                });
            }
        });
        job.review(&mut solver, game, watcher)
    };
    rows::each(&job.task, input, |_, game, out: &mut Output| {
        let reviewed = review(game)?;
        let Some(first) = output else {
            return match input.json {
                true => out.json(&Answer::Reviewed(reviewed)),
                false => out.write(&view::review::page(&reviewed, out.paint())),
            };
        };
        count += 1;
        let path = stored::numbered(first, count);
        stored::replace(&path, reviewed.html().as_bytes())?;
        terminal::note(message!("wrote", file = path.display().to_string()));
        Ok(())
    })
}
