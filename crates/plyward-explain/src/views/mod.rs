//! The forms that an explanation is drawn in.

mod board;
mod dot;
mod html;
mod json;
mod layout;
mod markup;
mod svg;
mod text;

pub use board::board_svg;
pub(crate) use json::json;

use crate::fold::{Folded, Room};
use crate::picture::Picture;
use crate::words::Words;
use crate::{Explanation, Language};

pub(crate) const SLIDE: Room = Room { whole: 100, items: 60, row: 16, fan: 10, depth: 5 };
/// Boards make each card taller and wider.
const SLIDE_WITH_BOARDS: Room = Room { whole: 24, items: 30, row: 14, fan: 10, depth: 2 };
const TERMINAL: Room = Room { whole: 128, items: 70, row: 40, fan: 12, depth: 9 };

/// A form of output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Plain text.
    Text,
    /// Text with a terminal's colours.
    Ansi,
    /// A picture with no script, ids or style sheet, so it is safe inside a page.
    Svg,
    /// A graph for Graphviz.
    Dot,
    /// One page that needs no network.
    Html,
}

impl Format {
    /// The form that `txt`, `svg`, `dot` or `html` stands for.
    pub fn from_extension(extension: &str) -> Option<Format> {
        match extension.to_ascii_lowercase().as_str() {
            "txt" => Some(Format::Text),
            "svg" => Some(Format::Svg),
            "dot" | "gv" => Some(Format::Dot),
            "html" | "htm" => Some(Format::Html),
            _ => None,
        }
    }
}

pub(crate) fn explanation(explanation: &Explanation, format: Format, language: Language) -> String {
    let words = Words { explanation, language };
    let slide = if explanation.position().board().is_some() { SLIDE_WITH_BOARDS } else { SLIDE };
    let picture = |room| Picture::new(words, &Folded::new(explanation, room));
    match format {
        Format::Text | Format::Ansi => text::draw(&picture(TERMINAL), format, language),
        Format::Svg => svg::draw(&[], &[picture(slide)], language),
        Format::Dot => dot::draw("", &[picture(slide)], language),
        Format::Html => html::page(words, slide),
    }
}

/// Several pictures under one heading.
pub(crate) fn sheet(
    title: &str,
    note: &str,
    pictures: &[Picture],
    format: Format,
    language: Language,
) -> String {
    match format {
        Format::Text | Format::Ansi => {
            let drawn = pictures.iter().map(|picture| text::draw(picture, format, language));
            format!("{title}\n{note}\n\n{}", drawn.collect::<Vec<_>>().join("\n"))
        }
        Format::Svg => svg::draw(&[title, note], pictures, language),
        Format::Dot => dot::draw(&format!("{title}\n{note}"), pictures, language),
        Format::Html => html::sheet(title, note, pictures, language),
    }
}
