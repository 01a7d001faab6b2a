//! A proof that the mover cannot win within so many moves, on a board of one word.
//!
//! The defender claims some cells: the cell below a claim is left to the attacker, and answered at
//! once. Two playable cells can be paired, so that the defender gets one. These are the claimeven
//! and baseinverse of Victor Allis, but on any row, and only against the lines that there is time to
//! fill. Any other cell is free, and is answered with a free cell, the one above it if possible.
//! That holds for as long as the free cells last.

use std::hint::select_unpredictable;

use super::lines::Directions;
use super::{ConnectFour, ConnectFourPosition};
use crate::words::preferring;
use plyward_core::bits::Bits;
use plyward_core::cpu::{Cpu, Lanes};

/// The defender's plan.
struct Pairing {
    /// No two are next to each other in a column.
    claimed: u64,
    paired: u64,
    /// Each column up to its first claim that wins the game, or else with its spare bit.
    reached: u64,
}

impl<const WORDS: usize> ConnectFour<WORDS> {
    /// Whether a pairing stops the mover, who has no win at once, for so many moves.
    #[inline(always)]
    pub(super) fn is_held_off(
        &self,
        cpu: impl Cpu,
        position: &ConnectFourPosition<WORDS>,
        moves: u32,
    ) -> bool {
        let Some(pairing) = self.block_lines(cpu, position, moves) else { return false };
        let (mover, empty) = (position.mover.0[0], (self.board & !position.filled).0[0]);
        pairing.blocks_columns(mover, empty) && self.lasts(&pairing, mover, empty, moves)
    }

    /// Blocks the rows and diagonals one by one, and never takes a choice back.
    #[inline(always)]
    fn block_lines(
        &self,
        cpu: impl Cpu,
        position: &ConnectFourPosition<WORDS>,
        moves: u32,
    ) -> Option<Pairing> {
        let (mover, empty) = (position.mover.0[0], (self.board & !position.filled).0[0]);
        // The cells that take at least so many plies to fill.
        let two = empty & empty << 1;
        let (three, four) = (two & two << 1, two & two << 2);
        let (five, six) = (four & four << 1, four & four << 2);
        let playable = empty ^ two;

        // A third stone in a column must be blocked, so the cell above the block is no claim.
        let claimable = two & !((playable & mover << 1 & mover << 2) << 2);
        let late = select_unpredictable(moves == 2, four, select_unpredictable(moves == 3, six, 0));
        let threats = position.threats.0[0] & !late;
        let wins = position.dangers.0[0] & claimable & !late & !(threats << 1);
        let reached = self.up_to_first(wins);
        let mut claimed = (threats | wins) & reached;
        if claimed & (claimed << 1 | !claimable) != 0 {
            return None;
        }

        let directions = Directions::new(cpu, self.steps, self.two_steps);
        let plies = [playable ^ three ^ four ^ five ^ six, two ^ four ^ six, four];
        let open = directions.lines_on((mover | empty) & reached & !claimed)
            & directions.lines_cheaper_than_twice(plies, moves);
        let urgent = self.lines.set((open & directions.lines_half_on(mover)).words());
        let (mut open, mut paired) = (self.lines.set(open.words()), 0);
        let mut claimable = claimable & !(claimed << 1 | claimed >> 1);
        while open != 0 {
            let cells = self.lines.cells_of_first(preferring(open, urgent));
            let singles = cells & playable & !paired & !(claimed >> 1);
            let others = singles & singles.wrapping_sub(1);
            if others != 0 {
                let (one, other) = (singles.trailing_zeros(), others.trailing_zeros());
                open &= !(self.lines.through(one) & self.lines.through(other));
                paired |= 1 << one | 1 << other;
                claimable &= !(paired << 1);
            } else {
                // A high claim leaves more free cells below it.
                let cell =
                    Bits([preferring(preferring(cells & claimable, three), four)]).first()?;
                open &= !self.lines.through(cell);
                claimed |= 1 << cell;
                claimable &= !(0b101 << (cell - 1));
            }
        }
        Some(Pairing { claimed, paired, reached })
    }

    /// Whether the defender has an answer to all but the last of the attacker's moves.
    #[inline(always)]
    fn lasts(&self, pairing: &Pairing, attacker: u64, empty: u64, moves: u32) -> bool {
        let cells = self.board.0[0] & pairing.reached;
        // Each run of free cells ends below a claim, or at the top of its column.
        let ends = (pairing.claimed >> 1 | self.spare_cells.0[0]) & pairing.reached;
        let lowest = self.up_to_first(ends);
        let (free, first_ends) = (lowest & !ends & empty, lowest & ends & cells);

        // The defender runs out only after an odd number of plies. If the first runs are even in
        // all, the attacker must open a column as far as an end at an odd distance.
        let three_up = (first_ends << 2 & cells) << 1;
        let five_up = ((three_up & cells) << 1 & cells) << 1;
        let (more, opened) = match free.count_ones() % 2 {
            1 => (0, 0),
            _ if three_up & ends != 0 => (3, (three_up & ends) >> 3),
            _ if five_up & ends != 0 => return free.count_ones() + 6 >= 2 * moves,
            _ => return five_up & cells == 0 || free.count_ones() + 8 >= 2 * moves,
        };
        let moves_answered = (free.count_ones() + more) / 2;
        if moves_answered + 2 != moves {
            return moves_answered + 2 > moves;
        }

        // One answer is missing, and it may give up a claim that would not win at once. The
        // attacker has opened only one column, but which is not known.
        let most = Bits::from_word(attacker | free | opened | opened << 2);
        let harmless = Bits([first_ends & !(self.completing(most).0[0] >> 1)]);
        harmless.several() || harmless.0[0] & !opened != 0
    }
}

impl Pairing {
    /// Four in a column need three stones that were not answered from above.
    #[inline(always)]
    fn blocks_columns(&self, attacker: u64, empty: u64) -> bool {
        let unclaimed = empty & !self.claimed;
        let unanswered = attacker | self.paired | self.claimed >> 2 & unclaimed;
        unanswered << 1 & unanswered << 2 & unanswered << 3 & unclaimed == 0
    }
}
