//! The `plyward` command. It is a library only so that the Python wheel can carry it.

mod perft;

use std::ffi::OsString;

use clap::{Parser, Subcommand};

/// Tells who wins a two-player game position under best play, by how much, and why.
#[derive(Parser)]
#[command(name = "plyward", bin_name = "plyward", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Perft(perft::Args),
}

/// Runs the command and returns its exit status. The first argument is the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let result = match Cli::parse_from(arguments).command {
        Command::Perft(args) => perft::run(&args),
    };
    match result {
        Ok(()) => 0,
        Err(error) => {
            eprintln!("error: {error:#}");
            1
        }
    }
}
