//! What one thread's search holds, and why it may unwind.

use super::cycles::Cycles;
use super::ease::Spread;
use super::order::{Child, Refutation};
use super::team::Member;
use crate::search::MAX_PLIES;
use crate::search::meter::Meter;
use crate::table::{NOTABLE_NODES, Slot, Table};
use crate::{Bounds, Candidates, Effort, Error, Game, Score};

const NODES_A_CHECK: u64 = 256;
/// A search goes no longer than this without a table, or with the cache alone, whatever the game says.
const MOST_TINY_NODES: u64 = 64;
const MOST_SMALL_NODES: u64 = 50_000;
/// The marks of a longer line would push proofs out of the table.
const MARKED_PLIES: u32 = 200;
/// A generous guess at the stack that one ply takes, apart from its positions.
const FRAME_BYTES: usize = 512;

/// Why a thread's search unwound.
pub(super) enum Halt {
    Failed(Error),
    TableFull,
    NeedsRoom {
        plies: u32,
    },
    WantsTeam,
    /// A position took far more than the game said that it would.
    Underrated,
    TeamDone,
    /// Another thread settled the shared position at this level of the path.
    Overtaken {
        level: usize,
        score: Score,
    },
    /// Another thread wants help with a move of the shared position at this level.
    Called {
        level: usize,
    },
}

/// Lists that a thread reuses, so that a node allocates nothing.
pub(super) struct Scratch<P, M> {
    pub candidates: Candidates<M>,
    pub children: Vec<Vec<Child<P, M>>>,
    pub lists: Vec<Candidates<M>>,
    pub refutation: Refutation<M>,
    pub spread: Spread,
    pub witness: Witness<M>,
    pub cycles: Cycles<P>,
}

/// The move by which the root reached its target, and the score that it is proven to get.
pub(super) struct Witness<M>(pub Option<(M, Score)>);

impl<M: Clone> Witness<M> {
    #[inline(always)]
    pub fn note(&mut self, is_root: bool, chosen: &M, score: Score) {
        if is_root {
            self.0 = Some((chosen.clone(), score));
        }
    }
}

impl<P: Clone + Eq + std::hash::Hash, M> Scratch<P, M> {
    pub fn new() -> Self {
        Scratch {
            candidates: Candidates::new(),
            children: Vec::new(),
            lists: Vec::new(),
            cycles: Cycles::new(),
            refutation: Refutation(None),
            spread: Spread::default(),
            witness: Witness(None),
        }
    }
}

/// The search is unwinding; [`Search::halt`] says why.
pub(super) struct Halted;

/// One thread's search.
pub(super) struct Search<'a, 'm, G: Game, C> {
    pub game: &'a G,
    pub cpu: C,
    pub table: &'a Table<G::Position>,
    /// This thread's own table, for small searches.
    pub cache: &'a Table<G::Position>,
    pub meter: &'a mut Meter<'m>,
    pub scratch: &'a mut Scratch<G::Position, G::Move>,
    pub member: Option<Member<'a, G::Position>>,
    pub ply: u32,
    pub stores: u64,
    pub max_stores: u64,
    pub solo_until: u64,
    /// Whether more threads have come free since it began.
    pub is_offered_more: &'a dyn Fn() -> bool,
    /// The bytes that this thread may take for its line of play.
    pub room: usize,
    /// How many sizes the game's word on [`Effort`] is taken up.
    pub doubt: u8,
    /// What [`Effort::Medium`] counts as.
    pub medium: Effort,
    /// The count of nodes when the cache and the main table were last used.
    pub last_used: [u64; 2],
    pub next_check: u64,
    pub halt: Option<Halt>,
}

