//! Several threads on one test, after Jean-Christophe Weill's ABDADA.
//!
//! Every thread searches the whole tree with one shared table, and marks the positions that it is
//! in. Where its move is likely to fail (see [`odds`]), the others leave that move for last and take
//! the siblings. Where it is likely to succeed, the siblings would be wasted, so the mark calls the
//! others in, even out of a sibling that they have begun. All that passes between threads is proofs
//! and hints about order, so no race can change a result.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::odds::{self, Evidence};
use super::order::Child;
use super::post::{Inbox, Post};
use crate::table::Slot;
use crate::{Player, Score};

/// How many positions from the top a thread marks, and checks for news.
const WATCHED: usize = 64;
/// A thread whose move has lower odds of failing than the first calls even those in earlier
/// siblings, and they come if theirs has higher odds than the second.
const SUMMONING_ODDS: f32 = 0.5;
const OBEYING_ODDS: f32 = 1.5;
/// A thread gives up only so many moves of one position, so that its search must end.
const MOST_CALLS: u8 = 16;

/// What a mark says of its position, in the lowest bits of the hash.
#[derive(Clone, Copy)]
enum Sign {
    Taken = 1,
    Calling = 2,
    /// Taken, and written by a thread that wants help in a sibling.
    Summoned = 3,
}

impl Sign {
    #[inline(always)]
    fn on(self, slot: Slot) -> u64 {
        slot.hash & !3 | self as u64
    }
}

/// One thread's marks, by level. It seldom has to share their cache lines.
#[repr(align(128))]
struct Marks([AtomicU64; WATCHED]);

pub(super) struct Team<P> {
    marks: Vec<Marks>,
    inboxes: Vec<Inbox<P>>,
    done: AtomicBool,
}

impl<P> Team<P> {
    pub fn new(threads: usize) -> Self {
        Team {
            marks: (0..threads).map(|_| Marks([const { AtomicU64::new(0) }; WATCHED])).collect(),
            inboxes: (0..threads).map(|_| Inbox::new()).collect(),
            done: AtomicBool::new(false),
        }
    }
}

/// A shared position that a thread is in.
pub(super) struct Visit<'a, P> {
    pub position: P,
    pub slot: Slot,
    pub target: Score,
    evidence: Evidence,
    /// How many of its moves have been given a place in the order.
    placed: u16,
    /// The mark on the move that was last left to another thread.
    rival: Option<(&'a AtomicU64, Slot)>,
    is_summoned: bool,
    calls: u8,
}

