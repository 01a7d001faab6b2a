//! Hex. A cell's bit is its number, row by row from the top left.

mod about;
mod board;
mod connections;
mod inferior;
mod judgement;
mod network;
mod notation;
mod zone;

pub(crate) use self::about::Sizes;

use self::board::Board;
use self::inferior::Sides;
use crate::size::SizeError;
use crate::words::TERNARY;
use plyward_core::bits::Bits;
use plyward_core::{
    Bounds, Candidates, Effort, Estimate, Features, Game, Outcome, Player, Score, Zone, message,
};

/// Players take turns placing stones on a rhombus of hexagons. The first joins the top to the
/// bottom, and the second the left to the right; there is no swap. A move is a cell's number, row
/// by row from 0 at the top left. A win scores 1.
///
/// The board takes `side * side` bits of `WORDS` 64-bit words; one word is fastest.
#[derive(Clone, Debug)]
pub struct Hex<const WORDS: usize = 1> {
    board: Board<WORDS>,
    /// The cells from the centre outwards.
    order: Vec<u16>,
}

/// A position of [`Hex`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HexPosition<const WORDS: usize = 1> {
    own: Bits<WORDS>,
    other: Bits<WORDS>,
    mover: Player,
    /// Whether the other player has joined the edges.
    lost: bool,
}

impl<const WORDS: usize> HexPosition<WORDS> {
    #[inline(always)]
    fn sides(&self) -> Sides<WORDS> {
        Sides { player: self.mover, own: self.own, other: self.other }
    }
}

impl<const WORDS: usize> Hex<WORDS> {
    /// A board with a side from 2 to 19. Six words hold any of them.
    pub fn new(side: usize) -> Result<Self, SizeError> {
        SizeError::unless((2..=19).contains(&side), || message!("hex-size", size = side))?;
        let words = (side * side).div_ceil(64);
        SizeError::unless(words <= WORDS, || {
            message!(
                "needs-type",
                size = format!("{side}x{side}"),
                name = format!("Hex::<{words}>")
            )
        })?;
        let mut order: Vec<_> = (0..(side * side) as u16).collect();
        order.sort_by_cached_key(|&cell| {
            let [x, y] = [usize::from(cell) % side, usize::from(cell) / side]
                .map(|at| 2 * at as i32 + 1 - side as i32);
            x * x + x * y + y * y
        });
        Ok(Hex { board: Board::new(side), order })
    }

    /// The number of cells along a side.
    pub fn size(&self) -> usize {
        self.board.side as usize
    }

    /// Whose stone is on a cell, with rows counted from the top.
    pub fn owner(
        &self,
        position: &HexPosition<WORDS>,
        column: usize,
        row: usize,
    ) -> Option<Player> {
        let cell = (column.max(row) < self.size()).then(|| (row * self.size() + column) as u32)?;
        let own = position.own.has(cell).then_some(position.mover);
        own.or(position.other.has(cell).then_some(position.mover.other()))
    }
}

impl<const WORDS: usize> Game for Hex<WORDS> {
    type Position = HexPosition<WORDS>;
    type Move = u16;

    fn start(&self) -> Self::Position {
        HexPosition { own: Bits::EMPTY, other: Bits::EMPTY, mover: Player::First, lost: false }
    }

    #[inline(always)]
    fn to_move(&self, position: &Self::Position) -> Player {
        position.mover
    }

    fn moves(&self, position: &Self::Position, moves: &mut Vec<u16>) {
        let empty = self.board.empty(position.sides());
        moves.extend(self.order.iter().filter(|&&cell| empty.has(cell.into())));
    }

    #[inline(never)]
    fn play(&self, position: &Self::Position, &cell: &u16) -> Self::Position {
        let stones = position.own | Bits::one(cell.into());
        let lost = self.board.joins(position.mover, stones);
        HexPosition { own: position.other, other: stones, mover: position.mover.other(), lost }
    }

    #[inline(always)]
    fn outcome(&self, position: &Self::Position) -> Option<Outcome> {
        position.lost.then(|| Outcome::Margin(position.mover.view(-1)))
    }

    #[inline(always)]
    fn can_repeat(&self) -> bool {
        false
    }

    #[inline(always)]
    fn max_margin(&self) -> Option<i32> {
        Some(1)
    }

    #[inline(always)]
    fn key_bits(&self) -> Option<u32> {
        (WORDS == 1).then_some(13 * 8 + 1)
    }

    /// Positions that are alike once filled in, or turned by half, share a key.
    #[inline(never)]
    fn key(&self, position: &Self::Position) -> u128 {
        let sides = self.board.filled(position.sides()).without_dead();
        let stones = [sides.own.0[0], sides.other.0[0]];
        let spare = 64u32.saturating_sub(self.board.side.pow(2));
        let turned = stones.map(|stones| stones.reverse_bits() >> spare);
        let [own, other] = stones.min(turned).map(u64::to_le_bytes);
        own.into_iter().zip(other).fold(position.mover as u128, |key, (own, other)| {
            key << 13 | u128::from(TERNARY[usize::from(own)] + 2 * TERNARY[usize::from(other)])
        })
    }

    #[inline(never)]
    fn bounds(&self, position: &Self::Position, _: Score) -> Bounds {
        let sides = self.board.filled(position.sides());
        let has_joined = |sides: Sides<WORDS>| self.board.joins(sides.player, sides.own);
        match () {
            () if has_joined(sides.without_dead()) => Bounds::margins(1, 1),
            () if has_joined(sides.swapped()) => Bounds::margins(-1, -1),
            () => Bounds::margins(-1, 1),
        }
    }

    #[inline(never)]
    fn candidates(&self, position: &Self::Position, candidates: &mut Candidates<u16>) {
        judgement::rank(&self.board, position.sides(), &self.order, candidates);
    }

    #[inline(always)]
    fn zone(&self, position: &Self::Position, zone: &mut Zone) {
        zone::fill(&self.board, position.sides(), zone);
    }

    #[inline(always)]
    fn move_onto(&self, _: &Self::Position, cell: u16) -> Option<u16> {
        Some(cell)
    }

    #[inline(always)]
    fn effort(&self, position: &Self::Position) -> Effort {
        if self.board.empty(position.sides()).count() < 4 { Effort::Tiny } else { Effort::Large }
    }

    #[inline(never)]
    fn estimate(&self, position: &Self::Position) -> Estimate {
        judgement::guess(&self.board, position.sides())
    }

    fn features(&self, position: &Self::Position, features: &mut Features) {
        let words = self.order.len().div_ceil(64).min(WORDS);
        for (plane, stones) in [position.own, position.other].iter().enumerate() {
            for word in 0..words {
                let plane = 2 * position.mover as usize + plane;
                features.push_bits(64 * (words * plane + word), stones.0[word]);
            }
        }
    }

    fn mirrors(&self, position: &Self::Position, images: &mut Vec<Self::Position>) {
        let last = self.order.len() as u32 - 1;
        let turned = |stones: Bits<WORDS>| stones.ones().map(|cell| last - cell).collect();
        images.push(HexPosition {
            own: turned(position.own),
            other: turned(position.other),
            ..*position
        });
    }
}
