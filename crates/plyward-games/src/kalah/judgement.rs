//! Guesses about Kalah positions. They affect speed and estimates, never a proof.

use super::{Kalah, KalahPosition};
use crate::{Learned, learned};
use plyward_core::{Estimate, Features, Game};

pub(super) static WEIGHTS: Learned = Learned::new(|| learned(include_bytes!("weights.bin")));
/// The pits a side of the boards that the network knows.
pub(super) const NETWORK_PITS: usize = 6;
/// With this many seeds in play or more, estimates order the moves.
const ESTIMATED_FROM: i32 = 12;

/// What makes a move worth trying early, in hundredths of a seed.
#[derive(Clone, Copy)]
pub(super) struct Taste {
    /// For each pit nearer the store, since sowing those disturbs the fewest others.
    pub pit: i32,
    extra_turn: i32,
    seed_stored: i32,
    reply: i32,
    seed_kept: i32,
}

const ALONE: Taste =
    Taste { pit: 100, extra_turn: i32::MAX / 2, seed_stored: 333, reply: -250, seed_kept: -25 };
/// The estimate finds good moves, and these lean towards the ones that are quick to search.
const WITH_ESTIMATE: Taste =
    Taste { pit: 60, extra_turn: 200, seed_stored: 80, reply: -60, seed_kept: 0 };

impl<const ROOM: usize> Kalah<ROOM> {
    #[inline(always)]
    pub(super) fn is_estimated(&self, position: &KalahPosition<ROOM>) -> bool {
        self.weights.is_some() && self.in_play(position) >= ESTIMATED_FROM
    }

    #[inline(always)]
    pub(super) fn taste(&self, position: &KalahPosition<ROOM>) -> Taste {
        if self.is_estimated(position) { WITH_ESTIMATE } else { ALONE }
    }

    #[inline(always)]
    pub(super) fn appeal(
        &self,
        position: &KalahPosition<ROOM>,
        child: &KalahPosition<ROOM>,
    ) -> i32 {
        let taste = self.taste(position);
        if child.player == position.player {
            return taste.extra_turn;
        }
        taste.seed_stored * (child.opposite_store - position.own_store) as i32
            + taste.reply * child.own.occupied()
            + taste.seed_kept * child.opposite.seeds()
    }

    /// The lead in the stores, and what the network expects of the seeds in play.
    #[inline(always)]
    pub(super) fn guess(&self, position: &KalahPosition<ROOM>) -> Estimate {
        let (lead, most) = (100 * self.banked(position), 100 * self.in_play(position));
        let learned =
            self.weights.map_or(lead, |weights| weights.estimate(self, position).hundredths());
        Estimate::from_hundredths(learned.clamp(lead - most, lead + most))
    }

    /// A pit has one of 21 features, by its seeds, and three pits share a block of 64.
    #[inline(always)]
    pub(super) fn list_features(&self, position: &KalahPosition<ROOM>, features: &mut Features) {
        for (first, side) in [(0, &position.own), (self.pits.div_ceil(3), &position.opposite)] {
            for (block, pits) in (first..).zip(side[..self.pits].chunks(3)) {
                for (place, &seeds) in pits.iter().enumerate() {
                    features.push(64 * block + 21 * place + usize::from(seeds.min(20)));
                }
            }
        }
        features.stage((self.in_play(position) / 4) as usize);
    }
}
