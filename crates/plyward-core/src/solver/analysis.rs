//! The value of every move: estimates that deepen, taking turns with attempts at proofs.

use std::cell::RefCell;
use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::line::add_line;
use super::prover::Prover;
use super::seam::{Edge, Node, ROOT, Searches};
use crate::search::guess::Guess;
use crate::search::playing::Aim;
use crate::search::step::Step;
use crate::{Algorithm, Answer, Bounds, Error, Estimate, MoveValue, Player, Score, Stop};

/// Proofs get this many nodes for each one that the last deepening took.
const PROOF_SHARE: u64 = 3;
const LEAST_PROOF_NODES: u64 = 2000;
const DEEPEST: u32 = 250;

/// One legal move, and what is known of the position after it.
struct Branch {
    played: Edge,
    child: Node,
    step: Step,
    /// For the child's mover.
    bounds: Bounds,
    /// For the player who makes the move.
    guess: Option<Guess>,
    /// Whether the guess came from a search that saw every line to its end.
    seen_whole: bool,
    expected: Vec<Edge>,
}

struct Analysis<'a, 'p> {
    prover: &'a mut Prover<'p>,
    branches: Vec<Branch>,
    depth: u32,
    answer: &'a RefCell<Answer<Edge>>,
}

pub(super) fn analyze(
    prover: &mut Prover,
    max_depth: Option<u32>,
    answer: &RefCell<Answer<Edge>>,
) -> Result<(), Error> {
    let mut branches = Vec::new();
    for played in prover.game.moves(ROOT)? {
        let (child, step) = prover.game.step(ROOT, played);
        let (bounds, expected) = (prover.known(child)?, Vec::new());
        branches.push(Branch {
            played,
            child,
            step,
            bounds,
            guess: None,
            seen_whole: false,
            expected,
        });
    }

    let mut analysis = Analysis { prover, branches, depth: 0, answer };
    analysis.publish();
    let result = match max_depth {
        Some(depth) => analysis.stop_at(depth.max(1)),
        None => analysis.until_proven(),
    };
    analysis.publish();
    result?;
    if !analysis.is_proven() {
        return Err(Stop::Depth.into());
    }

    let score = answer.borrow().bounds.low;
    answer.borrow_mut().value_nodes = Some(prover.meter.nodes());
    let moves = prover.game.moves(ROOT)?;
    let result = add_line(prover, score, moves, answer);
    let answer = &mut *answer.borrow_mut();
    if let Some(place) =
        answer.moves.iter().position(|found| Some(&found.played) == answer.best.as_ref())
    {
        answer.moves[..=place].rotate_right(1);
        answer.moves[0].line = answer.line.clone().unwrap_or_default();
        if result.is_ok() {
            answer.moves[0].plies = answer.plies;
        }
        answer.plies = answer.moves[0].plies;
    }
    result
}

impl Analysis<'_, '_> {
    fn is_proven(&self) -> bool {
        self.branches.iter().all(|branch| branch.bounds.exact().is_some())
    }

    fn until_proven(&mut self) -> Result<(), Error> {
        if self.prover.algorithm == Algorithm::Retrograde {
            // One listing from the root covers every move.
            self.prover.reaches(ROOT, Score::DRAW)?;
        }
        let (mut budget, is_zoned) = (LEAST_PROOF_NODES, self.prover.is_zoned(ROOT));
        while !self.is_proven() {
            let nodes = if self.depth < DEEPEST { self.deepen(true)? } else { 0 };
            budget = (budget + budget / 4).max(PROOF_SHARE * nodes);
            if is_zoned {
                self.look_for_deep_win(budget)?;
            }
            self.prove(|_| true, budget)?;
        }
        Ok(())
    }

    /// One search for a winning move gets further than a share of it for each move would.
    fn look_for_deep_win(&mut self, budget: u64) -> Result<(), Error> {
        let win = Score::margin(1);
        if self.answer.borrow().bounds.settle(win).is_some() {
            return Ok(());
        }
        let outer = self.prover.meter.open_budget(budget);
        let result = self.prover.test(ROOT, win);
        let Some(score) = self.prover.meter.close_budget(outer, result)? else { return Ok(()) };
        let witness = self.prover.game.witness(ROOT);
        for branch in &mut self.branches {
            let proven = match witness {
                _ if score < win => Bounds::at_most(score),
                Some((played, score)) if played == branch.played => Bounds::at_least(score),
                _ => continue,
            };
            branch.bounds = branch.bounds.and(branch.step.onward_bounds(proven));
        }
        self.publish();
        Ok(())
    }

    /// Estimates to a fixed depth, then proves only the moves whose result was in sight.
    fn stop_at(&mut self, depth: u32) -> Result<(), Error> {
        let mut nodes = 0;
        let is_open = |branch: &Branch| branch.bounds.exact().is_none() && !branch.seen_whole;
        while self.depth < depth && self.branches.iter().any(is_open) {
            nodes += self.deepen(false)?;
        }
        self.prove(|branch| branch.seen_whole, u64::MAX)?;
        self.prove(
            |branch| branch.guess.is_some_and(Guess::is_decisive),
            PROOF_SHARE * nodes + LEAST_PROOF_NODES,
        )
    }

