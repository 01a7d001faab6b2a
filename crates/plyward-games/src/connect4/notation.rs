//! Connect Four positions as text: moves such as `4453`, or a grid.

mod grid;

use plyward_core::look::{Description, Diagram};
use plyward_core::notation::Cells;
use plyward_core::notation::replay::{Numbered, replay};
use plyward_core::{
    Board, Game, GridKind, Notation, ReadError, ReadOptions, Record, on_cpu, plain_text, refuse,
};

use super::{ConnectFour, ConnectFourPosition};

impl<const WORDS: usize> ConnectFour<WORDS> {
    fn rack(&self) -> Cells {
        Cells::new(GridKind::Drop, self.width(), self.height())
    }

    #[inline]
    fn read_column(
        &self,
        position: &ConnectFourPosition<WORDS>,
        name: &str,
        columns: Numbered,
    ) -> Result<u8, ReadError> {
        let column = columns.read(name)?;
        if self.owner(position, usize::from(column), 0).is_some() {
            refuse!("column-full", name = name);
        }
        Ok(column)
    }

    /// A legal game as bare digits. Large files are made of these, so they have a quick way in.
    #[inline(always)]
    fn read_digits(&self, text: &str, zero_based: bool) -> Option<Record<Self>> {
        if self.width() > 9 || text.len() > self.width() * self.height() {
            return None;
        }
        let first = if zero_based { b'0' } else { b'1' };
        let moves: Vec<u8> = text.bytes().map(|digit| digit.wrapping_sub(first)).collect();
        let mut position = self.start();
        for column in &moves {
            let cells = *self.columns[..self.width()].get(usize::from(*column))?;
            if position.lost || !(self.playable(&position) & cells).any() {
                return None;
            }
            position = self.play(&position, column);
        }
        Some((position, Some(moves)))
    }

    fn read_moves(&self, text: &str, options: &ReadOptions) -> Result<Record<Self>, ReadError> {
        if let Some(record) = on_cpu!(self.fast, |_cpu| self.read_digits(text, options.zero_based))
        {
            return Ok(record);
        }
        let columns = Numbered::columns(self.width()).under(options);
        let names = columns.split(self.without_score(text, options))?;
        replay(self, names.into_iter(), |position, name, moves| {
            self.read_column(position, name, columns).map(|column| moves.push(column))
        })
    }

    /// Drops the score that follows the moves in Pons's files, as in `4453 -2`.
    fn without_score<'a>(&self, text: &'a str, options: &ReadOptions) -> &'a str {
        let Some((moves, score)) = text.trim().split_once([' ', '\t']) else { return text };
        let score = score.trim_start();
        let is_score = score.parse::<i16>().is_ok_and(|score| {
            usize::from(score.unsigned_abs()) <= self.width() * self.height() / 2
        });
        if !is_score || moves.ends_with([',', ';', '.']) || options.format_is("moves") {
            return text;
        }
        let is_wide = Numbered::columns(self.width()).under(options).is_wide();
        let longest_column = if is_wide { 2 } else { 1 };
        if options.format_is("pons")
            || score.starts_with(['-', '+'])
            || moves.len() > longest_column
        {
            return moves;
        }
        text
    }
}

/// Whether a text that is neither a list of moves nor a grid was meant to be a grid.
fn resembles_grid(text: &str, cells: usize) -> bool {
    let digits = || text.bytes().filter(u8::is_ascii_digit);
    text.contains(['X', 'x', 'O', '/', '|', '{', '_'])
        || !text.is_ascii()
        || text.contains("..")
        || text.contains(". .")
        || text.matches('[').count() > 1
        || digits().count() > cells / 2 && digits().all(|digit| digit <= b'2') && text.contains('0')
}

impl<const WORDS: usize> Notation for ConnectFour<WORDS> {
    fn description(&self) -> Description {
        super::about::describe()
    }

    fn diagram(&self, position: &Self::Position) -> Option<Diagram> {
        Some(self.draw(position))
    }

    fn cells(&self) -> Option<Cells> {
        Some(self.rack())
    }

    fn write_position(&self, position: &Self::Position) -> String {
        self.rack().write(|column, row| self.owner(position, column, row))
    }

    fn read_position(
        &self,
        text: &str,
        options: &ReadOptions,
    ) -> Result<Self::Position, ReadError> {
        Ok(self.read_record(text, options)?.0)
    }

    fn read_record(&self, text: &str, options: &ReadOptions) -> Result<Record<Self>, ReadError> {
        let (text, cells) = (plain_text(text), self.width() * self.height());
        let place = |written| -> Result<Record<Self>, ReadError> {
            Ok((self.place(&grid::arrange(written, &text, options)?.cells), None))
        };
        let as_moves = match options.says_moves() {
            Some(true) => return self.read_moves(&text, options),
            Some(false) => return place(self.rack().read(&text, options)?),
            None => self.read_moves(&text, options),
        };
        if as_moves.is_ok() && text.len() < cells {
            return as_moves;
        }
        match (as_moves, self.rack().read(&text, options).map(place)) {
            (Ok(moves), Ok(Ok(grid))) if moves.0 != grid.0 => {
                refuse!("moves-or-grid", one = "moves", other = "rows")
            }
            (Ok(record), _) => Ok(record),
            (Err(_), Ok(grid)) => grid,
            (Err(_), Err(fault)) if resembles_grid(&text, cells) => Err(fault),
            (Err(fault), _) => Err(fault),
        }
    }

    fn write_record(&self, position: &Self::Position, moves: Option<&[u8]>) -> String {
        match moves.and_then(|moves| self.write_moves(moves)) {
            Some(list) if !list.is_empty() => list,
            _ if *position == self.start() => "start".to_owned(),
            _ => self.write_position(position),
        }
    }

    fn write_move(&self, _: &Self::Position, column: &u8) -> String {
        (column + 1).to_string()
    }

    fn read_move(&self, position: &Self::Position, text: &str) -> Result<u8, ReadError> {
        self.read_column(position, plain_text(text).trim(), Numbered::columns(self.width()))
    }

    fn write_moves(&self, moves: &[u8]) -> Option<String> {
        if self.width() > 9 {
            let names: Vec<_> = moves.iter().map(|column| (column + 1).to_string()).collect();
            return Some(names.join(","));
        }
        // A full board of 1s and 2s could be read back as a grid.
        let is_ambiguous = self.width() <= 2 && moves.len() == self.width() * self.height();
        let digits = moves.iter().map(|column| b'1' + column).collect();
        String::from_utf8(digits).ok().filter(|_| !is_ambiguous)
    }

    fn board(&self, position: &Self::Position) -> Option<Board> {
        Some(Board::Grid(self.rack().grid(|column, row| self.owner(position, column, row))))
    }
}
