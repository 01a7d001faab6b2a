//! Standard output and standard error.

mod output;
mod progress;
pub mod style;

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Write;

pub use output::Output;
pub use progress::Progress;

/// Names a fault on standard error.
pub fn error(message: impl Display) {
    tell("error", style::BAD, &message.to_string());
}

/// Says something on standard error that is no fault.
pub fn note(message: impl Display) {
    tell("note", style::STRONG, &message.to_string());
}

fn tell(label: &str, style: anstyle::Style, message: &str) {
    let lines: Vec<_> = message.lines().map(printable).collect();
    let text = format!("{style}{label}:{style:#} {}\n", lines.join("\n"));
    // If standard error is gone, there is nowhere left to complain.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// A user's text with its control characters spelled out, so that it cannot drive the terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.into();
    }
    let spell = |c: char| if c.is_control() { c.escape_debug().collect() } else { c.to_string() };
    text.chars().map(spell).collect()
}
