//! Connect Four.
//!
//! A column is `height + 1` bits, from the bottom up. The spare bit keeps lines and carries from
//! running into the next column.

mod about;
mod judgement;
mod lines;
mod notation;
mod pairing;
mod proofs;

pub(crate) use self::about::Sizes;

use std::sync::LazyLock;

use self::lines::{Crossings, cells_of_lines};
use crate::Learned;
use crate::size::SizeError;
use plyward_core::bits::Bits;
use plyward_core::cpu::{Cpu, Fast, Lanes};
use plyward_core::on_cpu;
use plyward_core::{
    Book, Bounds, Candidates, Effort, Estimate, Features, Game, Outcome, Player, Score, message,
};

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
    /// For each bit: its column, its mirror image, and the number of lines through it.
    column_of: [u8; BITS],
    mirror_of: [u16; BITS],
    lines_through: [u8; BITS],
    /// The distance in bits between neighbours along a column, a row and the two diagonals.
    steps: [u64; 4],
    two_steps: [u64; 4],
    /// Every other row, from the top one.
    upper_cells: Bits<WORDS>,
    spare_cells: Bits<WORDS>,
    crossings: Crossings<WORDS>,
    /// Only 7x6 and 9x5 have them.
    weights: Option<&'static Learned>,
    fast: Option<Fast>,
}

/// More than the largest board takes.
const BITS: usize = 512;

