//! The rows of `--file`: opening it, waiting for it, and saying what is wrong with a row.

mod file;

use std::collections::VecDeque;
use std::time::Duration;

use plyward::any::{AnyGame, AnyPosition};
use plyward::{Message, ReadOptions};
use plyward_batch::{Live, Source};
use plyward_input::{Note, Reader, Row, fault_message};
use plyward_service::Task;
use serde::Serialize;

pub use file::InputFile;

use crate::args::InputArgs;
use crate::exit::{self, Quiet};
use crate::interrupt;
use crate::terminal::{self, Output};

/// What a command is to work on.
pub enum Given {
    Position(AnyPosition),
    File(InputFile),
}

/// Opens `--file`, or reads the argument, which may be the text of a table or of several records.
pub fn given(task: &Task, game: &AnyGame, input: &InputArgs) -> anyhow::Result<Given> {
    if let Some(path) = &input.file {
        return Ok(Given::File(InputFile::open(path)?));
    }
    position(task, game).map(Given::Position).or_else(|fault| {
        let (text, options) =
            (input.one.position.as_deref().unwrap_or_default(), task.read_options());
        let mut rows = Reader::new(game, text.as_bytes(), options);
        let reads =
            |row: std::io::Result<Row>| row.is_ok_and(|row| row.position(game, options).is_ok());
        // Bare lines could as well be one game with a slip in it.
        let is_file = text.trim().contains('\n')
            && rows.by_ref().all(reads)
            && !(rows.column_names().is_empty() && rows.take_notes().is_empty());
        if is_file { Ok(Given::File(InputFile::pasted(text))) } else { Err(fault) }
    })
}

/// The position of the argument. What its text held besides is named.
pub fn position(task: &Task, game: &AnyGame) -> anyhow::Result<AnyPosition> {
    let position = task.position(game)?;
    position.passed_over().iter().cloned().for_each(terminal::note);
    Ok(position)
}

/// What reading a file brings, in the file's order.
pub enum Entry {
    Row(Row),
    Note(Note),
    /// The rest of the file cannot be read.
    Fault(std::io::Error),
}

pub fn entries(
    file: InputFile,
    game: &AnyGame,
    options: &ReadOptions,
) -> impl Iterator<Item = Entry> + Send + use<> {
    let players = file.wthor_players().unwrap_or_default();
    let mut reader = Reader::new(game, file.bytes, options).wthor_players(&players);
    let (mut pending, mut ended) = (VecDeque::new(), false);
    std::iter::from_fn(move || {
        if pending.is_empty() && !ended {
            let next = reader.next();
            ended = next.is_none();
            pending.extend(reader.take_notes().into_iter().map(Entry::Note));
            pending.extend(next.map(|row| row.map_or_else(Entry::Fault, Entry::Row)));
        }
        pending.pop_front()
    })
}

/// The same items, ending at Ctrl-C even while the next one keeps us waiting.
pub fn interruptible<T: Send + 'static, I: Iterator<Item = T> + Send + 'static>(
    items: I,
) -> std::io::Result<impl Iterator<Item = T> + use<T, I>> {
    let (mut source, stop) = (Live::spawn(items)?, interrupt::token());
    let (mut arrived, mut open) = (VecDeque::new(), true);
    Ok(std::iter::from_fn(move || {
        while arrived.is_empty() && open && !stop.is_cancelled() {
            open = source.fill(&mut arrived, 1, Duration::from_millis(50));
        }
        arrived.pop_front().filter(|_| !stop.is_cancelled())
    }))
}

/// An answer in JSON, after the line of the file on which its position began.
#[derive(Serialize)]
pub struct Numbered<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input_line: Option<u64>,
    #[serde(flatten)]
    pub answer: T,
}

#[derive(Serialize)]
struct BadRow {
    input_line: u64,
    error: String,
}

/// Tells of a file's notes and bad rows, and remembers how the command should end.
pub struct Remarks {
    file: String,
    json: bool,
    pub rows: u64,
    pub bad_rows: u64,
    fault: Option<std::io::Error>,
}

impl Remarks {
    pub fn new(file: &InputFile, json: bool) -> Remarks {
        Remarks { file: file.name.clone(), json, rows: 0, bad_rows: 0, fault: None }
    }

    pub fn note(&self, note: &Note) {
        terminal::note(self.at(note.line, &note.message));
    }

    pub fn error(&self, line: u64, message: impl Into<Message>) {
        terminal::error(self.at(line, message));
    }

    /// Names what a row's text held besides its position.
    pub fn passed_over(&self, line: u64, unused: &[Message]) {
        unused.iter().for_each(|message| terminal::note(self.at(line, message)));
    }

    fn at(&self, line: u64, message: impl Into<Message>) -> Message {
        Message::joined(": ", [format!("{}:{line}", self.file).into(), message.into()])
    }

    pub fn bad_row(&mut self, line: u64, message: Message, out: &mut Output) -> anyhow::Result<()> {
        self.bad_rows += 1;
        if self.json {
            out.json(&BadRow { input_line: line, error: message.word(terminal::language()) })?;
        }
        out.flush()?;
        self.error(line, message);
        Ok(())
    }

    pub fn fault(&mut self, fault: std::io::Error) {
        self.fault = Some(fault);
    }

    pub fn finish(self) -> anyhow::Result<()> {
        let Remarks { file, rows, bad_rows, .. } = self;
        match self.fault {
            Some(fault) => {
                anyhow::bail!(Message::joined(": ", [file.into(), fault_message(&fault)]))
            }
            None if rows == 0 => anyhow::bail!(message!("holds-no-position", file = file)),
            None if bad_rows == 0 => Ok(()),
            None if rows == 1 => Err(Quiet::Failed.into()),
            None => anyhow::bail!(message!("bad-rows", file = file, bad = bad_rows, all = rows)),
        }
    }
}

/// The position of the argument, or the only one of the file, for work that has a checkpoint.
pub fn only(task: &Task, input: &InputArgs) -> anyhow::Result<AnyPosition> {
    let mut found = None;
    each(task, input, |_, position, _| match found.replace(position.clone()) {
        None => Ok(()),
        Some(_) => Err(exit::usage(message!("checkpoint-of-one"))),
    })?;
    Ok(found.expect("a file with no position is refused"))
}

/// Calls `answer` on the one position, or on each of the file's in turn with its line number.
pub fn each(
    task: &Task,
    input: &InputArgs,
    mut answer: impl FnMut(Option<u64>, &AnyPosition, &mut Output) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut out = Output::new();
    let (game, options) = (task.game()?, task.read_options());
    let file = match given(task, &game, input)? {
        Given::File(file) => file,
        Given::Position(position) => {
            return answer(None, &position, &mut out).and_then(|()| out.flush());
        }
    };
    let mut remarks = Remarks::new(&file, input.json);
    for entry in interruptible(entries(file, &game, options))? {
        match entry {
            Entry::Note(note) => remarks.note(&note),
            Entry::Fault(fault) => remarks.fault(fault),
            Entry::Row(row) => {
                remarks.rows += 1;
                let position = row.position(&game, options).map_err(anyhow::Error::from);
                position.iter().for_each(|it| remarks.passed_over(row.line, it.passed_over()));
                match position.and_then(|position| answer(Some(row.line), &position, &mut out)) {
                    Ok(()) => out.flush()?,
                    Err(error) if error.is::<Quiet>() || exit::is_usage(&error) => {
                        return Err(error);
                    }
                    Err(error) => remarks.bad_row(row.line, exit::message_of(&error), &mut out)?,
                }
            }
        }
    }
    remarks.finish()
}
