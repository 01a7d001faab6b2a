//! `plyward choose`

use plyward_service::Operation;

use crate::app::App;
use crate::args::{InputArgs, ProofArg, SearchArgs};
use crate::job::{self, Job};

const EXAMPLES: &str = "\
With no limit given, it thinks for up to 1 s about each position.

Examples:
  plyward choose {game} {position}
  plyward choose {game} --time 50ms --json
  plyward choose {game} --file positions.txt --nodes 100k";

/// Find the move to play within a limit, proven where a proof is in reach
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
    #[command(flatten)]
    proof: ProofArg,
}

pub fn run(app: &App, args: &Args) -> anyhow::Result<()> {
    let Args { input, limits, depth, proof } = args;
    let mut query = input.one.query(Operation::Choose);
    query.depth = *depth;
    job::run(&Job { task: proof.give_to(limits.task(app, query)?)?, input, limits, check: false })
}
