//! Joins the lines of one position: inside brackets, in an outline, or a tree's leaves.

use std::io::Read;

use plyward::games::Tree;
use plyward::plain_text;

use crate::lines::{Line, Lines};
use crate::subject::{Shape, Subject};

/// Appends the lines that continue `first`. A text past the game's limit is left for it to refuse.
pub(crate) fn complete<R: Read>(first: &mut Line, lines: &mut Lines<R>, subject: &Subject) {
    let limit = subject.game.max_text();
    let mut depth = depth_change(&first.text);
    if depth > 0 {
        // Brackets too deep to be a tree are refused without reading on.
        let is_open = |depth| (1..=2 * Tree::MAX_DEPTH as isize).contains(&depth);
        append_while(first, lines, limit, |text, next| {
            let goes_on = next.starts_with(char::is_whitespace)
                || next.starts_with([']', ')', '}', ',', '］', '）', '#'])
                || next.is_empty()
                || text.trim_end().ends_with([',', '[', '(', '{', ':', '，', '［', '（']);
            depth += if goes_on { depth_change(next) } else { 0 };
            goes_on.then_some(is_open(depth))
        });
    } else if let Shape::Leaves(needed) = subject.shape {
        let mut count = numbers(&first.text);
        if count < needed {
            append_while(first, lines, limit, |_, next| {
                count += numbers(next);
                (count <= needed && numbers(next) > 0).then_some(count < needed)
            });
        }
    } else if subject.shape == Shape::Nested && !is_bracketed(&first.text) {
        let root = indent(&first.text);
        append_while(first, lines, limit, |_, next| {
            (next.trim().is_empty() || indent(next) > root).then_some(true)
        });
    }
}

/// `takes` says of each next line whether it belongs, and if so whether more may follow.
fn append_while<R: Read>(
    first: &mut Line,
    lines: &mut Lines<R>,
    limit: usize,
    mut takes: impl FnMut(&str, &str) -> Option<bool>,
) {
    // Looking back over a run of blank lines for each new one would take quadratic time.
    let mut last_written = first.text.trim_end().len();
    while first.text.len() <= limit {
        let Some(next) = lines.peek(0).filter(|next| !next.is_too_long) else { return };
        let Some(more) = takes(&first.text[..last_written], &next.text) else { return };
        first.text.push('\n');
        if !next.text.trim().is_empty() && !next.text.trim_start().starts_with('#') {
            last_written = first.text.len() + next.text.len();
        }
        first.text.push_str(&next.text);
        lines.pop();
        if !more {
            return;
        }
    }
}

fn is_bracketed(line: &str) -> bool {
    let line = line.trim();
    line.starts_with(['[', '(', '{', '"', '［', '（', '｛', '【'])
        || line.ends_with([']', '}', ';', '］'])
        || line.ends_with("))")
}

/// How far in the text of an outline's line begins.
pub(crate) fn indent(line: &str) -> usize {
    let lead = line.chars().take_while(|&lead| lead.is_whitespace() || "|+`│├└─".contains(lead));
    let bullet = line.trim_start().starts_with("- ") || line.trim_start().starts_with("* ");
    lead.map(|lead| if lead == '\t' { 8 } else { 1 }).sum::<usize>() + usize::from(bullet)
}

fn numbers(line: &str) -> usize {
    plain_text(line)
        .split(|gap: char| gap.is_whitespace() || ",;|\"[](){}".contains(gap))
        .filter(|word| !word.is_empty())
        .count()
}

/// How many more brackets the line opens than it closes, outside quotes and comments.
fn depth_change(line: &str) -> isize {
    let (mut depth, mut quote, mut last) = (0, None, b' ');
    for byte in plain_text(line).bytes() {
        match (quote, byte) {
            (Some(_), _) if last == b'\\' => {
                last = b' ';
                continue;
            }
            (Some(open), _) if byte == open => quote = None,
            (None, b'"' | b'\'') if !last.is_ascii_alphanumeric() => quote = Some(byte),
            (None, b'[' | b'(' | b'{') => depth += 1,
            (None, b']' | b')' | b'}') => depth -= 1,
            (None, b'#') if !last.is_ascii_alphanumeric() => break,
            _ => {}
        }
        last = byte;
    }
    depth
}
