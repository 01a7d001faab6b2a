//! Which move a strategy makes. Any that keeps its floor gives a true proof; these give a small one.

use super::draft::Standing;
use super::writer::{Arrival, Writer};
use crate::search::step::{Step, static_bounds};
use crate::solver::mix::{Depth, Mix};
use crate::solver::seam::{Node, Searches};
use crate::{Algorithm, Bounds, Error, Game, Notation, Score};

/// After so many fruitless looks in a row, the game seems to have no quick wins.
const MOST_MISSES: u32 = 1000;
/// What a look for a quick win gets, however far it is from the root.
const LEAST_NODES: u64 = 30;

impl<G: Notation> Writer<'_, '_, '_, G> {
    /// The move's place, and what it is proven to get.
    pub fn choose(
        &mut self,
        position: &G::Position,
        moves: &[G::Move],
        at: &Arrival<G::Move>,
    ) -> Result<(usize, Score), Error> {
        if let Some(place) = self.free_move(position, moves)? {
            return Ok((place, self.asked.floor));
        }
        // A position near the root has much of the proof below it, and so deserves more thought.
        let nodes = LEAST_NODES + ((4 << self.asked.work) >> at.ply.min(63));
        let goal = self.quickest_win(position, at.goal, nodes)?;
        let place = |chosen: G::Move| moves.iter().position(|legal| *legal == chosen);
        // If a move always gets one answer, then games with the moves in another order meet. That
        // pays for a player who is only holding out.
        let last = at.last_move.filter(|_| goal < Score::DRAW);
        let paired = last.and_then(|last| place(self.answers.get(last).unwrap_or(last).clone()));
        let found = match paired {
            Some(paired) if self.is_plainly_safe(position, &moves[paired], goal)? => paired,
            _ => place(self.searched_move(position, goal)?)
                .ok_or_else(|| Error::contradiction(position))?,
        };
        if let Some(last) = last.filter(|last| !moves.contains(last)) {
            self.answers.insert(last.clone(), moves[found].clone());
            self.answers.insert(moves[found].clone(), last.clone());
        }
        Ok((found, goal))
    }

    /// Whether the game's own bounds say that a move gets at least `target`.
    fn is_plainly_safe(
        &self,
        position: &G::Position,
        chosen: &G::Move,
        target: Score,
    ) -> Result<bool, Error> {
        let child = self.game.play(position, chosen);
        let step = Step::between(self.game, position, &child, 1);
        Ok(step.back_bounds(static_bounds(self.game, &child, step.any_target(target))?).low
            >= target)
    }

    /// A move that ends the game well enough, or leads to a position that is in the proof.
    fn free_move(&self, position: &G::Position, moves: &[G::Move]) -> Result<Option<usize>, Error> {
        let (game, mut cheapest) = (self.game, None);
        for (place, chosen) in moves.iter().enumerate() {
            let child = game.play(position, chosen);
            if game.outcome(&child).is_some() {
                let score = Step::between(game, position, &child, 1).back_bounds(static_bounds(
                    game,
                    &child,
                    Score::DRAW,
                )?);
                if score.low >= self.asked.floor {
                    return Ok(Some(place));
                }
            } else if cheapest.is_none()
                && matches!(self.draft.standings.get(&child), Some(Standing::Done(..)))
            {
                cheapest = Some(place);
            }
        }
        Ok(cheapest)
    }

    fn test(&mut self, node: Node, target: Score) -> Result<Score, Error> {
        match self.asked.algorithm {
            Algorithm::Tuned => Mix::default().test(self.bench, node, target, self.meter),
            algorithm => Ok(self.bench.score(node, algorithm, Bounds::UNKNOWN, self.meter)?.0),
        }
    }

    /// Whether a move gets its player at least `target`.
    pub fn keeps(
        &mut self,
        position: &G::Position,
        chosen: &G::Move,
        target: Score,
    ) -> Result<bool, Error> {
        let child = self.game.play(position, chosen);
        let (node, step) =
            (self.bench.set_up(&child), Step::between(self.game, position, &child, 1));
        let target = step.any_target(target);
        Ok((self.test(node, target)? >= target) != step.turned)
    }

    /// The score of a win that is quicker than `goal`, if so many nodes find one; else `goal`.
    fn quickest_win(
        &mut self,
        position: &G::Position,
        goal: Score,
        nodes: u64,
    ) -> Result<Score, Error> {
        let node = self.bench.set_up(position);
        let tells_length = |game: &dyn Searches, score: Score| {
            score > Score::DRAW && game.length(node, score).is_some()
        };
        if self.asked.algorithm != Algorithm::Tuned {
            let score = self.test(node, goal)?;
            return Ok(if tells_length(self.bench, score) { score } else { goal });
        }
        let Bounds { low, mut high } = self.bench.known(node)?;
        let goal = if tells_length(self.bench, low) { goal.max(low) } else { goal };
        let outer = self.meter.open_budget(if self.misses < MOST_MISSES {
            nodes
        } else {
            nodes - LEAST_NODES
        });
        let mut look = || {
            while high > goal && tells_length(self.bench, high) {
                let score = self.bench.test(node, high, self.meter)?;
                if score >= high {
                    return Ok(Some(high));
                }
                high = score;
            }
            Ok(None)
        };
        let result = look();
        let found = self.meter.close_budget(outer, result)?.flatten();
        self.misses = if found.is_some() || goal > self.asked.floor {
            0
        } else {
            self.misses.saturating_add(1)
        };
        Ok(found.unwrap_or(goal))
    }

    fn searched_move(&mut self, position: &G::Position, goal: Score) -> Result<G::Move, Error> {
        let node = self.bench.set_up(position);
        let is_tuned = self.asked.algorithm == Algorithm::Tuned;
        if is_tuned && goal == self.bench.winning_score() && self.bench.depth(node) == Depth::Zoned
        {
            let proven = self.bench.test_deeply(node, self.game.to_move(position), self.meter)?;
            if let Some((edge, _)) =
                self.bench.witness(node).filter(|_| proven.is_some_and(|it| it.low >= goal))
            {
                return Ok(self.bench.move_of(edge));
            }
        }
        let edges =
            if is_tuned { self.bench.promising(node)? } else { self.bench.moves(node)?.collect() };
        let moves: Vec<_> = edges.iter().map(|&edge| self.bench.move_of(edge)).collect();
        // A move that is known to do needs no search, and nor do the moves after it.
        for chosen in moves.iter().filter(|_| is_tuned) {
            let outer = self.meter.open_budget(0);
            let result = self.keeps(position, chosen, goal);
            if self.meter.close_budget(outer, result)? == Some(true) {
                return Ok(chosen.clone());
            }
        }
        for chosen in moves {
            if self.keeps(position, &chosen, goal)? {
                return Ok(chosen);
            }
        }
        Err(Error::contradiction(position))
    }
}
