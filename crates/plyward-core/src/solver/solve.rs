//! Solving one position: first the score, then the move and the line.

use std::cell::RefCell;

use super::line::{add_line, winning_line};
use super::prover::Prover;
use super::seam::{Edge, ROOT};
use crate::{Algorithm, Answer, Bounds, Error, Estimate, Request, Score};

pub(super) fn solve(
    prover: &mut Prover,
    request: &Request,
    answer: &RefCell<Answer<Edge>>,
) -> Result<(), Error> {
    let (mut bounds, mut early) = (Bounds::UNKNOWN, Vec::new());
    let result = prove(prover, request, &mut bounds, &mut early, answer);
    let mut answer = answer.borrow_mut();
    if matches!(result, Err(Error::Stopped(_))) && !request.value_only && answer.best.is_none() {
        // The answer promises no more than its move is proven to get.
        let (best, low) = safest_move(prover)?;
        answer.bounds = as_asked(Bounds::between(low, bounds.high), request);
        let is_exact = answer.is_exact();
        answer.plies = (is_exact && !request.weak).then(|| prover.game.length(ROOT, low)).flatten();
        if is_exact || early.first() != Some(&best) {
            early = is_exact.then_some(best).into_iter().collect();
        }
        answer.line = (!request.weak).then_some(early);
        answer.best = Some(best);
    }
    result
}

/// A weak request is told only the signs.
fn as_asked(bounds: Bounds, request: &Request) -> Bounds {
    let sign = |end: Score| Score::margin(end.0.signum());
    if request.weak { Bounds::between(sign(bounds.low), sign(bounds.high)) } else { bounds }
}

fn prove(
    prover: &mut Prover,
    request: &Request,
    bounds: &mut Bounds,
    early: &mut Vec<Edge>,
    answer: &RefCell<Answer<Edge>>,
) -> Result<(), Error> {
    let over = prover.game.outcome(ROOT).is_some();
    let publish = |bounds| answer.borrow_mut().bounds = as_asked(bounds, request);
    answer.borrow_mut().over = over;
    *bounds = prover.known(ROOT)?;
    publish(*bounds);
    if !over && !request.weak && !request.value_only && prover.is_zoned(ROOT) {
        prover.narrow(ROOT, bounds, true, &publish)?;
        if bounds.low > Score::DRAW && bounds.exact().is_none() {
            *early = winning_line(prover)?;
        }
        narrow_beside_line(prover, bounds, early, answer)?;
    } else if !over {
        prover.narrow(ROOT, bounds, request.weak, &publish)?;
    }

    answer.borrow_mut().value_nodes = Some(prover.meter.nodes());
    if over || !request.weak {
        answer.borrow_mut().plies = prover.game.length(ROOT, bounds.low);
    }
    match (request.value_only, request.weak) {
        (true, _) => Ok(()),
        (false, false) => {
            let moves = prover.game.moves(ROOT)?;
            add_line(prover, bounds.low, moves, answer)
        }
        (false, true) => {
            let best = keeping_result(prover, Score::margin(bounds.low.0.signum()))?;
            answer.borrow_mut().best = best;
            Ok(())
        }
    }
}

/// Goes on to the exact score. A watcher sees the line of a win until a better one is proven.
fn narrow_beside_line(
    prover: &mut Prover,
    bounds: &mut Bounds,
    line: &[Edge],
    answer: &RefCell<Answer<Edge>>,
) -> Result<(), Error> {
    let show = |bounds: Bounds, line: Option<&[Edge]>| {
        let answer = &mut *answer.borrow_mut();
        (answer.bounds, answer.best) = (bounds, line.and_then(|line| line.first().copied()));
        answer.line = line.filter(|line| !line.is_empty()).map(Vec::from);
    };
    let winning = prover.game.winning_score();
    let publish = |bounds: Bounds| {
        show(bounds, (bounds.low == winning && bounds.exact().is_none()).then_some(line));
    };
    publish(*bounds);
    prover.note_witness(ROOT, line.first().map(|&first| (first, winning)));
    let result = prover.narrow(ROOT, bounds, false, &publish);
    show(*bounds, None);
    result
}

/// The first move that keeps a win or a draw; in a lost position, the first move. Where the game
/// has zones it is the move of the proof, since to refute those before it may be out of reach.
fn keeping_result(prover: &mut Prover, sign: Score) -> Result<Option<Edge>, Error> {
    let mut moves: Vec<_> = prover.game.moves(ROOT)?.collect();
    if sign >= Score::DRAW && prover.is_zoned(ROOT) {
        let proven = prover.witness.filter(|witness| witness.1 >= sign).map(|witness| witness.0);
        if proven.is_some() {
            return Ok(proven);
        } else if sign > Score::DRAW
            && let Some(&first) = winning_line(prover)?.first()
        {
            return Ok(Some(first));
        }
        moves.sort_by_cached_key(|&edge| {
            let (child, step) = prover.game.step(ROOT, edge);
            let guess = prover.game.outcome(child).is_none().then(|| prover.game.estimate(child));
            guess.map(|guess| if step.turned { guess } else { -guess })
        });
    }
    for &edge in &moves {
        let step = prover.game.step(ROOT, edge);
        if sign < Score::DRAW || Some(&edge) == moves.last() || prover.keeps(step, sign)? {
            return Ok(Some(edge));
        }
    }
    Ok(None)
}

/// A move for a search that was stopped: the one with the best proofs so far, then the best
/// estimate, with the score that it is sure of. It searches nothing, so no limit can take it away.
fn safest_move(prover: &mut Prover) -> Result<(Edge, Score), Error> {
    let mut best = None;
    for edge in prover.game.moves(ROOT)? {
        let (child, step) = prover.game.step(ROOT, edge);
        let mut bounds = step.back_bounds(prover.known(child)?);
        if let Some((_, proven)) = prover.witness.filter(|witness| witness.0 == edge) {
            bounds.low = bounds.low.max(proven);
        }
        let guessed = prover.algorithm == Algorithm::Tuned && prover.game.outcome(child).is_none();
        let estimate = if guessed { prover.game.estimate(child) } else { Estimate::EVEN };
        let estimate = if step.turned { -estimate } else { estimate };
        let promise = (bounds.low, bounds.high.min(Score::DRAW), estimate);
        if best.is_none_or(|(most, _)| promise > most) {
            best = Some((promise, edge));
        }
    }
    let ((low, ..), edge) = best.expect("only an unfinished position is searched");
    Ok((edge, low))
}
