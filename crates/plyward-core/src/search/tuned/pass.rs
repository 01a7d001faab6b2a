//! Runs one test to its end, growing the table and calling in threads as it proves hard.
//!
//! Both need the search to be at rest, so it unwinds and starts again. That costs little, because
//! the table keeps what was proven.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::state::{Halt, Scratch, Search};
use super::team::{Member, Team};
use crate::cpu::{Cpu, Portable};
use crate::search::apart::Apart;
use crate::search::crew::together;
use crate::search::meter::Meter;
use crate::search::step::static_bounds;
use crate::search::usable;
use crate::table::Table;
use crate::{Bounds, Effort, Error, Game, Score};

/// A request that ends within this many nodes is over before a thread could help. Past them, only
/// the shortest tests are left to one thread.
const SOLO_NODES: u64 = 1000;
const LATER_SOLO_NODES: u64 = 100;

/// The size of a thread's cache, and the most that all the helpers' caches take together.
const CACHE_BYTES: usize = 512 << 10;
const ALL_CACHES_BYTES: usize = 8 << 20;
/// For about so many nodes a thread, the caches can hold a team's [`Effort::Medium`] positions too.
const SHORT_JOB_NODES: u64 = 2_000_000;

/// Past this size a position's own work dwarfs the cost of a call.
const INLINED_UP_TO: usize = 96;

/// What one thread keeps from test to test, on cache lines that no other thread touches.
#[repr(align(128))]
struct Worker<G: Game> {
    scratch: Scratch<G::Position, G::Move>,
    cache: Table<G::Position>,
}

impl<G: Game> Worker<G> {
    fn new(game: &G, memory: usize) -> Self {
        Worker { scratch: Scratch::new(), cache: Table::new(game, memory.min(CACHE_BYTES)) }
    }
}

/// The tuned search between tests.
pub(crate) struct Tuned<G: Game> {
    table: Table<G::Position>,
    /// The calling thread's first; the others are made when first needed.
    workers: Vec<Worker<G>>,
    memory: usize,
    /// By [`Guest`].
    given_up: [usize; 3],
    threads: usize,
    /// How many threads it may take, which can rise while it runs.
    offer: Option<Arc<AtomicUsize>>,
    /// See [`Search::doubt`].
    doubt: u8,
    /// Whether this request has found the caches too small for [`Effort::Medium`].
    has_outgrown_caches: bool,
    /// About how many stores this request has made.
    stores: u64,
}

/// A search that takes a part of the tuned search's memory.
#[derive(Clone, Copy)]
pub(crate) enum Guest {
    Playing,
    Deep,
    Proof,
}

/// One attempt at a test, as every thread sees it.
struct Attempt<'a, G: Game> {
    game: &'a Apart<'a, G>,
    table: &'a Table<G::Position>,
    position: &'a G::Position,
    target: Score,
    max_stores: u64,
    solo_until: u64,
    is_offered_more: &'a (dyn Fn() -> bool + Sync),
    room: usize,
    doubt: u8,
    medium: Effort,
}

type Ending = (Result<Score, Halt>, u64);

impl<G: Game> Tuned<G> {
    pub fn new(game: &G, memory: usize) -> Tuned<G> {
        let workers = vec![Worker::new(game, memory)];
        Tuned {
            table: Table::new(game, memory),
            workers,
            memory,
            given_up: [0; 3],
            threads: 1,
            offer: None,
            doubt: 0,
            has_outgrown_caches: false,
            stores: 0,
        }
    }

    /// The entries so far become the first to be replaced, unless this request goes on with the last.
    pub fn begin_request(
        &mut self,
        threads: usize,
        offer: Option<Arc<AtomicUsize>>,
        goes_on: bool,
    ) {
        if !goes_on {
            self.table.begin_search();
            self.workers.iter_mut().for_each(|worker| worker.cache.begin_search());
            (self.stores, self.doubt, self.has_outgrown_caches) = (0, 0, false);
        }
        (self.threads, self.offer) = (usable(threads), offer);
    }

