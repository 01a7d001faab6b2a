//! One request, from its limits to its answer.

use std::cell::RefCell;
use std::time::Duration;

use super::prover::Prover;
use super::seam::{Edge, ROOT, Searches};
use super::split::{Crew, Split};
use super::{analysis, choice, solve};
use crate::search::meter::{Limits, Meter};
use crate::search::on_checked_stack;
use crate::{Answer, Error, Request};

const USUAL_TIME_TO_CHOOSE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    Solve,
    Analyze,
    /// Any seed but 0 shuffles the moves that look equally good.
    Choose {
        seed: u64,
    },
}

/// Called with the answer so far.
pub(crate) type Watcher<'a, M> = Option<&'a mut dyn FnMut(&Answer<M>)>;

pub(crate) fn run(
    game: &mut dyn Searches,
    memory: usize,
    goal: Goal,
    request: &Request,
    watcher: Watcher<Edge>,
    crew: Option<&mut dyn Crew>,
) -> Result<Answer<Edge>, Error> {
    // The searches keep this up to date, so a watcher or a limit always finds what is known.
    let mover = game.to_move(ROOT);
    let answer = RefCell::new(Answer::unknown(mover));
    let watcher = watcher.map(RefCell::new);
    let report = watcher.as_ref().map(|watcher| {
        |nodes, share_done: f32| {
            let progress = (goal == Goal::Solve).then_some((share_done * 1e6) as u32);
            answer.borrow_mut().nodes = nodes;
            answer.borrow_mut().progress = progress;
            watcher.borrow_mut()(&answer.borrow());
        }
    });
    let limits = match (goal, request.time, request.nodes, request.depth) {
        (Goal::Choose { .. }, None, None, None) => {
            Limits::new(&request.clone().time(USUAL_TIME_TO_CHOOSE))
        }
        _ => Limits::new(request),
    };
    let limits = limits.within(memory);
    let meter = Meter::new(&limits).reporting(report.as_ref().map(|report| report as _));
    let algorithm =
        game.begin(if goal == Goal::Solve { request.algorithm } else { Default::default() })?;
    if request.own_book {
        game.open_own_book()?;
    }
    let mut prover = Prover::new(game, meter, algorithm);
    if let Some(crew) = crew {
        prover.split = Some(Split::new(crew));
    }

    // A game's method may make requests of its own, to any depth.
    let result = on_checked_stack(|| match goal {
        Goal::Analyze if prover.game.outcome(ROOT).is_none() => {
            analysis::analyze(&mut prover, request.depth, &answer)
        }
        Goal::Choose { seed } if prover.game.outcome(ROOT).is_none() => {
            choice::choose(&mut prover, request, seed, &answer)
        }
        _ => solve::solve(&mut prover, request, &answer),
    });
    let mut answer = answer.replace(Answer::unknown(mover));
    (answer.nodes, answer.progress) = (prover.meter.nodes(), None);
    answer.is_from_book = prover.game.has_used_book();
    match result {
        Ok(()) => {}
        Err(Error::Stopped(stop)) => answer.stopped = Some(stop),
        Err(error) => return Err(error),
    }
    Ok(answer)
}
