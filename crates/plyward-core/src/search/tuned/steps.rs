//! The steps of one test.

use super::ease::Goal;
use super::order::{self, Child};
use super::state::{Halted, Search};
use crate::cpu::Cpu;
use crate::search::step::{Step, WildMargin, static_bounds};
use crate::search::{ORDINARY_WIDTH, with_stack};
use crate::table::{Slot, Table};
use crate::{Bounds, Error, Game, Score, legal_moves};

impl<G: Game, C: Cpu> Search<'_, '_, G, C> {
    /// Tests an unfinished position that the game's own bounds have not settled.
    #[inline(always)]
    pub fn test(
        &mut self,
        position: &G::Position,
        slot: Slot,
        target: Score,
    ) -> Result<Score, Halted> {
        let Some(table) = self.table(position) else { return self.test_near_end(position, target) };
        self.cpu.call(
            #[inline(always)]
            move || self.test_with_table(table, position, slot, target),
        )
    }

    #[inline(always)]
    fn test_with_table(
        &mut self,
        table: &Table<G::Position>,
        position: &G::Position,
        slot: Slot,
        target: Score,
    ) -> Result<Score, Halted> {
        if let Some(score) = self.recall(position, slot).and_then(|known| known.settle(target)) {
            return Ok(score);
        }
        let (nodes_before, is_large) = (self.meter.own_nodes(), std::ptr::eq(table, self.table));
        self.last_used[usize::from(is_large)] = nodes_before;
        let mut children = self.scratch.children.pop().unwrap_or_default();
        let result = match self.settle_at_sight(position, target, &mut children) {
            Ok(best) if best < target && children.iter().any(Child::is_open) => {
                let shared = is_large && self.member.is_some();
                self.descend(position, slot, target, best, &mut children, shared)
            }
            settled => settled.map(|score| (score, true)),
        };
        children.clear();
        self.scratch.children.push(children);

        let Ok((score, is_proof)) = result else {
            return Err(self.leave_mark(table, position, slot, nodes_before));
        };
        let nodes = self.meter.own_nodes() - nodes_before;
        if is_proof {
            let proof =
                Bounds::from_test(score, target).plus(-i64::from(self.game.banked(position)));
            table.store(slot, position, proof, nodes);
            self.stores += u64::from(is_large);
            if !is_large && let Some(member) = &mut self.member {
                member.post.offer(position, proof, nodes);
            }
        }
        Ok(score)
    }

    /// One child that reaches the target settles the position, so the cheap ways to find one come
    /// before any search. Returns the best bound among the children that need none.
    #[inline(always)]
    fn settle_at_sight(
        &mut self,
        position: &G::Position,
        target: Score,
        children: &mut Vec<Child<G::Position, G::Move>>,
    ) -> Result<Score, Halted> {
        self.count_node()?;
        let best = self.expand(position, target, children)?;
        // A limit of nodes must stay a limit of work.
        for _ in ORDINARY_WIDTH..self.scratch.candidates.ranked.len() {
            self.count_side_work()?;
        }
        Ok(if best < target { best.max(self.probe_children(target, children)) } else { best })
    }

    /// Searches the open children, and tells whether the result is a proof or rests on a cycle.
    #[inline(always)]
    fn descend(
        &mut self,
        position: &G::Position,
        slot: Slot,
        target: Score,
        best: Score,
        children: &mut [Child<G::Position, G::Move>],
        shared: bool,
    ) -> Result<(Score, bool), Halted> {
        // A target with a distance shrinks at every ply, so that search ends without a check.
        let mut opened = None;
        if self.game.can_repeat() && target.is_open_ended() {
            match self.scratch.cycles.open(position, slot, target) {
                Ok(mark) => opened = Some(mark),
                Err(assumed) => return Ok((assumed, false)),
            }
        }
        if shared && let Some(member) = &mut self.member {
            member.announce(position, slot, target, self.game.to_move(position));
        }
        let may_stall = opened.is_some() && !self.scratch.candidates.is_complete;
        self.ply += 1;
        let mut result = self.test_children(position, target, best, children, shared);
        if may_stall && let Ok(best) = result {
            result = self.test_dropped_moves(position, target, best);
        }
        self.ply -= 1;
        if let Some(mark) = opened.filter(|_| result.is_err()) {
            self.scratch.cycles.abandon(mark);
        }
        if shared && let Some(score) = self.withdraw() {
            return Ok((score, true));
        }
        let score = result?;
        Ok((score, opened.is_none_or(|mark| self.scratch.cycles.close(mark, score, self.table))))
    }

