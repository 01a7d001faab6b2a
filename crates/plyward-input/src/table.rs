//! Files in columns: which separator they use, and which columns hold the position.

use std::ops::Range;

use csv_core::ReadFieldResult;
use plyward::{GridKind, Number, plain_text};

use crate::lines::Line;
use crate::subject::Subject;
use crate::{Expected, Row};

/// What a header may call the position, the likeliest first.
pub(crate) const POSITION_NAMES: &[&str] = &[
    "position",
    "positions",
    "board",
    "boards",
    "pos",
    "fen",
    "moves",
    "sequence",
    "transcript",
    "state",
    "tree",
    "graph",
    "leaves",
    "局面",
    "棋盘",
];
const SEPARATORS: [u8; 5] = *b",;\t| ";
/// How many other columns may stand before a position.
const MAX_LEADING: usize = 64;

/// Cuts lines at one separator, with quotes as in CSV.
struct Splitter(csv_core::Reader, u8);

impl Splitter {
    fn new(separator: u8) -> Splitter {
        Splitter(csv_core::ReaderBuilder::new().delimiter(separator).build(), separator)
    }

    fn split(&mut self, line: &str) -> Vec<String> {
        let separator = char::from(self.1);
        // Full-width separators count only where there are no others, so that notes stay whole.
        let line = if line.contains(separator) { line.into() } else { plain_text(line) };
        if separator == ' ' {
            return line.split_whitespace().map(str::to_owned).collect();
        }
        if !line.contains('"') {
            return line.split(separator).map(|field| field.trim().to_owned()).collect();
        }
        self.0.reset();
        let (mut rest, mut output) = (line.as_bytes(), vec![0; line.len() + 1]);
        let (mut fields, mut length) = (Vec::new(), 0);
        loop {
            let (result, read, written) = self.0.read_field(rest, &mut output[length..]);
            (rest, length) = (&rest[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    fields.push(String::from_utf8_lossy(&output[..length]).trim().to_owned());
                    length = 0;
                }
                ReadFieldResult::End | ReadFieldResult::OutputFull => return fields,
            }
        }
    }
}

fn join(fields: &[String]) -> String {
    match fields {
        _ if fields.iter().all(String::is_empty) => String::new(),
        // Spreadsheets take a list of columns for a number.
        [moves] if moves.bytes().all(|digit| b"0123456789.".contains(&digit)) => {
            moves.strip_suffix(".0").unwrap_or(moves).to_owned()
        }
        [board, mover] => format!("{board} {mover}"),
        _ => fields.join(","),
    }
}

/// The columns in a new order, with the cells first, if the header names every cell of the board.
fn cells_first(header: &[String], subject: &Subject) -> Option<Vec<usize>> {
    let (width, height) = subject.grid_of(GridKind::Marks)?;
    let find = |name: &str| header.iter().position(|column| column.eq_ignore_ascii_case(name));
    let cell =
        |cell: usize| format!("{}{}", char::from(b'a' + (cell % width) as u8), cell / width + 1);
    let uci =
        ["tl", "tm", "tr", "ml", "mm", "mr", "bl", "bm", "br"].map(find).into_iter().collect();
    let cells: Vec<usize> =
        (0..width * height).map(|place| find(&cell(place))).collect::<Option<_>>().or(uci)?;
    let others = (0..header.len()).filter(|column| !cells.contains(column));
    Some(cells.iter().copied().chain(others).collect())
}

fn reorder(fields: &mut Vec<String>, order: &[usize]) {
    if !order.is_empty() && fields.len() == order.len() {
        *fields = order.iter().map(|&column| std::mem::take(&mut fields[column])).collect();
    }
}

/// The runs of columns, among `width`, that could hold a position.
fn spans(width: usize, subject: &Subject) -> Vec<Range<usize>> {
    let runs = |length: usize| (0..MAX_LEADING).map(move |start| start..start + length);
    subject.spans().into_iter().flat_map(runs).filter(|span| span.end <= width).collect()
}

/// Whether the line has a position between separators, whatever else it has.
pub(crate) fn holds_position(line: &str, subject: &Subject) -> bool {
    let mut separators = SEPARATORS.into_iter().filter(|&separator| separator != b' ');
    separators.any(|separator| {
        let fields = Splitter::new(separator).split(line);
        spans(fields.len(), subject).into_iter().any(|span| {
            let text = join(&fields[span.clone()]);
            // A header that names cells spells a list of moves.
            text.len() > 3
                && subject.reads(&text)
                && (span.len() == 1 || !is_move_list(&text, subject))
        })
    })
}

/// Whether a quoted field runs on past the end of the text.
pub(crate) fn has_open_quote(text: &str) -> bool {
    let opens = |at: usize| text[..at].ends_with([',', ';', '\t']) || at == 0;
    text.matches('"').count() % 2 == 1 && text.find('"').is_some_and(opens)
}

pub(crate) struct Table {
    splitter: Splitter,
    width: usize,
    /// Where each column comes from, if they are not taken as they stand.
    order: Vec<usize>,
    pub span: Range<usize>,
    /// The names of the other columns.
    pub names: Vec<String>,
    pub has_header: bool,
    /// How many rows of the sample it reads.
    pub score: usize,
    /// How likely the header's name for the column makes it, from 0.
    pub name_rank: usize,
    /// Whether another column could as well hold the position.
    pub has_rival: bool,
    length: usize,
}

