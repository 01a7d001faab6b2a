//! The playing search: what a position seems to be worth, where no proof is in reach.
//!
//! It is a principal-variation search with a table of its own, and nothing that it finds is taken
//! for a proof. [`steps`] is the place to start. Threads search the same tree and share only the
//! table.

mod forecast;
mod habits;
mod order;
mod ranking;
mod recent;
mod root;
mod sampling;
mod scale;
mod steps;
mod survey;
mod table;
mod team;

use rustc_hash::FxHashMap;

pub(crate) use self::forecast::forecast;
use self::habits::Habits;
pub(crate) use self::root::{Aim, Outlook};
pub(crate) use self::sampling::Sampling;
use self::steps::Search;
pub(crate) use self::survey::Survey;
use self::table::Guesses;
use self::team::{Leaving, Team};
use super::crew::together;
use super::line::Line;
use super::meter::Meter;
use super::usable;
use crate::Error;

/// A search of fewer nodes is over before a thread could start.
const SOLO_NODES: u64 = 3000;

/// What the playing search keeps from move to move.
pub(crate) struct Playing {
    table: Guesses,
    /// The calling thread's first.
    habits: Vec<Habits>,
    threads: usize,
    /// The nodes of this request, and of its last search.
    nodes: u64,
    last_nodes: u64,
    /// How often each position has stood on the board in this game.
    pub past: FxHashMap<u64, u32>,
    /// Whether the game has ever estimated anything but an even position.
    pub has_estimate: bool,
}

impl Playing {
    pub fn new(bytes: usize) -> Playing {
        Playing {
            table: Guesses::new(bytes),
            habits: vec![Habits::new()],
            threads: 1,
            nodes: 0,
            last_nodes: 0,
            past: FxHashMap::default(),
            has_estimate: false,
        }
    }

    pub fn begin_request(&mut self, threads: usize) {
        self.table.begin_search();
        self.habits.iter_mut().for_each(Habits::fade);
        (self.threads, self.nodes, self.last_nodes) = (usable(threads), 0, 0);
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The bytes that its table may take.
    pub fn memory(&self) -> usize {
        self.table.most_bytes
    }

    /// Finds the best of `moves`, which are places among the root's legal moves, and brings it to
    /// the front. `outlook` is kept up to date, so a limit leaves what was found.
    pub fn search(
        &mut self,
        line: &mut dyn Line,
        moves: &mut [usize],
        aim: Aim,
        outlook: &mut Option<Outlook>,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        self.table.grow_for(self.nodes, meter);
        let nodes_before = meter.own_nodes();
        let helpers = if self.last_nodes > SOLO_NODES { self.threads - 1 } else { 0 };
        self.habits.resize_with(self.habits.len().max(1 + helpers), Habits::new);
        let (own, others) = self.habits.split_at_mut(1);
        let team = &Team::new(helpers > 0 && aim.divides);
        let (table, past) = (&self.table, &self.past);
        own[0].scale.settle();

        let result = if helpers == 0 {
            Search::new(line, table, past, &mut own[0], meter, team).root(moves, aim, outlook)
        } else {
            let (line, scale, first_order) = (&*line, own[0].scale, moves.to_vec());
            let helps = others[..helpers].iter_mut().enumerate().map(|(index, habits)| {
                let (mut line, mut moves) = (line.fork(), first_order.clone());
                habits.scale = scale;
                move |meter: &mut Meter| {
                    Search::new(&mut *line, table, past, habits, meter, team).help(
                        &mut moves,
                        aim,
                        1 + index as u32,
                    );
                }
            });
            let lead = |meter: &mut Meter| {
                let _stops_helpers = Leaving(team);
                Search::new(&mut *line.fork(), table, past, &mut own[0], meter, team)
                    .root(moves, aim, outlook)
            };
            together(meter, helps, lead).0
        };
        self.last_nodes = meter.own_nodes() - nodes_before;
        self.nodes += self.last_nodes * (1 + helpers as u64);
        result
    }
}
