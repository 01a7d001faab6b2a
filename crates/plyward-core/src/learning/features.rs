//! What a game tells the network about a position.

use super::row::{HIDDEN, Row};
use crate::Player;
use crate::bits::Bits;

pub(super) const STAGES: usize = 16;

/// What [`Game::features`](crate::Game::features) fills: the numbers of the things that are true of a position.
///
/// Learning is quickest where they describe it as the player to move sees it, such as "a piece of
/// mine on cell 12".
pub struct Features<'a> {
    rows: &'a [Row],
    /// The rows of the features so far. In a game's inlined hook it stays in registers.
    pub(super) sum: Row,
    pub(super) stage: usize,
    /// Training wants the numbers themselves.
    listed: Option<&'a mut Vec<usize>>,
}

impl<'a> Features<'a> {
    /// Features are numbered below this. Each number up to the highest takes 256 bytes of weights.
    pub const LIMIT: usize = 16_384;

    #[inline(always)]
    pub(super) fn summing(rows: &'a [Row], bias: Row, mover: Player) -> Features<'a> {
        Features { rows, sum: bias, stage: mover as usize, listed: None }
    }

    pub(super) fn listing(listed: &'a mut Vec<usize>, mover: Player) -> Features<'a> {
        Features { listed: Some(listed), ..Features::summing(&[], Row([0; HIDDEN]), mover) }
    }

    /// Adds one feature.
    #[inline(always)]
    pub fn push(&mut self, feature: usize) {
        if let Some(listed) = &mut self.listed {
            listed.push(feature);
        } else if let Some(row) = self.rows.get(feature) {
            self.sum.add(row);
        }
    }

    /// Adds the feature `first + n` for each bit `n` that is set.
    #[inline(always)]
    pub fn push_bits(&mut self, first: usize, bits: u64) {
        let ones = Bits([bits]).ones().map(|bit| bit as usize % 64);
        if let Some(listed) = &mut self.listed {
            listed.extend(ones.map(|bit| first.saturating_add(bit)));
        } else if let Some(rows) = self.rows.get(first..).and_then(<[Row]>::first_chunk::<64>) {
            for bit in ones {
                self.sum.add(&rows[bit]);
            }
        }
    }

    /// Says which stage the game is in, from 0 to 15. Each weighs the features in its own way.
    /// If this is not called, each player's turn is a stage.
    #[inline(always)]
    pub fn stage(&mut self, stage: usize) {
        self.stage = stage.min(STAGES - 1);
    }
}
