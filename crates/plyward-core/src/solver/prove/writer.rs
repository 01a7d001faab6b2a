//! Follows one strategy through every game that it allows, and writes its nodes.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::draft::{Draft, END, Standing};
use crate::proof::Strategy;
use crate::proof::check::Replay;
use crate::proof::graph::{Id, Link};
use crate::search::apart::Apart;
use crate::search::meter::Meter;
use crate::search::with_stack;
use crate::solver::bench::Bench;
use crate::{Algorithm, Error, Game, Notation, Player, Score, legal_moves};

/// A generous guess at what one ply of the line takes, apart from its positions.
const PLY_BYTES: usize = 1024;
/// So many siblings' nodes are tried on a position, each for so many times the nodes that it took.
const TRIED_SIBLINGS: usize = 3;
const PATIENCE: u64 = 8;

pub(super) struct Asked {
    pub algorithm: Algorithm,
    /// The least that the strategy must get its player.
    pub floor: Score,
    /// Of the value: see [`Searches::work`](crate::solver::seam::Searches::work).
    pub work: u8,
    pub room: usize,
}

/// How a position was reached.
pub(super) struct Arrival<'a, M> {
    pub ply: u32,
    /// What the player is proven to get: the floor, or a quick win that was found on the way.
    pub goal: Score,
    pub last_move: Option<&'a M>,
}

pub(super) struct Writer<'a, 'b, 'm, G: Notation> {
    pub game: &'a Apart<'b, G>,
    pub bench: &'a mut Bench<'b, G>,
    pub meter: &'a mut Meter<'m>,
    pub draft: &'a mut Draft<G::Position>,
    pub asked: Asked,
    /// The answer that each move of the opponent's got last.
    pub answers: FxHashMap<G::Move, G::Move>,
    /// How many looks for a quick win have failed in a row.
    pub misses: u32,
    player: Player,
    replay: Replay<'a, G>,
    positions: &'a Cell<u64>,
    line_bytes: usize,
    has_gained: bool,
}

impl<'a, 'b, 'm, G: Notation> Writer<'a, 'b, 'm, G> {
    pub fn new(
        game: &'a Apart<'b, G>,
        bench: &'a mut Bench<'b, G>,
        meter: &'a mut Meter<'m>,
        draft: &'a mut Draft<G::Position>,
        strategy: &Strategy,
        asked: Asked,
        positions: &'a Cell<u64>,
    ) -> Self {
        let (player, replay) = (strategy.player, Replay::new(game.game, strategy, asked.room / 4));
        let answers = FxHashMap::default();
        Writer {
            game,
            bench,
            meter,
            draft,
            asked,
            answers,
            misses: 0,
            player,
            replay,
            positions,
            line_bytes: 0,
            has_gained: false,
        }
    }

    /// A win must not go round a cycle, so a position fails if it needs one that is not yet won. Of
    /// those that a pass meets, the one nearest to the end never fails, so every pass gains.
    pub fn write(&mut self, root: &G::Position) -> Result<(), Error> {
        loop {
            self.has_gained = !self.draft.open.is_empty();
            self.draft.standings.retain(|_, standing| matches!(standing, Standing::Done(..)));
            let arrival = Arrival { ply: 0, goal: self.asked.floor, last_move: None };
            if let Some(node) = self.node_for(root, &arrival)? {
                self.draft.proof.strategies.last_mut().into_iter().for_each(|it| it.node = node);
                return Ok(());
            } else if !self.has_gained {
                return Err(Error::contradiction(root));
            }
        }
    }