    #[inline(always)]
    fn test_children(
        &mut self,
        position: &G::Position,
        target: Score,
        mut best: Score,
        children: &mut [Child<G::Position, G::Move>],
        shared: bool,
    ) -> Result<Score, Halted> {
        let depth =
            if children.len() > 1 { self.prioritise(position, target, children) } else { 0 };
        let (count, mut done) = (children.len(), 0);
        loop {
            if shared && let Some(member) = &mut self.member {
                member.survey(children);
            }
            // Where no move is likely to succeed, all must be searched, and their order matters little.
            if depth > 0 && children.iter().any(|child| child.is_open() && child.is_promising) {
                self.promote_easiest(Goal::new(self.game, position, target), depth, children)?;
            }
            let Some(child) = order::take_best(children) else { break };
            let child_target = child.step.target(self.game, target);
            if shared && self.member.as_mut().is_some_and(|member| !member.takes_up(child)) {
                continue;
            }
            self.meter.gauge.note_move(self.ply as usize - 1, count, done);
            self.scratch.refutation.clear(self.game);
            let result = with_stack(
                self.ply,
                #[inline(always)]
                || self.test(&child.position, child.slot, child_target),
            );
            if result.is_err() && shared && self.is_called_here() {
                child.put_back();
                continue;
            }
            let score = result?;
            done += 1;
            best = best.max(child.step.back(self.game, score));
            if best >= target {
                self.scratch.refutation.note(self.game, &child.played);
                self.scratch.witness.note(self.ply == 1, &child.played, best);
                break;
            }
            self.scratch.refutation.prefer(self.game, children);
        }
        Ok(best)
    }

    /// A margin does not shrink with distance, so a move that keeps it may only lead round a
    /// cycle. Before a failure to win a margin rests on one, the moves that the game's hooks left
    /// out are searched too.
    #[cold]
    fn test_dropped_moves(
        &mut self,
        position: &G::Position,
        target: Score,
        mut best: Score,
    ) -> Result<Score, Halted> {
        let wants_margin = target > Score::DRAW && target.is_margin();
        if best >= target || !wants_margin || !self.scratch.cycles.rests_on_repetition() {
            return Ok(best);
        }
        self.scratch.candidates.fill_or_force(self.game, position);
        let mut dropped = legal_moves(self.game, position);
        dropped.retain(|legal| self.scratch.candidates.ranked.iter().all(|kept| kept.0 != *legal));
        for chosen in &dropped {
            let mut child = self.game.play(position, chosen);
            best = best.max(match Self::follow(self.game, position, &mut child, target) {
                Ok((_, Some(score))) => score,
                Ok((step, None)) => {
                    let (slot, aim) =
                        (self.table.slot(self.game, &child), step.target(self.game, target));
                    step.back(self.game, with_stack(self.ply, || self.test(&child, slot, aim))?)
                }
                Err(error) => return Err(self.fail(error.into())),
            });
            if best >= target {
                self.scratch.witness.note(self.ply == 1, chosen, best);
                break;
            }
        }
        Ok(best)
    }

    /// Plays every candidate, and lists the children that the game's bounds leave open. Returns the
    /// best bound among the others, at once if that reaches the target.
    #[inline(always)]
    fn expand(
        &mut self,
        position: &G::Position,
        target: Score,
        children: &mut Vec<Child<G::Position, G::Move>>,
    ) -> Result<Score, Halted> {
        let game = self.game;
        if game.can_repeat() {
            self.scratch.candidates.fill_or_force(game, position);
        } else {
            self.scratch.candidates.fill(game, position);
        }
        if self.scratch.candidates.ranked.is_empty() {
            return Err(self.fail(Error::no_moves(position)));
        }
        let mut best = -Score::INFINITY;
        for (candidate, priority) in &self.scratch.candidates.ranked {
            let child = Child::add(
                children,
                candidate.clone(),
                *priority,
                #[inline(always)]
                || game.play(position, candidate),
            );
            match Self::follow(game, position, &mut child.position, target) {
                Ok((step, None)) => {
                    child.step = step;
                    if let Some(table) = self.table(&child.position) {
                        child.slot = table.slot(game, &child.position);
                        table.prefetch(child.slot);
                    }
                }
                Ok((_, Some(score))) => {
                    children.pop();
                    best = best.max(score);
                    if best >= target {
                        self.scratch.refutation.note(game, candidate);
                        self.scratch.witness.note(self.ply == 0, candidate, best);
                        break;
                    }
                }
                Err(error) => return Err(self.fail(error.into())),
            }
        }
        Ok(best)
    }