impl<'a, G: Game, C> Search<'a, '_, G, C> {
    /// Cycles are found at the table, so a game that has them uses the main one throughout.
    #[inline(always)]
    pub fn effort(&self, position: &G::Position) -> Effort {
        let effort =
            if self.game.can_repeat() { Effort::Large } else { self.game.effort(position) };
        let effort = if effort == Effort::Medium { self.medium } else { effort };
        if self.doubt == 0 { effort } else { raised(effort, self.doubt) }
    }

    #[inline(always)]
    pub fn table(&self, position: &G::Position) -> Option<&'a Table<G::Position>> {
        match self.effort(position) {
            Effort::Tiny => None,
            Effort::Small => Some(self.cache),
            Effort::Medium | Effort::Large => Some(self.table),
        }
    }

    #[inline(always)]
    pub fn recall(&self, position: &G::Position, slot: Slot) -> Option<Bounds> {
        let known = self.table(position)?.probe(slot, position)?;
        Some(known.plus(self.game.banked(position).into()))
    }

    #[inline(always)]
    pub fn count_node(&mut self) -> Result<(), Halted> {
        if let Err(stop) = self.meter.count() {
            return Err(self.fail(stop.into()));
        }
        if self.meter.own_nodes() >= self.next_check { self.check_in() } else { Ok(()) }
    }

    /// Counts a node that is no sign that the game has underrated a position.
    #[inline(always)]
    pub fn count_side_work(&mut self) -> Result<(), Halted> {
        self.last_used = [self.last_used[0] + 1, self.last_used[1] + 1];
        self.count_node()
    }

    /// Sees whether the search should unwind and begin again, or has been overtaken.
    #[cold]
    fn check_in(&mut self) -> Result<(), Halted> {
        self.next_check =
            (self.meter.own_nodes() + NODES_A_CHECK).min(self.solo_until.saturating_add(1));
        self.halt = if self.ply > MAX_PLIES {
            Some(Halt::Failed(Error::TooDeep { limit: MAX_PLIES }))
        } else if self.bytes_in_use() > self.room {
            Some(Halt::NeedsRoom { plies: self.ply })
        } else if self.stores > self.max_stores {
            Some(Halt::TableFull)
        } else if self.is_underrated() {
            Some(Halt::Underrated)
        } else if self.meter.own_nodes() > self.solo_until || (self.is_offered_more)() {
            Some(Halt::WantsTeam)
        } else {
            self.news_from_team()
        };
        if self.halt.is_some() { Err(Halted) } else { Ok(()) }
    }

    fn is_underrated(&self) -> bool {
        let [cache, table] = self.last_used.map(|last| self.meter.own_nodes() - last);
        self.doubt == 0 && cache.min(table) > MOST_TINY_NODES
            || self.doubt < 2 && table > MOST_SMALL_NODES
    }

    /// About what the line of play takes, on the stack and in lists, with the results held on it.
    fn bytes_in_use(&self) -> usize {
        let children = self.scratch.candidates.ranked.len().next_power_of_two().max(4);
        let a_ply = FRAME_BYTES
            + 4 * size_of::<G::Position>()
            + children * size_of::<Child<G::Position, G::Move>>();
        a_ply.saturating_mul(self.ply as usize).saturating_add(self.scratch.cycles.bytes())
    }

    #[cold]
    pub fn fail(&mut self, error: Error) -> Halted {
        self.halt = Some(Halt::Failed(error));
        Halted
    }

    /// Notes the work in a position that is left unsettled. See [`Table::remember`].
    #[cold]
    pub fn leave_mark(
        &self,
        table: &Table<G::Position>,
        position: &G::Position,
        slot: Slot,
        since: u64,
    ) -> Halted {
        let nodes = self.meter.own_nodes() - since;
        if self.ply < MARKED_PLIES {
            table.store(slot, position, Bounds::UNKNOWN, nodes.max(NOTABLE_NODES));
        }
        Halted
    }

    /// Leaves the position last announced. If the search is unwinding because another thread has
    /// settled that position, this ends the unwinding and gives the bound.
    #[inline]
    pub fn withdraw(&mut self) -> Option<Score> {
        let left = self.member.as_mut()?.withdraw()?;
        match self.halt {
            Some(Halt::Overtaken { level, score }) if level == left => {
                self.halt = None;
                Some(score)
            }
            _ => None,
        }
    }

    /// Whether the search is unwinding to answer a call in the position last announced. If so, this
    /// ends the unwinding.
    #[cold]
    pub fn is_called_here(&mut self) -> bool {
        let Some(member) = &self.member else { return false };
        let is_here =
            |halt: &mut Halt| matches!(*halt, Halt::Called { level } if member.is_at(level));
        self.halt.take_if(is_here).is_some()
    }

    /// Whether the other threads have made this one's work pointless, or have better for it.
    fn news_from_team(&mut self) -> Option<Halt> {
        let member = self.member.as_mut()?;
        if member.is_alone() {
            return Some(Halt::TeamDone);
        }
        member.prefetch();
        member.renew_marks();
        member.post.exchange();
        let news = self
            .overtaken()
            .or_else(|| Some(Halt::Called { level: self.member.as_mut()?.call()? }));
        for (position, bounds, nodes) in self.member.as_mut()?.post.read() {
            self.cache.store(self.cache.slot(self.game, &position), &position, bounds, nodes);
        }
        news
    }

    fn overtaken(&self) -> Option<Halt> {
        self.member.as_ref()?.watched().enumerate().find_map(|(level, visit)| {
            let score = self.recall(&visit.position, visit.slot)?.settle(visit.target)?;
            Some(Halt::Overtaken { level, score })
        })
    }
}

#[cold]
fn raised(effort: Effort, sizes: u8) -> Effort {
    if effort == Effort::Tiny && sizes == 1 { Effort::Small } else { Effort::Large }
}
