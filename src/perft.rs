//! `plyward perft`

use plyward::Request;
use plyward::any::AnyGame;

use crate::args::{ReadArgs, position_text};
use crate::terminal::Output;

const EXAMPLES: &str = "\
Examples:
  plyward perft othello 8
  plyward perft connect4 5 4453";

/// Count the move sequences of a given length
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game; `plyward games` lists them
    game: String,
    /// How many plies to play; a pass is a ply, and a game that ends sooner counts as one
    depth: u32,
    /// Where to begin
    #[arg(default_value = "start", allow_hyphen_values = true, value_parser = position_text)]
    position: String,
    #[command(flatten)]
    read: ReadArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let position = AnyGame::from_name(&args.game)?.read(&args.position, &args.read.options())?;
    let count = position.perft(args.depth, &Request::new())?;
    Output::print(format_args!("{count}\n"))
}
