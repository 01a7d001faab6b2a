//! The `plyward` command. It is a library only so that the Python wheel can carry it.

mod args;
mod exit;
mod interrupt;
mod job;
mod rows;
mod terminal;
mod view;

mod analyze;
mod completions;
mod csp;
mod explain;
mod games;
mod perft;
mod play;
mod quiz;
mod random;
mod serve;
mod solve;

use std::ffi::OsString;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  plyward solve tictactoe X.O/.X./...
  plyward analyze othello f5d6 --time 1s
  plyward explain tree '[[3,12,8],[2,4,6],[14,5,2]]'
  plyward play connect4 --level 4

`plyward COMMAND --help` has the flags and examples of each command.";

/// Tells who wins a two-player game position under best play, by how much, and why.
#[derive(Parser)]
#[command(name = "plyward", bin_name = "plyward", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Analyze(analyze::Args),
    Explain(explain::Args),
    Quiz(quiz::Args),
    Play(play::Args),
    Serve(serve::Args),
    Csp(csp::Args),
    Perft(perft::Args),
    Random(random::Args),
    Games(games::Args),
    Completions(completions::Args),
}

/// Runs the command and returns its exit status. The first argument is the program's name.
///
/// This takes over Ctrl-C for the rest of the process, so call it as a program's `main`.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    interrupt::install();
    let result = Cli::try_parse_from(arguments).map_err(Into::into).and_then(dispatch);
    exit::status(result)
}

fn dispatch(cli: Cli) -> anyhow::Result<()> {
    match cli.command {
        Command::Solve(args) => solve::run(&args),
        Command::Analyze(args) => analyze::run(&args),
        Command::Explain(args) => explain::run(args),
        Command::Quiz(args) => quiz::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Serve(args) => serve::run(&args),
        Command::Csp(args) => csp::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Random(args) => random::run(&args),
        Command::Games(args) => games::run(&args),
        Command::Completions(args) => completions::run(&args),
    }
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../README.zh-CN.md")]
struct ReadmeExamples;
