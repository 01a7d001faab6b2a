//! What can be proven about a Connect Four position without a search.

use super::lines::Finder;
use super::{ConnectFour, ConnectFourPosition};
use plyward_core::bits::Bits;
use plyward_core::cpu::Cpu;
use plyward_core::on_cpu;
use plyward_core::{Bounds, Score};

impl<const WORDS: usize> ConnectFour<WORDS> {
    /// The playable cells that do not let the other player win at once.
    #[inline(always)]
    pub(super) fn safe_cells(&self, position: &ConnectFourPosition<WORDS>) -> Bits<WORDS> {
        let playable = self.playable(position);
        let blocks = playable & position.dangers;
        let allowed = if blocks.any() { blocks } else { playable };
        if blocks.several() { Bits::EMPTY } else { allowed & !(position.dangers >> 1) }
    }

    #[inline(always)]
    pub(super) fn proven_bounds(
        &self,
        position: &ConnectFourPosition<WORDS>,
        target: Score,
    ) -> Bounds {
        let empties = self.cells - position.stones;
        if (position.threats & self.playable(position)).any() {
            return Bounds::exactly(Score::margin(empties.div_ceil(2) as i32));
        }
        if !self.safe_cells(position).any() {
            return Bounds::exactly(Score::margin(-((empties / 2) as i32)));
        }
        // The quickest endings left are a loss in four plies and a win in three.
        let (low, mut high) = ((1 - (empties / 2) as i32).min(0), ((empties - 1) / 2) as i32);
        let may_follow = empties.is_multiple_of(2) || (position.dangers & !self.upper_cells).any();
        if may_follow && Score::margin(low) < target && target <= Score::margin(high) {
            high = on_cpu!(self.fast, |cpu| self.follow_up_limit(cpu, position, empties))
                .min(high)
                .max(low);
        }
        if Score::DRAW < target && target <= Score::margin(high) {
            let wanted = target.points_within(1, high);
            let moves = empties.div_ceil(2) + 1 - wanted as u32;
            if on_cpu!(self.fast, |cpu| self.is_held_off(cpu, position, moves)) {
                high = wanted - 1;
            }
        }
        Bounds::margins(low, high)
    }

    /// Each column from the bottom to the first of these cells, or else to its spare bit.
    #[inline(always)]
    pub(super) fn up_to_first(&self, cells: Bits<WORDS>) -> Bits<WORDS> {
        // Subtracting one changes the bits up to the lowest that is set.
        let stops = cells | self.spare_cells;
        stops ^ !(!stops + self.bottom)
    }

    /// The most that the mover can score if the other player only ever answers, after the claimeven,
    /// baseinverse and aftereven rules of Victor Allis.
    ///
    /// The follower pairs the empty cells of each column from the top, and answers the lower cell
    /// of a pair with the upper. That leaves some playable cells single; if their number is even,
    /// the follower answers one with another. So the follower gets every upper cell, and the mover
    /// at most the rest. If it is odd, the follower needs a threat on a lower cell, and pairs that
    /// column from the threat instead. No cell above a threat that the follower will get is played.
    #[inline(always)]
    fn follow_up_limit<C: Cpu>(
        &self,
        cpu: C,
        position: &ConnectFourPosition<WORDS>,
        empties: u32,
    ) -> i32 {
        const NO_PROOF: i32 = i32::MAX;
        let &ConnectFourPosition { mover, filled, dangers, .. } = position;
        let (board, playable) = (self.board, self.playable(position));
        let claimable = board & !(filled | playable | above_blocks(playable, mover));
        let dangers = dangers & claimable;

        let mut claims = self.upper_cells;
        if empties % 2 == 1 {
            let Some(threat) = (dangers & !claims).first() else { return NO_PROOF };
            claims = claims ^ self.columns[usize::from(self.column(threat)) % 32];
        }
        let claimed = claims & claimable;
        let reached = self.up_to_first(dangers & claimed) & board;

        let finder = Finder::new(cpu, self.steps, self.two_steps);
        // Lines up a column are always blocked.
        let ours = finder.lines_on((mover | (!filled & !claimed)) & reached);
        let theirs = finder.lines_on((filled ^ mover) | claimed);
        // A line straight above one of the follower's, in the same direction, comes too late.
        let mut in_time = Bits::EMPTY;
        for (ours, theirs) in ours.0.into_iter().zip(theirs.0) {
            in_time |= ours & self.up_to_first(theirs);
        }
        if in_time.any() {
            NO_PROOF
        } else if !theirs.any() {
            0
        } else {
            -(((board & !reached).count() / 2 + 1) as i32)
        }
    }
}

/// Where the mover could stack a third stone, the other player must block, and so cannot claim the
/// cell above the block.
#[inline(always)]
pub(super) fn above_blocks<const WORDS: usize>(
    playable: Bits<WORDS>,
    mover: Bits<WORDS>,
) -> Bits<WORDS> {
    (playable & mover << 1 & mover << 2) << 2
}
