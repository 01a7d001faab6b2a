//! Several threads on one test, after Jean-Christophe Weill's ABDADA.
//!
//! Every thread searches the whole tree with one shared table, and marks the positions that it is
//! in. Where its move is likely to fail (see [`odds`]), the others leave that move for last and take
//! the siblings. Where it is likely to succeed, the siblings would be wasted, so the mark calls the
//! others in, even out of a sibling that they have begun. All that passes between threads is proofs
//! and hints about order, so no race can change a result.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::mark::{LEVELS, Mark, Marks};
use super::odds::{self, Evidence};
use super::order::Child;
use super::post::{Inbox, Post};
use crate::table::Slot;
use crate::{Player, Score};

/// A thread gives up only so many moves of one position, so that its search must end.
const MOST_CALLS: u8 = 16;
/// Reading another thread's marks takes a cache line from its core, so they are read only this far
/// below the positions that have lasted.
const READ_BELOW: usize = 3;
const MARKS_A_LINE: usize = 64 / size_of::<Mark>();

pub(super) struct Team<P> {
    marks: Vec<Marks>,
    inboxes: Vec<Inbox<P>>,
    done: AtomicBool,
}

impl<P> Team<P> {
    pub fn new(threads: usize) -> Self {
        Team {
            marks: (0..threads).map(|_| Marks::new()).collect(),
            inboxes: (0..threads).map(|_| Inbox::new()).collect(),
            done: AtomicBool::new(false),
        }
    }
}

/// A shared position that a thread is in.
pub(super) struct Visit<P> {
    pub position: P,
    pub slot: Slot,
    pub target: Score,
    evidence: Evidence,
    /// How many of its moves have a place in the order.
    placed: u16,
    calls_left: u8,
}

/// One thread's place in a team. When any member leaves, even by a panic, the rest stop.
pub(super) struct Member<'a, P> {
    team: &'a Team<P>,
    marks: &'a Marks,
    pub post: Post<'a, P>,
    /// From the top.
    path: Vec<Visit<P>>,
    /// So many of them have lasted through a check, or hold another thread.
    lasting: usize,
}

impl<P> Drop for Member<'_, P> {
    fn drop(&mut self) {
        self.team.done.store(true, Relaxed);
    }
}

impl<'a, P: Clone> Member<'a, P> {
    pub fn of(team: &'a Team<P>, number: usize) -> Self {
        let post = Post::new(&team.inboxes, number);
        Member { team, marks: &team.marks[number], post, path: Vec::new(), lasting: 0 }
    }

    /// The other threads' marks, if they are worth reading at the position last announced.
    #[inline(always)]
    fn others(&self) -> impl Iterator<Item = &'a Marks> + use<'a, P> {
        let own = self.marks;
        let all =
            if self.path.len() <= self.lasting + READ_BELOW { &self.team.marks[..] } else { &[] };
        all.iter().filter(move |&marks| !std::ptr::eq(marks, own))
    }

    #[inline]
    pub fn announce(&mut self, position: &P, slot: Slot, target: Score, mover: Player) {
        let place = self.path.last().map_or(0, |parent| parent.evidence.place);
        self.marks.set(self.path.len(), Mark::new(slot, place, false));
        self.path.push(Visit {
            position: position.clone(),
            slot,
            target,
            evidence: Evidence::new(mover),
            placed: 0,
            calls_left: MOST_CALLS,
        });
        self.others().for_each(|marks| marks.prefetch(self.path.len()));
    }

    /// Leaves the position last announced, and gives its level.
    #[inline]
    pub fn withdraw(&mut self) -> Option<usize> {
        self.path.pop()?;
        let level = self.path.len();
        self.marks.set(level, Mark::NONE);
        self.lasting = self.lasting.min(level);
        Some(level)
    }

    /// Comes before each choice of a child. It puts first those that other threads are in, so that
    /// all keep to one order.
    #[inline]
    pub fn survey<M>(&mut self, children: &mut [Child<P, M>]) {
        if let Some(visit) = self.path.last_mut() {
            visit.evidence.is_last = children.iter().filter(|child| child.is_open()).count() < 2;
        }
        for mark in self.others().map(|marks| marks.get(self.path.len())) {
            let marked =
                children.iter_mut().find(|child| mark.is_on(child.slot) && child.is_open());
            if let Some(child) = marked.filter(|child| mark.calls() || !child.deferred) {
                child.put_first();
            }
        }
    }

    /// Whether to search this child of the position last announced now. If not, it is deferred.
    #[inline]
    pub fn takes_up<M>(&mut self, child: &mut Child<P, M>) -> bool {
        let level = self.path.len();
        let mark = self.others().map(|marks| marks.get(level)).find(|mark| mark.is_on(child.slot));
        let Some(visit) = self.path.last_mut() else { return true };
        let place = *child.place.get_or_insert(mark.map_or(visit.placed, Mark::place));
        visit.placed = visit.placed.max(place.saturating_add(1));
        visit.evidence.place = place;
        if place == 0 {
            visit.evidence.is_doubtful = child.is_doubtful;
        }
        match mark {
            Some(mark) if !mark.calls() && !child.deferred => {
                child.defer();
                return false;
            }
            Some(_) => self.lasting = level + 1,
            None => {}
        }
        true
    }

