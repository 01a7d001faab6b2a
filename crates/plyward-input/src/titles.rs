//! Tells a title or a header from a first row that was mistyped.

use plyward::{GridKind, plain_text};

use crate::subject::{Shape, Subject};
use crate::table::{self, POSITION_NAMES};

/// Words that stand in rows.
const ROW_WORDS: &[&str] = &[
    "start", "first", "second", "south", "north", "pass", "pa", "ps", "black", "white", "to",
    "move", "play", "none", "null", "array", "win", "loss", "draw", "positive", "negative", "true",
    "false",
];

/// Names of columns that a mistyped row could pass for.
const COLUMN_WORDS: &[&str] = &["id", "no", "class", "label", "data", "date", "name", "row", "col"];

/// Whether a line at the top of a file is prose or names, rather than an attempt at a position.
pub(crate) fn is_title(line: &str, subject: &Subject) -> bool {
    if subject.is_written_out() {
        return is_title_of_tree(line);
    }
    let text = plain_text(line).to_lowercase();
    let text = text.split(" #").next().unwrap_or("").trim();
    if text.starts_with(['{', '[']) || subject.shape == Shape::Other {
        return false;
    }
    let looks_like_one = is_prose(text, subject) || names_cells(text, subject);
    looks_like_one && !subject.reads(line) && !table::holds_position(line, subject)
}

/// Whether the line only underlines a title or a header.
pub(crate) fn is_underline(line: &str, subject: &Subject) -> bool {
    let line = line.trim();
    let is_row = matches!(subject.shape, Shape::Grid { width, .. } if line.matches(['-', '_']).count() == width);
    line.chars().all(|rule| "-=_~*|: ".contains(rule))
        && line.contains(['-', '=', '_', '~'])
        && !is_row
        && !subject.reads(line)
}

fn is_prose(text: &str, subject: &Subject) -> bool {
    let columns = subject.grid_of(GridKind::Drop).map_or(0, |(width, _)| width);
    let is_stray = |letter: &char| {
        !"xobw".contains(*letter) && !('a'..).take(columns).any(|column| column == *letter)
    };
    let is_foreign = |word: &&str| {
        let is_name = POSITION_NAMES.contains(word) || COLUMN_WORDS.contains(word);
        is_name
            || !ROW_WORDS.contains(word)
                && (!word.is_ascii() || word.chars().filter(is_stray).count() >= 2)
    };
    let foreign: Vec<&str> =
        text.split(|gap: char| !gap.is_alphabetic()).filter(is_foreign).collect();
    let letters: usize = foreign.iter().map(|word| word.len()).sum();
    let all = text.chars().filter(|&mark| mark.is_alphanumeric() || mark == '.').count();
    let begins_as_row =
        text.bytes().take(2).any(|digit| digit.is_ascii_digit()) || text.contains('/');
    foreign.len() >= 3 || foreign.len() > usize::from(begins_as_row) && 3 * letters >= all
}

/// Whether the line gives every cell a name of its own, as `c1,c2,...` does.
fn names_cells(text: &str, subject: &Subject) -> bool {
    let Shape::Grid { width, height, .. } = subject.shape else { return false };
    let mut names: Vec<&str> = text.split([',', ';', '\t']).map(str::trim).collect();
    let count = names.len();
    names.sort_unstable();
    names.dedup();
    // A list of moves also names each cell once, but has no word after it.
    let has_word = count > width * height || names.iter().any(|name| name.len() > 3);
    names.len() == count
        && count >= (width * height).max(5)
        && (has_word || names.contains(&"0") || subject.grid_of(GridKind::Marks).is_none())
}

fn is_title_of_tree(line: &str) -> bool {
    let start: String = line.chars().take(200).collect();
    let start = plain_text(&start).to_lowercase();
    let start = start.trim_start_matches([' ', '\t', '"']);
    let is_prefixed = start.split_once(['[', '(', '{']).is_some_and(|(before, after)| {
        before.trim_end().ends_with(['=', ':', '"'])
            || ["max", "min"].contains(&before.trim())
            || after.contains(['[', '(', '{'])
    });
    let is_leaves = start
        .split([' ', ',', ';', '\t'])
        .skip(1)
        .filter(|word| word.parse::<f64>().is_ok())
        .count()
        > 2;
    start.starts_with(char::is_alphabetic) && !is_prefixed && !is_leaves
}
