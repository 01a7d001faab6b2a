//! Finds the lines of a grid that is drawn over several of them.

use std::io::Read;

use plyward::plain_text;

use crate::lines::Lines;
use crate::subject::{Shape, Subject};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Row,
    /// A row of empty cells, or a rule.
    Dashes,
    Rule,
    /// The names of the columns.
    Heading,
    /// Such as `X to move`.
    Mover,
}

pub(crate) enum Found {
    /// A drawing of so many lines.
    Drawing(usize),
    /// So many lines that are a grid together, and positions one by one.
    Ambiguous(usize),
}

/// The drawing that begins at the next line, if one does.
pub(crate) fn find<R: Read>(lines: &mut Lines<R>, subject: &Subject) -> Option<Found> {
    let Shape::Grid { width, height: height @ 2.., .. } = subject.shape else { return None };
    let first = &lines.peek(0)?.text;
    if subject.format_is("moves") || subject.format_is("pons") || part(first, width)? == Part::Mover
    {
        return None;
    }
    // A line that is a position already must not wait for more input.
    let stands_alone = subject.reads(first);
    let (mut text, mut count, mut rows, mut lone_rows) = (String::new(), 0, 0, 0);
    let (mut dashes_are_rules, mut has_footer) = (false, false);
    while count < 2 * height + 5 && (!stands_alone || count < lines.buffered().len()) {
        let Some(line) = lines.peek(count) else { break };
        let Some(kind) = part(&line.text, width) else { break };
        match kind {
            Part::Dashes if dashes_are_rules => {}
            Part::Row | Part::Dashes if rows < height => {
                rows += 1;
                lone_rows += usize::from(subject.reads(&line.text));
                dashes_are_rules |=
                    line.text.contains(['.', '|']) && !line.text.contains(['-', '_']);
            }
            Part::Heading if count == 0 => {}
            Part::Heading if rows == height && !has_footer => has_footer = true,
            Part::Mover if rows == height => rows += 1,
            Part::Rule if rows <= height => {}
            _ => break,
        }
        text = text + &line.text + "\n";
        count += 1;
    }
    match (count > 1 && rows >= height && subject.reads(&text), lone_rows) {
        (true, lone) if lone == height => Some(Found::Ambiguous(count)),
        (true, _) => Some(Found::Drawing(count)),
        (false, 0) if count > 1 && !stands_alone => Some(Found::Drawing(count)),
        _ => None,
    }
}

fn part(line: &str, width: usize) -> Option<Part> {
    let is_separator = |character: char| " \t|,;'\"[]".contains(character);
    // Most lines of a long file are lists of moves, and leave here.
    if line.len() > 16 * width + 40
        || line.bytes().filter(|byte| (b'3'..=b'9').contains(byte)).count() > 4
            && !line.contains("  ")
            && !line.contains(" 3")
            && !line.contains('|')
    {
        return None;
    }
    let line = plain_text(line).to_lowercase();
    let marks: String = line.chars().filter(|&mark| !is_separator(mark)).collect();
    let mover = marks.trim_end_matches("tomove").trim_end_matches("toplay");
    if ["black", "white"].contains(&mover)
        || ["x", "o", "*"].contains(&mover) && (mover != marks || line.trim() == mover && width > 2)
    {
        return Some(Part::Mover);
    }
    if !marks.is_empty() && marks.chars().all(|rule| "-_+=:".contains(rule)) {
        let is_row = marks.len() == width && !marks.contains(['+', '=']);
        return Some(if is_row { Part::Dashes } else { Part::Rule });
    }
    if names_columns(&marks, width)
        && (width > 3 || !marks.starts_with('0') || line.starts_with("  "))
    {
        return Some(Part::Heading);
    }
    let unlabelled = marks.trim_matches(|label: char| label.is_ascii_digit() || label == ':');
    let cells = if unlabelled.contains(|mark: char| mark != '-' && !mark.is_ascii_digit())
        || unlabelled.len() >= width
    {
        unlabelled
    } else {
        &marks
    };
    let count = cells.chars().count()
        - if cells.contains(['0', '1']) { cells.matches("-1").count() } else { 0 };
    let strays =
        cells.chars().filter(|&mark| mark.is_ascii() && !"xobwry.-_*012".contains(mark)).count();
    let has_dividers = ['|', ',', ';', '\t']
        .iter()
        .any(|&divider| (width - 1..=width + 1).contains(&line.matches(divider).count()));
    let fits =
        count.abs_diff(width) <= 1 && count > 0 || count <= width + 2 && width > 1 && has_dividers;
    (fits && strays <= 1 && !line.contains('/')).then_some(Part::Row)
}

fn names_columns(marks: &str, width: usize) -> bool {
    let counts_from = |first: usize| {
        (first..first + width).map(|number| number.to_string()).collect::<String>() == marks
    };
    let is_letters =
        marks.len() == width && marks.starts_with('a') && marks.bytes().is_sorted_by(|a, b| a < b);
    width > 2 && (is_letters || counts_from(0) || counts_from(1))
}