    fn node_for(
        &mut self,
        position: &G::Position,
        at: &Arrival<G::Move>,
    ) -> Result<Option<Id>, Error> {
        let (game, can_repeat) = (self.game, self.game.can_repeat());
        match self.draft.standings.get(position).copied() {
            _ if game.outcome(position).is_some() => return Ok(Some(END)),
            Some(Standing::Done(node, _)) => return Ok(Some(node)),
            Some(Standing::Open(node)) if self.asked.floor <= Score::DRAW => {
                let node = node.or_else(|| Some(self.draft.reserve()));
                self.draft.standings.insert(position.clone(), Standing::Open(node));
                return Ok(node);
            }
            Some(_) => return Ok(None),
            None => {}
        }
        // The way back to where a limit struck is free, so that any limit allows some headway.
        if self.draft.open.is_empty() {
            self.meter.count()?;
        }
        self.draft.fit((self.asked.room / 4 * 3).saturating_sub(self.line_bytes))?;
        let (mut reserved, before) =
            (self.draft.open.pop(), self.positions.replace(self.positions.get() + 1));
        let mut links =
            reserved.map_or(Vec::new(), |node| self.draft.proof.graph.node(node).links.into());
        if can_repeat {
            self.draft.standings.insert(position.clone(), Standing::Open(reserved));
        }
        let (moves, is_own) = (legal_moves(game, position), game.to_move(position) == self.player);
        let bytes = PLY_BYTES + 2 * size_of::<G::Position>() + size_of_val(&moves[..]);
        self.line_bytes += bytes;
        let result = with_stack(at.ply, || match is_own {
            _ if moves.is_empty() => Err(Error::no_moves(position)),
            true => self.make_move(position, &moves, at, &mut links),
            false => self.answer_all(position, &moves, at, &mut links),
        });
        self.line_bytes -= bytes;
        if can_repeat && let Some(Standing::Open(node)) = self.draft.standings.remove(position) {
            reserved = node;
        }

        if !result.inspect_err(|_| self.draft.suspend(&links, reserved))? {
            self.draft.standings.insert(position.clone(), Standing::Failed);
            return Ok(None);
        }
        let node = self.draft.close(links, !is_own, reserved)?;
        let cost = (self.positions.get() - before).try_into().unwrap_or(u32::MAX);
        if can_repeat || cost >= self.draft.least_cost {
            self.draft.standings.insert(
                position.clone(),
                Standing::Done(node, if can_repeat { u32::MAX } else { cost }),
            );
        }
        self.has_gained = true;
        Ok(Some(node))
    }

    fn name(&mut self, position: &G::Position, chosen: &G::Move) -> u32 {
        self.draft.proof.graph.name(self.game.game.write_move(position, chosen))
    }

    fn make_move(
        &mut self,
        position: &G::Position,
        moves: &[G::Move],
        at: &Arrival<G::Move>,
        links: &mut Vec<Link>,
    ) -> Result<bool, Error> {
        let resumed = links
            .first()
            .and_then(|link| moves.iter().position(|it| self.name(position, it) == link.0));
        let (first, goal) = match resumed {
            Some(place) => (place, at.goal),
            None => self.choose(position, moves, at)?,
        };
        for place in std::iter::once(first).chain((0..moves.len()).filter(|&place| place != first))
        {
            let (chosen, goal) =
                (&moves[place], if place == first { goal } else { self.asked.floor });
            links.clear();
            if place != first && !self.keeps(position, chosen, goal)? {
                continue;
            }
            links.push((self.name(position, chosen), END));
            let at = Arrival { ply: at.ply + 1, goal: goal.hastened(1), last_move: None };
            if let Some(node) = self.node_for(&self.game.play(position, chosen), &at)? {
                links[0].1 = node;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn answer_all(
        &mut self,
        position: &G::Position,
        moves: &[G::Move],
        at: &Arrival<G::Move>,
        links: &mut Vec<Link>,
    ) -> Result<bool, Error> {
        let (game, mut tried) = (self.game, Vec::<(Id, u64)>::new());
        let children = moves.iter().map(|chosen| (chosen, game.play(position, chosen)));
        for (chosen, child) in children.filter(|it| game.outcome(&it.1).is_none()).skip(links.len())
        {
            let at =
                Arrival { ply: at.ply + 1, goal: at.goal.hastened(1), last_move: Some(chosen) };
            let node = match self.serving(&child, &mut tried)? {
                Some(node) => node,
                None => {
                    let before = self.meter.own_nodes();
                    let Some(node) = self.node_for(&child, &at)? else { return Ok(false) };
                    tried.truncate(TRIED_SIBLINGS - 1);
                    tried.insert(0, (node, self.meter.own_nodes() - before));
                    node
                }
            };
            links.push((self.name(position, chosen), node));
        }
        Ok(true)
    }

    /// A sibling's node that holds here too, by the rules alone, as where a move is far from the
    /// fight. This is Kawano's simulation.
    fn serving(
        &mut self,
        position: &G::Position,
        tried: &mut [(Id, u64)],
    ) -> Result<Option<Id>, Error> {
        if self.game.can_repeat() || self.draft.standings.contains_key(position) {
            return Ok(None);
        }
        for place in 0..tried.len() {
            let (node, cost) = tried[place];
            let outer = self.meter.open_budget(PATIENCE * cost + 4);
            let result = self.replay.check(&self.draft.proof.graph, node, position, self.meter);
            match self.meter.close_budget(outer, result) {
                Ok(Some(())) => {
                    tried[..=place].rotate_right(1);
                    return Ok(Some(node));
                }
                Ok(None) | Err(Error::Flawed(_) | Error::ProofTooLarge) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }
}
