//! `plyward play`

mod advice;
mod keyboard;
mod session;

use clap::ValueEnum;
use plyward::{Level, Player};
use plyward_service::Operation;

use crate::app::App;
use crate::args::weights::WeightsArg;
use crate::args::{BookArg, PositionArgs, ProofArg};
use crate::terminal::{Output, word};
use crate::view::text::quoted;
use session::Session;

const EXAMPLES: &str = "\
At the prompt, type a move, or hint, why, undo, moves, help or quit.

Examples:
  plyward play {game}
  plyward play {game} --level 8 --side second
  plyward play {game} {position} --seed 7";

/// Play a game against the engine
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How well the engine plays, from 1 to 10
    #[arg(long, value_name = "N", default_value = "5")]
    level: Level,
    /// Your side [default: the one to move, or the one that a proof plays against]
    #[arg(long)]
    side: Option<Side>,
    /// The same seed gives the same replies [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    weights: WeightsArg,
    #[command(flatten)]
    book: BookArg,
    #[command(flatten)]
    proof: ProofArg,
    #[command(flatten)]
    start: PositionArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    First,
    Second,
}

pub fn run(app: &App, args: &Args) -> anyhow::Result<()> {
    let mut query = args.start.query(Operation::Move);
    query.level = Some(args.level.number());
    query.seed = Some(args.seed.unwrap_or_else(|| app.service.fresh_seed()));
    query.search.book = Some(true);
    args.book.ask_in(&mut query);
    let engine = args.proof.give_to(args.book.give_to(args.weights.give_to(app.task(query)?)?)?)?;
    let start = match engine.proof().filter(|_| args.start.position.is_none()) {
        Some((_, root)) => root.clone(),
        None => crate::rows::position(&engine, &engine.game()?)?,
    };
    let proven: Vec<_> = engine.proof().iter().flat_map(|(proof, _)| proof.players()).collect();
    let user = match (args.side, &proven[..]) {
        (Some(Side::First), _) => Player::First,
        (Some(Side::Second), _) => Player::Second,
        (None, [engine]) => engine.other(),
        (None, _) => start.to_move(),
    };
    let adviser = advice::Adviser::new(app, &args.start.game, &args.book, Output::new().paint())?;
    let mut session = Session::new(adviser, engine, start, user);
    // Whatever ends the game, its record is not lost.
    let played = session.play(&mut keyboard::Keyboard::open()?);
    let (game, record) = (quoted(&args.start.game), quoted(&session.position().transcript()));
    let command = format!("{} solve {game} {record}{}", app.program, args.start.read.flags());
    Output::print(format_args!("\n{}\n  {command}\n", word(&message!("record"))))?;
    played
}
