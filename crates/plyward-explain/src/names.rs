//! What the nodes are called.

use std::collections::HashSet;

use textwrap::core::display_width;

use crate::recording::Node;

/// A user's text is cut short after this many columns.
const MAX_WIDTH: usize = 60;

/// Keeps the user's names, and letters the other inner nodes row by row: A to Z, then AA.
pub fn assign(nodes: &mut [Node]) {
    for node in nodes.iter_mut() {
        node.name = node.position.label().as_deref().map(printable).unwrap_or_default();
    }
    let mut taken: HashSet<_> = nodes.iter().map(|node| node.name.clone()).collect();
    taken.extend(["MAX".into(), "MIN".into()]);
    let mut free = (1..).map(letters).filter(|name| !taken.contains(name));

    let mut row = vec![0];
    while !row.is_empty() {
        for &id in &row {
            let node = &mut nodes[id];
            if node.name.is_empty() && !node.children.is_empty() {
                node.name = free.next().unwrap_or_default();
            }
        }
        row = row.into_iter().flat_map(|id| nodes[id].children.clone()).collect();
    }
}

fn letters(mut number: usize) -> String {
    let mut name = String::new();
    while number > 0 {
        name.insert(0, char::from(b'A' + ((number - 1) % 26) as u8));
        number = (number - 1) / 26;
    }
    name
}

/// A user's text on one short line. Characters that would drive a terminal, turn the text around or
/// make XML invalid are spelled out.
pub fn printable(text: &str) -> String {
    let mut line = String::new();
    let mut width = 0;
    for c in text.chars() {
        if width >= MAX_WIDTH {
            line.push('…');
            break;
        }
        let start = line.len();
        let unsafe_mark = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || unsafe_mark || matches!(c, '\u{fffe}' | '\u{ffff}') {
            line.extend(c.escape_default());
        } else {
            line.push(c);
        }
        width += display_width(&line[start..]).max(1);
    }
    line
}
