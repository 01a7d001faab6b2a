//! Which move looks easiest to prove. It affects speed alone.
//!
//! A test needs any move that reaches the target, so the best move is the one with the smallest
//! proof. Ease is on the scale of priorities, and falls with the logarithm of the work: a look ahead
//! takes the prover's easiest move, and adds up the work of all the replies. The idea is that of
//! Expected Work Search, by Owen Randall and others.

use super::order::{self, Child};
use super::state::{Halted, Search};
use crate::cpu::Cpu;
use crate::search::guess::as_estimate;
use crate::search::step::{Step, static_bounds};
use crate::search::{ORDINARY_WIDTH, WIDEST};
use crate::{Candidates, Error, Game, Player, Score};

/// The ease of what is proven already.
const SURE: i64 = 1 << 48;
const DEEPEST: u32 = 16;
/// Away from the horizon, so many of the prover's moves are followed.
const FOLLOWED: usize = 2;

/// How far apart the moves of a position usually are, by priority and estimate. So much ease stands
/// for about e times the work. It is zero until a game has asked for a look ahead.
#[derive(Clone, Copy, Default)]
pub(super) struct Spread(i64);

impl Spread {
    fn add_sample(&mut self, worths: impl Iterator<Item = i64> + Clone) {
        let count = worths.clone().count().max(1) as i64;
        let mean = worths.clone().sum::<i64>() / count;
        let deviation = worths.map(|worth| (worth - mean).abs()).sum::<i64>() / count;
        self.0 += (deviation * 3 / 4 - self.0) / if self.0 == 0 { 1 } else { 32 };
    }

    #[inline(always)]
    fn eighths(self, count: i64) -> i64 {
        self.0 * count / 8
    }

    /// A lead over the target counts most while the move may still fail.
    #[inline(always)]
    fn of_lead(self, lead: i64) -> i64 {
        match self.0 {
            0 => lead,
            spread => lead * 13 / 16 + (lead - spread).min(0) + lead.min(0),
        }
    }

    /// The ease of two proofs together. A parabola stands in for the logarithm of a sum.
    #[inline(always)]
    fn of_both(self, one: i64, other: i64) -> i64 {
        let near = (3 * self.0 - (one - other).abs()).max(0) as f64;
        one.min(other) - (near * near / (13 * self.0 + 1) as f64) as i64
    }
}

/// Who is to reach which target, and the estimate that just does.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    prover: Player,
    target: Score,
    par: i64,
}

impl Goal {
    #[inline(always)]
    pub fn new<G: Game>(game: &G, position: &G::Position, target: Score) -> Goal {
        let prover = game.to_move(position);
        Goal { prover, target, par: i64::from(as_estimate(game, prover, target).hundredths()) - 50 }
    }

    /// By how much the estimate of an unfinished position exceeds the target.
    #[inline(always)]
    fn lead<G: Game>(self, game: &G, position: &G::Position) -> i64 {
        let guess = self.prover.view(game.to_move(position).view(game.estimate(position)));
        i64::from(guess.hundredths()) - self.par
    }
}

impl<G: Game, C: Cpu> Search<'_, '_, G, C> {
    /// Adds the estimates to the children's priorities, and notes which of them may well succeed.
    #[inline(always)]
    pub fn add_estimates(
        &mut self,
        goal: Goal,
        depth: u32,
        children: &mut [Child<G::Position, G::Move>],
    ) {
        let spread = self.scratch.spread;
        for child in children.iter_mut().filter(|child| child.is_open()) {
            let lead = goal.lead(self.game, &child.position);
            child.is_promising = depth > 0 && lead > -spread.eighths(5);
            child.is_doubtful =
                self.game.estimates_are_margins().then(|| lead < -spread.eighths(10));
            child.promote(clamped(spread.of_lead(lead)));
        }
        if depth > 0 {
            let open = children.iter().filter(|child| child.is_open());
            self.scratch.spread.add_sample(open.map(|child| child.priority().into()));
        }
    }

    /// Looks ahead from the children that rank near the top, and puts the easiest first.
    #[inline(never)]
    pub fn promote_easiest(
        &mut self,
        goal: Goal,
        depth: u32,
        children: &mut [Child<G::Position, G::Move>],
    ) -> Result<(), Halted> {
        let (depth, mut rivals) = (depth.min(DEEPEST), [(0, 0); WIDEST]);
        let rivals = order::highest(children, &mut rivals);
        let least = rivals[0].1 - self.scratch.spread.eighths(4 * (i64::from(depth) + 2));
        let rivals = &rivals[..rivals.partition_point(|rival| rival.1 >= least)];
        if rivals.len() > 1 {
            let mut best = (0, -2 * SURE);
            for &(index, priority) in rivals {
                let (child, own) = (&children[index].position, priority / 8);
                let ease = own + self.ease(goal, child, depth, (best.1 - own, SURE))?;
                best = if ease > best.1 { (index, ease) } else { best };
            }
            children[best.0].put_first();
        }
        Ok(())
    }

