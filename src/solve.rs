//! `plyward solve`

use clap::ValueEnum;
use plyward::Algorithm;

use crate::args::{InputArgs, SearchArgs};
use crate::job::{Goal, Job};

const EXAMPLES: &str = "\
Examples:
  plyward solve tictactoe X.O/.X./...
  plyward solve connect4 4435672114663352 --json
  plyward solve tree '[[3,12,8],[2,4,6],[14,5,2]]'
  plyward solve gomoku --time 100ms
  plyward solve connect4 --file positions.txt --check";

/// Find the exact value, a best move and the line of best play
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The search to use; all give the same answer
    #[arg(long, value_name = "NAME", default_value = "tuned")]
    algorithm: Search,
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
    input: InputArgs,
    #[command(flatten)]
    limits: SearchArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Search {
    Minimax,
    #[value(alias = "alpha-beta")]
    Alphabeta,
    Tuned,
    Retrograde,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let algorithm = match args.algorithm {
        Search::Minimax => Algorithm::Minimax,
        Search::Alphabeta => Algorithm::AlphaBeta,
        Search::Tuned => Algorithm::Tuned,
        Search::Retrograde => Algorithm::Retrograde,
    };
    let request = args.limits.request().algorithm(algorithm);
    let request = request.value_only(args.value_only).weak(args.weak);
    let goal = if args.weak { Goal::Weak } else { Goal::Solve };
    Job { input: &args.input, limits: &args.limits, goal, request, check: args.check }.run()
}
