//! Guesses about Connect Four positions. They affect speed and estimates, never a proof.

use super::{ConnectFour, ConnectFourPosition};
use crate::Estimate;

impl<const WORDS: usize> ConnectFour<WORDS> {
    /// Moves that make threats come first, and most of all those that force the reply.
    #[inline(always)]
    pub(super) fn appeal(
        &self,
        position: &ConnectFourPosition<WORDS>,
        child: &ConnectFourPosition<WORDS>,
    ) -> i32 {
        let turned = (child.stones ^ position.stones) & 1 == 1;
        let (ours, theirs) =
            if turned { (child.dangers, child.threats) } else { (child.threats, child.dangers) };
        let useful = ours & !(theirs << 1);
        let playable = self.playable(child);
        let forced = (child.stones - position.stones) as i32 - 1;
        120 * forced.min(1)
            + 30 * useful.count() as i32
            + 50 * (useful & playable << 1).count() as i32
            - 0 * theirs.count() as i32
    }

    pub(super) fn guess(&self, position: &ConnectFourPosition<WORDS>) -> Estimate {
        let other = position.mover ^ position.filled;
        let side = |stones: crate::bits::Bits<WORDS>, threats: crate::bits::Bits<WORDS>| {
            stones.ones().map(|cell| i32::from(self.lines_through[cell as usize])).sum::<i32>()
                + 16 * threats.count() as i32
        };
        let lead = side(position.mover, position.threats) - side(other, position.dangers);
        Estimate::from_hundredths(100 * lead / (lead.abs() + 50))
    }
}
