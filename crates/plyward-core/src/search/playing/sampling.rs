//! For a game with no estimate: Monte Carlo tree search, which judges moves by random games.
//!
//! It learns which moves tend to win, both below each node (Gelly and Silver's RAVE) and anywhere
//! in the game (Finnsson and Björnsson's MAST). Each thread grows a tree of its own.

use std::ops::Range;

use fastrand::Rng;

use crate::search::crew::together;
use crate::search::line::{Code, Line, Moves};
use crate::search::meter::Meter;
use crate::{Error, Player, Score};

/// A game that goes on this long counts as a draw.
const LONGEST: usize = 1000;
const SLOTS: usize = 1 << 13;
/// A node gets its children after so many games.
const RIPE: f32 = 2.0;
/// How much a move is favoured for having had few games.
const CURIOSITY: f32 = 0.2;
/// A move of a random game is the best of a third of the moves, and of no more than this.
const MOST_DRAWN: usize = 12;

/// The games that a move was part of, and what its player scored in them.
#[derive(Clone, Copy)]
struct Record {
    games: f32,
    points: f32,
}

impl Record {
    const NONE: Record = Record { games: 0.0, points: 0.0 };

    fn add(&mut self, points: f32) {
        (self.games, self.points) = (self.games + 1.0, self.points + points);
    }

    /// Counts one draw more, so that a move with no games is thought even.
    fn mean(self) -> f32 {
        (self.points + 0.5) / (self.games + 1.0)
    }
}

#[derive(Clone)]
struct Node {
    code: Code,
    own: Record,
    /// The games through its parent in which the move was played at any time.
    later: Record,
    children: Range<u32>,
}

struct Tree {
    nodes: Vec<Node>,
    most_nodes: usize,
    anywhere: Vec<Record>,
    /// The number of the last game in which each move was played.
    played_in: Vec<u32>,
    games: u32,
    random: Rng,
    /// The moves of this game, each with the node that it was played from while in the tree.
    path: Vec<(Player, Code, Option<[usize; 2]>)>,
}

pub(crate) struct Sampling(Vec<Tree>);

fn slot(mover: Player, code: Code) -> usize {
    2 * ((code >> 16) as usize % SLOTS) + mover as usize
}

impl Sampling {
    pub fn new(threads: usize, bytes: usize, seed: u64) -> Sampling {
        let tree = |number| Tree {
            nodes: vec![Node { code: 0, own: Record::NONE, later: Record::NONE, children: 0..0 }],
            most_nodes: bytes / threads / 2 / size_of::<Node>(),
            anywhere: vec![Record::NONE; 2 * SLOTS],
            played_in: vec![0; 2 * SLOTS],
            games: 0,
            random: Rng::with_seed(seed.wrapping_add(number as u64)),
            path: Vec::new(),
        };
        Sampling((0..threads).map(tree).collect())
    }

    /// Plays games that begin with one of `moves`, for about so many nodes on each thread.
    pub fn play(
        &mut self,
        line: &dyn Line,
        moves: &[usize],
        nodes: u64,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let threads = if nodes < super::SOLO_NODES { 1 } else { self.0.len() };
        let mut plays = self.0[..threads].iter_mut().map(|tree| {
            let mut line = line.fork();
            move |meter: &mut Meter| tree.play(&mut *line, moves, nodes, meter)
        });
        let own = plays.next().expect("the calling thread has a tree");
        together(meter, plays, own).0
    }

    /// How many games began with the move, and its player's lead in them, from -1 to 1.
    pub fn standing(&self, nth: usize) -> (u64, f32) {
        let mut all = Record::NONE;
        for node in self.0.iter().filter_map(|tree| tree.nodes.get(1 + nth)) {
            all =
                Record { games: all.games + node.own.games, points: all.points + node.own.points };
        }
        (all.games as u64, 2.0 * all.mean() - 1.0)
    }
}

impl Tree {
    fn play(
        &mut self,
        line: &mut dyn Line,
        moves: &[usize],
        nodes: u64,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let (count, end) = (line.list(0, Moves::Legal)?, meter.own_nodes() + nodes);
        if self.nodes.len() == 1 {
            self.expand(line, 0, 0, count);
        }
        while meter.own_nodes() < end {
            let result = self.play_game(line, moves, meter)?;
            self.learn(result);
        }
        Ok(())
    }

