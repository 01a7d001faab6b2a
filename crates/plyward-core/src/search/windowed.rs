//! Alpha-beta with a window and the table, for games whose margins lie far apart.
//!
//! There, null windows need many passes to close in on the score, and each goes over the same
//! positions. This search takes one. A position that it meets again, with bounds that do not serve,
//! is searched with no window, so none is searched more than twice while the table holds it.
//! At a ply where most positions come to that, the first search has no window either.

use rustc_hash::FxHashSet;

use super::apart::Apart;
use super::meter::Meter;
use super::step::{Step, static_bounds};
use super::tuned::Tuned;
use super::{ORDINARY_WIDTH, with_stack};
use crate::{Bounds, Candidates, Error, Game, Score};

/// A longer line is left to the tuned search, which accounts for its memory.
const LONGEST: u32 = 2000;

/// Two targets. A score that misses the one or reaches the other need only be a bound.
#[derive(Clone, Copy, PartialEq)]
struct Window {
    least: Score,
    enough: Score,
}

const OPEN: Window = Window { least: Score(-Score::INFINITY.0), enough: Score::INFINITY };

/// How the positions of one ply have fared that were first searched with a window.
#[derive(Clone, Copy, Default)]
struct Record {
    windowed: u64,
    searched_again: u64,
}

impl Record {
    const FEWEST_TO_JUDGE: u64 = 16;

    /// The window for a position of which the table has bounds that do not serve, or none.
    fn window(&mut self, wanted: Window, is_known: bool) -> Window {
        if is_known {
            self.searched_again += 1;
            return OPEN;
        }
        if self.windowed >= Self::FEWEST_TO_JUDGE && 2 * self.searched_again > self.windowed {
            return OPEN;
        }
        self.windowed += u64::from(wanted != OPEN);
        wanted
    }
}

struct Search<'a, 'm, G: Game> {
    game: &'a Apart<'a, G>,
    tuned: &'a mut Tuned<G>,
    meter: &'a mut Meter<'m>,
    candidates: Candidates<G::Move>,
    /// Where positions can come back, those of the line.
    line: FxHashSet<G::Position>,
    /// By ply.
    records: Vec<Record>,
    stores: u64,
}

/// The mover's score, which lies in `bounds`; or `None` if a line comes back to a position or is too long.
pub(crate) fn search<G: Game>(
    game: &Apart<G>,
    tuned: &mut Tuned<G>,
    position: &G::Position,
    bounds: Bounds,
    meter: &mut Meter,
) -> Result<Option<Score>, Error> {
    let mut search = Search {
        game,
        tuned,
        meter,
        candidates: Candidates::new(),
        line: FxHashSet::default(),
        records: Vec::new(),
        stores: 0,
    };
    search.score(position, Window { least: Score(bounds.low.0 + 1), enough: bounds.high }, 0)
}

impl<G: Game> Search<'_, '_, G> {
    fn score(
        &mut self,
        position: &G::Position,
        mut window: Window,
        ply: u32,
    ) -> Result<Option<Score>, Error> {
        let game = self.game;
        let serves = |known: Bounds| match known {
            _ if known.low >= window.enough => Some(known.low),
            _ if known.high < window.least => Some(known.high),
            _ => known.exact(),
        };
        if let Some(score) = serves(static_bounds(game, position, window.least)?) {
            return Ok(Some(score));
        }
        let (slot, banked) =
            (self.tuned.table().slot(game, position), i64::from(game.banked(position)));
        let known =
            self.tuned.table().probe(slot, position).map_or(Bounds::UNKNOWN, |it| it.plus(banked));
        if let Some(score) = serves(known) {
            return Ok(Some(score));
        } else if ply > 0 {
            self.records.resize(self.records.len().max(ply as usize + 1), Record::default());
            window = self.records[ply as usize].window(window, known != Bounds::UNKNOWN);
        }
        if ply > LONGEST || game.can_repeat() && !self.line.insert(position.clone()) {
            return Ok(None);
        }
        let nodes_before = self.meter.own_nodes();
        let result = with_stack(ply, || self.best_move(position, window, ply));
        if game.can_repeat() {
            self.line.remove(position);
        }
        let proven = match result {
            Ok(Some(score)) if score < window.least => Bounds::at_most(score),
            Ok(Some(score)) if score >= window.enough => Bounds::at_least(score),
            Ok(Some(score)) => Bounds::exactly(score),
            _ => Bounds::UNKNOWN,
        };
        let nodes = self.meter.own_nodes() - nodes_before;
        self.tuned.table().store(slot, position, proven.plus(-banked), nodes);
        self.stores += 1;
        if self.stores.is_power_of_two() {
            self.tuned.count_stores(2 * self.stores, self.meter);
        }
        result
    }

    fn best_move(
        &mut self,
        position: &G::Position,
        mut window: Window,
        ply: u32,
    ) -> Result<Option<Score>, Error> {
        let game = self.game;
        self.candidates.fill_or_force(game, position);
        for _ in ORDINARY_WIDTH.min(self.candidates.ranked.len())..=self.candidates.ranked.len() {
            self.meter.count()?;
        }
        let is_estimated = game.lookahead(position).is_some();
        let child = |(chosen, priority): (G::Move, i32)| {
            let child = game.play(position, &chosen);
            let step = Step::between(game, position, &child, 1);
            if game.outcome(&child).is_some() {
                return (i64::MAX, child, step);
            }
            let guess = if is_estimated { game.estimate(&child).hundredths() } else { 0 };
            let parts = [
                priority,
                game.priority_after(position, &child),
                if step.turned { -guess } else { guess },
            ];
            (parts.map(i64::from).iter().sum(), child, step)
        };
        let mut children: Vec<_> = self.candidates.ranked.drain(..).map(child).collect();
        children.sort_by_cached_key(|child| std::cmp::Reverse(child.0));

        let mut best = None;
        for (done, (_, child, step)) in children.iter().enumerate() {
            self.meter.gauge.note_move(ply as usize, children.len(), done);
            let [one, other] =
                [window.least, window.enough].map(|target| step.target(game, target));
            let onward = Window { least: one.min(other), enough: one.max(other) };
            let Some(score) = self.score(child, onward, ply + 1)? else { return Ok(None) };
            let score = step.back(game, score);
            (best, window.least) = (best.max(Some(score)), window.least.max(Score(score.0 + 1)));
            if score >= window.enough {
                break;
            }
        }
        best.map(Some).ok_or_else(|| Error::no_moves(position))
    }
}
