//! The order in which children are searched. It affects speed alone.

use crate::Game;
use crate::search::step::Step;
use crate::table::Slot;

const DONE: i32 = i32::MIN;
const LAST: i32 = i32::MIN + 1;

pub(super) struct Child<P, M> {
    pub played: M,
    pub position: P,
    pub slot: Slot,
    pub step: Step,
    pub deferred: bool,
    /// Its place in the order, once a member of a team has come to it.
    pub place: Option<u16>,
    /// Whether it is worth a look ahead.
    pub is_promising: bool,
    /// Whether its estimate falls well short of the target, if the two can be compared.
    pub is_doubtful: Option<bool>,
    priority: i32,
}

impl<P, M> Child<P, M> {
    /// A position is made in its place in the list, since copying a fresh one stalls the processor.
    #[inline(always)]
    pub fn add(
        list: &mut Vec<Self>,
        played: M,
        priority: i32,
        play: impl FnOnce() -> P,
    ) -> &mut Self {
        list.reserve(1);
        list.push(Child {
            played,
            position: play(),
            slot: Slot::default(),
            step: Step::one_ply(true),
            deferred: false,
            place: None,
            is_promising: false,
            is_doubtful: None,
            priority: priority.max(LAST),
        });
        list.last_mut().expect("it was just added")
    }

    #[inline(always)]
    pub fn priority(&self) -> i32 {
        self.priority
    }

    pub fn put_first(&mut self) {
        self.priority = i32::MAX;
    }

    /// Makes a child that was taken the next, after any that are put first.
    pub fn put_back(&mut self) {
        self.priority = i32::MAX / 2;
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
        (self.priority, self.deferred, self.is_promising) = (LAST, true, false);
    }

    #[inline(always)]
    pub fn promote(&mut self, by: i32) {
        self.priority = self.priority.saturating_add(by).max(LAST);
    }
}

/// Strikes out and returns the first child of the highest priority. Most positions need only one,
/// so a full sort would be wasted.
#[inline(always)]
pub(super) fn take_best<P, M>(children: &mut [Child<P, M>]) -> Option<&mut Child<P, M>> {
    let (mut best, mut highest) = (usize::MAX, DONE);
    for (index, child) in children.iter().enumerate() {
        best = std::hint::select_unpredictable(child.priority > highest, index, best);
        highest = highest.max(child.priority);
    }
    let child = children.get_mut(best)?;
    child.strike_out();
    Some(child)
}

/// Fills `room` with the places and priorities of the highest open children, in order.
pub(super) fn highest<'a, P, M>(
    children: &[Child<P, M>],
    room: &'a mut [(usize, i64)],
) -> &'a [(usize, i64)] {
    let mut count = 0;
    for (index, child) in children.iter().enumerate().filter(|(_, child)| child.is_open()) {
        let at = room[..count].partition_point(|other| other.1 >= child.priority.into());
        if at < room.len() {
            count = room.len().min(count + 1);
            room.copy_within(at..count - 1, at + 1);
            room[at] = (index, child.priority.into());
        }
    }
    &room[..count]
}

/// The move that settled the position searched last. Taking a sibling's refutation first often
/// blocks it. That pays in games of bare wins; those with margins do better on their own hooks.
pub(super) struct Refutation<M>(pub Option<M>);

impl<M: Clone + Eq> Refutation<M> {
    #[inline(always)]
    pub fn clear(&mut self, game: &impl Game) {
        if game.max_margin().is_none() {
            self.0 = None;
        }
    }

    #[inline(always)]
    pub fn note(&mut self, game: &impl Game, chosen: &M) {
        if game.max_margin().is_none() {
            self.0 = Some(chosen.clone());
        }
    }

    /// Breaks ties in its favour.
    #[inline(always)]
    pub fn prefer<P>(&mut self, game: &impl Game, children: &mut [Child<P, M>]) {
        if game.max_margin().is_none()
            && let Some(chosen) = self.0.take()
        {
            for child in children {
                if child.is_open() && child.played == chosen {
                    child.promote(1);
                }
            }
        }
    }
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