    /// What the tables know of the mover's score in an unfinished position, and the work of that.
    pub fn recall(&self, game: &Apart<G>, position: &G::Position) -> (Bounds, u8) {
        let table = if self.doubt > 0 || Table::is_for(game, position) {
            &self.table
        } else {
            &self.workers[0].cache
        };
        table.recall(game, position)
    }

    /// The move by which the last test reached its target, with the score that it is proven to get.
    /// There is none if the table or the game's bounds settled that test.
    pub fn take_witness(&mut self) -> Option<(G::Move, Score)> {
        let noted = self.workers.iter_mut().filter_map(|worker| worker.scratch.witness.0.take());
        noted.max_by_key(|&(_, score)| score)
    }

    pub fn table(&self) -> &Table<G::Position> {
        &self.table
    }

    /// Lets the table grow with what another search has stored in it.
    pub fn count_stores(&mut self, stores: u64, meter: &Meter) {
        self.stores += stores;
        while self.table.room().is_some_and(|room| room < 4 * stores + self.stores)
            && meter.has_time_for(self.table.time_to_grow())
        {
            self.table.grow();
        }
    }

    /// Leaves so many bytes of its memory to a guest, unless the table has grown into them.
    pub fn give_up(&mut self, guest: Guest, bytes: usize) -> bool {
        let left = (self.memory + self.given_up[guest as usize]).saturating_sub(bytes);
        let gives = self.table.limit(left);
        if gives {
            (self.memory, self.given_up[guest as usize]) = (left, bytes);
        }
        gives
    }

    /// Makes room for a long line of play, if the table has much to give up.
    fn shrink_table(&mut self, game: &G) -> bool {
        let is_large = self.table.bytes() > (self.memory / 4).max(CACHE_BYTES);
        if is_large {
            // The old one goes first, so that the two never take memory together.
            self.table = Table::new(game, 0);
            self.table = Table::new(game, self.memory / 4);
        }
        is_large
    }

    /// A bound that tells whether the mover's score reaches `target`.
    pub fn test(
        &mut self,
        game: &Apart<G>,
        position: &G::Position,
        target: Score,
        meter: &mut Meter,
    ) -> Result<Score, Error> {
        self.take_witness();
        if let Some(score) = static_bounds(game, position, target)?.settle(target) {
            return Ok(score);
        }
        let is_divisible = game.effort(position).is_notable();
        let solo_nodes = SOLO_NODES.max(meter.own_nodes() + LATER_SOLO_NODES);
        let mut may_grow = true;
        loop {
            let offer = self.offer.as_deref().filter(|_| is_divisible);
            let offered = || offer.map_or(1, |threads| usable(threads.load(Relaxed)));
            self.threads = self.threads.max(offered());
            let is_offered_more = &|| offered() > self.threads;
            let solo_until = if is_divisible && self.threads > 1 { solo_nodes } else { u64::MAX };
            let room = self.table.room().filter(|_| may_grow);
            let room = room.map_or(u64::MAX, |room| room.saturating_sub(self.stores));
            let taken = self.table.bytes() + self.given_up.iter().sum::<usize>();
            let bytes = meter.limits().memory.saturating_sub(taken);
            let is_solo = meter.own_nodes() <= solo_until;
            let caches_medium = !is_solo
                && !self.has_outgrown_caches
                && meter.own_nodes() < SHORT_JOB_NODES
                && game.effort(position) == Effort::Large;
            let attempt = |threads: usize, solo_until| Attempt {
                game,
                table: &self.table,
                position,
                target,
                max_stores: room / threads as u64,
                solo_until,
                is_offered_more,
                room: bytes / threads,
                doubt: self.doubt,
                medium: if caches_medium { Effort::Small } else { Effort::Large },
            };
            let (ending, stores) = if is_solo {
                attempt(1, solo_until).run(&mut self.workers[0], meter, None)
            } else {
                let memory = self.memory.min(ALL_CACHES_BYTES / self.threads);
                self.workers.resize_with(self.threads, || Worker::new(game.game, memory));
                attempt(self.threads, u64::MAX).run_in_team(&mut self.workers, meter)
            };
            self.stores += stores;
            if !matches!(ending, Ok(_) | Err(Halt::WantsTeam)) {
                // The job has proved large enough for a full cache. A team's members grow their own.
                self.workers[0].cache.grow_to_limit();
            }
            match ending {
                Ok(score) => return Ok(score),
                Err(Halt::Failed(error)) => return Err(error),
                // Growing cannot be interrupted, so it must not be under way at a deadline.
                Err(Halt::TableFull) if meter.has_time_for(self.table.time_to_grow()) => {
                    // The table may now take what a long line has left in these lists.
                    self.workers.iter_mut().for_each(|worker| worker.scratch = Scratch::new());
                    self.table.grow()
                }
                Err(Halt::NeedsRoom { .. }) if self.shrink_table(game.game) => {}
                Err(Halt::NeedsRoom { .. }) if meter.own_nodes() > solo_until => {
                    // Every thread holds a line of its own, so one alone may still fit.
                    (self.threads, self.offer) = (1, None);
                    self.workers.truncate(1);
                }
                Err(Halt::NeedsRoom { plies }) => return Err(Error::OutOfMemory { plies }),
                Err(Halt::Underrated) if caches_medium => self.has_outgrown_caches = true,
                Err(Halt::Underrated) => self.doubt += 1,
                Err(Halt::TableFull) => may_grow = false,
                Err(_) => {}
            }
        }
    }
}

