//! `plyward completions`

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::terminal::Output;

const EXAMPLES: &str = "\
Examples:
  plyward completions bash > ~/.local/share/bash-completion/completions/plyward
  plyward completions fish > ~/.config/fish/completions/plyward.fish";

/// Print a script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "plyward", &mut script);
    Output::print(String::from_utf8_lossy(&script))
}
