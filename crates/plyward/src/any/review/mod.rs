//! Every move of a game, judged from the last to the first on one table.

mod judge;
mod pace;
mod standing;

use crate::clock::Instant;

pub use judge::{Grade, MoveReview};
use pace::Pace;
pub use standing::Standing;

use super::position::AnyPosition;
use super::report::Report;
use super::solver::AnySolver;
use crate::{Error, Number, Player, Request, Stop};

/// Every game has its own scale of estimates. So a move is called doubtful if it seems to lose this
/// share of what usually lies between a position's best move and its worst.
const DOUBTFUL_SHARE: f64 = 0.5;

/// A game, judged move by move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Each move that was played, in order.
    pub moves: Vec<MoveReview>,
    /// What is known of the last position.
    pub end: Standing,
    /// Set if the review was cancelled, which leaves the first moves [pending](Grade::Pending).
    pub stopped: Option<Stop>,
    /// Whether a book gave any of its values.
    pub is_from_book: bool,
    /// How many positions were searched.
    pub nodes: u64,
    /// How long it took.
    pub seconds: f64,
}

impl Review {
    /// What a player's moves cost in all: those whose loss is proven, or those whose loss is not.
    pub fn total_loss(&self, player: Player, exact: bool) -> Number {
        let own = self.moves.iter().filter(|each| each.player == player && each.exact == exact);
        let losses = own.filter_map(|each| each.loss.as_ref());
        losses.fold(Number::from(0), |sum, loss| sum.checked_add(loss).unwrap_or(sum))
    }
}

impl AnySolver {
    /// Judges each move of a position's [history](AnyPosition::history), and shows `watcher` the
    /// review so far as it goes.
    ///
    /// The request's limits are for each position. With none, the review takes under ten seconds:
    /// it proves as far back from the end as it can, and estimates the rest.
    ///
    /// ```
    /// use plyward::any::{AnyGame, AnySolver, Grade};
    /// use plyward::{ReadOptions, Request};
    ///
    /// let game = AnyGame::from_name("tictactoe")?.read("b2 b1 a1", &ReadOptions::default())?;
    /// let review = AnySolver::new().review(&game, &Request::new(), |_| {})?;
    /// assert_eq!((review.moves[1].grade, review.moves[1].best.as_deref()), (Grade::Blunder, Some("a1")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(
        &mut self,
        game: &AnyPosition,
        request: &Request,
        mut watcher: impl FnMut(&Review),
    ) -> Result<Review, Error> {
        let (positions, names) = (game.positions(), game.history());
        let pending = |(name, from): (_, &AnyPosition)| MoveReview::pending(name, from.to_move());
        let moves = names.into_iter().zip(&positions).map(pending).collect();
        let mut reviewer = Reviewer {
            solver: self,
            pace: Pace::new(request),
            review: Review {
                moves,
                end: Standing::default(),
                stopped: None,
                is_from_book: false,
                nodes: 0,
                seconds: 0.0,
            },
            spreads: Vec::new(),
            started: Instant::now(),
            watcher: &mut watcher,
        };
        match reviewer.work_back(&positions) {
            Err(Error::Stopped(stop)) => reviewer.review.stopped = Some(stop),
            result => result?,
        }
        Ok(reviewer.so_far())
    }
}

struct Reviewer<'a> {
    solver: &'a mut AnySolver,
    pace: Pace,
    review: Review,
    /// For each estimated position, how far its worst move seems to lie below its best.
    spreads: Vec<f64>,
    started: Instant,
    watcher: &'a mut dyn FnMut(&Review),
}

impl Reviewer<'_> {
    fn work_back(&mut self, positions: &[AnyPosition]) -> Result<(), Error> {
        let last = positions.len() - 1;
        let mut after = match self.solve(&positions[last], true)? {
            Some(solved) => Standing::of(&solved),
            None => Standing::of(&self.analyze(&positions[last], last + 1)?),
        };
        self.review.end = after.clone();
        for (ply, position) in positions[..last].iter().enumerate().rev() {
            let mut judged = MoveReview { after, ..self.review.moves[ply].clone() };
            if !self.judge_by_proof(&mut judged, position)? {
                let analysis = self.analyze(position, ply + 1)?;
                // A value whose move is not known cannot name a better one.
                let solved = std::mem::replace(&mut judged.before, Standing::of(&analysis));
                judged.judge_analysed(&analysis);
                if solved.exact {
                    judged.before = solved;
                }
            }
            after = judged.before.clone();
            self.review.moves[ply] = judged;
            let so_far = self.so_far();
            (self.watcher)(&so_far);
        }
        Ok(())
    }

    /// Only a move that turns out worse than the best needs a search for the best.
    fn judge_by_proof(
        &mut self,
        judged: &mut MoveReview,
        from: &AnyPosition,
    ) -> Result<bool, Error> {
        let Some(solved) = self.solve(from, true)? else { return Ok(false) };
        judged.before = Standing::of(&solved);
        let best = if judged.is_proven_worse() { self.solve(from, false)? } else { None };
        let is_settled = judged.after.exact && best.is_some() == judged.is_proven_worse();
        if is_settled {
            judged.judge_solved(best.and_then(|solved| solved.best));
        }
        Ok(is_settled)
    }

    /// The exact answer, if it is in reach.
    fn solve(&mut self, position: &AnyPosition, value_only: bool) -> Result<Option<Report>, Error> {
        let request = self.pace.for_proof(!value_only);
        let report = self.search(position, &request.value_only(value_only), false)?;
        self.pace.note_proof(&report);
        Ok(Some(report).filter(|report| report.exact))
    }

    fn analyze(&mut self, position: &AnyPosition, left: usize) -> Result<Report, Error> {
        let report = self.search(position, &self.pace.for_analysis(left), true)?;
        let open = report.moves.iter().flatten().filter(|found| found.winner.is_none());
        let guesses: Vec<_> = open.filter_map(|found| found.score.as_ref()).collect();
        if let [best, .., worst] = guesses[..] {
            self.spreads.push(best.to_f64() - worst.to_f64());
        }
        Ok(report)
    }

    fn search(
        &mut self,
        position: &AnyPosition,
        request: &Request,
        analyze: bool,
    ) -> Result<Report, Error> {
        let (so_far, watcher) = (self.so_far(), &mut self.watcher);
        let watcher = |_: &Report| watcher(&so_far);
        let report = match analyze {
            true => self.solver.analyze_watched(position, request, watcher)?,
            false => self.solver.solve_watched(position, request, watcher)?,
        };
        self.review.nodes += report.nodes;
        self.review.is_from_book |= report.is_from_book;
        match report.stopped {
            Some(Stop::Cancelled) => Err(Error::Stopped(Stop::Cancelled)),
            _ => Ok(report),
        }
    }

    fn so_far(&self) -> Review {
        let usual_spread = self.spreads.iter().sum::<f64>() / self.spreads.len().max(1) as f64;
        let mut review = self.review.clone();
        for each in review.moves.iter_mut().filter(|each| each.grade == Grade::Unproven) {
            if each.loss.as_ref().is_some_and(|loss| loss.to_f64() > DOUBTFUL_SHARE * usual_spread)
            {
                each.grade = Grade::Doubtful;
            }
        }
        Review { seconds: self.started.elapsed().as_secs_f64(), ..review }
    }
}
