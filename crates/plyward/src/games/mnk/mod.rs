//! m,n,k games: tic-tac-toe, gomoku and everything between.
//!
//! A row is `width + 1` bits. The spare bit keeps lines from running into the next row.

use super::SizeError;
use crate::bits::Bits;
use crate::{Game, Outcome, Player};

/// Players take turns marking cells, and the first with `k` or more in a line wins. A move is a
/// cell's number, row by row from 0 at the top left. A win scores the empty cells plus one.
///
/// The board takes `(width + 1) * height` bits of `WORDS` 64-bit words; one word is fastest.
#[derive(Clone, Debug)]
pub struct Mnk<const WORDS: usize = 1> {
    width: u32,
    height: u32,
    k: u32,
    board: Bits<WORDS>,
}

/// A position of [`Mnk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MnkPosition<const WORDS: usize = 1> {
    mover: Bits<WORDS>,
    other: Bits<WORDS>,
    stones: u32,
    /// Whether the other player has a line.
    lost: bool,
}

impl Mnk {
    /// Three in a line on 3x3.
    pub fn tictactoe() -> Mnk {
        Mnk::build(3, 3, 3)
    }
}

impl Mnk<4> {
    /// Freestyle gomoku: five or more in a line on 15x15.
    pub fn gomoku() -> Mnk<4> {
        Mnk::build(15, 15, 5)
    }
}

impl<const WORDS: usize> Mnk<WORDS> {
    /// A board of this size, with each number from 1 to 19. Six words hold any of them.
    pub fn new(width: usize, height: usize, k: usize) -> Result<Self, SizeError> {
        SizeError::unless([width, height, k].iter().all(|size| (1..=19).contains(size)), || {
            format!("an m,n,k game cannot be {width}x{height}x{k}; each number is from 1 to 19")
        })?;
        let words = ((width + 1) * height).div_ceil(64);
        SizeError::unless(words <= WORDS, || format!("{width}x{height} needs Mnk::<{words}>"))?;
        Ok(Self::build(width as u32, height as u32, k as u32))
    }

    fn build(width: u32, height: u32, k: u32) -> Self {
        let board = (0..width * height).map(|cell| cell + cell / width).collect();
        Mnk { width, height, k, board }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height as usize
    }

    /// Whose mark is in a cell, with rows counted from the top.
    pub fn owner(
        &self,
        position: &MnkPosition<WORDS>,
        column: usize,
        row: usize,
    ) -> Option<Player> {
        let (bit, mover) = (self.bit((row * self.width() + column) as u16), self.to_move(position));
        position
            .mover
            .has(bit)
            .then_some(mover)
            .or(position.other.has(bit).then_some(mover.other()))
    }

    #[inline(always)]
    fn bit(&self, cell: u16) -> u32 {
        u32::from(cell) + u32::from(cell) / self.width
    }

    #[inline(always)]
    fn cell(&self, bit: u32) -> u16 {
        (bit - bit / (self.width + 1)) as u16
    }

    /// The distance in bits between neighbours along a row, a column and the two diagonals.
    #[inline(always)]
    fn steps(&self) -> [u32; 4] {
        [1, self.width + 1, self.width + 2, self.width]
    }

    /// The position with these marks, row by row from the top. It does not check that play can
    /// reach it.
    fn place(&self, cells: &[Option<Player>]) -> MnkPosition<WORDS> {
        let marks_of = |player| -> Bits<WORDS> {
            (0..cells.len())
                .filter(|&cell| cells[cell] == Some(player))
                .map(|cell| self.bit(cell as u16))
                .collect()
        };
        let (first, second) = (marks_of(Player::First), marks_of(Player::Second));
        let stones = (first | second).count();
        let (mover, other) = if stones % 2 == 0 { (first, second) } else { (second, first) };
        MnkPosition { mover, other, stones, lost: self.has_line(other) }
    }

    #[inline(always)]
    fn has_line(&self, marks: Bits<WORDS>) -> bool {
        self.steps()
            .into_iter()
            .any(|step| (1..self.k).fold(marks, |run, _| marks & run >> step).any())
    }

    #[inline(always)]
    fn empty(&self, position: &MnkPosition<WORDS>) -> Bits<WORDS> {
        self.board & !(position.mover | position.other)
    }

    #[inline(always)]
    fn empties(&self, position: &MnkPosition<WORDS>) -> i32 {
        (self.width * self.height - position.stones) as i32
    }
}

impl<const WORDS: usize> Game for Mnk<WORDS> {
    type Position = MnkPosition<WORDS>;
    type Move = u16;

    fn start(&self) -> Self::Position {
        self.place(&[])
    }

    #[inline(always)]
    fn to_move(&self, position: &Self::Position) -> Player {
        if position.stones % 2 == 0 { Player::First } else { Player::Second }
    }

    #[inline]
    fn moves(&self, position: &Self::Position, moves: &mut Vec<u16>) {
        moves.extend(self.empty(position).ones().map(|bit| self.cell(bit)));
    }

    #[inline(always)]
    fn play(&self, position: &Self::Position, &cell: &u16) -> Self::Position {
        let other = position.mover | Bits::one(self.bit(cell));
        MnkPosition {
            mover: position.other,
            other,
            stones: position.stones + 1,
            lost: self.has_line(other),
        }
    }

    #[inline(always)]
    fn outcome(&self, position: &Self::Position) -> Option<Outcome> {
        let empties = self.empties(position);
        if position.lost {
            Some(Outcome::Margin(self.to_move(position).view(-(empties + 1))))
        } else {
            (empties == 0).then_some(Outcome::Draw)
        }
    }
}