    fn expand(&mut self, line: &dyn Line, ply: usize, parent: usize, count: usize) {
        let (first, mover) = (self.nodes.len() as u32, line.mover(ply));
        for code in (0..count).map(|nth| line.code(ply, nth)) {
            let later =
                Record { games: 4.0, points: 4.0 * self.anywhere[slot(mover, code)].mean() };
            self.nodes.push(Node { code, own: Record::NONE, later, children: 0..0 });
        }
        self.nodes[parent].children = first..self.nodes.len() as u32;
    }

    /// The first player's result, from 0 to 1.
    fn play_game(
        &mut self,
        line: &mut dyn Line,
        moves: &[usize],
        meter: &mut Meter,
    ) -> Result<f32, Error> {
        self.path.clear();
        let (mut node, mut mover) = (Some(0), line.mover(0));
        for ply in 0..LONGEST {
            meter.count()?;
            let count = if ply == 0 { 0 } else { line.list(ply, Moves::Candidates)? };
            if let Some(at) = node.filter(|&at| self.nodes[at].children.is_empty()) {
                match self.nodes[at].own.games >= RIPE && self.nodes.len() + count < self.most_nodes
                {
                    true => self.expand(line, ply, at, count),
                    false => node = None,
                }
            }
            let nth = match node {
                Some(0) => self.most_promising(0, moves.iter().copied()),
                Some(at) => self.most_promising(at, 0..count.min(self.nodes[at].children.len())),
                None => self.likely_move(line, ply, mover, count),
            };
            let step = node.map(|at| [at, self.nodes[at].children.start as usize + nth]);
            self.path.push((mover, line.code(ply, nth), step));
            let seen = line.play(ply, nth)?;
            (node, mover) = (step.map(|[_, child]| child), seen.mover);
            if seen.bounds.winner(mover).is_some() {
                let lead = mover.view(seen.bounds.low.cmp(&Score::DRAW) as i32);
                return Ok(0.5 + 0.5 * lead as f32);
            }
        }
        Ok(0.5)
    }

    fn most_promising(&self, parent: usize, moves: impl Iterator<Item = usize>) -> usize {
        let Node { children, own, .. } = &self.nodes[parent];
        let curiosity = CURIOSITY
            * (own.games.max(self.games as f32 * f32::from(parent == 0)) + 1.0).ln().sqrt();
        let promise = |nth: usize| {
            let Node { own, later, .. } = &self.nodes[children.start as usize + nth];
            let borrowed = later.games / (later.games + own.games + 0.01 * later.games * own.games);
            own.mean()
                + borrowed * (later.mean() - own.mean())
                + curiosity / (own.games + 1.0).sqrt()
        };
        let best =
            moves.map(|nth| (promise(nth), nth)).reduce(|a, b| if b.0 > a.0 { b } else { a });
        best.map_or(0, |(_, nth)| nth)
    }

    /// The best of a few moves drawn at random.
    fn likely_move(&mut self, line: &dyn Line, ply: usize, mover: Player, count: usize) -> usize {
        let mut best = (f32::MIN, 0);
        for _ in 0..count.div_ceil(3).min(MOST_DRAWN) {
            let nth = self.random.usize(..count);
            let mean = self.anywhere[slot(mover, line.code(ply, nth))].mean();
            best = if mean > best.0 { (mean, nth) } else { best };
        }
        best.1
    }

    fn learn(&mut self, result: f32) {
        self.games += 1;
        for &(mover, code, step) in self.path.iter().rev() {
            let points = if mover == Player::First { result } else { 1.0 - result };
            self.anywhere[slot(mover, code)].add(points);
            self.played_in[slot(mover, code)] = self.games;
            let Some([parent, child]) = step else { continue };
            self.nodes[child].own.add(points);
            let Range { start, end } = self.nodes[parent].children;
            for sibling in &mut self.nodes[start as usize..end as usize] {
                if self.played_in[slot(mover, sibling.code)] == self.games {
                    sibling.later.add(points);
                }
            }
        }
    }
}
