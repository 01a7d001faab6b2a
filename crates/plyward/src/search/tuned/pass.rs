//! Runs one test to its end, growing the table and calling in threads as it proves hard.
//!
//! Both need the search to be at rest, so it unwinds and starts again. That costs little, because
//! the table keeps what was proven.

use super::cycles::Cycles;
use super::order::{Child, History};
use super::team::{Member, Team};
use super::{SHARED, Search};
use crate::cpu::{Cpu, Fast, Portable};
use crate::search::horizon::Horizon;
use crate::search::meter::Meter;
use crate::search::step::static_bounds;
use crate::table::Table;
use crate::{Bounds, Candidates, Error, Game, Score};

/// A test that ends within this many nodes is over before a thread could start.
const SOLO_NODES: u64 = 4000;

/// Why a thread's search unwound.
pub(super) enum Halt {
    Failed(Error),
    TableFull,
    BudgetSpent,
    TeamDone,
    /// Another thread settled the shared position at this level of the path.
    Overtaken {
        level: usize,
        score: Score,
    },
}

/// Why a test has no result.
pub(crate) enum Pause {
    /// A limit or a fault ends the whole request.
    Failed(Error),
    /// The caller's own budget is spent; the test can be asked again.
    BudgetSpent,
}

impl From<Error> for Pause {
    fn from(error: Error) -> Pause {
        Pause::Failed(error)
    }
}

/// Lists that a thread reuses, so that a node allocates nothing.
pub(super) struct Scratch<G: Game> {
    pub candidates: Candidates<G::Move>,
    pub children: Vec<Vec<Child<G::Position>>>,
    pub lists: Vec<Candidates<G::Move>>,
    pub history: History,
}

impl<G: Game> Scratch<G> {
    fn new() -> Self {
        Scratch {
            candidates: Candidates::new(),
            children: Vec::new(),
            lists: Vec::new(),
            history: History::new(),
        }
    }
}

/// The tuned search between tests.
pub(crate) struct Tuned<G: Game> {
    table: Table<G::Position>,
    scratch: Scratch<G>,
    threads: usize,
    /// About how many stores this request has made.
    stores: u64,
}

/// One attempt at a test, as every thread sees it.
struct Attempt<'a, G: Game> {
    game: &'a G,
    table: &'a Table<G::Position>,
    position: &'a G::Position,
    target: Score,
    max_stores: u64,
}

type Ending = (Result<Score, Halt>, u64);

impl<G: Game> Tuned<G> {
    pub fn new(game: &G, memory: usize) -> Tuned<G> {
        Tuned { table: Table::new(game, memory), scratch: Scratch::new(), threads: 1, stores: 0 }
    }

    pub fn begin_request(&mut self, threads: usize) {
        self.table.begin_search();
        (self.threads, self.stores) = (threads, 0);
    }

    /// What the table knows of the mover's score in an unfinished position.
    pub fn recall(&self, game: &G, position: &G::Position) -> Bounds {
        let known = self.table.probe(self.table.slot(game, position), position);
        known.map_or(Bounds::UNKNOWN, |known| known.plus(game.banked(position)))
    }

    /// A bound that tells whether the mover's score reaches `target`. It pauses once the calling
    /// thread's node count passes `max_nodes`.
    pub fn test(
        &mut self,
        game: &G,
        position: &G::Position,
        target: Score,
        meter: &mut Meter,
        max_nodes: u64,
    ) -> Result<Score, Pause> {
        if let Some(score) = static_bounds(game, position, target)?.settle(target) {
            return Ok(score);
        }
        let divisible = self.threads > 1 && game.remaining(position) >= SHARED;
        let solo_until = if divisible { meter.own_nodes() + SOLO_NODES } else { u64::MAX };
        loop {
            let threads = if meter.own_nodes() > solo_until { self.threads } else { 1 };
            let room = self.table.room().map_or(u64::MAX, |room| room.saturating_sub(self.stores));
            let attempt = Attempt {
                game,
                table: &self.table,
                position,
                target,
                max_stores: room / threads as u64,
            };
            let (ending, stores) = if threads == 1 {
                attempt.run(&mut self.scratch, meter, max_nodes.min(solo_until), None)
            } else {
                attempt.run_in_team(threads, &mut self.scratch, meter, max_nodes)
            };
            self.stores += stores;
            match ending {
                Ok(score) => return Ok(score),
                Err(Halt::Failed(error)) => return Err(error.into()),
                Err(Halt::TableFull) => self.table.grow(),
                Err(_) if meter.own_nodes() > max_nodes => return Err(Pause::BudgetSpent),
                Err(_) => {}
            }
        }
    }
}

impl<G: Game> Attempt<'_, G> {
    fn run(
        &self,
        scratch: &mut Scratch<G>,
        meter: &mut Meter,
        max_nodes: u64,
        team: Option<&Team>,
    ) -> Ending {
        match Fast::detect() {
            Some(fast) => self.run_on(fast, scratch, meter, max_nodes, team),
            None => self.run_on(Portable, scratch, meter, max_nodes, team),
        }
    }

    fn run_on(
        &self,
        cpu: impl Cpu,
        scratch: &mut Scratch<G>,
        meter: &mut Meter,
        max_nodes: u64,
        team: Option<&Team>,
    ) -> Ending {
        let mut search = Search {
            game: self.game,
            cpu,
            table: self.table,
            meter,
            scratch,
            horizon: Horizon::new(self.game),
            cycles: Cycles::new(),
            member: team.map(Member::of),
            ply: 0,
            stores: 0,
            max_stores: self.max_stores,
            max_nodes,
            halt: None,
        };
        let result =
            search.test(self.position, self.table.slot(self.game, self.position), self.target);
        (result.map_err(|_| search.halt.take().unwrap_or(Halt::TeamDone)), search.stores)
    }

    fn run_in_team(
        &self,
        threads: usize,
        scratch: &mut Scratch<G>,
        meter: &mut Meter,
        max_nodes: u64,
    ) -> Ending {
        let (team, limits) = (Team::new(), meter.limits());
        let help = || self.run(&mut Scratch::new(), &mut Meter::new(limits), u64::MAX, Some(&team));
        std::thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let helpers: Vec<_> = (1..threads)
                .flat_map(|_| std::thread::Builder::new().spawn_scoped(scope, help))
                .collect();
            let (mut ending, mut stores) = self.run(scratch, meter, max_nodes, Some(&team));
            for helper in helpers {
                let (theirs, their_stores) =
                    helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                stores += their_stores;
                if theirs.is_ok() || matches!(ending, Err(Halt::TeamDone)) {
                    ending = theirs;
                }
            }
            (ending, stores)
        })
    }
}
