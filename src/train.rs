//! `plyward train`

use std::path::PathBuf;
use std::time::{Duration, Instant};

use plyward::{Message, ReadOptions, Training, Weights};
use plyward_service::figures;

use crate::app::App;
use crate::args::{cores, units, weights};
use crate::terminal::{self, Output, Progress, printable, word};
use crate::{interrupt, stored};

const USUAL_TIME: Duration = Duration::from_secs(60);
/// Where there is no terminal to redraw a line on, progress is noted this often.
const NOTE_EVERY: Duration = Duration::from_secs(10);

const EXAMPLES: &str = "\
With no limit given, it trains for a minute. The file is written after each round of games, and
training goes on from it if it exists.

Examples:
  plyward train {game} --output mine.weights --time 10m
  plyward train {game} --output mine.weights --games 5000 --seed 7";

/// Learn an estimate from the game's own play, for --weights
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game, with its size if it has several
    game: String,
    /// The weights file to write, or to go on from
    #[arg(long, short, value_name = "F")]
    output: PathBuf,
    /// How long to play: 30s, 10m
    #[arg(long, value_name = "T", value_parser = units::duration)]
    time: Option<Duration>,
    /// How many more games to play
    #[arg(long, value_name = "N", value_parser = units::count)]
    games: Option<u64>,
    /// The nodes to search for each move [default: 1000]
    #[arg(long, value_name = "N", value_parser = units::count)]
    nodes: Option<u64>,
    /// With --games, the same seed gives the same weights
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// The most threads to use [default: every core]
    #[arg(long, value_name = "N", value_parser = units::threads)]
    threads: Option<usize>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(app: &App, args: &Args) -> anyhow::Result<()> {
    let game = app.service.registry().find(&args.game)?;
    let (start, cancel) =
        (game.read("start", &ReadOptions::default())?, interrupt::token().child());
    let mut training = Training::new(game.name()).seed(args.seed).cancel(&cancel);
    training = training.threads(args.threads.unwrap_or_else(cores));
    training = args
        .time
        .or(args.games.is_none().then_some(USUAL_TIME))
        .into_iter()
        .fold(training, Training::time);
    training = args.games.into_iter().fold(training, Training::games);
    training = args.nodes.into_iter().fold(training, Training::nodes);
    if args.output.exists() {
        let earlier = weights::read(&args.output, &game)?;
        terminal::note(message!("train-resumes", games = figures::grouped(earlier.games())));
        training = training.resume(Weights::clone(&earlier));
    }

    let (started, mut line) = (Instant::now(), Progress::start());
    let (mut next_note, mut saved, mut error) = (NOTE_EVERY, Ok(()), None);
    let weights = start.train(&training, |progress| {
        if let Some(weights) = progress.weights {
            (saved, error) = (stored::replace(&args.output, &weights.to_bytes()), progress.error);
        }
        if saved.is_err() {
            cancel.cancel();
        }
        let parts = |seconds| {
            let games = message!("train-games", games = figures::grouped(progress.games));
            let error =
                progress.error.map(|error| message!("train-error", error = format!("{error:.3}")));
            [figures::duration(seconds), games].into_iter().chain(error).collect()
        };
        if let Some(line) = &mut line {
            line.show(parts);
        } else if started.elapsed() > next_note {
            next_note += NOTE_EVERY;
            terminal::note(Message::joined(" · ", parts(started.elapsed().as_secs_f64())));
        }
    })?;
    drop(line);
    saved.and_then(|()| stored::replace(&args.output, &weights.to_bytes()))?;

    let (file, games, mut out) =
        (args.output.display().to_string(), weights.games(), Output::new());
    if args.json {
        let seconds = started.elapsed().as_secs_f64();
        out.json(&serde_json::json!({
            "game": game.name(), "output": file, "games": games, "error": error, "seconds": seconds,
        }))?;
    } else {
        out.line(word(&message!(
            "train-done",
            games = figures::grouped(games),
            file = printable(&file)
        )))?;
    }
    out.flush()
}