/// One thread's place in a team. When any member leaves, even by a panic, the rest stop.
pub(super) struct Member<'a, P> {
    team: &'a Team<P>,
    marks: &'a Marks,
    pub post: Post<'a, P>,
    /// From the top.
    path: Vec<Visit<'a, P>>,
    /// So many of them have lasted through a check, or hold another thread. Below their children
    /// the others' marks are not read, since that takes a cache line from another core.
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

    /// The marks that may be on a child of the position last announced.
    #[inline(always)]
    fn marks_below(&self) -> impl Iterator<Item = &'a AtomicU64> + use<'a, P> {
        let (own, level) = (self.marks, self.path.len());
        let all = if level <= self.lasting + 1 { &self.team.marks[..] } else { &[] };
        let others = all.iter().filter(move |&marks| !std::ptr::eq(marks, own));
        others.filter_map(move |marks| marks.0.get(level))
    }

    /// The mark of another thread that is in this child, and whether it calls.
    #[inline(always)]
    fn occupant(&self, slot: Slot) -> Option<(&'a AtomicU64, bool)> {
        self.marks_below().find_map(|mark| {
            let seen = mark.load(Relaxed);
            (seen | 3 == slot.hash | 3 && seen != 0).then(|| (mark, seen == Sign::Calling.on(slot)))
        })
    }

    #[inline]
    pub fn announce(&mut self, position: &P, slot: Slot, target: Score, mover: Player) {
        if let Some(mark) = self.marks.0.get(self.path.len()) {
            mark.store(Sign::Taken.on(slot), Relaxed);
        }
        self.path.push(Visit {
            position: position.clone(),
            slot,
            target,
            evidence: Evidence { mover, place: 0, is_doubtful: false },
            placed: 0,
            rival: None,
            is_summoned: false,
            calls: 0,
        });
        self.marks_below().for_each(|mark| crate::cpu::prefetch(mark));
    }

    /// Leaves the position last announced, and gives its level.
    #[inline]
    pub fn withdraw(&mut self) -> Option<usize> {
        self.path.pop()?;
        let level = self.path.len();
        if let Some(mark) = self.marks.0.get(level) {
            mark.store(0, Relaxed);
        }
        self.lasting = self.lasting.min(level);
        Some(level)
    }

    /// Whether to search this child of the position last announced now. If not, it is deferred.
    #[inline]
    pub fn takes_up<M>(&mut self, child: &mut Child<P, M>) -> bool {
        let (occupant, level) = (self.occupant(child.slot), self.path.len());
        let Some(visit) = self.path.last_mut() else { return true };
        let place = *child.place.get_or_insert(visit.placed);
        visit.placed = visit.placed.max(place.saturating_add(1));
        visit.evidence.place = place;
        visit.evidence.is_doubtful |= place == 0 && child.is_doubtful;
        match occupant {
            Some((mark, false)) if !child.deferred => {
                visit.rival = Some((mark, child.slot));
                child.defer();
                return false;
            }
            Some(_) => self.lasting = level + 1,
            None => {}
        }
        visit.rival.take_if(|_| child.deferred);
        true
    }

    /// Whether the move under way at this level should be given up, to help with another.
    pub fn is_called(&self, level: usize) -> bool {
        let is_calling =
            |(mark, slot): (&AtomicU64, _)| mark.load(Relaxed) == Sign::Calling.on(slot);
        let [visit, _, ..] = &self.path[level..] else { return false };
        visit.calls < MOST_CALLS && (visit.is_summoned || visit.rival.is_some_and(is_calling))
    }

    /// Whether the position last announced is at this level.
    pub fn is_at(&self, level: usize) -> bool {
        self.path.len() == level + 1
    }

    /// Puts first the children of the position last announced whose marks call.
    pub fn answer_call<M>(&mut self, children: &mut [Child<P, M>]) {
        if let Some(visit) = self.path.last_mut() {
            (visit.rival, visit.is_summoned, visit.calls) = (None, false, visit.calls + 1);
        }
        for child in children.iter_mut().filter(|child| child.is_open()) {
            if self.occupant(child.slot).is_some_and(|(_, calls)| calls) {
                child.put_first();
            }
        }
    }

    /// Makes this thread's marks say what its line now shows.
    pub fn renew_marks(&mut self) {
        let mut odds = [0.0; WATCHED - 1];
        let odds = &mut odds[..self.path.len().clamp(1, WATCHED) - 1];
        odds::of_failure(|level| self.path[level].evidence, odds);
        for (level, &odds) in odds.iter().enumerate() {
            let (mark, slot) = (&self.marks.0[level + 1], self.path[level + 1].slot);
            // A search that has only just begun, or has no shared child, has too little to share.
            let calls = odds < 1.0 && level < self.lasting && level + 2 < self.path.len();
            let (visit, old) = (&mut self.path[level], mark.load(Relaxed));
            visit.is_summoned |= odds > OBEYING_ODDS && old == Sign::Summoned.on(slot);
            if let Some((mark, slot)) = visit.rival.filter(|_| calls && odds < SUMMONING_ODDS) {
                let (taken, summoned) = (Sign::Taken.on(slot), Sign::Summoned.on(slot));
                let _ = mark.compare_exchange(taken, summoned, Relaxed, Relaxed);
            }
            let new = if calls { Sign::Calling } else { Sign::Taken }.on(slot);
            if new != old {
                mark.store(new, Relaxed);
            }
        }
        self.lasting = self.path.len();
    }

    pub fn is_alone(&self) -> bool {
        self.team.done.load(Relaxed)
    }

    /// The positions that another thread might settle, from the top.
    pub fn watched(&self) -> impl Iterator<Item = &Visit<'a, P>> {
        self.path.iter().take(WATCHED)
    }
}