/// A position of [`ConnectFour`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectFourPosition<const WORDS: usize = 1> {
    mover: Bits<WORDS>,
    filled: Bits<WORDS>,
    /// The empty cells that would complete a line, for the mover and for the other player.
    threats: Bits<WORDS>,
    dangers: Bits<WORDS>,
    /// The mirror image's key, kept up move by move.
    mirrored: Bits<WORDS>,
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
            message!("connect4-size", size = format!("{width}x{height}"))
        })?;
        let words = (width * (height + 1)).div_ceil(64);
        SizeError::unless(words <= WORDS, || {
            let name = format!("ConnectFour::<{words}>");
            message!("needs-type", size = format!("{width}x{height}"), name = name)
        })?;
        Ok(Self::build(width as u32, height as u32))
    }

    fn build(width: u32, height: u32) -> Self {
        let column =
            |x: u32| (0..height).filter(|_| x < width).map(|y| x * (height + 1) + y).collect();
        let columns: [Bits<WORDS>; 32] = std::array::from_fn(|x| column(x as u32));
        let (column_of, row_of) =
            (|bit| bit as u32 / (height + 1), |bit| bit as u32 % (height + 1));
        let steps = [1, height + 1, height + 2, height].map(u64::from);
        let bottom: Bits<WORDS> = (0..width).map(|x| x * (height + 1)).collect();
        let board = columns.iter().fold(Bits::EMPTY, |board, &column| board | column);
        let mut lines_through = [0; BITS];
        for (_, cell) in steps.into_iter().flat_map(|step| cells_of_lines(board, step)) {
            lines_through[cell as usize] += 1;
        }
        let upper_cells: Bits<WORDS> =
            board.ones().filter(|&bit| (height - row_of(bit as usize)) % 2 == 1).collect();
        let mirror = |bit| (width - 1).saturating_sub(column_of(bit)) * (height + 1) + row_of(bit);
        ConnectFour {
            width,
            height,
            cells: width * height,
            bottom,
            board,
            columns,
            column_of: std::array::from_fn(|bit| column_of(bit) as u8),
            mirror_of: std::array::from_fn(|bit| mirror(bit) as u16),
            lines_through,
            steps,
            two_steps: steps.map(|step| 2 * step),
            upper_cells,
            spare_cells: bottom << height,
            crossings: Crossings::of(board, steps),
            weights: judgement::weights(width, height).filter(|_| WORDS == 1),
            fast: Fast::detect(),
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
        if column >= self.width() || row >= self.height() {
            return None;
        }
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
        let mirror =
            |bits: Bits<WORDS>| bits.ones().map(|bit| self.mirror(bit)).collect::<Bits<WORDS>>();
        let (mover, other) =
            if filled.count() % 2 == 0 { (first, second) } else { (second, first) };
        ConnectFourPosition {
            mover,
            filled,
            threats: self.completing(mover) & !filled,
            dangers: self.completing(other) & !filled,
            mirrored: mirror(first) + mirror(filled),
            stones: filled.count(),
            lost: (self.completing(other) & other).any(),
        }
    }

    /// The cells that make a line with three of these stones.
    #[inline(always)]
    fn completing(&self, stones: Bits<WORDS>) -> Bits<WORDS> {
        if WORDS == 1 {
            return self.board
                & Bits::from_word(on_cpu!(self.fast, |cpu| {
                    let (stones, step, two_steps) =
                        (cpu.splat(stones.0[0]), cpu.lanes(self.steps), cpu.lanes(self.two_steps));
                    let (before, after) = (stones << step, stones >> step);
                    let (two_before, two_after) =
                        (before & stones << two_steps, after & stones >> two_steps);
                    (two_before & (before << two_steps | after)
                        | two_after & (after >> two_steps | before))
                        .union()
                }));
        }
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
    fn mirror(&self, bit: u32) -> u32 {
        self.mirror_of[bit as usize % BITS].into()
    }

    #[inline(always)]
    fn column(&self, bit: u32) -> u8 {
        self.column_of[bit as usize % BITS]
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
        // In the key, a stone of the first player's counts twice.
        let mirrored =
            Bits::one(self.mirror(stone.first().unwrap_or(0)) + (position.stones + 1) % 2);
        ConnectFourPosition {
            mover: position.mover ^ position.filled,
            filled,
            threats: position.dangers & !stone,
            dangers: self.completing(position.mover | stone) & !filled,
            mirrored: position.mirrored + mirrored,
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

    #[inline(always)]
    fn can_repeat(&self) -> bool {
        false
    }

    #[inline(always)]
    fn max_margin(&self) -> Option<i32> {
        Some(self.cells.div_ceil(2) as i32)
    }

    #[inline(always)]
    fn key_bits(&self) -> Option<u32> {
        let bits = self.width * (self.height + 1);
        (WORDS <= 2 || bits <= 128).then_some(bits)
    }

    /// A column of `n` stones adds up to `2^n - 1` plus the first player's stones, which tells both.
    #[inline(always)]
    fn key(&self, position: &Self::Position) -> u128 {
        let first = if position.stones % 2 == 0 {
            position.mover
        } else {
            position.mover ^ position.filled
        };
        (first + position.filled).low_u128().min(position.mirrored.low_u128())
    }

    #[inline(always)]
    fn bounds(&self, position: &Self::Position, target: Score) -> Bounds {
        self.proven_bounds(position, target)
    }

    #[inline(always)]
    fn candidates(&self, position: &Self::Position, candidates: &mut Candidates<u8>) {
        let (playable, safe) = (self.playable(position), self.safe_cells(position));
        let wins = playable & position.threats;
        let cells = if wins.any() {
            wins
        } else if safe.any() {
            safe
        } else {
            playable
        };
        for bit in cells.ones() {
            candidates
                .push(self.column(bit), 3 * i32::from(self.lines_through[bit as usize % BITS]));
        }
    }

    #[inline(always)]
    fn priority_after(&self, position: &Self::Position, child: &Self::Position) -> i32 {
        self.appeal(position, child)
    }

    #[inline(always)]
    fn forced_move(&self, position: &Self::Position) -> Option<u8> {
        let safe = self.safe_cells(position);
        let forced = !safe.several() && !(position.threats & self.playable(position)).any();
        safe.first().filter(|_| forced).map(|bit| self.column(bit))
    }

    #[inline(always)]
    fn effort(&self, position: &Self::Position) -> Effort {
        match self.cells - position.stones {
            ..6 => Effort::Tiny,
            6..19 => Effort::Small,
            19..23 => Effort::Medium,
            _ => Effort::Large,
        }
    }

    #[inline(always)]
    fn estimate(&self, position: &Self::Position) -> Estimate {
        self.guess(position)
    }

    #[inline(always)]
    fn features(&self, position: &Self::Position, features: &mut Features) {
        self.list_features(position, features);
    }

    fn mirrors(&self, position: &Self::Position, images: &mut Vec<Self::Position>) {
        let image = |cells: Bits<WORDS>| cells.ones().map(|bit| self.mirror(bit)).collect();
        let &ConnectFourPosition { mover, filled, threats, dangers, stones, .. } = position;
        let first = if stones % 2 == 0 { mover } else { mover ^ filled };
        let [mover, mirrored, threats, dangers] = [mover, filled, threats, dangers].map(image);
        let (filled, mirrored) = (mirrored, first + filled);
        images.push(ConnectFourPosition { mover, filled, threats, dangers, mirrored, ..*position });
    }

    /// Later than this, the network costs more time than it saves.
    #[inline(always)]
    fn lookahead(&self, position: &Self::Position) -> Option<u32> {
        (self.weights.is_some() && self.cells - position.stones >= 22).then_some(0)
    }

    fn book(&self) -> Option<&Book> {
        static USUAL: LazyLock<Book> = LazyLock::new(|| {
            Book::from_bytes(include_bytes!("opening.book")).expect("the built-in book is whole")
        });
        ((self.width, self.height) == (7, 6)).then(|| &*USUAL)
    }

    fn plies_left(&self, position: &Self::Position, margin: i32) -> Option<u32> {
        let empties = self.cells - position.stones;
        if margin == 0 {
            return Some(empties);
        }
        // Two lengths give each score, and the winner makes the last move.
        let longer = (empties + 2).checked_sub(2 * margin.unsigned_abs())?;
        longer.checked_sub(u32::from((longer % 2 == 1) != (margin > 0)))
    }
}
