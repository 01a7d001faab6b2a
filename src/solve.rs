//! `plyward solve`

use plyward_service::Operation;
use plyward_service::operations::search::Algorithm;

use crate::app::App;
use crate::args::{CheckpointArg, InputArgs, SearchArgs, choice};
use crate::job::{self, Job};
use crate::rows;

const EXAMPLES: &str = "\
Examples:
  plyward solve {game} {position}
  plyward solve {game} --time 100ms
  plyward solve {game} {position} --json
  plyward solve {game} --file positions.txt --check
  plyward solve {written}";

/// Find the exact value, a best move and the line of best play
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The search to use; all give the same answer
    #[arg(long, value_name = "NAME", default_value = "tuned", value_parser = choice::<Algorithm>())]
    algorithm: Algorithm,
    /// Skip the move and the line
    #[arg(long)]
    value_only: bool,
    /// Find only who wins, as 1, 0 or -1
    #[arg(long)]
    weak: bool,
    /// Compare with the answers that the file carries, and print the tally
    #[arg(long, requires = "file", conflicts_with = "position")]
    check: bool,
    #[command(flatten)]
    checkpoint: CheckpointArg,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    limits: SearchArgs,
}

pub fn run(app: &App, args: &Args) -> anyhow::Result<()> {
    let Args { input, limits, check, .. } = args;
    let mut query = input.one.query(Operation::Solve);
    query.search.algorithm = args.algorithm;
    query.search.value_only = args.value_only;
    query.search.weak = args.weak;
    let job = Job { task: limits.task(app, query)?, input, limits, check: *check };
    match args.checkpoint.file() {
        Some(checkpoint) => job::run_one(&job, &rows::only(&job.task, input)?, Some(checkpoint)),
        None => job::run(&job),
    }
}
