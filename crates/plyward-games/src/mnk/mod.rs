//! m,n,k games: tic-tac-toe, gomoku and everything between.
//!
//! A row is `width + 1` bits. The spare bit keeps lines from running into the next row.

mod about;
mod census;
mod judgement;
mod notation;
mod proofs;
mod prospects;
mod shapes;
mod zone;

pub(crate) use self::about::{GOMOKU, Sizes, TICTACTOE};

use std::hash::{Hash, Hasher};

use self::census::Census;
use crate::size::SizeError;
use plyward_core::bits::Bits;
use plyward_core::{
    Bounds, Candidates, Effort, Estimate, Features, Game, Outcome, Player, Score, Zone, message,
};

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
    /// Every `k` cells in a line, and for each bit, those through it.
    lines: Vec<Bits<WORDS>>,
    lines_through: Vec<Vec<Bits<WORDS>>>,
    /// Where each reflection and rotation takes each bit. Empty if the game has no key.
    symmetries: Vec<[u8; 64]>,
}

/// Later positions seldom meet their own mirror images, so looking for those stops paying.
const MIRRORED_UP_TO: u32 = 8;

/// A position of [`Mnk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MnkPosition<const WORDS: usize = 1> {
    mover: Bits<WORDS>,
    other: Bits<WORDS>,
    /// The empty cells that would complete a line, for the mover and for the other player.
    threats: Bits<WORDS>,
    dangers: Bits<WORDS>,
    ours: Census,
    theirs: Census,
    stones: u32,
    /// Whether the other player has a line.
    lost: bool,
}

/// The rest follows from the marks.
impl<const WORDS: usize> Hash for MnkPosition<WORDS> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.mover, self.other).hash(hasher);
    }
}