impl Table {
    /// The way of cutting the sample into columns that reads most of it, if any reads some.
    pub fn find(header: Option<&str>, sample: &[&str], subject: &Subject) -> Option<Table> {
        let mut tables: Vec<Table> = SEPARATORS
            .into_iter()
            .flat_map(|separator| candidates(separator, header, sample, subject))
            .collect();
        let merit = |table: &Table| (table.name_rank, table.score, table.has_header, table.length);
        tables.sort_by_key(|table| std::cmp::Reverse(merit(table)));
        let mut tables = tables.into_iter();
        let mut best = tables.next()?;
        best.has_rival = best.name_rank == 0
            && tables.any(|other| {
                let is_apart =
                    other.span.end <= best.span.start || best.span.end <= other.span.start;
                other.splitter.1 == best.splitter.1
                    && is_apart
                    && other.score == best.score
                    && 2 * other.length > best.length
            });
        Some(best)
    }

    pub fn row(&mut self, line: &Line) -> Row {
        let mut fields = self.splitter.split(&line.text);
        let found = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
        if found > self.width || fields.len() < self.span.end {
            let (found, width) = (found.max(1), self.width);
            return Row::bad(
                line.number,
                format!(
                    "this row has {found} of the table's {width} columns; if the file is no table, add --format lines"
                ),
            );
        }
        fields.resize(self.width, String::new());
        reorder(&mut fields, &self.order);
        let text = join(&fields[self.span.clone()]);
        fields.drain(self.span.clone());
        let row = match text.trim() {
            "" => Row::bad(
                line.number,
                format!(
                    "column {} has no position; for an empty board, write start",
                    self.span.start + 1
                ),
            ),
            _ => Row::new(line.number, text),
        };
        Row { expected: Expected::from_columns(&self.names, &fields), columns: fields, ..row }
    }
}

fn candidates(
    separator: u8,
    header: Option<&str>,
    sample: &[&str],
    subject: &Subject,
) -> Vec<Table> {
    let mut splitter = Splitter::new(separator);
    let mut rows: Vec<Vec<String>> = sample.iter().map(|line| splitter.split(line)).collect();
    let widths = || rows.iter().map(Vec::len);
    let mut header = header
        .map(|line| splitter.split(line))
        .filter(|names| widths().any(|width| width == names.len()));
    let commonest = widths().max_by_key(|&width| widths().filter(|&other| other == width).count());
    let width = header.as_ref().map(Vec::len).or(commonest).filter(|&width| width > 1).unwrap_or(0);
    let order = header.as_ref().and_then(|names| cells_first(names, subject)).unwrap_or_default();
    rows.iter_mut().chain(&mut header).for_each(|fields| reorder(fields, &order));
    let candidate = |span: Range<usize>| {
        let name = header.as_ref().map(|names| names[span.start].to_lowercase());
        let name_rank = POSITION_NAMES
            .iter()
            .rev()
            .position(|known| name.as_deref() == Some(known))
            .map_or(0, |place| place + 1);
        let fitting = rows.iter().filter(|row| row.len() == width);
        let texts: Vec<String> = fitting
            .map(|row| join(&row[span.clone()]))
            .filter(|text| subject.reads(text))
            .collect();
        let (score, length) = (texts.len(), texts.iter().map(String::len).sum::<usize>());
        // Short numbers, and moves in neighbouring columns, are no sign of a table.
        let is_part_of_list =
            span.len() > 1 && texts.iter().any(|text| is_move_list(text, subject));
        let is_short = length < 3 * score && name_rank == 0;
        let is_misplaced = !order.is_empty() && span.start > 0;
        if score == 0 || is_misplaced || is_short || is_part_of_list {
            return None;
        }
        let names = other_names(header.as_deref(), &rows, width, &span);
        // A clone of a csv-core reader loses part of its tables, and never ends a field.
        let (splitter, has_header) = (Splitter::new(separator), header.is_some());
        Some(Table {
            splitter,
            width,
            order: order.clone(),
            span,
            names,
            has_header,
            score,
            name_rank,
            has_rival: false,
            length,
        })
    };
    spans(width, subject).into_iter().filter_map(candidate).collect()
}

fn is_move_list(text: &str, subject: &Subject) -> bool {
    subject.game.read(text, &subject.options).is_ok_and(|position| !position.history().is_empty())
}

/// The header's names, or else names made from what the columns hold.
fn other_names(
    header: Option<&[String]>,
    rows: &[Vec<String>],
    width: usize,
    span: &Range<usize>,
) -> Vec<String> {
    let name = |column: usize| {
        let mut texts = rows.iter().filter_map(|row| row.get(column));
        let is_answer = column == span.end && column + 1 == width;
        match header.map(|names| &names[column]).filter(|name| !name.is_empty()) {
            Some(name) => name.clone(),
            None if is_answer && texts.clone().any(|text| Expected::from_label(text).is_some()) => {
                "class".to_owned()
            }
            None if is_answer && texts.any(|text| text.parse::<Number>().is_ok()) => {
                "score".to_owned()
            }
            None => format!("column_{}", column + 1),
        }
    };
    (0..width).filter(|column| !span.contains(column)).map(name).collect()
}