impl<G: Game> Attempt<'_, G> {
    fn run(
        &self,
        worker: &mut Worker<G>,
        meter: &mut Meter,
        member: Option<Member<G::Position>>,
    ) -> Ending {
        if const { size_of::<G::Position>() <= INLINED_UP_TO } {
            #[cfg(not(target_arch = "x86_64"))]
            let fast = Some(Portable);
            #[cfg(target_arch = "x86_64")]
            let fast = crate::cpu::Fast::detect();
            if let Some(fast) = fast.filter(|_| self.game.weights.is_none()) {
                return self.run_on(self.game.game, fast, worker, meter, member);
            }
        }
        self.run_on(self.game, Portable, worker, meter, member)
    }

    fn run_on(
        &self,
        game: &impl Game<Position = G::Position, Move = G::Move>,
        cpu: impl Cpu,
        worker: &mut Worker<G>,
        meter: &mut Meter,
        member: Option<Member<G::Position>>,
    ) -> Ending {
        worker.scratch.cycles.clear();
        let mut search = Search {
            doubt: self.doubt,
            medium: self.medium,
            last_used: [meter.own_nodes(); 2],
            game,
            cpu,
            table: self.table,
            meter,
            scratch: &mut worker.scratch,
            cache: &worker.cache,
            member,
            ply: 0,
            stores: 0,
            max_stores: self.max_stores,
            solo_until: self.solo_until,
            is_offered_more: self.is_offered_more,
            room: self.room,
            next_check: 0,
            halt: None,
        };
        let slot = search.table(self.position).map(|table| table.slot(game, self.position));
        let result = search.test(self.position, slot.unwrap_or_default(), self.target);
        (result.map_err(|_| search.halt.take().unwrap_or(Halt::TeamDone)), search.stores)
    }

    fn run_in_team(&self, workers: &mut [Worker<G>], meter: &mut Meter) -> Ending {
        let team = &Team::new(workers.len());
        let mut runs = workers.iter_mut().enumerate().map(|(number, worker)| {
            move |meter: &mut Meter| {
                let member = Member::of(team, number);
                worker.cache.grow_to_limit();
                self.run(worker, meter, Some(member))
            }
        });
        let own = runs.next().expect("the calling thread has a worker");
        let ((mut ending, mut stores), theirs) = together(meter, runs, own);
        for (theirs, their_stores) in theirs {
            stores += their_stores;
            if theirs.is_ok() || matches!(ending, Err(Halt::TeamDone)) {
                ending = theirs;
            }
        }
        (ending, stores)
    }
}
