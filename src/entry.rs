//! The ways into the command.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use plyward::any::Registry;

use crate::app::App;
use crate::{cli, exit, interrupt};

/// Runs the command on the process's arguments, with the games of `registry`. Its help and its
/// output call the program by the name of its file.
///
/// This takes over Ctrl-C for the rest of the process, so call it as a program's `main`.
pub fn main(registry: Registry) -> ExitCode {
    let path = std::env::args_os().next().unwrap_or_default();
    let program = Path::new(&path).file_stem().and_then(|name| name.to_str());
    start(&App::new(registry, program.unwrap_or("plyward")), std::env::args_os()).into()
}

/// Runs `plyward` with the built-in games, and returns its exit status. The first argument is the
/// program's name.
///
/// This takes over Ctrl-C for the rest of the process, so call it as a program's `main`.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    run_with(Registry::built_in(), arguments)
}

/// As [`run`], with the games of `registry`.
pub fn run_with(registry: Registry, arguments: impl IntoIterator<Item = OsString>) -> u8 {
    start(&App::new(registry, "plyward"), arguments)
}

fn start(app: &App, arguments: impl IntoIterator<Item = OsString>) -> u8 {
    interrupt::install();
    exit::status(cli::run(app, &arguments.into_iter().collect::<Vec<_>>()))
}
