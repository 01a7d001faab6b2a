//! A report in full: the board, the verdict, the facts, and after analysis every move.

use console::{Alignment, measure_text_width, pad_str};
use plyward_service::operations::search::Found;
use plyward_service::operations::why::Reasons;
use plyward_service::{Kind, MoveWords, Words};

use super::board::draw;
use super::text::{labelled, shortened};
use crate::terminal::style::{BAD, FAINT, GOOD, GUESS, Paint, STRONG};
use crate::terminal::{self, printable};

pub struct Page<'a> {
    found: &'a Found,
    words: Words,
    paint: Paint,
}

impl Page<'_> {
    pub fn new(found: &Found, paint: Paint) -> Page<'_> {
        Page { found, words: found.verdict().words(terminal::language()), paint }
    }

    pub fn whole(&self) -> String {
        let fact = |[label, text]: &[String; 2]| labelled(&self.paint.with(FAINT, label), text);
        let facts = self.words.facts.iter().map(fact).collect();
        let mut parts = vec![draw(&self.found.position, self.paint), self.verdict() + "\n", facts];
        parts.extend(self.moves(usize::MAX));
        parts.join("\n")
    }

    /// One sentence on who wins.
    pub fn verdict(&self) -> String {
        let style = if self.found.report.exact { STRONG } else { GUESS };
        self.paint.with(style, printable(&self.words.verdict))
    }

    /// The table of the best `most` moves, if the report is of an analysis.
    pub fn moves(&self, most: usize) -> Option<String> {
        let titles = self.words.columns.as_ref()?.each_ref();
        let mut table = vec![titles.map(|title| self.paint.with(FAINT, printable(title)))];
        let exact = self.found.report.moves.iter().flatten().map(|found| found.exact);
        let moves = self.words.moves.iter().zip(exact).take(most);
        table.extend(moves.map(|(words, exact)| self.cells(words, exact)));
        let width = |column: usize| {
            table.iter().map(|cells| measure_text_width(&cells[column])).max().unwrap_or(0)
        };
        let widths = [0, 1, 2].map(width);
        let lines = table.iter().map(|[name, score, result, line]| {
            let name = pad_str(name, widths[0], Alignment::Left, None);
            let score = pad_str(score, widths[1], Alignment::Right, None);
            let result = pad_str(result, widths[2], Alignment::Left, None);
            format!("  {name}  {score}  {result}  {line}").trim_end().to_owned() + "\n"
        });
        Some(lines.collect())
    }

    fn cells(&self, words: &MoveWords, exact: bool) -> [String; 4] {
        let MoveWords { name, score, result, line, .. } = words;
        let score = if exact { score.clone() } else { self.paint.with(GUESS, score) };
        let result = match words.badge.kind {
            Kind::Win => self.paint.with(GOOD, result),
            Kind::Loss => self.paint.with(BAD, result),
            Kind::Draw => result.clone(),
            _ => self.paint.with(GUESS, result),
        };
        [shortened(name, 20).into_owned(), score, result, printable(line).into_owned()]
    }
}

/// The verdict, each defence against the best move, and each other move.
pub fn reasons(reasons: &Reasons, paint: Paint) -> String {
    let lines = reasons.lines().into_iter().enumerate().map(|(place, line)| match place {
        0 => paint.with(STRONG, printable(&line)) + "\n",
        _ => printable(&line).into_owned() + "\n",
    });
    lines.collect()
}
