//! Connect Four.
//!
//! A column is `height + 1` bits, from the bottom up. The spare bit keeps lines and carries from
//! running into the next column.

use super::SizeError;
use crate::bits::Bits;
use crate::{Game, Outcome, Player};

/// Connect Four. A move is a column, from 0. A win by move number `n` scores
/// `(width * height + 2 - n) / 2`, as in Pascal Pons's solver.
///
/// The board takes `width * (height + 1)` bits of `WORDS` 64-bit words; one word is fastest.
#[derive(Clone, Debug)]
pub struct ConnectFour<const WORDS: usize = 1> {
    width: u32,
    height: u32,
    cells: u32,
    bottom: Bits<WORDS>,
    board: Bits<WORDS>,
    columns: [Bits<WORDS>; 32],
}

/// A position of [`ConnectFour`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectFourPosition<const WORDS: usize = 1> {
    mover: Bits<WORDS>,
    filled: Bits<WORDS>,
    /// The empty cells that would complete a line, for the mover and for the other player.
    threats: Bits<WORDS>,
    dangers: Bits<WORDS>,
    stones: u32,
    /// Whether the other player has a line.
    lost: bool,
}

impl ConnectFour {
    /// The usual board, 7 wide and 6 high.
    pub fn standard() -> ConnectFour {
        ConnectFour::build(7, 6)
    }
}

impl<const WORDS: usize> ConnectFour<WORDS> {
    /// A board of this size, each side from 1 to 19. Six words hold any of them.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        SizeError::unless((1..=19).contains(&width) && (1..=19).contains(&height), || {
            format!("a Connect Four board cannot be {width}x{height}; each side is from 1 to 19")
        })?;
        let words = (width * (height + 1)).div_ceil(64);
        SizeError::unless(words <= WORDS, || {
            format!("{width}x{height} needs ConnectFour::<{words}>")
        })?;
        Ok(Self::build(width as u32, height as u32))
    }

    fn build(width: u32, height: u32) -> Self {
        let column =
            |x: u32| (0..height).filter(|_| x < width).map(|y| x * (height + 1) + y).collect();
        let columns: [Bits<WORDS>; 32] = std::array::from_fn(|x| column(x as u32));
        ConnectFour {
            width,
            height,
            cells: width * height,
            bottom: (0..width).map(|x| x * (height + 1)).collect(),
            board: columns.iter().fold(Bits::EMPTY, |board, &column| board | column),
            columns,
        }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height as usize
    }

    /// Whose stone is in a cell, with rows counted from the top.
    pub fn owner(
        &self,
        position: &ConnectFourPosition<WORDS>,
        column: usize,
        row: usize,
    ) -> Option<Player> {
        let (cell, mover) = (self.cell(column, row), self.to_move(position));
        position
            .filled
            .has(cell)
            .then(|| if position.mover.has(cell) { mover } else { mover.other() })
    }

    fn cell(&self, column: usize, row: usize) -> u32 {
        column as u32 * (self.height + 1) + self.height - 1 - row as u32
    }

    /// The position with these stones, row by row from the top. It does not check that play can
    /// reach it.
    fn place(&self, cells: &[Option<Player>]) -> ConnectFourPosition<WORDS> {
        let stones_of = |player| -> Bits<WORDS> {
            let held = (0..cells.len()).filter(|&index| cells[index] == Some(player));
            held.map(|index| self.cell(index % self.width(), index / self.width())).collect()
        };
        let (first, second) = (stones_of(Player::First), stones_of(Player::Second));
        let filled = first | second;
        let (mover, other) =
            if filled.count() % 2 == 0 { (first, second) } else { (second, first) };
        ConnectFourPosition {
            mover,
            filled,
            threats: self.completing(mover) & !filled,
            dangers: self.completing(other) & !filled,
            stones: filled.count(),
            lost: (self.completing(other) & other).any(),
        }
    }

    /// The cells that make a line with three of these stones.
    #[inline(always)]
    fn completing(&self, stones: Bits<WORDS>) -> Bits<WORDS> {
        let mut cells = stones << 1 & stones << 2 & stones << 3;
        for step in [self.height, self.height + 1, self.height + 2] {
            let (before, after) = (stones << step, stones >> step);
            let (two_before, two_after) = (before & before << step, after & after >> step);
            cells |= two_before & (two_before << step | after)
                | two_after & (two_after >> step | before);
        }
        cells & self.board
    }

    #[inline(always)]
    fn playable(&self, position: &ConnectFourPosition<WORDS>) -> Bits<WORDS> {
        (position.filled + self.bottom) & self.board
    }
}

impl<const WORDS: usize> Game for ConnectFour<WORDS> {
    type Position = ConnectFourPosition<WORDS>;
    type Move = u8;

    fn start(&self) -> Self::Position {
        self.place(&[])
    }

    #[inline(always)]
    fn to_move(&self, position: &Self::Position) -> Player {
        if position.stones % 2 == 0 { Player::First } else { Player::Second }
    }

    #[inline]
    fn moves(&self, position: &Self::Position, moves: &mut Vec<u8>) {
        let playable = self.playable(position);
        moves.extend(
            (0..self.width as u8).filter(|&x| (playable & self.columns[usize::from(x)]).any()),
        );
    }

    #[inline(always)]
    fn play(&self, position: &Self::Position, &column: &u8) -> Self::Position {
        let stone = self.playable(position) & self.columns[usize::from(column) % 32];
        let filled = position.filled | stone;
        ConnectFourPosition {
            mover: position.mover ^ position.filled,
            filled,
            threats: position.dangers & !stone,
            dangers: self.completing(position.mover | stone) & !filled,
            stones: position.stones + 1,
            lost: (position.threats & stone).any(),
        }
    }

    #[inline(always)]
    fn outcome(&self, position: &Self::Position) -> Option<Outcome> {
        if position.lost {
            let margin = (self.cells + 2 - position.stones) as i32 / 2;
            Some(Outcome::Margin(self.to_move(position).view(-margin)))
        } else {
            (position.stones == self.cells).then_some(Outcome::Draw)
        }
    }
}
