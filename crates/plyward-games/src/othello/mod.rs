//! Othello.
//!
//! A cell is bit `8 * row + column`. The smaller boards use the top left of the same 64 bits.

mod about;
mod discs;
mod ending;
mod judgement;
mod notation;
mod patterns;
mod proofs;

pub(crate) use self::about::Sizes;

use self::discs::Discs;
use self::ending::LAST_CELLS;
use crate::Learned;
use crate::size::SizeError;
use plyward_core::bits::Bits;
use plyward_core::cpu::{Fast, Portable};
use plyward_core::on_cpu;
use plyward_core::{
    Bounds, Candidates, Effort, Estimate, Features, Game, Outcome, Player, Score, message,
};

/// Othello. Black is the first player. The score is the lead in discs, with the empty cells going
/// to the winner.
#[derive(Clone, Debug)]
pub struct Othello {
    size: u32,
    board: u64,
    corners: u64,
    next_to_corners: u64,
    quarter_of: [u64; 64],
    cell_worth: [i8; 64],
    /// Only the standard board has them.
    weights: Option<&'static Learned>,
    fast: Option<Fast>,
}

/// Later positions seldom meet their own mirror images, so looking for those stops paying.
const MIRRORED_UP_TO: u32 = 9;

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
        SizeError::unless(matches!(size, 4 | 6 | 8), || message!("othello-size", size = size))?;
        Ok(Othello::build(size as u32))
    }

    fn build(size: u32) -> Othello {
        let square =
            |side: u32| (0..side).fold(0, |cells, row| cells | ((1 << side) - 1) << (8 * row));
        let (half, last) = (size / 2, size - 1);
        let worth = |cell: usize| {
            let from_edge = |place: usize| (place as u32).min(last.saturating_sub(place as u32));
            let (x, y) = (from_edge(cell % 8), from_edge(cell / 8));
            match (x.min(y), x.max(y)) {
                (0, 0) => 8,
                (0, 1) => -2,
                (1, 1) => -5,
                (0, _) => 2,
                (1, _) => -1,
                _ => 1,
            }
        };
        let corners = 1 | 1 << last | 1 << (8 * last) | 1 << (9 * last);
        Othello {
            size,
            board: square(size),
            corners,
            next_to_corners: discs::neighbours(Portable, corners),
            quarter_of: std::array::from_fn(|cell| {
                let corner = |place: usize| if (place as u32) < half { 0 } else { half };
                square(half) << (8 * corner(cell / 8) + corner(cell % 8))
            }),
            cell_worth: std::array::from_fn(worth),
            weights: (size == 8).then_some(&judgement::WEIGHTS),
            fast: Fast::detect(),
        }
    }

    /// The number of cells on a side.
    pub fn size(&self) -> usize {
        self.size as usize
    }

    /// Whose disc is on a cell, with rows counted from the top.
    pub fn owner(&self, position: &OthelloPosition, column: usize, row: usize) -> Option<Player> {
        if column >= self.size() || row >= self.size() {
            return None;
        }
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

    #[inline(always)]
    fn legal(&self, mover: u64, other: u64) -> u64 {
        on_cpu!(self.fast, |cpu| Discs::new(cpu, mover, other).enclosing())
            & self.board
            & !(mover | other)
    }

    #[inline(always)]
    fn empty(&self, position: &OthelloPosition) -> u64 {
        self.board & !(position.mover | position.other)
    }

    #[inline(always)]
    fn cells(&self) -> i32 {
        self.board.count_ones() as i32
    }

    /// The cells under one of the eight reflections and rotations.
    fn image(&self, kind: u32, mut cells: u64) -> u64 {
        if kind & 1 != 0 {
            cells = cells.reverse_bits().swap_bytes() >> (8 - self.size);
        }
        if kind & 2 != 0 {
            cells = cells.swap_bytes() >> (8 * (8 - self.size));
        }
        if kind & 4 != 0 {
            // Transposes by swapping ever larger blocks across the diagonal.
            for (distance, block) in
                [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)]
            {
                let differing = (cells ^ cells >> distance) & block;
                cells ^= differing | differing << distance;
            }
        }
        cells
    }

    /// The least key among the position's reflections and rotations.
    #[cold]
    fn least_image(&self, mover: u64, other: u64) -> u128 {
        let image = |kind, discs| u128::from(self.image(kind, discs));
        (0..8).map(|kind| image(kind, mover) << 64 | image(kind, other)).fold(u128::MAX, u128::min)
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
        moves.extend(Bits([position.legal]).ones().map(|cell| OthelloMove(cell as u8)));
    }

    #[inline(always)]
    fn play(&self, position: &OthelloPosition, &chosen: &OthelloMove) -> OthelloPosition {
        let &OthelloPosition { mover, other, player, .. } = position;
        if chosen == OthelloMove::PASS {
            return self.position(other, mover, player.other());
        }
        let (cell, empty) = (chosen.0.into(), self.empty(position) ^ 1 << chosen.0);
        let ((mover, other), replies) = on_cpu!(self.fast, |cpu| {
            let before = Discs::new(cpu, mover, other);
            let after = before.after(cell, before.flips(cell));
            (after.words(), after.enclosing())
        });
        OthelloPosition { mover, other, legal: replies & empty, player: player.other() }
    }

    #[inline(always)]
    fn outcome(&self, position: &OthelloPosition) -> Option<Outcome> {
        let &OthelloPosition { mover, other, legal, player } = position;
        (legal == 0 && self.legal(other, mover) == 0)
            .then(|| Outcome::Margin(player.view(self.final_margin(mover, other))))
    }

    #[inline(always)]
    fn can_repeat(&self) -> bool {
        false
    }

    #[inline(always)]
    fn max_margin(&self) -> Option<i32> {
        Some(self.cells())
    }

    #[inline(always)]
    fn key_bits(&self) -> Option<u32> {
        Some(128)
    }

    #[inline(always)]
    fn key(&self, position: &OthelloPosition) -> u128 {
        if (position.mover | position.other).count_ones() <= MIRRORED_UP_TO {
            return self.least_image(position.mover, position.other);
        }
        u128::from(position.mover) << 64 | u128::from(position.other)
    }

    #[inline(always)]
    fn bounds(&self, position: &OthelloPosition, target: Score) -> Bounds {
        self.proven_bounds(position, target)
    }

    #[inline(always)]
    fn candidates(&self, position: &OthelloPosition, candidates: &mut Candidates<OthelloMove>) {
        self.rank_cells(position, candidates);
    }

    #[inline(always)]
    fn priority_after(&self, _: &OthelloPosition, child: &OthelloPosition) -> i32 {
        self.appeal(child)
    }

    #[inline(always)]
    fn effort(&self, position: &OthelloPosition) -> Effort {
        match self.empty(position).count_ones() {
            ..=LAST_CELLS => Effort::Tiny,
            empties if empties < 11 => Effort::Small,
            11..13 => Effort::Medium,
            _ => Effort::Large,
        }
    }

    #[inline(always)]
    fn estimate(&self, position: &OthelloPosition) -> Estimate {
        self.guess(position)
    }

    #[inline(always)]
    fn features(&self, position: &OthelloPosition, features: &mut Features) {
        self.list_features(position, features);
    }

    fn mirrors(&self, position: &OthelloPosition, images: &mut Vec<OthelloPosition>) {
        images.extend((1..8).map(|kind| OthelloPosition {
            mover: self.image(kind, position.mover),
            other: self.image(kind, position.other),
            legal: self.image(kind, position.legal),
            player: position.player,
        }));
    }

    #[inline(always)]
    fn lookahead(&self, position: &OthelloPosition) -> Option<u32> {
        let empties = self.empty(position).count_ones();
        match empties {
            ..judgement::ESTIMATED_FROM => None,
            judgement::ESTIMATED_FROM..16 => Some(0),
            16..19 => Some(2),
            19..24 => Some(4),
            _ => Some(6),
        }
    }
}
