//! One test, divided among workers that share no memory.
//!
//! A worker takes a position and a target for a moment, and sends back its dearest proofs. A
//! position that outlasts that moment is split into its moves. As in Young Brothers Wait, a younger
//! move is handed out readily only once an elder has failed, since the eldest mostly suffices.

use rustc_hash::FxHashMap;

use super::mix::Mix;
use super::seam::{Node, Searches};
use crate::search::meter::Meter;
use crate::search::step::Step;
use crate::table::Slot;
use crate::{Book, Bounds, Error, Score};

/// A test that may not take more than this stays here.
const LEAST_BUDGET: u64 = 200_000;
/// Errands that are less likely than this to be needed are not listed.
const MOST_DOUBT: u32 = 6;

/// A question for a worker.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Errand {
    /// The places of the moves from the root.
    pub way: Vec<u32>,
    /// What to test for, in a form that only the same release reads.
    pub target: i32,
    /// Whether it cannot be split, and so must be given all the time that it takes.
    pub is_whole: bool,
}

/// Workers that call [`Solver::run_errand`](crate::Solver::run_errand).
pub trait Crew {
    /// Drops the errands under way that are not `wanted`, and gives the first of the others to free
    /// workers. After a short wait, returns those that have ended, with their checkpoints and nodes.
    fn exchange(&mut self, wanted: &[Errand]) -> Vec<(Errand, Book, u64)>;

    /// A test that ends within so many nodes is over before a worker could answer.
    fn local_nodes(&self) -> u64 {
        5_000
    }
}

/// A position of the test under way.
struct Part {
    node: Node,
    way: Vec<u32>,
    target: Score,
    /// A bound that settles the target.
    score: Option<Score>,
    is_hard: bool,
    /// Empty until it is split.
    moves: Vec<(Part, Step)>,
}

pub(super) struct Split<'a> {
    crew: &'a mut dyn Crew,
    /// The work from which a position is split without a try: see [`Searches::work`].
    hard_work: u8,
}

/// One look over the parts.
struct Round<'a, 'm> {
    game: &'a mut dyn Searches,
    mix: &'a mut Mix,
    meter: &'a mut Meter<'m>,
    hard_work: u8,
    /// The positions above, where they can come back.
    above: Vec<usize>,
    wanted: Vec<(u32, Errand)>,
    /// The least doubt with which each test was looked at.
    seen: FxHashMap<(Option<Slot>, i32), u32>,
}

impl<'a> Split<'a> {
    pub fn new(crew: &'a mut dyn Crew) -> Split<'a> {
        Split { crew, hard_work: u8::MAX }
    }

    /// A bound that tells whether the mover's score reaches `target`.
    pub fn test(
        &mut self,
        game: &mut dyn Searches,
        mix: &mut Mix,
        node: Node,
        target: Score,
        meter: &mut Meter,
    ) -> Result<Score, Error> {
        if meter.budget_left() < LEAST_BUDGET || game.work(node).is_none() {
            return mix.test(game, node, target, meter);
        }
        let outer = meter.open_budget(self.crew.local_nodes());
        let result = mix.test(game, node, target, meter);
        if let Some(score) = meter.close_budget(outer, result)? {
            return Ok(score);
        }
        let mut top = Part::new(node, game.way(node), target);
        loop {
            let (hard_work, above, wanted) = (self.hard_work, Vec::new(), Vec::new());
            let seen = FxHashMap::default();
            let mut round = Round { game, mix, meter, hard_work, above, wanted, seen };
            round.look_at(&mut top, 0)?;
            let mut wanted = round.wanted;
            if let Some(score) = top.score {
                // A move that a test of some other part has proven is no witness of this one.
                game.witness(node);
                return Ok(score);
            } else if wanted.is_empty() {
                // Every open part waited for a twin that this look has settled or dropped.
                meter.check()?;
                continue;
            }
            wanted.sort_by_cached_key(|&(doubt, _)| doubt);
            let wanted: Vec<_> = wanted.into_iter().map(|(_, errand)| errand).collect();
            let mut searched = 0;
            for (errand, book, nodes) in self.crew.exchange(&wanted) {
                game.take_in(&book)?;
                searched += nodes;
                let proven =
                    book.entries.get(errand.way.len()).map_or(Bounds::UNKNOWN, |it| it.bounds);
                if let Some(part) = top.find(&errand) {
                    part.score = part.score.or(proven.settle(part.target));
                    part.is_hard = true;
                    if part.score.is_none() {
                        self.hard_work = (u64::BITS - nodes.leading_zeros()).max(4) as u8;
                    }
                }
            }
            meter.check()?;
            (0..searched).try_for_each(|_| meter.count())?;
        }
    }
}

impl Part {
    fn new(node: Node, way: Vec<u32>, target: Score) -> Part {
        Part { node, way, target, score: None, is_hard: false, moves: Vec::new() }
    }

