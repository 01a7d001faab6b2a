//! Othello.
//!
//! A cell is bit `8 * row + column`. The smaller boards use the top left of the same 64 bits.

use super::SizeError;
use crate::{Game, Outcome, Player};

/// Othello. Black is the first player. The score is the lead in discs, with the empty cells going
/// to the winner.
#[derive(Clone, Debug)]
pub struct Othello {
    size: u32,
    board: u64,
}

/// A position of [`Othello`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OthelloPosition {
    mover: u64,
    other: u64,
    /// Where the mover may play.
    legal: u64,
    player: Player,
}

/// A move of [`Othello`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OthelloMove(u8);

impl OthelloMove {
    /// The only move of a player who cannot place a disc.
    pub const PASS: OthelloMove = OthelloMove(64);

    /// A disc on this cell, counted from 0 at the top left, if the largest board has such a cell.
    pub fn at(column: usize, row: usize) -> Option<OthelloMove> {
        (column < 8 && row < 8).then(|| OthelloMove((8 * row + column) as u8))
    }

    /// The column and row, or `None` for a pass.
    pub fn cell(self) -> Option<(usize, usize)> {
        (self != Self::PASS).then(|| (usize::from(self.0 % 8), usize::from(self.0 / 8)))
    }
}

impl Othello {
    /// The usual 8x8 board.
    pub fn standard() -> Othello {
        Othello::build(8)
    }

    /// A board with 4, 6 or 8 cells a side.
    pub fn new(size: usize) -> Result<Othello, SizeError> {
        SizeError::unless(matches!(size, 4 | 6 | 8), || {
            format!("an Othello board cannot have {size} cells a side; use 4, 6 or 8")
        })?;
        Ok(Othello::build(size as u32))
    }

    fn build(size: u32) -> Othello {
        let board = (0..size).fold(0, |board, row| board | ((1 << size) - 1) << (8 * row));
        Othello { size, board }
    }

    /// The number of cells on a side.
    pub fn size(&self) -> usize {
        self.size as usize
    }

    /// Whose disc is on a cell, with rows counted from the top.
    pub fn owner(&self, position: &OthelloPosition, column: usize, row: usize) -> Option<Player> {
        let holds = |discs: u64| discs >> (8 * row + column) & 1 != 0;
        holds(position.mover)
            .then_some(position.player)
            .or(holds(position.other).then_some(position.player.other()))
    }

    /// The position with these discs, row by row from the top. It does not check that play can
    /// reach it.
    fn place(&self, cells: &[Option<Player>], player: Player) -> OthelloPosition {
        let discs_of = |owner| {
            let held = (0..cells.len()).filter(|&cell| cells[cell] == Some(owner));
            held.fold(0, |discs, cell| discs | 1 << (8 * (cell / self.size()) + cell % self.size()))
        };
        self.position(discs_of(player), discs_of(player.other()), player)
    }

    #[inline(always)]
    fn position(&self, mover: u64, other: u64, player: Player) -> OthelloPosition {
        OthelloPosition { mover, other, legal: self.legal(mover, other), player }
    }

    fn rays(cell: u64) -> impl Iterator<Item = impl Iterator<Item = u64>> {
        let (x, y) = (cell.trailing_zeros() as i32 % 8, cell.trailing_zeros() as i32 / 8);
        [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)].into_iter().map(
            move |(dx, dy)| {
                (1..8)
                    .map(move |n| (x + n * dx, y + n * dy))
                    .take_while(|(x, y)| (0..8).contains(x) && (0..8).contains(y))
                    .map(|(x, y)| 1 << (8 * y + x))
            },
        )
    }

    fn flips(&self, mover: u64, other: u64, cell: u64) -> u64 {
        let mut flips = 0;
        for ray in Self::rays(cell) {
            let mut run = 0;
            for next in ray {
                if next & other == 0 {
                    flips |= if next & mover != 0 { run } else { 0 };
                    break;
                }
                run |= next;
            }
        }
        flips
    }

    fn legal(&self, mover: u64, other: u64) -> u64 {
        (0..64)
            .map(|cell| 1 << cell)
            .filter(|&cell| {
                cell & self.board & !(mover | other) != 0 && self.flips(mover, other, cell) != 0
            })
            .sum()
    }

    /// The mover's score if the game ends now.
    #[inline(always)]
    fn final_margin(&self, mover: u64, other: u64) -> i32 {
        let lead = mover.count_ones() as i32 - other.count_ones() as i32;
        lead + lead.signum() * (self.board & !(mover | other)).count_ones() as i32
    }
}

impl Game for Othello {
    type Position = OthelloPosition;
    type Move = OthelloMove;

    fn start(&self) -> OthelloPosition {
        let centre = 9 * (self.size / 2 - 1);
        self.position(0x0102 << centre, 0x0201 << centre, Player::First)
    }

    #[inline(always)]
    fn to_move(&self, position: &OthelloPosition) -> Player {
        position.player
    }

    #[inline]
    fn moves(&self, position: &OthelloPosition, moves: &mut Vec<OthelloMove>) {
        if position.legal == 0 {
            moves.push(OthelloMove::PASS);
        }
        moves
            .extend(crate::bits::Bits([position.legal]).ones().map(|cell| OthelloMove(cell as u8)));
    }

    #[inline(always)]
    fn play(&self, position: &OthelloPosition, &chosen: &OthelloMove) -> OthelloPosition {
        let &OthelloPosition { mover, other, player, .. } = position;
        if chosen == OthelloMove::PASS {
            return self.position(other, mover, player.other());
        }
        let flips = self.flips(mover, other, 1 << chosen.0);
        self.position(other ^ flips, mover | flips | 1 << chosen.0, player.other())
    }

    #[inline(always)]
    fn outcome(&self, position: &OthelloPosition) -> Option<Outcome> {
        let &OthelloPosition { mover, other, legal, player } = position;
        (legal == 0 && self.legal(other, mover) == 0)
            .then(|| Outcome::Margin(player.view(self.final_margin(mover, other))))
    }
}
