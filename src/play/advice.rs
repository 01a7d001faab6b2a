//! What the engine tells the user about a position.

use plyward::any::{AnyPosition, AnySolver};
use plyward_service::operations::search::Found;
use plyward_service::{Answer, Operation, Query, Task, figures};

use crate::app::App;
use crate::args::BookArg;
use crate::terminal::style::{Paint, STRONG};
use crate::terminal::{language, printable, word};
use crate::view::page::Page;

/// Advice has a budget of nodes, not of time, so that one seed gives one session.
const NODES: u64 = 2_000_000;

pub struct Adviser {
    analysis: Task,
    reasons: Task,
    solver: AnySolver,
    paint: Paint,
}

impl Adviser {
    pub fn new(app: &App, game: &str, book: &BookArg, paint: Paint) -> anyhow::Result<Adviser> {
        let task = |operation| {
            let mut query = Query::new(operation);
            (query.search.nodes, query.search.book) = (Some(NODES.into()), Some(true));
            query.game = Some(game.to_owned());
            book.ask_in(&mut query);
            book.give_to(app.task(query)?)
        };
        let (analysis, reasons) = (task(Operation::Analyze)?, task(Operation::Why)?);
        Ok(Adviser { analysis, reasons, solver: AnySolver::new().memory(64 << 20), paint })
    }

    fn analyze(&mut self, position: &AnyPosition) -> anyhow::Result<Found> {
        match self.analysis.answer_for(position, &mut self.solver, None)? {
            Answer::Found(found) => Ok(found),
            _ => unreachable!("analysis finds"),
        }
    }

    /// The best move, and who wins.
    pub fn hint(&mut self, position: &AnyPosition) -> anyhow::Result<String> {
        let found = self.analyze(position)?;
        let report = &found.report;
        let best = self.paint.with(STRONG, printable(report.best.as_deref().unwrap_or_default()));
        let outlook = match &report.score {
            Some(guess) if report.winner.is_none() => {
                word(&message!("hint-estimate", guess = figures::signed(guess, false)))
            }
            _ => Page::new(&found, self.paint).verdict(),
        };
        Ok(message!("hint", best = best, outlook = outlook).word(language()))
    }

    /// Each defence against the best move, and the answer to each other move.
    pub fn why(&mut self, position: &AnyPosition) -> anyhow::Result<String> {
        match self.reasons.answer_for(position, &mut self.solver, None)? {
            Answer::Reasons(reasons) => Ok(crate::view::reasons(&reasons, self.paint)),
            _ => unreachable!("the task asks why"),
        }
    }

    /// The verdict on a finished game.
    pub fn result(&mut self, position: &AnyPosition) -> anyhow::Result<String> {
        Ok(Page::new(&self.analyze(position)?, self.paint).verdict())
    }
}
