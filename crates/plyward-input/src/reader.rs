//! Decides a file's format from its top, then hands out its rows.

use std::io::{self, Read};

use plyward::any::AnyGame;
use plyward::{GridKind, ReadOptions};

use crate::drawing::{self, Found};
use crate::lines::{Line, Lines};
use crate::loose::Loose;
use crate::subject::{Shape, Subject};
use crate::table::{self, Table};
use crate::{Note, Row, blocks, titles};

/// The most titles and headers that are passed over.
const MAX_TITLES: usize = 50;
/// How many rows decide the format.
const SAMPLE_ROWS: usize = 32;
/// A longer line is not cut into columns on trial.
const SAMPLE_BYTES: usize = 1 << 16;
/// The most lines that a quoted field may run over.
const MAX_FIELD_LINES: usize = 100;

enum Layout {
    Loose(Loose),
    Table(Box<Table>),
}

/// The rows of a file of positions, in order.
///
/// A row that is wrong is still a row. An `Err` is a fault of the whole file, and is the last item.
pub struct Reader<R> {
    lines: Lines<R>,
    subject: Subject,
    layout: Option<Layout>,
    header: Option<String>,
    notes: Vec<Note>,
    /// Whether the rows are the objects of one JSON array.
    is_in_array: bool,
    has_failed: bool,
}

impl<R: Read> Reader<R> {
    /// A reader that has read nothing yet. It does its own buffering.
    pub fn new(game: &AnyGame, source: R, options: &ReadOptions) -> Reader<R> {
        let (lines, subject) = (Lines::new(source, game.max_text()), Subject::new(game, options));
        Reader {
            lines,
            subject,
            layout: None,
            header: None,
            notes: Vec::new(),
            is_in_array: false,
            has_failed: false,
        }
    }

    /// The notes made since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    /// The names of [`Row::columns`], fixed once the first row is out.
    pub fn column_names(&self) -> &[String] {
        match &self.layout {
            Some(Layout::Loose(loose)) => &loose.names,
            Some(Layout::Table(table)) => &table.names,
            None => &[],
        }
    }

    /// Whether more input is at hand. If not, the next row may have to wait for a pipe.
    pub fn is_ready(&self) -> bool {
        self.lines.is_ready()
    }

    fn skip_idle_lines(&mut self) -> Option<&Line> {
        while self.lines.peek(0)?.is_idle() {
            self.lines.pop();
        }
        self.lines.peek(0)
    }

    fn take_titles(&mut self) -> Vec<Line> {
        let mut titles = Vec::new();
        while titles.len() < MAX_TITLES && self.next_is_title(!titles.is_empty()) {
            titles.extend(self.lines.pop());
        }
        titles
    }

    fn next_is_title(&mut self, after_title: bool) -> bool {
        if self
            .skip_idle_lines()
            .is_none_or(|line| line.is_too_long || line.text.len() > SAMPLE_BYTES)
        {
            return false;
        }
        let (text, subject) = (&self.lines.buffered()[0].text, &self.subject);
        if after_title && titles::is_underline(text, subject) {
            return true;
        }
        if !titles::is_title(text, subject) {
            return false;
        }
        // The root of an outline is a name too, but has something under it.
        let indent = blocks::indent(text);
        let is_child = |next: &Line| {
            blocks::indent(&next.text) > indent
                && !next.text.trim_start().starts_with(['[', '(', '{'])
        };
        let mut below = (1..MAX_TITLES)
            .map_while(|ahead| self.lines.peek(ahead).map(|next| (next.is_idle(), is_child(next))));
        subject.shape != Shape::Nested
            || !below.find(|(is_idle, _)| !is_idle).is_some_and(|(_, is_child)| is_child)
    }

    fn open_array(&mut self) -> bool {
        let mut begins = |ahead, start| {
            self.lines.peek(ahead).is_some_and(|line: &Line| {
                line.text.trim() == start || ahead > 0 && line.text.trim().starts_with(start)
            })
        };
        let opens = !self.subject.is_written_out() && begins(0, "[") && begins(1, "{");
        opens && self.lines.pop().is_some()
    }

    fn decide(&mut self) -> io::Result<Layout> {
        let titles = self.take_titles();
        self.is_in_array = self.open_array();
        let subject = &self.subject;
        let sample = sample(self.lines.buffered().iter());
        let sample: Vec<&str> = sample.iter().map(String::as_str).collect();
        let header = titles.iter().rfind(|line| !titles::is_underline(&line.text, subject));
        let layout = choose(header.map(|line| &*line.text), &sample, subject)?;
        let header = header.filter(|_| matches!(&layout, Layout::Table(table) if table.has_header));
        for line in &titles {
            let is_header = header.is_some_and(|header| header.number == line.number);
            self.notes.push(Note::passed_over(line, if is_header { "header" } else { "title" }));
        }
        self.header = header.map(|line| line.text.clone());
        match (self.lines.buffered().front(), &layout) {
            (Some(first), Layout::Table(table)) if table.span.start > 0 && table.name_rank == 0 => {
                let message = format!("reading the positions from column {}", table.span.start + 1);
                self.notes.push(Note { line: first.number, message });
            }
            (None, _) if !titles.is_empty() && self.lines.failure.is_none() => {
                return Err(fault(&format!("no line holds a position of {}", subject.game.name())));
            }
            _ => {}
        }
        Ok(layout)
    }

