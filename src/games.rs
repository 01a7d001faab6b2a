//! `plyward games`

use plyward::any::AnyGame;

use crate::terminal::Output;
use crate::terminal::style::{FAINT, STRONG};
use crate::view::words;

const EXAMPLES: &str = "\
Examples:
  plyward games";

/// List every game with its rules, options, score and an example
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

pub fn run(_: &Args) -> anyhow::Result<()> {
    let mut out = Output::new();
    let paint = out.paint();
    for (index, game) in AnyGame::catalogue().iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        out.line(format_args!("{gap}{}  {}", paint.with(STRONG, game.pattern), game.title))?;
        let facts = [("Rules", game.rules), ("Options", game.options), ("Score", game.score)];
        for (label, text) in facts.into_iter().filter(|(_, text)| !text.is_empty()) {
            out.write(&words::labelled(&paint.with(FAINT, label), text))?;
        }
        // Never wrapped, so that it can be pasted.
        let example = format!("plyward solve {} {}", game.name, words::quoted(game.example));
        out.line(format_args!("  {}     {example}", paint.with(FAINT, "Example")))?;
    }
    out.flush()
}
