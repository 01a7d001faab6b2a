//! The tree for a terminal. Colour only repeats what the characters say.

use anstyle::{AnsiColor, Style};

use crate::picture::{Card, Kind, Picture};
use crate::{Format, Language};

const STRONG: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const MAX: Style = AnsiColor::Blue.on_default().bold();
const MIN: Style = AnsiColor::Magenta.on_default().bold();
const BOUND: Style = AnsiColor::Yellow.on_default().italic();
const LINE: Style = AnsiColor::Green.on_default().bold();
const CUT: Style = AnsiColor::Red.on_default().bold();

pub fn draw(picture: &Picture, format: Format, language: Language) -> String {
    let mut page = Page { picture, colour: format == Format::Ansi, language, lines: Vec::new() };
    page.lines.push(page.paint(STRONG, &picture.title));
    page.lines.extend([picture.subtitle.clone(), String::new()]);
    if let Some(board) = &picture.cards[0].board {
        page.lines.extend([board.to_string(), String::new()]);
    }
    page.subtree(0, "", "");

    let numbered = picture.cuts.iter().zip(1..).map(|(sentence, number)| {
        format!("{} {sentence}", page.paint(CUT, &cut_label(number, language)))
    });
    let cuts = numbered.collect();
    let mut legend = picture.legend.clone();
    if !legend.is_empty() {
        legend.push(say!(language, "★ is the line of best play.", "★ 标出最佳路线。"));
    }
    let legend = legend.iter().map(|line| page.paint(FAINT, line)).collect();
    for block in [cuts, picture.summary.clone(), legend] {
        if !block.is_empty() {
            page.lines.push(String::new());
            page.lines.extend(block);
        }
    }
    page.lines.join("\n") + "\n"
}

pub fn cut_label(number: usize, language: Language) -> String {
    say!(language, "[cut {number}]", "[剪枝 {number}]")
}

struct Page<'a> {
    picture: &'a Picture,
    colour: bool,
    language: Language,
    lines: Vec<String>,
}

impl Page<'_> {
    fn paint(&self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.into() }
    }

    /// `branch` begins the card's own line, and `indent` those of its children.
    fn subtree(&mut self, id: usize, branch: &str, indent: &str) {
        let card = &self.picture.cards[id];
        self.lines.push(format!("{branch}{}", self.card(card)));
        for child in card.children.clone() {
            let is_last = child + 1 == card.children.end;
            let (fork, below) = if is_last { ('└', ' ') } else { ('├', '│') };
            let edge = match &self.picture.cards[child] {
                Card { is_on_line: true, .. } => self.paint(LINE, "━━"),
                Card { is_cut_off: true, .. } => self.paint(CUT, "╌╳"),
                Card { is_skipped: true, .. } => self.paint(FAINT, "╌╌"),
                _ => "──".into(),
            };
            self.subtree(child, &format!("{indent}{fork}{edge} "), &format!("{indent}{below}   "));
        }
    }

    fn card(&self, card: &Card) -> String {
        let when = |wanted: bool, text: String| if wanted { text } else { String::new() };
        let is_read_leaf = card.kind == Kind::Leaf && !card.is_skipped;
        let note = &card.note;
        let note = match card.is_skipped {
            true if note.is_empty() => say!(self.language, "skipped", "已剪去"),
            true => say!(self.language, "skipped, {note}", "已剪去，{note}"),
            false => say!(self.language, "folded, {note} read", "已折叠，读取了 {note}"),
        };
        let parts = [
            (Style::new(), when(!card.move_name.is_empty(), format!("{}:", card.move_name))),
            (STRONG, card.name.clone()),
            (if card.kind == Kind::Max { MAX } else { MIN }, card.role().unwrap_or("").into()),
            (Style::new(), when(is_read_leaf && !card.is_blank, "=".into())),
            (if card.is_bound { BOUND } else { STRONG }, card.value.clone()),
            (LINE, when(card.is_on_line, "★".into())),
            (Style::new(), when(!card.alpha.is_empty(), format!("  α {}", card.alpha))),
            (Style::new(), when(!card.beta.is_empty(), format!(" β {}", card.beta))),
            (
                CUT,
                card.cut
                    .map(|cut| format!(" {}", cut_label(cut, self.language)))
                    .unwrap_or_default(),
            ),
            (FAINT, when(card.is_cut_off || !card.note.is_empty(), format!(" ({note})"))),
        ];
        let painted = parts.iter().filter(|(_, text)| !text.is_empty());
        let painted = painted
            .map(|(style, text)| self.paint(if card.is_skipped { FAINT } else { *style }, text));
        painted.collect::<Vec<_>>().join(" ")
    }
}