    fn next_row(&mut self) -> Option<Row> {
        if self.skip_idle_lines()?.text.trim() == "]" && std::mem::take(&mut self.is_in_array) {
            self.lines.pop();
            self.skip_idle_lines()?;
        }
        if self.lines.peek(0).map(|line| &line.text) == self.header.as_ref() {
            self.notes.push(Note::passed_over(&self.lines.pop()?, "header"));
        }
        let number = self.skip_idle_lines()?.number;
        let (lines, subject) = (&mut self.lines, &self.subject);
        if lines.peek(0)?.is_too_long {
            lines.pop();
            let limit = subject.game.max_text() >> 20;
            return Some(Row::bad(
                number,
                format!("the line is longer than the limit of {limit} MiB"),
            ));
        }
        let loose = match self.layout.as_mut()? {
            Layout::Loose(loose) => loose,
            Layout::Table(table) => return Some(table.row(&take_record(lines)?)),
        };
        Some(match drawing::find(lines, subject) {
            Some(Found::Drawing(count)) => loose.row(number, take_lines(lines, count), subject),
            Some(Found::Ambiguous(count)) => {
                take_lines(lines, count);
                let cause = format!(
                    "these {count} lines could be one grid or lists of moves; add --format rows or --format moves"
                );
                Row::bad(number, cause)
            }
            None => {
                let mut line = lines.pop()?;
                blocks::complete(&mut line, lines, subject);
                loose.row(number, line.text, subject)
            }
        })
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Row>;

    fn next(&mut self) -> Option<io::Result<Row>> {
        if self.has_failed {
            return None;
        }
        if self.layout.is_none() {
            match self.decide() {
                Ok(layout) => self.layout = Some(layout),
                Err(error) => {
                    self.has_failed = true;
                    return Some(Err(error));
                }
            }
        }
        let Some(mut row) = self.next_row() else { return self.lines.failure.take().map(Err) };
        row.columns.resize(self.column_names().len(), String::new());
        Some(Ok(row))
    }
}

/// The first rows, with the lines of a quoted field joined.
fn sample<'a>(lines: impl Iterator<Item = &'a Line> + Clone) -> Vec<String> {
    let mut lines = lines.filter(|line| !line.is_idle() && line.text.len() <= SAMPLE_BYTES);
    let mut rows = Vec::new();
    while let Some(line) = lines.next().filter(|_| rows.len() < SAMPLE_ROWS) {
        let mut ahead = lines.clone().take(MAX_FIELD_LINES);
        let last =
            table::has_open_quote(&line.text).then(|| ahead.position(closes_quote)).flatten();
        let rest = lines.by_ref().take(last.map_or(0, |last| last + 1));
        rows.push(rest.fold(line.text.clone(), |row, next| row + "\n" + &next.text));
    }
    rows
}

fn closes_quote(line: &Line) -> bool {
    line.text.matches('"').count() % 2 == 1
}

fn fault(message: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
}

fn take_lines<R: Read>(lines: &mut Lines<R>, count: usize) -> String {
    (0..count).filter_map(|_| lines.pop()).map(|line| line.text + "\n").collect()
}

/// The next line, and those that a quoted field runs on to. A stray quote joins nothing.
fn take_record<R: Read>(lines: &mut Lines<R>) -> Option<Line> {
    let mut line = lines.pop()?;
    if table::has_open_quote(&line.text) {
        let has_quote = |ahead| lines.peek(ahead).map(closes_quote);
        if let Some(last) = (0..MAX_FIELD_LINES).map_while(has_quote).position(|closes| closes) {
            line.text =
                format!("{}\n{}", line.text, take_lines(lines, last + 1).trim_end_matches('\n'));
        }
    }
    Some(line)
}

fn choose(header: Option<&str>, sample: &[&str], subject: &Subject) -> io::Result<Layout> {
    let loose = Loose::new(sample, subject);
    let is_forced = subject.format_is("csv");
    let is_bracketed = |row: &&str| row.trim_start().starts_with(['{', '[']);
    let is_nested = subject.is_written_out() || sample.first().is_some_and(is_bracketed);
    if subject.format_is("lines") || is_nested && header.is_none() && !is_forced {
        return Ok(Layout::Loose(loose));
    }
    let texts: Vec<_> = sample
        .iter()
        .filter_map(|line| loose.row(0, (*line).to_owned(), subject).text.ok())
        .collect();
    let score = texts.iter().filter(|text| subject.reads(text)).count();
    let is_settled = score == sample.len() && header.is_none() && !is_forced;
    let table = if is_settled { None } else { Table::find(header, sample, subject) };
    let is_better = |table: &Table| {
        let is_named = table.name_rank > 0 || table.has_header && table.score >= score;
        is_forced
            || is_named
            || table.score > score && 2 * table.score > sample.len() && !subject.is_written_out()
    };
    match table.filter(is_better) {
        Some(table) if table.has_rival => Err(fault(
            "more than one column could hold the positions; add a header that names one of them \
             position, or --format lines if the file is no table",
        )),
        Some(table) => Ok(Layout::Table(Box::new(table))),
        None if counts_from_zero(&texts, score, subject) => Err(fault(
            "most rows hold a 0, but columns count from 1; if these count from 0, add --zero-based",
        )),
        None => Ok(Layout::Loose(loose)),
    }
}

/// Whether the rows that happen to hold no 0 would be misread, were they solved.
fn counts_from_zero(texts: &[String], score: usize, subject: &Subject) -> bool {
    let is_numbered =
        subject.grid_of(GridKind::Drop).is_some() || matches!(subject.shape, Shape::Pits(_));
    if !is_numbered
        || subject.options.zero_based
        || score == 0
        || 2 * score > texts.len()
        || texts.len() - score < 2
    {
        return false;
    }
    let mut options = subject.options.clone();
    options.zero_based = true;
    texts.iter().all(|text| subject.game.read(text, &options).is_ok())
}