/// Where one of the eight reflections and rotations takes a bit.
fn moved(width: u32, height: u32, kind: u32, bit: u32) -> u32 {
    let (x, y) = (bit % (width + 1), bit / (width + 1));
    let x = if kind & 1 == 0 { x } else { (width - 1).saturating_sub(x) };
    let y = if kind & 2 == 0 { y } else { (height - 1).saturating_sub(y) };
    if kind & 4 == 0 { y * (width + 1) + x } else { x * (width + 1) + y }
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
    /// A board of this size, with each number from 1 to 26. Eleven words hold any of them.
    pub fn new(width: usize, height: usize, k: usize) -> Result<Self, SizeError> {
        SizeError::unless([width, height, k].iter().all(|size| (1..=26).contains(size)), || {
            message!("mnk-size", size = format!("{width}x{height}x{k}"))
        })?;
        let words = ((width + 1) * height).div_ceil(64);
        SizeError::unless(words <= WORDS, || {
            message!(
                "needs-type",
                size = format!("{width}x{height}"),
                name = format!("Mnk::<{words}>")
            )
        })?;
        Ok(Self::build(width as u32, height as u32, k as u32))
    }

    fn build(width: u32, height: u32, k: u32) -> Self {
        let board: Bits<WORDS> = (0..width * height).map(|cell| cell + cell / width).collect();
        let mut lines = Vec::new();
        for step in census::steps(width) {
            let starts = (1..k).fold(board, |starts, _| board & starts >> step);
            lines.extend(
                starts
                    .ones()
                    .map(|start| (0..k).map(|along| start + along * step).collect::<Bits<WORDS>>()),
            );
        }
        let mut lines_through = vec![Vec::new(); ((width + 1) * height) as usize];
        for &line in &lines {
            line.ones().for_each(|bit| lines_through[bit as usize].push(line));
        }
        let symmetry =
            |kind| std::array::from_fn(|bit| moved(width, height, kind, bit as u32) as u8);
        let kinds = if WORDS > 1 {
            0
        } else if width == height {
            8
        } else {
            4
        };
        Mnk {
            width,
            height,
            k,
            board,
            lines,
            lines_through,
            symmetries: (1..kinds).map(symmetry).collect(),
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

    /// Whose mark is in a cell, with rows counted from the top.
    pub fn owner(
        &self,
        position: &MnkPosition<WORDS>,
        column: usize,
        row: usize,
    ) -> Option<Player> {
        if column >= self.width() || row >= self.height() {
            return None;
        }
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
        let completing = |marks, blockers| {
            self.open_lines(marks, blockers)
                .filter(|lacking| !lacking.several())
                .fold(Bits::EMPTY, |all, cell| all | cell)
        };
        let census = |marks, blockers| {
            self.open_lines(marks, blockers)
                .fold(Census::default(), |census, lacking| census.plus(lacking.count(), true))
        };
        let lost = self.open_lines(other, mover).any(|lacking| !lacking.any());
        MnkPosition {
            mover,
            other,
            threats: completing(mover, other),
            dangers: completing(other, mover),
            ours: census(mover, other),
            theirs: census(other, mover),
            stones,
            lost,
        }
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
        let bit = self.bit(cell);
        let (marks, unplayed) = (position.mover | Bits::one(bit), !Bits::one(bit));
        let &MnkPosition { mut ours, mut theirs, .. } = position;
        let mut dangers = position.threats & unplayed;
        for &line in &self.lines_through[bit as usize] {
            let (lacking, blockers) = ((line & !marks).count(), (line & position.other).count());
            let (is_ours, was_theirs) = (blockers == 0, lacking + 1 == self.k);
            ours = ours.minus(lacking + 1, is_ours).plus(lacking, is_ours);
            theirs = theirs.minus(self.k - blockers, was_theirs);
            if is_ours & (lacking == 1) {
                dangers |= line & !marks;
            }
        }
        MnkPosition {
            mover: position.other,
            other: marks,
            threats: position.dangers & unplayed,
            dangers,
            ours: theirs,
            theirs: ours,
            stones: position.stones + 1,
            lost: position.threats.has(bit),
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

    #[inline(always)]
    fn can_repeat(&self) -> bool {
        false
    }

    #[inline(always)]
    fn max_margin(&self) -> Option<i32> {
        Some((self.width * self.height) as i32)
    }

    #[inline(always)]
    fn key_bits(&self) -> Option<u32> {
        (WORDS == 1).then_some(2 * (self.width + 1) * self.height)
    }

    #[inline(always)]
    fn key(&self, position: &Self::Position) -> u128 {
        let shift = (self.width + 1) * self.height;
        let mut key = position.mover.low_u128() << (shift % 128) | position.other.low_u128();
        if position.stones <= MIRRORED_UP_TO {
            for symmetry in &self.symmetries {
                let moved = |marks: Bits<WORDS>| {
                    marks.ones().map(|bit| 1u128 << symmetry[bit as usize % 64]).sum::<u128>()
                };
                key = key.min(moved(position.mover) << shift | moved(position.other));
            }
        }
        key
    }

    #[inline(always)]
    fn bounds(&self, position: &Self::Position, target: Score) -> Bounds {
        self.proven_bounds(position, target)
    }

    #[inline(always)]
    fn candidates(&self, position: &Self::Position, candidates: &mut Candidates<u16>) {
        self.rank_cells(position, candidates);
    }

    #[inline(always)]
    fn forced_move(&self, position: &Self::Position) -> Option<u16> {
        position.threats.first().or(position.dangers.first()).map(|bit| self.cell(bit))
    }

    /// A zone's cells are bits.
    #[inline(always)]
    fn zone(&self, position: &Self::Position, zone: &mut Zone) {
        self.fill_zone(position, zone);
    }

    #[inline(always)]
    fn move_onto(&self, _: &Self::Position, bit: u16) -> Option<u16> {
        Some(self.cell(bit.into()))
    }

    /// Nodes are dear here, so the table pays even near the end.
    #[inline(always)]
    fn effort(&self, position: &Self::Position) -> Effort {
        match self.empties(position) {
            ..5 => Effort::Tiny,
            5..10 => Effort::Small,
            _ => Effort::Large,
        }
    }

    #[inline(always)]
    fn estimate(&self, position: &Self::Position) -> Estimate {
        self.guess(position)
    }

    #[inline]
    fn noisy_moves(&self, position: &Self::Position, moves: &mut Vec<u16>) {
        moves.extend(self.threatening_cells(position).ones().map(|bit| self.cell(bit)));
    }

    #[inline(always)]
    fn features(&self, position: &Self::Position, features: &mut Features) {
        if self.is_vast() {
            return self.list_shapes(position, features);
        }
        let words = ((self.width + 1) * self.height).div_ceil(64) as usize;
        for (plane, marks) in [position.mover, position.other].iter().enumerate() {
            for word in 0..words.min(WORDS) {
                features.push_bits(64 * (words * plane + word), marks.0[word]);
            }
        }
    }

    fn mirrors(&self, position: &Self::Position, images: &mut Vec<Self::Position>) {
        let &MnkPosition { mover, other, threats, dangers, .. } = position;
        for kind in 1..if self.width == self.height { 8 } else { 4 } {
            let image = |cells: Bits<WORDS>| {
                cells.ones().map(|bit| moved(self.width, self.height, kind, bit)).collect()
            };
            let [mover, other, threats, dangers] = [mover, other, threats, dangers].map(image);
            images.push(MnkPosition { mover, other, threats, dangers, ..*position });
        }
    }

    fn plies_left(&self, position: &Self::Position, margin: i32) -> Option<u32> {
        u32::try_from(self.empties(position) + 1 - margin.abs().max(1)).ok()
    }
}
