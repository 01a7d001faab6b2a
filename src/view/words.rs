//! Numbers, times and lists in words.

use std::borrow::Cow;

use console::measure_text_width;
use plyward::any::Report;
use plyward::{Number, Stop};

use crate::terminal::printable;

/// `+3`, `0`, `-4`; with `~` before an estimate.
pub fn signed(number: &Number, exact: bool) -> String {
    let digits = number.to_string();
    let tilde = if exact { "" } else { "~" };
    let plus = if digits == "0" || digits.starts_with('-') { "" } else { "+" };
    [tilde, plus, &digits].concat()
}

/// What a pair of bounds proves, if anything.
pub fn range(bounds: &[Option<Number>; 2]) -> Option<String> {
    match bounds.each_ref().map(|end| end.as_ref().map(|end| signed(end, true))) {
        [Some(low), Some(high)] if low == high => Some(low),
        [Some(low), Some(high)] => Some(format!("from {low} to {high}")),
        [Some(low), None] => Some(format!("at least {low}")),
        [None, Some(high)] => Some(format!("at most {high}")),
        [None, None] => None,
    }
}

pub fn proven_so_far(report: &Report) -> String {
    range(&report.bounds).map_or("nothing proven yet".into(), |range| format!("value {range}"))
}

pub fn why_stopped(stop: Stop) -> &'static str {
    match stop {
        Stop::Time => "the time ran out",
        Stop::Nodes => "the node limit was reached",
        Stop::Depth => "the depth limit was reached",
        _ => "the search was interrupted",
    }
}

/// `1 move`, `2,000 moves`
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `549,946`
pub fn grouped(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

pub fn duration(seconds: f64) -> String {
    let whole = seconds as u64;
    match seconds {
        ..0.001 => format!("{:.0} µs", seconds * 1e6),
        ..0.01 => format!("{:.1} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        ..10.0 if seconds.fract() > 0.0 => format!("{seconds:.1} s"),
        ..60.0 => format!("{whole} s"),
        ..3600.0 => format!("{} min {} s", whole / 60, whole % 60),
        _ => format!("{} h {} min", whole / 3600, whole / 60 % 60),
    }
}

pub fn speed(nodes: u64, seconds: f64) -> String {
    match nodes as f64 / seconds {
        rate @ 1e6.. => format!("{:.1}M nodes/s", rate / 1e6),
        rate @ 1e3.. => format!("{:.0}k nodes/s", rate / 1e3),
        rate => format!("{rate:.0} nodes/s"),
    }
}

/// The time so far, the nodes and their rate.
pub fn pace(nodes: u64, seconds: f64) -> String {
    [duration(seconds), counted(nodes, "node"), speed(nodes, seconds)].join(" · ")
}

/// A user's text, made printable and cut to about so many characters.
pub fn shortened(text: &str, most: usize) -> Cow<'_, str> {
    let cut = (text.len() > most).then(|| text.char_indices().nth(most)).flatten();
    match cut {
        Some((end, _)) => format!("{}…", printable(&text[..end])).into(),
        None => printable(text),
    }
}

/// A label and its text, which is wrapped to 80 columns and hangs beside it.
pub fn labelled(label: &str, text: &str) -> String {
    const INDENT: usize = 14;
    let mut lines =
        format!("  {}", console::pad_str(label, INDENT - 3, console::Alignment::Left, None));
    let mut column = INDENT - 1;
    for word in text.split(' ') {
        let width = 1 + measure_text_width(word);
        if column >= INDENT && column + width > 80 {
            column = INDENT - 1;
            lines += &format!("\n{:column$}", "");
        }
        lines.extend([" ", word]);
        column += width;
    }
    lines + "\n"
}

/// The text as one argument of a POSIX shell.
pub fn quoted(text: &str) -> String {
    let plain = |c: char| c.is_ascii_alphanumeric() || "./,:-_".contains(c);
    if !text.is_empty() && text.chars().all(plain) {
        return text.into();
    }
    format!("'{}'", printable(text).replace('\'', r"'\''"))
}
