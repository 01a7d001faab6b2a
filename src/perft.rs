//! `plyward perft`

use plyward::any::AnyGame;
use plyward::{ReadOptions, Request};

/// Count the move sequences of a given length
#[derive(clap::Args)]
pub struct Args {
    /// The game; `plyward games` lists them
    game: String,
    /// How many plies to play
    depth: u32,
    /// Where to begin
    #[arg(default_value = "start")]
    position: String,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let position = AnyGame::from_name(&args.game)?.read(&args.position, &ReadOptions::default())?;
    println!("{}", position.perft(args.depth, &Request::new())?);
    Ok(())
}
