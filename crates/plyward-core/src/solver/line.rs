//! The best move and the line of best play, from a known score.
//!
//! Each move of best play is the first, in the game's own order, that is proven to keep the score.
//! So the line depends on the game alone, and never on the algorithm, the table or the threads.

use std::cell::RefCell;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::prover::Prover;
use super::seam::{Edge, ROOT};
use crate::{Answer, Error, Score};

const WINNING_LINE_NODES: u64 = 20_000;
const LONGEST_WINNING_LINE: usize = 1000;

#[derive(PartialEq, Eq)]
enum Ending {
    GameOver,
    Repetition,
}

/// Gives the answer its best move and line, or as much of them as the limits allow. It begins with
/// one of `first_moves`, of which at least one must keep the score.
pub(super) fn add_line(
    prover: &mut Prover,
    score: Score,
    first_moves: Range<Edge>,
    answer: &RefCell<Answer<Edge>>,
) -> Result<(), Error> {
    let mut moves = Vec::new();
    let ending = follow(prover, score, first_moves, &mut moves);
    let mut answer = answer.borrow_mut();
    if let Ok(ending) = &ending {
        answer.plies = (*ending == Ending::GameOver).then_some(moves.len() as u32);
    }
    if ending.is_ok() || !moves.is_empty() {
        answer.best = moves.first().copied();
        answer.line = Some(moves);
    }
    ending.map(drop)
}

/// Plays best moves from the root, which has this score, until the game ends or a position
/// returns. `line` is kept up to date, so a limit leaves its beginning.
fn follow(
    prover: &mut Prover,
    score: Score,
    first_moves: Range<Edge>,
    line: &mut Vec<Edge>,
) -> Result<Ending, Error> {
    let can_repeat = prover.game.can_repeat();
    // Distances make a bare win progress. A margin does not, so there the line must avoid circles,
    // and back up when every move that keeps the margin leads into one.
    let avoid_circles = can_repeat && score.is_margin() && score != Score::DRAW;
    let mut seen = FxHashSet::default();
    let mut path = vec![(ROOT, score, first_moves)];
    while let Some((node, score, untried)) = path.last_mut() {
        if prover.game.outcome(*node).is_some() {
            return Ok(Ending::GameOver);
        }
        if can_repeat && !seen.insert(prover.game.identity(*node)) && !avoid_circles {
            return Ok(Ending::Repetition);
        }
        let mut next = None;
        while next.is_none()
            && let Some(edge) = untried.next()
        {
            let (child, step) = prover.game.step(*node, edge);
            let chosen = if avoid_circles {
                !seen.contains(&prover.game.identity(child))
                    && prover.keeps((child, step), *score)?
            } else {
                // Some move keeps the score, so the last one needs no proof.
                untried.start == untried.end || prover.keeps((child, step), *score)?
            };
            next = chosen.then_some((edge, child, step.onward(*score)));
        }
        if let Some((edge, child, score)) = next {
            line.push(edge);
            path.push((child, score, prover.game.moves(child)?));
        } else {
            path.pop();
            line.pop();
        }
    }
    Err(prover.game.contradiction(ROOT))
}

/// A line from the proof that the root's mover wins, in which the loser resists where that proof
/// took most work. It need not be the shortest, and it ends where the proof is not at hand.
pub(super) fn winning_line(prover: &mut Prover) -> Result<Vec<Edge>, Error> {
    let Prover { game, meter, .. } = prover;
    let (winner, mut node, mut line) = (game.to_move(ROOT), ROOT, Vec::new());
    let outer = meter.open_budget(WINNING_LINE_NODES);
    let mut follow = || {
        while game.outcome(node).is_none() && line.len() < LONGEST_WINNING_LINE {
            let Some(bounds) = game.test_deeply(node, winner, meter)? else { break };
            let is_winners = game.to_move(node) == winner;
            let edge = match game.witness(node) {
                _ if is_winners && bounds.low <= Score::DRAW => break,
                Some((edge, _)) => edge,
                None if is_winners => break,
                None => game.moves(node)?.start,
            };
            line.push(edge);
            node = game.play(node, edge);
        }
        Ok(())
    };
    let result = follow();
    meter.close_budget(outer, result)?;
    Ok(line)
}