    fn find(&mut self, errand: &Errand) -> Option<&mut Part> {
        if self.way == errand.way {
            return (self.target.0 == errand.target).then_some(self);
        }
        self.moves.iter_mut().find(|(part, _)| errand.way.starts_with(&part.way))?.0.find(errand)
    }
}

impl Round<'_, '_> {
    /// Settles a part if that can be done here, and else lists its errands.
    fn look_at(&mut self, part: &mut Part, doubt: u32) -> Result<(), Error> {
        if part.score.is_none() {
            part.score = self.game.known(part.node)?.settle(part.target);
        }
        if part.score.is_some() || doubt > MOST_DOUBT {
            return Ok(());
        }
        let Some(work) = self.game.work(part.node) else {
            part.score = Some(self.mix.test(self.game, part.node, part.target, self.meter)?);
            return Ok(());
        };
        // A mirror image or a transposition waits for its twin, whose proof will settle it too.
        let test = (self.game.slot(part.node), part.target.0);
        if self.seen.get(&test).is_none_or(|&least| doubt < least) {
            self.look_into(part, work, doubt)?;
            self.seen.insert(test, doubt);
        }
        Ok(())
    }

    fn look_into(&mut self, part: &mut Part, work: u8, doubt: u32) -> Result<(), Error> {
        // Only a search that sees the whole cycle can tell what it is worth.
        let identity = self.game.can_repeat().then(|| self.game.identity(part.node));
        let is_whole = identity.is_some_and(|identity| self.above.contains(&identity));
        if is_whole || !part.is_hard && part.moves.is_empty() && work < self.hard_work {
            self.wanted
                .push((doubt, Errand { way: part.way.clone(), target: part.target.0, is_whole }));
            return Ok(());
        }
        if part.moves.is_empty() {
            self.split(part, work)?;
        }
        self.above.extend(identity);
        let result = self.look_at_moves(part, doubt);
        self.above.truncate(self.above.len() - usize::from(identity.is_some()));
        result?;
        let proven =
            part.score.map_or(Bounds::UNKNOWN, |score| Bounds::from_test(score, part.target));
        self.game.remember(part.node, proven, 1 << self.hard_work.min(30));
        Ok(())
    }

    fn split(&mut self, part: &mut Part, work: u8) -> Result<(), Error> {
        let first = self.game.moves(part.node)?.start;
        for edge in self.game.promising(part.node)? {
            let (child, step) = self.game.step(part.node, edge);
            let way = part.way.iter().copied().chain([(edge - first) as u32]).collect();
            part.moves.push((Part::new(child, way, step.any_target(part.target)), step));
        }
        // A worker has put most of its work into the move that it thought best.
        let is_tried =
            |node| self.game.work(node).is_some_and(|own| own + 2 >= work.min(self.hard_work));
        part.moves.sort_by_cached_key(|(child, _)| !is_tried(child.node));
        Ok(())
    }

    fn look_at_moves(&mut self, part: &mut Part, doubt: u32) -> Result<(), Error> {
        let (listed, mut best, mut open) = (self.wanted.len(), -Score::INFINITY, 0);
        let failed = part.moves.iter().filter(|(child, _)| child.score.is_some()).count();
        for (child, step) in &mut part.moves {
            let more_doubt = match (open, failed) {
                (0, _) | (_, 3..) => 0,
                (_, 1..) => 3 - failed as u32,
                (younger, 0) => 2 + younger,
            };
            self.look_at(child, doubt + more_doubt)?;
            match child.score {
                Some(score) => best = best.max(step.back_bounds(Bounds::exactly(score)).low),
                None => open += 1,
            }
            if best >= part.target {
                break;
            }
        }
        if best >= part.target || open == 0 {
            part.score = Some(best);
            self.wanted.truncate(listed);
        }
        Ok(())
    }
}