    /// Makes this thread's marks say what its line now shows.
    pub fn renew_marks(&mut self) {
        let mut odds = [0.0; LEVELS - 1];
        let odds = &mut odds[..self.path.len().clamp(1, LEVELS) - 1];
        odds::of_failure(|level| self.path[level].evidence, odds);
        for (level, &odds) in odds.iter().enumerate() {
            // A search that has only just begun, or has no shared child, has too little to share.
            let can_share = level < self.lasting && level + 2 < self.path.len();
            let (slot, place) = (self.path[level + 1].slot, self.path[level].evidence.place);
            self.marks.set(level + 1, Mark::new(slot, place, can_share && odds < 1.0));
        }
        self.lasting = self.path.len();
    }

    /// The level of the position whose move this thread should give up, to help with another.
    pub fn call(&mut self) -> Option<usize> {
        let drawn_at = |marks: &Marks| {
            let parts = |&level: &usize| !marks.get(level).is_on(self.path[level].slot);
            let level = (1..self.path.len().min(LEVELS)).find(parts)?;
            let wins_ties = std::ptr::from_ref(marks) < std::ptr::from_ref(self.marks);
            let is_drawn = marks.get(level).draws(self.marks.get(level), wins_ties);
            (is_drawn && self.path[level - 1].calls_left > 0).then_some(level - 1)
        };
        let level = self.others().filter_map(drawn_at).min()?;
        self.path[level].calls_left -= 1;
        Some(level)
    }

    /// Whether the position last announced is at this level.
    pub fn is_at(&self, level: usize) -> bool {
        self.path.len() == level + 1
    }

    /// Asks for the lines that a check will need from the other cores, so that the waits overlap.
    pub fn prefetch(&self) {
        self.post.prefetch();
        for level in (0..self.path.len().min(LEVELS)).step_by(MARKS_A_LINE) {
            self.others().for_each(|marks| marks.prefetch(level));
        }
    }

    pub fn is_alone(&self) -> bool {
        self.team.done.load(Relaxed)
    }

    /// The positions that another thread might settle, from the top.
    pub fn watched(&self) -> impl Iterator<Item = &Visit<P>> {
        self.path.iter().take(LEVELS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::tuned::order::take_best;

    /// A position is the digits of the moves that lead to it, after a 1.
    fn slot(position: u64) -> Slot {
        let mut slot = Slot::default();
        slot.hash = position << 8;
        slot
    }

    fn enter(member: &mut Member<u64>, position: u64) -> Vec<Child<u64, u64>> {
        let mover =
            if position.ilog10().is_multiple_of(2) { Player::First } else { Player::Second };
        member.announce(&position, slot(position), Score::DRAW, mover);
        let mut children = Vec::new();
        for child in (0..5).map(|digit| 10 * position + digit) {
            Child::add(&mut children, child, 0, || child).slot = slot(child);
        }
        children
    }

    fn next(member: &mut Member<u64>, children: &mut [Child<u64, u64>]) -> u64 {
        loop {
            member.survey(children);
            let child = take_best(children).unwrap();
            if member.takes_up(child) {
                return child.position;
            }
        }
    }

    /// Goes down from a position, past so many failed moves at each level, and stays for a while.
    fn descend(member: &mut Member<u64>, mut position: u64, failures: &[usize]) {
        for &failed in failures {
            let mut children = enter(member, position);
            (0..=failed).for_each(|_| position = next(member, &mut children));
        }
        (0..2).for_each(|_| member.renew_marks());
    }

    #[test]
    fn a_thread_joins_a_move_that_should_succeed_and_leaves_one_that_should_fail() {
        let team = Team::new(2);
        let (mut first, mut second) = (Member::of(&team, 0), Member::of(&team, 1));
        descend(&mut first, 1, &[0, 3, 0, 2]);
        let mut children = enter(&mut second, 1);
        assert_eq!(next(&mut second, &mut children), 10);
        let mut children = enter(&mut second, 10);
        (0..3).for_each(|failed| children[failed].strike_out());
        assert_eq!([0; 2].map(|_| next(&mut second, &mut children)), [104, 103]);
    }

    #[test]
    fn a_thread_is_called_out_of_a_sibling_once_that_looks_wasted_but_not_for_ever() {
        let team = Team::new(2);
        let (mut first, mut second) = (Member::of(&team, 0), Member::of(&team, 1));
        descend(&mut first, 1, &[0, 0, 3, 0]);
        descend(&mut second, 1, &[0, 0]);
        assert_eq!(second.path[1].position, 11);
        assert_eq!((first.call(), second.call()), (None, None));

        while first.withdraw() != Some(1) {}
        descend(&mut first, 10, &[3, 0, 3]);
        assert_eq!((first.call(), second.call()), (None, Some(0)));
        assert_eq!(std::iter::from_fn(|| second.call()).count(), usize::from(MOST_CALLS) - 1);
    }
}