    /// Plays on from a child while moves are forced, until the game's bounds settle the target or a
    /// player has a choice. Forced moves could go round a cycle, so there each takes a node.
    #[inline(always)]
    fn follow(
        game: &G,
        position: &G::Position,
        child: &mut G::Position,
        target: Score,
    ) -> Result<(Step, Option<Score>), WildMargin> {
        const LONGEST_CHAIN: u8 = 64;
        let mut plies = 1;
        loop {
            let step = Step::between(game, position, child, plies);
            let child_target = step.target(game, target);
            if let Some(score) = static_bounds(game, child, child_target)?.settle(child_target) {
                return Ok((step, Some(step.back(game, score))));
            }
            match if game.can_repeat() { None } else { game.forced_move(child) } {
                Some(forced) if plies < LONGEST_CHAIN => *child = game.play(child, &forced),
                _ => return Ok((step, None)),
            }
            plies += 1;
        }
    }

    /// Strikes out the children that the table settles, and returns the best bound among them.
    #[inline(always)]
    fn probe_children(
        &mut self,
        target: Score,
        children: &mut [Child<G::Position, G::Move>],
    ) -> Score {
        let mut best = -Score::INFINITY;
        for child in children {
            if let Some(known) = self.recall(&child.position, child.slot)
                && let Some(score) = known.settle(child.step.target(self.game, target))
            {
                best = best.max(child.step.back(self.game, score));
                if best >= target {
                    self.scratch.witness.note(self.ply == 0, &child.played, best);
                    break;
                }
                child.strike_out();
            }
        }
        best
    }

    /// Adds what the game says of each child now that it is played, and tells how far to look ahead.
    #[inline(always)]
    fn prioritise(
        &mut self,
        position: &G::Position,
        target: Score,
        children: &mut [Child<G::Position, G::Move>],
    ) -> u32 {
        let lookahead = self.game.lookahead(position);
        if lookahead.is_some() && children.iter().filter(|child| child.is_open()).count() < 2 {
            return 0;
        }
        for child in &mut *children {
            if child.is_open() {
                child.promote(self.game.priority_after(position, &child.position));
            }
        }
        let Some(depth) = lookahead else { return 0 };
        self.add_estimates(Goal::new(self.game, position, target), depth, children);
        depth
    }

    /// Near the end, a look-up or a sort costs more than the search that it could save.
    #[inline(always)]
    fn test_near_end(&mut self, position: &G::Position, target: Score) -> Result<Score, Halted> {
        self.cpu.call(
            #[inline(always)]
            move || {
                self.count_node()?;
                let mut candidates =
                    self.scratch.lists.pop().unwrap_or_else(crate::Candidates::new);
                candidates.fill(self.game, position);
                self.ply += 1;
                let result = self.test_in_turn(position, target, &mut candidates.ranked);
                self.ply -= 1;
                self.scratch.lists.push(candidates);
                result
            },
        )
    }

    #[inline(always)]
    fn test_in_turn(
        &mut self,
        position: &G::Position,
        target: Score,
        moves: &mut [(G::Move, i32)],
    ) -> Result<Score, Halted> {
        if moves.is_empty() {
            return Err(self.fail(Error::no_moves(position)));
        }
        order::sort(moves);
        let mut best = -Score::INFINITY;
        for (chosen, _) in moves {
            let mut child = self.game.play(position, chosen);
            best = best.max(match Self::follow(self.game, position, &mut child, target) {
                Ok((_, Some(score))) => score,
                Ok((step, None)) => step.back(
                    self.game,
                    with_stack(
                        self.ply,
                        #[inline(always)]
                        || {
                            // One wrong hint must not switch the table off for all that follows.
                            let slot =
                                self.table(&child).map(|table| table.slot(self.game, &child));
                            self.test(
                                &child,
                                slot.unwrap_or_default(),
                                step.target(self.game, target),
                            )
                        },
                    )?,
                ),
                Err(error) => return Err(self.fail(error.into())),
            });
            if best >= target {
                self.scratch.refutation.note(self.game, chosen);
                self.scratch.witness.note(self.ply == 1, chosen, best);
                break;
            }
        }
        Ok(best)
    }
}
