//! The command's few colours. Nothing is told by colour alone.

use anstyle::{AnsiColor, Style};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GUESS: Style = AnsiColor::Yellow.on_default().italic();
pub const FIRST: Style = AnsiColor::Red.on_default().bold();
pub const SECOND: Style = AnsiColor::Cyan.on_default().bold();

/// Whether styles are shown on standard output.
#[derive(Clone, Copy)]
pub struct Paint(pub bool);

impl Paint {
    /// The text in this style, or as it is.
    pub fn with(self, style: Style, text: impl std::fmt::Display) -> String {
        if self.0 { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}
