//! `plyward prove`

use std::path::PathBuf;
use std::time::Instant;

use plyward::Headway;
use plyward::any::AnyPosition;
use plyward_service::operations::proof::Claimed;
use plyward_service::{Operation, figures};
use serde::Serialize;

use crate::app::App;
use crate::args::{CheckpointArg, InputArgs, SearchArgs};
use crate::rows::{self, Numbered};
use crate::stored;
use crate::terminal::{Output, Progress, word};

const EXAMPLES: &str = "\
A proof is a strategy that the verify command checks by the rules alone. That of who wins is far
smaller than that of the exact value, which needs a strategy for each player.

Examples:
  plyward prove {game} {position} --output value.proof
  plyward prove {game} {position} --weak --output win.proof --checkpoint work.book";

/// Write a proof of the exact value, or of who wins
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to write; further positions of a file get numbered ones
    #[arg(long, short, value_name = "F")]
    output: PathBuf,
    /// Prove only who wins
    #[arg(long)]
    weak: bool,
    #[command(flatten)]
    checkpoint: CheckpointArg,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    limits: SearchArgs,
}

#[derive(Serialize)]
struct Proved {
    #[serde(flatten)]
    claimed: Claimed,
    output: String,
    bytes: usize,
    nodes: u64,
    seconds: f64,
}

pub fn run(app: &App, args: &Args) -> anyhow::Result<()> {
    let Args { output, weak, checkpoint, input, limits } = args;
    let mut query = input.one.query(Operation::Solve);
    query.search.weak = *weak;
    let (task, mut solver, mut count) = (limits.task(app, query)?, limits.solver(), 0);
    let mut prove = |input_line, position: &AnyPosition, out: &mut Output| {
        count += 1;
        let (path, started, mut progress) =
            (stored::numbered(output, count), Instant::now(), Progress::start());
        stored::check_output(
            &path,
            &[checkpoint.file(), input.file.as_deref(), limits.book.file()],
        )?;
        let (proof, nodes) = stored::keeping(checkpoint.file(), |checkpoint| {
            task.prove(
                position,
                &mut solver,
                checkpoint,
                &mut |Headway { nodes, positions, .. }| {
                    let done =
                        message!("positions-proven", positions = figures::grouped(positions));
                    let parts = |seconds| {
                        vec![figures::duration(seconds), done.clone(), figures::nodes(nodes)]
                    };
                    progress.iter_mut().for_each(|progress| progress.show(parts));
                },
            )
        })?;
        drop(progress);
        let (bytes, claimed) = (proof.to_bytes(), Claimed::new(&proof, position));
        stored::replace(&path, &bytes)?;
        let (output, bytes, seconds) =
            (path.display().to_string(), bytes.len(), started.elapsed().as_secs_f64());
        if input.json {
            return out.json(&Numbered {
                input_line,
                answer: Proved { claimed, output, bytes, nodes, seconds },
            });
        }
        let bytes = figures::grouped(bytes as u64);
        out.line(word(&message!(
            "proof-written",
            file = output,
            claim = claimed.words,
            bytes = bytes
        )))
    };
    if checkpoint.file().is_none() {
        return rows::each(&task, input, prove);
    }
    let mut out = Output::new();
    prove(None, &rows::only(&task, input)?, &mut out).and_then(|()| out.flush())
}
