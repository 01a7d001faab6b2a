//! `plyward analyze`

use std::time::Duration;

use crate::args::{InputArgs, SearchArgs};
use crate::job::{Goal, Job};

const DEFAULT_TIME: Duration = Duration::from_secs(5);

const EXAMPLES: &str = "\
With no limit given, it thinks for up to 5 s about each position.

Examples:
  plyward analyze tictactoe X../.../...
  plyward analyze othello f5d6 --time 100ms
  plyward analyze gomoku --depth 2 --json";

/// Give the value of every legal move, proven or estimated
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    limits: SearchArgs,
    /// Stop N plies ahead and estimate
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let Args { input, limits, .. } = args;
    let request = match args.depth {
        Some(depth) => limits.request().depth(depth),
        None if limits.time.is_none() && limits.nodes.is_none() => {
            limits.request().time(DEFAULT_TIME)
        }
        None => limits.request(),
    };
    Job { input, limits, goal: Goal::Analyze, request, check: false }.run()
}
