//! A line on standard error that shows how long work is going.

use std::time::{Duration, Instant};

use console::Term;

/// Quick work shows nothing.
const DELAY: Duration = Duration::from_millis(400);
const PERIOD: Duration = Duration::from_millis(90);

/// The line, which is wiped when this is dropped.
pub struct Progress {
    terminal: Term,
    started: Instant,
    next_draw: Duration,
    visible: bool,
}

impl Progress {
    /// `None` unless standard error is a terminal that can redraw a line.
    pub fn start() -> Option<Progress> {
        let terminal = Term::buffered_stderr();
        let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let started = Instant::now();
        (terminal.is_term() && !dumb).then_some(Progress {
            terminal,
            started,
            next_draw: DELAY,
            visible: false,
        })
    }

    /// Redraws the line if that is due. `text` gets the seconds since the start.
    pub fn show(&mut self, text: impl FnOnce(f64) -> String) {
        let elapsed = self.started.elapsed();
        if elapsed < self.next_draw {
            return;
        }
        self.next_draw = elapsed + PERIOD;
        self.visible = true;
        // Room is left for the echo of Ctrl-C, since a line that wraps cannot be wiped.
        let width = usize::from(self.terminal.size().1).saturating_sub(3).max(8);
        let text = text(elapsed.as_secs_f64());
        self.draw(&console::truncate_str(&super::printable(&text), width, "…"));
    }

    /// Makes way for other output.
    pub fn clear(&mut self) {
        if std::mem::take(&mut self.visible) {
            self.draw("");
        }
    }

    fn draw(&self, text: &str) {
        let Progress { terminal, .. } = self;
        // The work matters more than its progress line.
        let _ = terminal.clear_line().and(terminal.write_str(text)).and(terminal.flush());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
