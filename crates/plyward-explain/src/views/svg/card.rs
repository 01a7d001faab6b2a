//! One node of the picture.

use textwrap::core::display_width;

use super::palette;
use crate::picture::{Card, Kind};
use crate::views::board::Drawing;
use crate::views::markup::escape;

const PADDING: f64 = 6.0;
/// The room above a card for the name of its move, and below it for its note.
const CAPTION: f64 = 17.0;

enum Row {
    Text { text: String, size: f64, attributes: &'static str },
    Board(Drawing),
}

/// A card, measured.
pub struct Shape<'a> {
    card: &'a Card,
    rows: Vec<Row>,
    box_width: f64,
    box_height: f64,
}

/// A generous guess at the width of a line, since the reader's font is not known.
pub fn text_width(text: &str, size: f64) -> f64 {
    let ems = |c: char| match c {
        ' ' | '.' | ',' | ':' | '-' | '/' | 'i' | 'l' | '[' | ']' => 0.38,
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '…' => 1.0,
        'A'..='Z' | '=' | '+' | '~' | '<' | '>' | '&' | '≤' | '≥' | '→' | '∞' | '▲' | '▼' => {
            0.8
        }
        _ if display_width(c.encode_utf8(&mut [0; 4])) > 1 => 1.05,
        _ => 0.64,
    };
    text.chars().map(ems).sum::<f64>() * size
}

impl Row {
    fn size(&self) -> (f64, f64) {
        match self {
            Row::Text { text, size, .. } => (text_width(text, *size), size + 4.0),
            Row::Board(drawing) => (drawing.width, drawing.height + 5.0),
        }
    }
}

impl<'a> Shape<'a> {
    pub fn new(card: &'a Card) -> Shape<'a> {
        const BOLD: &str = " font-weight='bold'";
        let line = |text: String, size, attributes| {
            (!text.is_empty()).then_some(Row::Text { text, size, attributes })
        };
        let heading = match card.kind {
            Kind::Max => format!("{} ▲MAX", card.name),
            Kind::Min => format!("{} ▼MIN", card.name),
            Kind::Leaf | Kind::Run => card.name.clone(),
        };
        let value = match card.kind {
            Kind::Run => line(card.value.clone(), 12.0, ""),
            _ if card.is_bound => line(card.value.clone(), 17.0, " font-style='italic'"),
            _ if card.is_skipped || card.is_blank => line(card.value.clone(), 16.0, ""),
            _ => line(card.value.clone(), 16.0, BOLD),
        };
        // A pen needs more room than print.
        let size = if card.is_blank { 16.0 } else { 12.0 };
        let end = |letter, end: &str| {
            line(format!("{letter} {end}"), size, "").filter(|_| !end.is_empty())
        };
        let board = card.board.as_ref().map(|board| Row::Board(Drawing::new(board)));
        let rows =
            [line(heading, 12.0, BOLD), board, value, end('α', &card.alpha), end('β', &card.beta)];
        let rows: Vec<_> = rows.into_iter().flatten().collect();
        let box_width = rows.iter().map(|row| row.size().0).fold(20.0, f64::max) + 2.0 * PADDING;
        let box_height = rows.iter().map(|row| row.size().1).sum::<f64>() + 2.0 * PADDING;
        Shape { card, rows, box_width, box_height }
    }

    pub fn width(&self) -> f64 {
        let captions = [&self.card.move_name, &self.card.note];
        captions.map(|text| text_width(text, 12.0)).into_iter().fold(self.box_width, f64::max)
    }

    /// From the end of the edge that leads here to the start of those that lead on.
    pub fn height(&self) -> f64 {
        let below = if self.card.note.is_empty() { 0.0 } else { CAPTION + 4.0 };
        self.above() + self.box_height + below
    }

    fn above(&self) -> f64 {
        if self.card.move_name.is_empty() { 0.0 } else { CAPTION }
    }

    /// The card, with the middle of its top at `x`, `y`.
    pub fn draw(&self, x: f64, y: f64) -> String {
        let (card, colours, top) = (self.card, palette::of(self.card), self.above());
        let mut svg = format!("<g transform='translate({x:.1} {y:.1})' fill='{}'>", colours.text);
        let text = |y: f64, size: f64, attributes: &str, text: &str| match text {
            "" => String::new(),
            _ => format!("<text y='{y:.1}' font-size='{size}'{attributes}>{}</text>", escape(text)),
        };
        svg += &text(top - 4.0, 12.0, "", &card.move_name);
        if !card.note.is_empty() {
            // A second card behind the first shows that more is folded away.
            svg += &self.outline(3.0, top + 4.0);
            svg += &text(top + self.box_height + CAPTION + 1.0, 11.0, "", &card.note);
        }
        svg += &self.outline(0.0, top);
        let mut row_top = top + PADDING;
        for row in &self.rows {
            svg += &match row {
                Row::Text { text: line, size, attributes } => {
                    text(row_top + size * 0.86 + 2.0, *size, attributes, line)
                }
                Row::Board(drawing) => {
                    let (left, top) = (-drawing.width / 2.0, row_top + 2.5);
                    let faded = if card.is_skipped { " opacity='0.45'" } else { "" };
                    drawing.element(&format!(" x='{left:.1}' y='{top:.1}'{faded}"))
                }
            };
            row_top += row.size().1;
        }
        if let Some(number) = card.cut {
            svg += &badge(self.box_width / 2.0 - 4.0, top + self.box_height + 1.0, number);
        }
        svg + "</g>\n"
    }

    fn outline(&self, shift: f64, top: f64) -> String {
        let (card, colours) = (self.card, palette::of(self.card));
        let dashes = match card {
            Card { is_skipped: true, .. } => " stroke-dasharray='2 3'",
            Card { is_bound: true, .. } => " stroke-dasharray='6 3'",
            _ => "",
        };
        format!(
            "<rect x='{:.1}' y='{top:.1}' width='{:.1}' height='{:.1}' rx='{}' fill='{}' \
             stroke='{}' stroke-width='{}'{dashes}/>",
            shift - self.box_width / 2.0,
            self.box_width,
            self.box_height,
            if card.kind == Kind::Min { 14 } else { 3 },
            colours.fill,
            colours.border,
            if card.is_on_line { 2.6 } else { 1.3 },
        )
    }
}

/// The number of a cut, which ties a card to its sentence.
pub fn badge(x: f64, y: f64, number: usize) -> String {
    format!(
        "<circle cx='{x:.1}' cy='{y:.1}' r='9' fill='{}'/><text x='{x:.1}' y='{:.1}' font-size='11' \
         font-weight='bold' text-anchor='middle' fill='{}'>{number}</text>",
        palette::CUT,
        y + 4.0,
        palette::PAPER
    )
}
