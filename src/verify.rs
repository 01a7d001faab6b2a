//! `plyward verify`

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use plyward::{Message, Proof, Request};
use plyward_service::figures;
use plyward_service::operations::proof::Claimed;
use plyward_service::units::DEFAULT_MEMORY;
use serde::Serialize;

use crate::app::App;
use crate::args::units;
use crate::exit::{self, Quiet};
use crate::terminal::{self, Output, Progress, word};
use crate::view::text::shortened;
use crate::{interrupt, stored};

const EXAMPLES: &str = "\
The exit status is 1 unless every proof holds.

Examples:
  plyward verify win.proof
  plyward verify *.proof --json";

/// Check a proof by the rules alone
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files that the prove command wrote, or - for standard input
    #[arg(required = true, value_name = "F")]
    files: Vec<PathBuf>,
    /// The most time for each proof: 100ms, 2s, 5m
    #[arg(long, value_name = "T", value_parser = units::duration)]
    time: Option<Duration>,
    /// The most positions for each proof: 50000, 2M
    #[arg(long, value_name = "N", value_parser = units::count)]
    nodes: Option<u64>,
    /// The most that a proof and its check may take: 64MB, 4GB [default: 1GB]
    #[arg(long, value_name = "SIZE", value_parser = units::size)]
    memory: Option<usize>,
    /// Taken as by the other commands; a check uses one thread
    #[arg(long, value_name = "N", value_parser = units::threads, hide = true)]
    threads: Option<usize>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Holds {
    valid: bool,
    #[serde(flatten)]
    claimed: Claimed,
    positions: u64,
    seconds: f64,
}

pub fn run(app: &App, args: &Args) -> anyhow::Result<()> {
    let (mut out, mut all_hold) = (Output::new(), true);
    for path in args.files.iter().take_while(|_| !interrupt::happened()) {
        let (file, mut subject) = (path.display().to_string(), None);
        match check(app, args, path, &mut subject) {
            Ok(holds) if args.json => out.json(&holds)?,
            Ok(Holds { claimed, positions, seconds, .. }) => {
                let (game, position) = subject.unwrap_or_default();
                let subject = format!("{game} {}", shortened(&position, 80));
                let (positions, time) = (figures::grouped(positions), figures::duration(seconds));
                out.line(word(&message!(
                    "proof-holds",
                    file = file,
                    subject = subject,
                    claim = claimed.words
                )))?;
                out.line(word(&message!("proof-checked", positions = positions, time = time)))?;
            }
            Err(error) => {
                let (cause, (game, position)) = (exit::message_of(&error), subject.unzip());
                if args.json {
                    let error = cause.word(terminal::language());
                    out.json(&serde_json::json!({"valid": false, "game": game, "position": position, "error": error}))?;
                }
                out.flush()?;
                terminal::error(Message::joined(": ", [file.into(), cause]));
                all_hold = false;
            }
        }
        out.flush()?;
    }
    if all_hold { Ok(()) } else { Err(Quiet::Failed.into()) }
}

/// `subject` gets the game and the position, as soon as they are read.
fn check(
    app: &App,
    args: &Args,
    path: &Path,
    subject: &mut Option<(String, String)>,
) -> anyhow::Result<Holds> {
    let (started, memory) = (Instant::now(), args.memory.unwrap_or(DEFAULT_MEMORY));
    let proof: Proof = stored::read_proof(path, memory)?;
    *subject = Some((proof.game().to_owned(), proof.position().to_owned()));
    let position =
        app.service.registry().find(proof.game())?.read(proof.position(), &proof.read_options())?;
    let request =
        args.time.into_iter().fold(Request::new().cancel(interrupt::token()), Request::time);
    let (request, mut progress) =
        (args.nodes.into_iter().fold(request, Request::nodes), Progress::start());
    let verified = position.verify(&proof, &request, memory, |positions, share| {
        let (positions, percent) = (figures::grouped(positions), format!("{:.0}", 100.0 * share));
        let done = message!("positions-checked", positions = positions, percent = percent);
        progress
            .iter_mut()
            .for_each(|line| line.show(|seconds| vec![figures::duration(seconds), done.clone()]));
    })?;
    let (claimed, seconds) = (Claimed::new(&proof, &position), started.elapsed().as_secs_f64());
    Ok(Holds { valid: true, claimed, positions: verified.positions, seconds })
}
