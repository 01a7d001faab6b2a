//! Exact results in games whose positions can come back.
//!
//! Endless play is a draw, so in any one test a draw is enough for one player, and the other, the
//! attacker, must force an ending. A position that comes back is assumed to be a failure for the
//! attacker. A success never rests on that assumption, and is stored at once. A failure that rests
//! on a position still being searched stays out of the table and is held here, where it is reused
//! instead of searched again. As in Tarjan's algorithm for strong components, held failures become
//! proofs when the earliest position that they rest on fails too, and are dropped when one of the
//! positions above them succeeds.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::table::{Slot, Table};
use crate::{Bounds, Score};

const NOTHING: usize = usize::MAX;

pub(super) struct Cycles<P> {
    /// Positions being searched and held failures, oldest first, with their targets.
    held: Vec<(P, Slot, Score)>,
    places: FxHashMap<P, usize>,
    /// The earliest place that the search of the current position has rested on.
    earliest: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    place: usize,
    outer_earliest: usize,
}

/// The bound that says only that the attacker fails.
fn attacker_fails(target: Score) -> Score {
    if target > Score::DRAW { Score(target.0 - 1) } else { target }
}

impl<P: Clone + Eq + Hash> Cycles<P> {
    pub fn new() -> Self {
        Cycles { held: Vec::new(), places: FxHashMap::default(), earliest: NOTHING }
    }

    /// Begins the search of a position, or gives the bound to assume if it is held already.
    #[inline]
    pub fn open(&mut self, position: &P, slot: Slot, target: Score) -> Result<Mark, Score> {
        let place = self.held.len();
        let found = *self.places.entry(position.clone()).or_insert(place);
        if found != place {
            self.earliest = self.earliest.min(found);
            return Err(attacker_fails(target));
        }
        self.held.push((position.clone(), slot, target));
        Ok(Mark { place, outer_earliest: std::mem::replace(&mut self.earliest, NOTHING) })
    }

    /// Ends the search of a position, and tells whether its result is a proof.
    #[inline]
    pub fn close(&mut self, mark: Mark, score: Score, table: &Table<P>) -> bool {
        let target = self.held[mark.place].2;
        if (score >= target) != (target > Score::DRAW) {
            if self.earliest < mark.place {
                self.earliest = self.earliest.min(mark.outer_earliest);
                return false;
            }
            let size = (self.held.len() - mark.place) as u64;
            for (position, slot, target) in &self.held[mark.place + 1..] {
                table.store(
                    *slot,
                    position,
                    Bounds::from_test(attacker_fails(*target), *target),
                    size,
                );
            }
        }
        self.abandon(mark);
        true
    }

    /// Forgets a position and everything held since it was opened.
    #[inline]
    pub fn abandon(&mut self, mark: Mark) {
        for (position, ..) in self.held.drain(mark.place..) {
            self.places.remove(&position);
        }
        self.earliest = mark.outer_earliest;
    }
}
