//! `plyward book`

use std::path::PathBuf;
use std::time::Instant;

use plyward::{Headway, ReadOptions, Stop};
use plyward_service::{Operation, Query, figures};

use crate::app::App;
use crate::args::{CheckpointArg, SearchArgs};
use crate::stored;
use crate::terminal::{Output, Progress, word};

const EXAMPLES: &str = "\
The work is kept in the output, unless --checkpoint names another file, and goes on from there.
The limits are for the whole run.

Examples:
  plyward book {game} --plies 4 --output opening.book";

/// Solve an opening ahead of time, for --book
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game, with its size if it has several
    game: String,
    /// Solve every position within N plies of the start
    #[arg(long, value_name = "N")]
    plies: u32,
    /// The book to write
    #[arg(long, short, value_name = "F")]
    output: PathBuf,
    #[command(flatten)]
    checkpoint: CheckpointArg,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: SearchArgs,
}

pub fn run(app: &App, args: &Args) -> anyhow::Result<()> {
    let Args { plies, output, checkpoint, limits, .. } = args;
    let mut query = Query::new(Operation::Solve);
    query.game = Some(args.game.clone());
    let (task, started, mut progress) =
        (limits.task(app, query)?, Instant::now(), Progress::start());
    let start = task.game()?.read("start", &ReadOptions::default())?;
    stored::check_output(output, &[])?;
    let kept_in = checkpoint.file().unwrap_or(output);
    let (book, nodes, stopped) = stored::keeping(Some(kept_in), |checkpoint| {
        let checkpoint = checkpoint.expect("a file is named");
        task.make_book(&start, *plies, &mut limits.solver(), checkpoint, &mut |so_far| {
            let Headway { nodes, positions, total, .. } = so_far;
            let [done, total] = [positions, total.unwrap_or(0)].map(figures::grouped);
            let done = message!("positions-solved", done = done, total = total);
            let parts = |seconds| {
                vec![figures::duration(seconds), done.clone(), figures::speed(nodes, seconds)]
            };
            progress.iter_mut().for_each(|progress| progress.show(parts));
        })
    })?;
    drop(progress);
    if stopped.is_none() && kept_in != output {
        stored::replace(output, &book.to_bytes())?;
    }

    let (file, mut out) =
        ((if stopped.is_none() { output } else { kept_in }).display().to_string(), Output::new());
    if args.json {
        out.json(&serde_json::json!({
            "game": start.game_name(), "plies": plies, "output": file, "positions": book.positions(),
            "solved": book.solved(), "stopped": stopped.map(Stop::name), "nodes": nodes,
            "seconds": started.elapsed().as_secs_f64(),
        }))?;
    } else {
        let [done, total] =
            [book.solved(), book.positions()].map(|count| figures::grouped(count as u64));
        out.line(word(&match stopped {
            None => message!("book-written", file = file, total = total),
            Some(_) => message!("book-unfinished", file = file, done = done, total = total),
        }))?;
    }
    out.flush()
}