    /// The ease of the goal in a position. It may be inexact outside the window.
    #[inline(always)]
    fn ease(
        &mut self,
        goal: Goal,
        position: &G::Position,
        depth: u32,
        window: (i64, i64),
    ) -> Result<i64, Halted> {
        self.cpu.call(
            #[inline(always)]
            move || {
                self.count_side_work()?;
                if let Some(ease) = self.known_ease(goal, position, depth > 2)? {
                    return Ok(ease);
                } else if depth == 0 {
                    return Ok(self.scratch.spread.of_lead(goal.lead(self.game, position)));
                }
                let mut list = self.scratch.lists.pop().unwrap_or_else(Candidates::new);
                list.fill(self.game, position);
                let ease = if list.ranked.is_empty() {
                    Err(self.fail(Error::no_moves(position)))
                } else if self.game.to_move(position) == goal.prover {
                    self.ease_of_best(goal, position, &list.ranked, depth, window)
                } else {
                    self.ease_of_all(goal, position, &list.ranked, depth, window.0)
                };
                self.scratch.lists.push(list);
                ease
            },
        )
    }

    /// What the game's bounds, and the table if it is worth a look, have settled.
    #[inline(always)]
    fn known_ease(
        &mut self,
        goal: Goal,
        position: &G::Position,
        asks_table: bool,
    ) -> Result<Option<i64>, Halted> {
        let step = Step::one_ply(self.game.to_move(position) != goal.prover);
        let target = step.target(self.game, goal.target);
        let mut score = match static_bounds(self.game, position, target) {
            Ok(known) => known.settle(target),
            Err(error) => return Err(self.fail(error.into())),
        };
        if asks_table
            && score.is_none()
            && let Some(table) = self.table(position)
        {
            let known = self.recall(position, table.slot(self.game, position));
            score = known.and_then(|known| known.settle(target));
        }
        Ok(score.map(|score| if (score >= target) != step.turned { SURE } else { -SURE }))
    }

    #[inline(always)]
    fn ease_of_all(
        &mut self,
        goal: Goal,
        position: &G::Position,
        replies: &[(G::Move, i32)],
        depth: u32,
        floor: i64,
    ) -> Result<i64, Halted> {
        let (spread, count, mut all) = (self.scratch.spread, replies.len() as i64, SURE);
        for (done, (reply, _)) in (1..).zip(replies) {
            // A reply that is far easier to answer than those so far adds next to nothing.
            let window = (floor, all + spread.0);
            let ease = self.ease(goal, &self.game.play(position, reply), depth - 1, window)?;
            all = spread.of_both(all, ease);
            // The replies to come will take some work too.
            if (all - floor).saturating_mul(done + 1 + count / 4)
                <= spread.eighths(3 * (count - done))
            {
                return Ok(all.min(floor));
            }
        }
        Ok(all)
    }

    #[inline(always)]
    fn ease_of_best(
        &mut self,
        goal: Goal,
        position: &G::Position,
        moves: &[(G::Move, i32)],
        depth: u32,
        (floor, ceiling): (i64, i64),
    ) -> Result<i64, Halted> {
        let (game, spread) = (self.game, self.scratch.spread);
        let (mut children, mut top) = (self.scratch.children.pop().unwrap_or_default(), i32::MIN);
        for (chosen, priority) in moves {
            let child = Child::add(
                &mut children,
                chosen.clone(),
                *priority,
                #[inline(always)]
                || game.play(position, chosen),
            );
            if game.outcome(&child.position).is_none() {
                child.promote(game.priority_after(position, &child.position));
            }
            top = top.max(child.priority());
        }
        for _ in ORDINARY_WIDTH..moves.len() {
            self.count_side_work()?;
        }

        // An estimate is dear, so only the moves that the game itself ranks high get one.
        let (least, mut best) =
            (i64::from(top) - spread.eighths(if depth > 1 { 10 } else { 6 }), -SURE);
        for child in &mut children {
            if game.outcome(&child.position).is_some() {
                best = best.max(self.known_ease(goal, &child.position, false)?.unwrap_or(-SURE));
                child.strike_out();
            } else if i64::from(child.priority()) < least || depth == 1 && best >= ceiling {
                child.strike_out();
            } else {
                child.promote(clamped(spread.of_lead(goal.lead(game, &child.position))));
                best = if depth == 1 { best.max(child.priority().into()) } else { best };
            }
        }
        if depth > 1 {
            let mut followed = [(0, 0); FOLLOWED];
            let followed = order::highest(&children, &mut followed);
            for &(index, priority) in followed {
                if best < ceiling && priority >= followed[0].1 - spread.eighths(7) {
                    let window = (floor.max(best), SURE);
                    best =
                        best.max(self.ease(goal, &children[index].position, depth - 1, window)?);
                }
            }
        }
        children.clear();
        self.scratch.children.push(children);
        Ok(best)
    }
}

#[inline(always)]
fn clamped(ease: i64) -> i32 {
    ease.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}
