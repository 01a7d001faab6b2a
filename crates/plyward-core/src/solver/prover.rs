//! The two questions that every algorithm can answer: what is a position's score, and does it
//! reach a target.

use super::mix::{Depth, Mix};
use super::seam::{Edge, Node, ROOT, Searches};
use super::split::Split;
use super::targets::{Aim, Targets};
use crate::search::meter::Meter;
use crate::search::step::Step;
use crate::{Algorithm, Bounds, Error, Estimate, Outcome, Player, Score};

const ANY_SCORE: Bounds = Bounds::between(Score(-Score::INFINITY.0), Score::INFINITY);
/// Margins that differ by this much are too far apart for null windows.
const WIDE: i64 = 150;
const SAMPLE_GAMES: usize = 5;
const SAMPLE_PLIES: usize = 400;

/// One request's search. All scores are those of the player to move.
pub(super) struct Prover<'a> {
    pub game: &'a mut dyn Searches,
    pub meter: Meter<'a>,
    pub algorithm: Algorithm,
    /// The best move at the root that [`narrow`](Prover::narrow) has proven on its way, with the
    /// score that it is sure to get.
    pub witness: Option<(Edge, Score)>,
    /// Where the tests begin, if the playing search has a better idea than a first look would give.
    pub guess: Option<Estimate>,
    /// Where hard tests are handed out, if they are.
    pub split: Option<Split<'a>>,
    mix: Mix,
    is_wide: Option<bool>,
}

impl<'a> Prover<'a> {
    pub fn new(game: &'a mut dyn Searches, meter: Meter<'a>, algorithm: Algorithm) -> Self {
        Prover {
            game,
            meter,
            algorithm,
            witness: None,
            guess: None,
            split: None,
            mix: Mix::default(),
            is_wide: None,
        }
    }

    /// Whether the search for deep wins leads here.
    pub fn is_zoned(&self, node: Node) -> bool {
        self.algorithm == Algorithm::Tuned && self.game.depth(node) == Depth::Zoned
    }

    /// What is known without a search. Only the tuned search may rely on hooks for it.
    pub fn known(&mut self, node: Node) -> Result<Bounds, Error> {
        if self.algorithm == Algorithm::Tuned || self.game.outcome(node).is_some() {
            self.game.known(node)
        } else {
            Ok(Bounds::UNKNOWN)
        }
    }

    /// Narrows `bounds` until they meet or, if `weak`, tell who wins, and shows `narrowed` each
    /// gain.
    pub fn narrow(
        &mut self,
        node: Node,
        bounds: &mut Bounds,
        weak: bool,
        narrowed: &dyn Fn(Bounds),
    ) -> Result<(), Error> {
        let is_done = |bounds: &Bounds| {
            bounds.exact().is_some() || (weak && bounds.winner(Player::First).is_some())
        };
        if self.algorithm != Algorithm::Tuned {
            let (score, place) =
                self.game.score(node, self.algorithm, ANY_SCORE, &mut self.meter)?;
            if let Some(place) = place {
                let best = self.game.moves(node)?.start + place;
                self.note_witness(node, Some((best, score)));
            }
            *bounds = Bounds::exactly(score);
            narrowed(*bounds);
        }
        if is_done(bounds) {
            return Ok(());
        }
        if !weak && self.has_wide_margins(node, *bounds)? {
            let score = self.game.score_in_window(node, *bounds, &mut self.meter)?;
            self.is_wide = Some(score.is_some());
            if let Some(score) = score {
                // At an end of the window the score is a bound, and that end is the other.
                *bounds = Bounds::exactly(score.clamp(bounds.low, bounds.high));
                narrowed(*bounds);
                return Ok(());
            }
        }
        let (guess, is_trusted) = match self.guess {
            Some(guess) => (guess, false),
            None => self.game.first_guess(node, &mut self.meter)?,
        };
        // Steps across a range that holds bare losses would ask for absurd distances.
        let has_only_margins = bounds.low.is_margin() && bounds.high.is_margin();
        let is_race = has_only_margins && self.game.plies_left(node, bounds.high.0).is_some();
        let span = bounds.high.0.abs_diff(bounds.low.0);
        let (is_zoned, threads) = (self.is_zoned(node), self.game.threads() as u64);
        let aim = Aim { guess, is_trusted, is_race, span, weak, is_zoned, threads };
        let mut targets = Targets::new(aim, (1 << self.game.work(node).unwrap_or(0)) / 2);
        while !is_done(bounds) {
            let (target, budget) = targets.next(*bounds);
            let (nodes_before, outer) = (self.meter.own_nodes(), self.meter.open_budget(budget));
            let result = self.test(node, target);
            if let Some(score) = self.meter.close_budget(outer, result)? {
                *bounds = bounds.and(Bounds::from_test(score, target));
                let witness = self.game.witness(node).filter(|_| score >= target);
                self.note_witness(node, witness);
            }
            targets.spent(self.meter.own_nodes() - nodes_before);
            if bounds.low > bounds.high {
                return Err(self.game.contradiction(node));
            }
            narrowed(*bounds);
        }
        Ok(())
    }

    /// Whether a few random games end far apart. It is found once in a request, and counts no nodes.
    fn has_wide_margins(&mut self, node: Node, bounds: Bounds) -> Result<bool, Error> {
        if i64::from(bounds.high.0) - i64::from(bounds.low.0) < 2 * WIDE || self.split.is_some() {
            return Ok(false);
        } else if let Some(is_wide) = self.is_wide {
            return Ok(is_wide);
        }
        let (mut random, mut margins) = (fastrand::Rng::with_seed(0), Vec::new());
        for _ in 0..SAMPLE_GAMES {
            let mut end = node;
            for _ in 0..SAMPLE_PLIES {
                let Some(edge) = random.choice(self.game.moves(end)?) else { break };
                self.meter.check()?;
                end = self.game.play(end, edge);
            }
            let Some(Outcome::Margin(margin)) = self.game.outcome(end) else { break };
            margins.push(i64::from(margin));
        }
        Ok(*self.is_wide.insert(margins.iter().any(|margin| (margin - margins[0]).abs() >= WIDE)))
    }

    pub fn note_witness(&mut self, node: Node, witness: Option<(Edge, Score)>) {
        let all = self.witness.into_iter().chain(witness.filter(|_| node == ROOT));
        self.witness = all.max_by_key(|witness| witness.1);
    }

    /// A bound that tells whether the score reaches `target`.
    pub fn test(&mut self, node: Node, target: Score) -> Result<Score, Error> {
        let window = Bounds::between(Score(target.0 - 1), target);
        let Prover { game, meter, algorithm, split, mix, .. } = self;
        match (*algorithm, split) {
            (Algorithm::Tuned, Some(split)) => split.test(*game, mix, node, target, meter),
            (Algorithm::Tuned, None) => mix.test(*game, node, target, meter),
            (algorithm, _) => Ok(game.score(node, algorithm, window, meter)?.0),
        }
    }

    pub fn reaches(&mut self, node: Node, target: Score) -> Result<bool, Error> {
        Ok(self.test(node, target)? >= target)
    }

    /// Whether the step to `child` gets its player at least `target`.
    pub fn keeps(&mut self, (child, step): (Node, Step), target: Score) -> Result<bool, Error> {
        Ok(self.reaches(child, step.any_target(target))? != step.turned)
    }
}
