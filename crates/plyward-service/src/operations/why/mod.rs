//! `why`: the best move with each defence against it, and the answer to each other move.
//!
//! Every position in it is analysed as `analyze` does it, so the two cannot be at odds.

mod document;
mod json;
mod words;

use std::collections::VecDeque;
use std::time::Duration;

use plyward::any::{AnyPosition, AnySolver, MoveReport, Report};
use plyward::{Error, Language, Request, Stop};

use super::explain::View;
use crate::query::Query;
use crate::refusal::Refusal;

/// Positions are opened beyond the defences until they have so many moves in all.
const MOST_MOVES: usize = 600;
/// What a position that far down may take.
const FAR_NODES: u64 = 100_000;
/// Moves in a row of one player's are followed so far.
const LONGEST_TURN: usize = 12;

/// An analysed position.
struct Branch {
    position: AnyPosition,
    /// Its moves' lines go on with the answer, where that is proven.
    report: Report,
    /// For each of the report's moves, the branch after it.
    opened: Vec<Option<usize>>,
}

impl Branch {
    fn moves(&self) -> &[MoveReport] {
        self.report.moves.as_deref().unwrap_or_default()
    }

    /// The opponent's first move in a move's line, if the move's result is proven.
    fn answer<'a>(&self, found: &'a MoveReport) -> Option<&'a str> {
        let mut position = self.position.clone();
        found.line.iter().filter(|_| found.winner.is_some()).find_map(|name| {
            let is_answer = position.to_move() != self.position.to_move();
            position = position.play(name).ok()?;
            is_answer.then_some(&**name)
        })
    }
}

/// Why the best move is best.
pub struct Reasons {
    /// The root comes first.
    branches: Vec<Branch>,
    /// The branch in which the opponent defends against the best move.
    defence: Option<usize>,
    language: Language,
    view: View,
}

/// The searches of one query, which share its limits.
struct Explorer<'a> {
    solver: &'a mut AnySolver,
    request: &'a Request,
    seconds: f64,
    nodes: u64,
    is_from_book: bool,
    is_cancelled: bool,
    branches: Vec<Branch>,
}

pub(crate) fn explore(
    solver: &mut AnySolver,
    position: &AnyPosition,
    query: &Query,
    request: &Request,
    watcher: Option<&mut dyn FnMut(&Report)>,
) -> Result<Reasons, Refusal> {
    let request = &request.clone().weak(false).value_only(false);
    let mut explorer = Explorer {
        solver,
        request,
        seconds: 0.0,
        nodes: 0,
        is_from_book: false,
        is_cancelled: false,
        branches: Vec::new(),
    };
    explorer.analyze(position, &explorer.share(0.7), watcher)?;
    let mut turn = vec![0];
    while let Some(&last) = turn.last().filter(|_| turn.len() <= LONGEST_TURN)
        && explorer.branches[last].position.to_move() == position.to_move()
        && let Some(next) = explorer.open(last, 0, &explorer.share(0.4))?
    {
        turn.push(next);
    }
    let defence = turn
        .last()
        .copied()
        .filter(|&last| explorer.branches[last].position.to_move() != position.to_move());
    for branch in [0].into_iter().chain(defence) {
        explorer.find_answers(branch, u64::MAX)?;
    }
    if query.explain.view == View::Html {
        explorer.open_further()?;
    }

    let Explorer { mut branches, seconds, nodes, is_from_book, .. } = explorer;
    let report = &mut branches[0].report;
    (report.seconds, report.nodes, report.is_from_book) = (seconds, nodes, is_from_book);
    Ok(Reasons { branches, defence, language: query.lang, view: query.explain.view })
}

