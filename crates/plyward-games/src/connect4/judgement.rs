//! Guesses about Connect Four positions. They affect speed and estimates, never a proof.

use super::{ConnectFour, ConnectFourPosition};
use crate::{Learned, learned};
use plyward_core::bits::Bits;
use plyward_core::{Estimate, Features};

static USUAL: Learned = Learned::new(|| learned(include_bytes!("weights.bin")));
static WIDE: Learned = Learned::new(|| learned(include_bytes!("weights-9x5.bin")));

pub(super) fn weights(width: u32, height: u32) -> Option<&'static Learned> {
    match (width, height) {
        (7, 6) => Some(&USUAL),
        (9, 5) => Some(&WIDE),
        _ => None,
    }
}

impl<const WORDS: usize> ConnectFour<WORDS> {
    /// Moves that leave few replies or make lasting threats come first. The weights were fitted to
    /// the node counts of random positions.
    #[inline(always)]
    pub(super) fn appeal(
        &self,
        position: &ConnectFourPosition<WORDS>,
        child: &ConnectFourPosition<WORDS>,
    ) -> i32 {
        let plies = (child.stones - position.stones) as i32;
        let (our_stones, ours, theirs) = if plies % 2 == 1 {
            (child.mover ^ child.filled, child.dangers, child.threats)
        } else {
            (child.mover, child.threats, child.dangers)
        };
        // Late in the game the second player tends to get the upper cells, and the first the rest.
        let (own_rows, row_weight) = if position.stones.is_multiple_of(2) {
            (!self.upper_cells, 5)
        } else {
            (self.upper_cells, 16)
        };
        let threats = ours & !(theirs << 1);
        let count = |cells: Bits<WORDS>| cells.count() as i32;
        let forcing = if plies > 1 { 90 - 20 * plies } else { 0 };
        forcing - 24 * count(self.safe_cells(child))
            + 20 * count(threats)
            + 15 * count(threats & own_rows)
            + 30 * count(threats & threats << 1)
            + 50 * count(threats & self.playable(child) << 1)
            - 15 * count(theirs)
            + row_weight * count(our_stones & !position.filled & own_rows)
    }

    /// Stays inside ±1, below the smallest win.
    #[inline(always)]
    pub(super) fn guess(&self, position: &ConnectFourPosition<WORDS>) -> Estimate {
        if WORDS == 1
            && let Some(weights) = self.weights
        {
            return weights.estimate(self, position);
        }
        let side = |stones: Bits<WORDS>, threats: Bits<WORDS>| {
            stones.ones().map(|cell| i32::from(self.lines_through[cell as usize])).sum::<i32>()
                + 16 * threats.count() as i32
        };
        let lead = side(position.mover, position.threats)
            - side(position.mover ^ position.filled, position.dangers);
        Estimate::from_hundredths(100 * lead / (lead.abs() + 50))
    }

    /// The first player's planes come first whoever is to move, since rows favour one or the other.
    #[inline(always)]
    pub(super) fn list_features(
        &self,
        position: &ConnectFourPosition<WORDS>,
        features: &mut Features,
    ) {
        let &ConnectFourPosition { mover, filled, threats, dangers, stones, .. } = position;
        let planes = if stones % 2 == 0 {
            [mover, mover ^ filled, threats, dangers]
        } else {
            [mover ^ filled, mover, dangers, threats]
        };
        for (plane, cells) in planes.iter().enumerate() {
            for word in 0..WORDS {
                features.push_bits(64 * (WORDS * plane + word), cells.0[word]);
            }
        }
        features.stage((2 * (stones / 4).min(7) + stones % 2) as usize);
    }
}
