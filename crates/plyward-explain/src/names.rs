//! What the nodes are called.

use std::collections::HashSet;

use textwrap::core::display_width;

use crate::recording::Node;

/// A user's text is cut short after this many columns.
const MAX_WIDTH: usize = 60;

/// Keeps the user's names, and letters the other inner nodes row by row as they were written: A to
/// Z, then AA.
pub fn assign(nodes: &mut [Node]) {
    for node in nodes.iter_mut() {
        // A node that is only called by its role could not be told from the others.
        let label = node.position.label().filter(|label| !is_role(label));
        node.name = label.as_deref().map(printable).unwrap_or_default();
    }
    let taken: HashSet<_> = nodes.iter().map(|node| node.name.clone()).collect();
    let mut free = (1..).map(letters).filter(|name| !taken.contains(name) && !is_role(name));

    let mut row = vec![0];
    while !row.is_empty() {
        for &id in &row {
            let node = &mut nodes[id];
            if node.name.is_empty() && !node.children.is_empty() {
                node.name = free.next().unwrap_or_default();
            }
        }
        let as_written = |id: usize| {
            let mut children: Vec<_> = nodes[id].children.clone().collect();
            children.sort_by_cached_key(|&child| nodes[child].place);
            children
        };
        row = row.into_iter().flat_map(as_written).collect();
    }
}

fn is_role(name: &str) -> bool {
    ["max", "min", "chance"].iter().any(|role| name.eq_ignore_ascii_case(role))
}

fn letters(mut number: usize) -> String {
    let mut name = String::new();
    while number > 0 {
        name.insert(0, char::from(b'A' + ((number - 1) % 26) as u8));
        number = (number - 1) / 26;
    }
    name
}

/// Whether a character would drive a terminal, turn the text around or make XML invalid.
pub fn is_unsafe(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(letter, '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// A user's text on one short line, with unsafe characters spelled out.
pub fn printable(text: &str) -> String {
    printable_within(text, MAX_WIDTH)
}

pub fn printable_within(text: &str, columns: usize) -> String {
    let mut line = String::new();
    let mut width = 0;
    for letter in text.chars() {
        if width >= columns {
            line.push('…');
            break;
        }
        let start = line.len();
        if is_unsafe(letter) {
            line.extend(letter.escape_default());
        } else {
            line.push(letter);
        }
        width += display_width(&line[start..]).max(1);
    }
    line
}
