//! Connect Four as a user would write it: plain bitboards, and no knowledge of good play.

/// From the centre outwards.
const COLUMNS: [u8; 7] = [3, 2, 4, 1, 5, 0, 6];

/// A column is seven bits from the bottom up, the last one spare.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    mover: u64,
    filled: u64,
    pub stones: u32,
}

impl Board {
    /// Reads columns from 1, such as `4453`.
    pub fn read(text: &str) -> Option<Board> {
        text.bytes().try_fold(Board::default(), |board, digit| {
            let column = digit.wrapping_sub(b'1');
            board.columns().any(|open| open == column).then(|| board.play(column))
        })
    }

    pub fn columns(&self) -> impl Iterator<Item = u8> {
        COLUMNS.into_iter().filter(|column| self.filled & 1 << (7 * column + 5) == 0)
    }

    pub fn play(&self, column: u8) -> Board {
        Board {
            mover: self.mover ^ self.filled,
            filled: self.filled | (self.filled + (1 << (7 * column))),
            stones: self.stones + 1,
        }
    }

    /// Whether the player who just moved has four in a line.
    pub fn is_lost(&self) -> bool {
        let stones = self.mover ^ self.filled;
        [1, 6, 7, 8].into_iter().any(|step| {
            let pairs = stones & stones >> step;
            pairs & pairs >> (2 * step) != 0
        })
    }

    pub fn is_full(&self) -> bool {
        self.stones == 42
    }

    /// 49 bits that no other board has.
    pub fn key(&self) -> u64 {
        self.mover + self.filled
    }
}