    /// Looks one ply further at the unproven moves, and returns the nodes that it took. Guesses of
    /// different depths do not compare, so they are replaced all at once.
    fn deepen(&mut self, is_selective: bool) -> Result<u64, Error> {
        let Prover { game, meter, .. } = self.prover;
        let (nodes_before, mut found) = (meter.own_nodes(), Vec::new());
        for (nth, branch) in self.branches.iter_mut().enumerate() {
            if branch.bounds.exact().is_none() {
                let aim = Aim {
                    is_for_margin: false,
                    divides: false,
                    depth: self.depth + 1,
                    is_selective,
                    heeds_past: false,
                    expected: branch.guess,
                };
                let ((playing, line), mut outlook) = (game.playing(), None);
                playing.search(line, &mut [nth], aim, &mut outlook, meter)?;
                found.extend(outlook.map(|outlook| (outlook, branch)));
            }
        }
        // Moves that are alike get one guess, though a search may see their positions differently.
        let mut guesses = FxHashMap::default();
        for (outlook, branch) in found {
            let likeness = (game.likeness(branch.child), branch.step.turned);
            branch.guess = Some(*guesses.entry(likeness).or_insert(outlook.guess));
            branch.seen_whole = outlook.is_whole;
            branch.expected = game.decode(branch.child, &outlook.line);
        }
        self.depth += 1;
        self.publish();
        Ok(self.prover.meter.own_nodes() - nodes_before)
    }

    /// Shares a budget among the chosen unproven moves, the most promising first.
    fn prove(&mut self, chosen: impl Fn(&Branch) -> bool, budget: u64) -> Result<(), Error> {
        let is_open = |&index: &usize| {
            self.branches[index].bounds.exact().is_none() && chosen(&self.branches[index])
        };
        let mut open: Vec<usize> = (0..self.branches.len()).filter(is_open).collect();
        open.sort_by_cached_key(|&index| Reverse(self.branches[index].guess));
        let mut next_publication = 0;
        for &index in &open {
            let branch = &mut self.branches[index];
            let outer = self.prover.meter.open_budget(budget.div_ceil(open.len() as u64));
            let result = self.prover.narrow(branch.child, &mut branch.bounds, false, &drop);
            if self.prover.meter.close_budget(outer, result)?.is_none() {
                continue;
            }
            // Publishing visits every move, so it waits until the search has done as much.
            if self.prover.meter.own_nodes() >= next_publication {
                next_publication = self.prover.meter.own_nodes() + self.branches.len() as u64;
                self.publish();
            }
        }
        self.publish();
        Ok(())
    }

    fn publish(&self) {
        let (game, mover) = (&*self.prover.game, self.answer.borrow().mover);
        let mut ranked: Vec<_> =
            self.branches.iter().map(|branch| branch.ranked(game, mover)).collect();
        ranked.sort_by_cached_key(|(rank, _)| Reverse(*rank));
        let mut moves: Vec<_> = ranked.into_iter().map(|(_, found)| found).collect();

        let mut answer = self.answer.borrow_mut();
        answer.bounds = moves.iter().fold(moves[0].bounds, |all, found| {
            Bounds::between(all.low.max(found.bounds.low), all.high.max(found.bounds.high))
        });
        // The ranks rest on estimates, which must not decide what an exact answer plays.
        if let Some(place) = moves.iter().position(|found| found.bounds.low == answer.bounds.high) {
            moves[..=place].rotate_right(1);
        }
        let (best, exact) = (&moves[0], answer.is_exact());
        let from_proof = best.score().map(|score| game.as_estimate(mover, score));
        answer.estimate = best
            .estimate
            .or(from_proof)
            .filter(|_| !exact)
            .map(|guess| within(game, mover, guess, answer.bounds));
        answer.plies = best.plies.filter(|_| exact);
        answer.depth = (self.depth > 0 && !self.is_proven()).then_some(self.depth);
        answer.best = Some(best.played);
        answer.line = Some(best.line.clone());
        answer.moves = moves;
    }
}

/// Orders moves for their player, from the first field to the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// A proven win is above every estimate and a proven loss below, unless they share a scale.
    sure_sign: i32,
    /// A bare win or loss lies beyond every margin.
    sure_distance: Score,
    expected: Estimate,
    low: Score,
    guess: Option<Guess>,
}

impl Branch {
    /// The move as the answer shows it.
    fn ranked(&self, game: &dyn Searches, mover: Player) -> (Rank, MoveValue<Edge>) {
        let bounds = self.step.back_bounds(self.bounds);
        let guess = self.guess.filter(|_| bounds.exact().is_none());
        let estimate = guess.map(|guess| {
            within(game, mover, guess.estimate(|score| game.as_estimate(mover, score)), bounds)
        });
        let sure = Score::DRAW.max(bounds.low).min(bounds.high);
        let rank = Rank {
            sure_sign: if game.estimates_are_margins() && sure.is_margin() {
                0
            } else {
                sure.0.signum()
            },
            sure_distance: if sure.is_margin() { Score::DRAW } else { sure },
            expected: estimate
                .filter(|_| sure.is_margin())
                .unwrap_or_else(|| game.as_estimate(mover, sure)),
            low: bounds.low,
            guess,
        };
        let plies = self.bounds.exact().and_then(|score| game.length(self.child, score));
        let expected = if guess.is_some() { &self.expected[..] } else { &[] };
        let line = std::iter::once(&self.played).chain(expected).copied().collect();
        let found = MoveValue {
            played: self.played,
            bounds,
            estimate,
            plies: plies.map(|plies| plies + 1),
            line,
        };
        (rank, found)
    }
}

/// An estimate should not contradict a proof.
pub(super) fn within(
    game: &dyn Searches,
    mover: Player,
    estimate: Estimate,
    bounds: Bounds,
) -> Estimate {
    let low = (bounds.low > Score::LOSS).then(|| game.as_estimate(mover, bounds.low));
    let high = (bounds.high < Score::WIN).then(|| game.as_estimate(mover, bounds.high));
    let estimate = low.map_or(estimate, |low| estimate.max(low));
    high.map_or(estimate, |high| estimate.min(high))
}
