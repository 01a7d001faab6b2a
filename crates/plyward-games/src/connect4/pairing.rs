//! A proof that the mover cannot win within so many moves.
//!
//! The defender claims some cells: the cell below a claim is left to the attacker, and answered at
//! once. Two playable cells can be paired, so that the defender gets one. These are the claimeven
//! and baseinverse of Victor Allis, but on any row, and only against the lines that there is time to
//! fill. Any other cell is free, and is answered with a free cell, the one above it if possible.
//! That holds for as long as the free cells last.

use std::hint::select_unpredictable;

use super::lines::Finder;
use super::proofs::above_blocks;
use super::{ConnectFour, ConnectFourPosition};
use plyward_core::bits::Bits;
use plyward_core::cpu::Cpu;

/// The defender's plan.
struct Pairing<const WORDS: usize> {
    /// No two are next to each other in a column.
    claimed: Bits<WORDS>,
    paired: Bits<WORDS>,
    /// Each column up to its first claim that wins the game, or else with its spare bit.
    reached: Bits<WORDS>,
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
        let (mover, empty) = (position.mover, self.board & !position.filled);
        pairing.blocks_columns(mover, empty) && self.lasts(&pairing, mover, empty, moves)
    }

    /// Blocks the rows and diagonals one by one, and never takes a choice back.
    #[inline(always)]
    fn block_lines(
        &self,
        cpu: impl Cpu,
        position: &ConnectFourPosition<WORDS>,
        moves: u32,
    ) -> Option<Pairing<WORDS>> {
        let (mover, empty) = (position.mover, self.board & !position.filled);
        // The cells that take at least so many plies to fill.
        let two = empty & empty << 1;
        let (three, four) = (two & two << 1, two & two << 2);
        let (five, six) = (four & four << 1, four & four << 2);
        let playable = empty ^ two;

        let claimable = two & !above_blocks(playable, mover);
        let late = select_unpredictable(
            moves == 2,
            four,
            select_unpredictable(moves == 3, six, Bits::EMPTY),
        );
        let threats = position.threats & !late;
        let wins = position.dangers & claimable & !late & !(threats << 1);
        let reached = self.up_to_first(wins);
        let mut claimed = (threats | wins) & reached;
        if (claimed & (claimed << 1 | !claimable)).any() {
            return None;
        }

        let finder = Finder::new(cpu, self.steps, self.two_steps);
        let plies = [playable ^ three ^ four ^ five ^ six, two ^ four ^ six, four];
        let mut open = finder.cheap_lines_on((mover | empty) & reached & !claimed, plies, moves);
        let (urgent, mut paired) = (finder.lines_half_on(mover), Bits::EMPTY);
        while open.any() {
            let cells = self.crossings.cells_of_one(open, urgent);
            let mut singles = (cells & playable & !paired & !(claimed >> 1)).ones();
            if let (Some(one), Some(other)) = (singles.next(), singles.next()) {
                open = open.without(self.crossings.through(one).and(self.crossings.through(other)));
                paired |= Bits::one(one) | Bits::one(other);
            } else {
                // A high claim leaves more free cells below it.
                let options = cells & claimable & !((claimed | paired) << 1 | claimed >> 1);
                let cell = preferring(preferring(options, three), four).first()?;
                open = open.without(self.crossings.through(cell));
                claimed |= Bits::one(cell);
            }
        }
        Some(Pairing { claimed, paired, reached })
    }

    /// Whether the defender has an answer to all but the last of the attacker's moves.
    #[inline(always)]
    fn lasts(
        &self,
        pairing: &Pairing<WORDS>,
        attacker: Bits<WORDS>,
        empty: Bits<WORDS>,
        moves: u32,
    ) -> bool {
        let cells = self.board & pairing.reached;
        // Each run of free cells ends below a claim, or at the top of its column.
        let ends = (pairing.claimed >> 1 | self.spare_cells) & pairing.reached;
        let lowest = self.up_to_first(ends);
        let (free, first_ends) = (lowest & !ends & empty, lowest & ends & cells);

        // The defender runs out only after an odd number of plies. If the first runs are even in
        // all, the attacker must open a column as far as an end at an odd distance.
        let three_up = (first_ends << 2 & cells) << 1;
        let five_up = ((three_up & cells) << 1 & cells) << 1;
        let (more, opened) = match free.count() % 2 {
            1 => (0, Bits::EMPTY),
            _ if (three_up & ends).any() => (3, (three_up & ends) >> 3),
            _ if (five_up & ends).any() => return free.count() + 6 >= 2 * moves,
            _ => return !(five_up & cells).any() || free.count() + 8 >= 2 * moves,
        };
        let moves_answered = (free.count() + more) / 2;
        if moves_answered + 2 != moves {
            return moves_answered + 2 > moves;
        }

        // One answer is missing, and it may give up a claim that would not win at once. The
        // attacker has opened only one column, but which is not known.
        let most = attacker | free | opened | opened << 2;
        let harmless = first_ends & !(self.completing(most) >> 1);
        harmless.several() || (harmless & !opened).any()
    }
}

impl<const WORDS: usize> Pairing<WORDS> {
    /// Four in a column need three stones that were not answered from above.
    #[inline(always)]
    fn blocks_columns(&self, attacker: Bits<WORDS>, empty: Bits<WORDS>) -> bool {
        let unclaimed = empty & !self.claimed;
        let unanswered = attacker | self.paired | self.claimed >> 2 & unclaimed;
        !(unanswered << 1 & unanswered << 2 & unanswered << 3 & unclaimed).any()
    }
}

/// The cells that are in `wanted`, or all of them if none is.
#[inline(always)]
fn preferring<const WORDS: usize>(cells: Bits<WORDS>, wanted: Bits<WORDS>) -> Bits<WORDS> {
    cells & (wanted | Bits([u64::from(!(cells & wanted).any()).wrapping_neg(); WORDS]))
}
