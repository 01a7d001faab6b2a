//! The order in which children are searched. It affects speed alone.

use super::{Halted, Search};
use crate::Game;
use crate::cpu::Cpu;
use crate::search::step::Step;
use crate::table::Slot;

const DONE: i32 = i32::MIN;
const LAST: i32 = i32::MIN + 1;

pub(super) struct Child<P> {
    pub position: P,
    pub slot: Slot,
    pub step: Step,
    pub deferred: bool,
    priority: i32,
}

impl<P> Child<P> {
    #[inline(always)]
    pub fn new(position: P, slot: Slot, step: Step, priority: i32) -> Child<P> {
        Child { position, slot, step, deferred: false, priority: priority.max(LAST) }
    }

    #[inline(always)]
    pub fn is_open(&self) -> bool {
        self.priority != DONE
    }

    #[inline(always)]
    pub fn strike_out(&mut self) {
        self.priority = DONE;
    }

    /// Puts a child that was taken back at the end of the queue.
    pub fn defer(&mut self) {
        (self.priority, self.deferred) = (LAST, true);
    }

    #[inline(always)]
    fn promote(&mut self, by: i32) {
        self.priority = self.priority.saturating_add(by).max(LAST);
    }
}

/// Strikes out and returns the first child of the highest priority. Most positions need only one,
/// so a full sort would be wasted.
#[inline(always)]
pub(super) fn take_best<P>(children: &mut [Child<P>]) -> Option<&mut Child<P>> {
    let (mut best, mut highest) = (usize::MAX, DONE);
    for (index, child) in children.iter().enumerate() {
        best = std::hint::select_unpredictable(child.priority > highest, index, best);
        highest = highest.max(child.priority);
    }
    let child = children.get_mut(best)?;
    child.strike_out();
    Some(child)
}

/// An insertion sort, for short lists that are mostly in order already.
#[inline(always)]
pub(super) fn sort<M>(moves: &mut [(M, i32)]) {
    for unsorted in 1..moves.len() {
        let mut at = unsorted;
        while at > 0 && moves[at].1 > moves[at - 1].1 {
            moves.swap(at, at - 1);
            at -= 1;
        }
    }
}

impl<G: Game, C: Cpu> Search<'_, '_, G, C> {
    /// Adds what the game says of each child now that it is played.
    #[inline(always)]
    pub(super) fn prioritise(
        &mut self,
        position: &G::Position,
        children: &mut [Child<G::Position>],
    ) -> Result<(), Halted> {
        let lookahead = self.game.lookahead(position);
        if lookahead.is_some() && children.iter().filter(|child| child.is_open()).count() < 2 {
            return Ok(());
        }
        for child in children {
            if !child.is_open() {
                continue;
            }
            child.promote(self.game.priority_after(position, &child.position));
            if let Some(depth) = lookahead {
                match self.horizon.hundredths(self.cpu, &child.position, depth, self.meter) {
                    Ok(guess) => child.promote(if child.step.turned { -guess } else { guess }),
                    Err(error) => return Err(self.fail(error)),
                }
            }
        }
        Ok(())
    }
}