impl Explorer<'_> {
    /// A part of what is left of the limits.
    fn share(&self, part: f64) -> Request {
        let rest = self.request.after(Duration::from_secs_f64(self.seconds), self.nodes);
        let (time, nodes) = (rest.time_limit(), rest.node_limit());
        let part_of =
            |time: Duration| Duration::try_from_secs_f64(time.as_secs_f64() * part).unwrap_or(time);
        let rest = time.map(part_of).into_iter().fold(rest, Request::time);
        nodes.map(|nodes| (nodes as f64 * part) as u64).into_iter().fold(rest, Request::nodes)
    }

    fn share_within(&self, part: f64, most_nodes: u64) -> Request {
        let request = self.share(part);
        let nodes = request.node_limit().unwrap_or(u64::MAX).min(most_nodes);
        request.nodes(nodes)
    }

    fn is_spent(&self) -> bool {
        let rest = self.share(1.0);
        self.is_cancelled
            || rest.node_limit() == Some(0)
            || rest.time_limit() == Some(Duration::ZERO)
    }

    fn note(&mut self, report: Report) -> Report {
        (self.seconds, self.nodes) = (self.seconds + report.seconds, self.nodes + report.nodes);
        self.is_from_book |= report.is_from_book;
        self.is_cancelled |= report.stopped == Some(Stop::Cancelled);
        report
    }

    fn analyze(
        &mut self,
        position: &AnyPosition,
        request: &Request,
        watcher: Option<&mut dyn FnMut(&Report)>,
    ) -> Result<(), Error> {
        let report = match watcher {
            Some(watcher) => self.solver.analyze_watched(position, request, watcher)?,
            None => self.solver.analyze(position, request)?,
        };
        let (opened, report) = (vec![None; position.move_count()], self.note(report));
        self.branches.push(Branch { position: position.clone(), report, opened });
        Ok(())
    }

    /// The unfinished position after a move whose result is proven.
    fn after(&self, branch: usize, rank: usize) -> Option<AnyPosition> {
        let found =
            self.branches[branch].moves().get(rank).filter(|found| found.winner.is_some())?;
        let child = self.branches[branch].position.play(&found.name).ok()?;
        (child.outcome().is_none() && !self.is_spent()).then_some(child)
    }

    /// Analyses the position after a move, and keeps that if it proves as much as is known of the move.
    fn open(
        &mut self,
        branch: usize,
        rank: usize,
        request: &Request,
    ) -> Result<Option<usize>, Error> {
        let Some(child) = self.after(branch, rank) else { return Ok(None) };
        self.analyze(&child, request, None)?;
        let place = self.branches.len() - 1;
        if !self.take_line(branch, rank, &self.branches[place].report.clone()) {
            self.branches.pop();
            return Ok(None);
        }
        self.branches[branch].opened[rank] = Some(place);
        Ok(Some(place))
    }

    /// Lets a move's line go on as a report of the position after it does, if that is as sure.
    fn take_line(&mut self, branch: usize, rank: usize, after: &Report) -> bool {
        let found =
            &mut self.branches[branch].report.moves.as_mut().expect("it was analysed")[rank];
        let is_as_sure = after.winner == found.winner && (after.exact || !found.exact);
        if is_as_sure {
            let line = after.line.clone().filter(|line| !line.is_empty());
            found.line.truncate(1);
            found.line.extend(line.unwrap_or_else(|| after.best.iter().cloned().collect()));
        }
        is_as_sure
    }

    fn find_answers(&mut self, branch: usize, most_nodes: u64) -> Result<(), Error> {
        let count = self.branches[branch].moves().len();
        for rank in 0..count {
            let Some(child) =
                self.after(branch, rank).filter(|_| self.branches[branch].opened[rank].is_none())
            else {
                continue;
            };
            let found =
                &mut self.branches[branch].report.moves.as_mut().expect("it was analysed")[rank];
            if found.exact && found.line.len() > 1 {
                continue;
            }
            // The line so far rests on estimates.
            found.line.truncate(1);
            let is_weak = !found.exact;
            let request = self.share_within(0.6 / (count - rank) as f64, most_nodes).weak(is_weak);
            let report = self.solver.solve(&child, &request)?;
            let report = self.note(report);
            self.take_line(branch, rank, &report);
        }
        Ok(())
    }

    /// Best play to its end first, and then whatever is nearest the root.
    fn open_further(&mut self) -> Result<(), Error> {
        let mut waiting = VecDeque::from([(0, 0, true)]);
        waiting.extend((1..self.branches[0].moves().len()).map(|rank| (0, rank, false)));
        while let Some((branch, rank, is_best_play)) = waiting.pop_front()
            && self.branches.iter().map(|branch| branch.moves().len()).sum::<usize>() < MOST_MOVES
        {
            let known = self.branches[branch].opened.get(rank).copied().flatten();
            let request = self.share_within(0.1, FAR_NODES);
            let Some(opened) =
                known.map_or_else(|| self.open(branch, rank, &request), |known| Ok(Some(known)))?
            else {
                continue;
            };
            self.find_answers(opened, FAR_NODES / 10)?;
            let ranks = usize::from(is_best_play)..self.branches[opened].moves().len();
            waiting.extend(ranks.map(|rank| (opened, rank, false)));
            if is_best_play {
                waiting.push_front((opened, 0, true));
            }
        }
        Ok(())
    }
}

impl Reasons {
    /// The position that was asked about.
    pub fn position(&self) -> &AnyPosition {
        &self.branches[0].position
    }

    /// The document that the query's `view` asked for, unless that is the JSON.
    pub(crate) fn document(&self) -> Option<String> {
        match self.view {
            View::Json => None,
            View::Text => Some(self.lines().join("\n")),
            _ => Some(self.html()),
        }
    }
}
