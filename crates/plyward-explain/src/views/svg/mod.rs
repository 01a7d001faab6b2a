//! The picture for slides and print.

mod card;
pub mod palette;

use card::{Shape, badge};

use super::layout;
use super::markup::escape;
use crate::Language;
use crate::picture::{Card, Picture};

const MARGIN: f64 = 24.0;
/// The narrowest column that the sentences are set in.
const MIN_WIDTH: f64 = 680.0;
/// The height of the edges between two rows, and of their straight ends.
const ROW_GAP: f64 = 52.0;
const STUB: f64 = 14.0;
/// The mean width of a terminal column of prose, in ems, with some to spare.
const COLUMN_EMS: f64 = 0.56;

/// Pictures one under another, below a title and a note if there are any.
pub fn draw(heading: &[&str], pictures: &[Picture], language: Language) -> String {
    let trees: Vec<_> = pictures.iter().map(|picture| Tree::new(&picture.cards)).collect();
    let width = trees.iter().map(|tree| tree.width).fold(MIN_WIDTH, f64::max);
    let mut page = Page { body: String::new(), width, y: 0.0 };
    if let [title, note] = heading {
        page.paragraph(title, Type::Title, 0.0);
        page.paragraph(note, Type::Body, 0.0);
        page.y += MARGIN;
    }
    for (picture, tree) in pictures.iter().zip(&trees) {
        page.picture(picture, tree, language);
    }

    let title = escape(heading.first().copied().unwrap_or(&pictures[0].title));
    let (width, height) = ((width + 2.0 * MARGIN).ceil(), (page.y + MARGIN).ceil());
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' role='img' xml:lang='{}' font-family='Helvetica, Arial, \
         \"Noto Sans CJK SC\", \"PingFang SC\", \"Microsoft YaHei\", sans-serif'>\n\
         <title>{title}</title>\n<rect width='{width}' height='{height}' fill='{}'/>\n\
         <g transform='translate({MARGIN} {MARGIN})'>\n{}</g>\n</svg>\n",
        language.tag(),
        palette::PAPER,
        page.body
    )
}

struct Tree<'a> {
    cards: &'a [Card],
    shapes: Vec<Shape<'a>>,
    centres: Vec<f64>,
    /// The top of each row, and of the row that would follow the last.
    tops: Vec<f64>,
    width: f64,
}

impl<'a> Tree<'a> {
    fn new(cards: &'a [Card]) -> Tree<'a> {
        let shapes: Vec<_> = cards.iter().map(Shape::new).collect();
        let widths: Vec<_> = shapes.iter().map(Shape::width).collect();
        let (centres, width) = layout::centres(cards, &widths);
        let mut heights = vec![0.0; cards.iter().map(|card| card.depth + 1).max().unwrap_or(0)];
        for (card, shape) in cards.iter().zip(&shapes) {
            heights[card.depth] = shape.height().max(heights[card.depth]);
        }
        let mut tops = vec![0.0];
        for (row, height) in heights.iter().enumerate() {
            tops.push(tops[row] + height + ROW_GAP);
        }
        Tree { cards, shapes, centres, tops, width }
    }

    fn height(&self) -> f64 {
        self.tops[self.tops.len() - 1] - ROW_GAP
    }

    fn draw(&self) -> String {
        let mut edges: Vec<_> = (0..self.cards.len())
            .flat_map(|id| self.cards[id].children.clone().map(move |child| (id, child)))
            .collect();
        edges.sort_by_key(|&(_, child)| {
            (self.cards[child].is_on_line, !self.cards[child].is_skipped)
        });
        let edges: String = edges.into_iter().map(|(id, child)| self.edge(id, child)).collect();
        let card =
            |id: usize| self.shapes[id].draw(self.centres[id], self.tops[self.cards[id].depth]);
        let cards: String = (0..self.cards.len()).map(card).collect();
        format!("<g fill='none'>\n{edges}</g>\n<g text-anchor='middle'>\n{cards}</g>\n")
    }

    /// An edge stays straight until it is clear of its row, so it crosses no neighbour.
    fn edge(&self, parent: usize, child: usize) -> String {
        let card = &self.cards[child];
        let (from, to, end) = (self.centres[parent], self.centres[child], self.tops[card.depth]);
        let start = self.tops[card.depth - 1] + self.shapes[parent].height();
        let (fork, stub) = (end - ROW_GAP, end - STUB);
        let middle = (fork + stub) / 2.0;
        let (colour, look) = match card {
            Card { is_on_line: true, .. } => (palette::LINE, "stroke-width='4'"),
            Card { is_skipped: true, .. } => (palette::FAINT, "stroke-dasharray='3 3'"),
            _ => (palette::EDGE, "stroke-width='1.3'"),
        };
        let mut svg = format!(
            "<path d='M{from:.1} {start:.1}V{fork:.1}C{from:.1} {middle:.1} {to:.1} {middle:.1} \
             {to:.1} {stub:.1}V{end:.1}' stroke='{colour}' {look}/>\n"
        );
        if card.is_cut_off {
            svg += &format!(
                "<path d='M{to:.1} {stub:.1}m-7 3l14-5m-14 10l14-5' stroke='{}' stroke-width='2'/>\n",
                palette::CUT
            );
        }
        svg
    }
}

#[derive(Clone, Copy)]
enum Type {
    Title,
    Body,
    Small,
}

struct Page {
    body: String,
    width: f64,
    y: f64,
}

impl Page {
    fn picture(&mut self, picture: &Picture, tree: &Tree, language: Language) {
        self.paragraph(&picture.title, Type::Title, 0.0);
        self.paragraph(&picture.subtitle, Type::Small, 0.0);
        let (left, top) = ((self.width - tree.width) / 2.0, self.y + 14.0);
        self.body +=
            &format!("<g transform='translate({left:.1} {top:.1})'>\n{}</g>\n", tree.draw());
        self.y = top + tree.height() + 20.0;
        for (sentence, number) in picture.cuts.iter().zip(1..) {
            self.body += &badge(9.0, self.y + 9.0, number);
            self.paragraph(sentence, Type::Body, 26.0);
        }
        self.y += 4.0;
        picture.summary.iter().for_each(|line| self.paragraph(line, Type::Body, 0.0));
        if !picture.legend.is_empty() {
            let lines = say!(
                language,
                "The thick line is best play, and a struck branch is skipped.",
                "粗线是最佳路线，划掉的分支已被剪去。",
            );
            let legend = language.join(picture.legend.iter().cloned().chain([lines]));
            self.paragraph(&legend, Type::Small, 0.0);
        }
        self.y += MARGIN / 2.0;
    }

    fn paragraph(&mut self, text: &str, kind: Type, indent: f64) {
        let (size, weight, colour) = match kind {
            Type::Title => (18.0, "bold", palette::INK),
            Type::Body => (14.0, "normal", palette::INK),
            Type::Small => (12.0, "normal", palette::SOFT_INK),
        };
        let ems = if weight == "bold" { COLUMN_EMS * 1.15 } else { COLUMN_EMS };
        let columns = (self.width - indent) / (size * ems);
        let wrapping = textwrap::Options::new(columns as usize)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        for line in textwrap::wrap(text, wrapping) {
            self.body += &format!(
                "<text x='{indent}' y='{:.1}' font-size='{size}' font-weight='{weight}' \
                 fill='{colour}'>{}</text>\n",
                self.y + size,
                escape(&line)
            );
            self.y += size * 1.4;
        }
        self.y += 4.0;
    }
}
