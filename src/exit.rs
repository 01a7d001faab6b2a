//! From a command's result to its last message and its exit status.

use std::fmt;

use clap::error::ErrorKind;

use crate::{interrupt, terminal};

const SUCCESS: u8 = 0;
const FAILURE: u8 = 1;
const USAGE: u8 = 2;
pub const INTERRUPTED: u8 = 130;

/// An ending that needs no further message.
#[derive(Debug)]
pub enum Quiet {
    /// The faults have been named one by one already.
    Failed,
    /// Nobody reads standard output any more.
    PipeClosed,
}

impl fmt::Display for Quiet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Quiet::Failed => "some positions got no answer",
            Quiet::PipeClosed => "standard output is closed",
        })
    }
}

impl std::error::Error for Quiet {}

/// Wrong usage that the argument parser cannot see by itself.
pub fn usage(message: impl fmt::Display) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ArgumentConflict, format!("{message}\n")).into()
}

/// Prints the error, if there is one, and picks the exit status.
pub fn status(result: anyhow::Result<()>) -> u8 {
    if interrupt::happened() {
        return INTERRUPTED;
    }
    let Err(error) = result else { return SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        // `--help` comes this way too, and may meet a closed pipe.
        let _ = usage.print();
        return if usage.use_stderr() { USAGE } else { SUCCESS };
    }
    match error.downcast_ref() {
        Some(Quiet::PipeClosed) => SUCCESS,
        Some(Quiet::Failed) => FAILURE,
        None => {
            terminal::error(format_args!("{error:#}"));
            FAILURE
        }
    }
}
