//! `plyward play`

mod keyboard;
mod session;

use clap::ValueEnum;
use plyward::{Level, Player};

use crate::args::{PositionArgs, fresh_seed};
use session::Session;

const EXAMPLES: &str = "\
At the prompt, type a move, or hint, why, undo, moves, help or quit.

Examples:
  plyward play tictactoe
  plyward play connect4 --level 8 --side second
  plyward play othello f5d6 --seed 7";

/// Play a game against the engine
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How well the engine plays, from 1 to 10
    #[arg(long, value_name = "N", default_value = "5")]
    level: Level,
    /// Your side [default: the one to move]
    #[arg(long)]
    side: Option<Side>,
    /// The same seed gives the same replies [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    start: PositionArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    First,
    Second,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let start = args.start.position()?;
    let user = match args.side {
        Some(Side::First) => Player::First,
        Some(Side::Second) => Player::Second,
        None => start.to_move(),
    };
    let mut session = Session::new(start, user, args.level, args.seed.unwrap_or_else(fresh_seed));
    // Whatever ends the game, its record is not lost.
    let played = session.play(&mut keyboard::Keyboard::open()?);
    session.print_record(&args.start.game, &args.start.read.flags())?;
    played
}
