//! Rounds of self-play, each followed by fitting the network to the newest games.

use std::sync::Arc;
use std::time::Duration;

use crate::clock::Instant;
use fastrand::Rng;

use super::fit::Fit;
use super::school::{Lesson, School, SelfPlay};
use super::weights::{Origin, Unit, Weights};
use crate::search::usable;
use crate::{CancelToken, Error, Game, Request};

const USUAL_GAMES: u64 = 10_000;
const USUAL_NODES: u64 = 1000;
/// A round has a quarter as many games as all before it, within these.
const ROUND_GAMES: [u64; 2] = [32, 32_768];
/// How often a sample is learned from, on average.
const REPEATS: usize = 8;
/// The samples of about so many rounds are kept, within so many bytes.
const KEPT_ROUNDS: usize = 6;
const KEPT_BYTES: usize = 256 << 20;
/// A round's samples are learned in about so many batches, each of a size within these.
const BATCHES: usize = 4096;
const BATCH_SAMPLES: [usize; 2] = [256, 2048];

/// How to [`train`]. By default it plays 10,000 games on one thread, with seed 0.
#[derive(Clone, Debug)]
#[must_use]
pub struct Training {
    name: String,
    seed: u64,
    threads: usize,
    nodes: u64,
    games: Option<u64>,
    time: Option<Duration>,
    cancel: CancelToken,
    resumed: Option<Weights>,
}

impl Training {
    /// `name` is kept in the weights, for the message that refuses them to another game.
    pub fn new(name: &str) -> Training {
        Training {
            name: name.to_owned(),
            seed: 0,
            threads: 1,
            nodes: USUAL_NODES,
            games: None,
            time: None,
            cancel: CancelToken::new(),
            resumed: None,
        }
    }

    /// The same seed and the same number of games give the same weights, on any number of threads.
    pub fn seed(self, seed: u64) -> Training {
        Training { seed, ..self }
    }

    /// Plays on up to this many threads.
    pub fn threads(self, threads: usize) -> Training {
        Training { threads, ..self }
    }

    /// Searches so many nodes for each move, in place of 1,000. A game with hundreds of moves to
    /// choose from needs more.
    pub fn nodes(self, nodes: u64) -> Training {
        Training { nodes, ..self }
    }

    /// Stops after so many games, besides those that it resumes from.
    pub fn games(self, games: u64) -> Training {
        Training { games: Some(games), ..self }
    }

    /// Stops playing after this long, and learns from the last games.
    pub fn time(self, time: Duration) -> Training {
        Training { time: Some(time), ..self }
    }

    /// Stops when the token is cancelled, with the weights of the last whole round.
    pub fn cancel(self, token: &CancelToken) -> Training {
        Training { cancel: token.clone(), ..self }
    }

    /// Goes on from these weights, with games that they have not seen.
    pub fn resume(self, weights: Weights) -> Training {
        Training { resumed: Some(weights), ..self }
    }
}

/// How far training has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The games played so far, with those that it resumed from.
    pub games: u64,
    /// The mean error of the estimates in the last round, in points.
    pub error: Option<f64>,
    /// At the end of a round, the weights so far.
    pub weights: Option<&'a Weights>,
}

/// Learns an estimate from the game's [`features`](Game::features), by playing it against itself.
/// `watcher` is called on the calling thread, every few games.
///
/// ```
/// use plyward::games::Mnk;
/// use plyward::{Solver, Training, train};
///
/// let game = Mnk::<1>::new(4, 4, 3)?;
/// let weights = train(game.clone(), &Training::new("mine").games(50), |_| ())?;
/// let solver = Solver::new(game).weights(weights.clone())?;
/// assert!(Solver::new(Mnk::tictactoe()).weights(weights).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn train<G: Game + Send>(
    game: G,
    training: &Training,
    watcher: impl FnMut(Progress),
) -> Result<Weights, Error> {
    training.run(Arc::new(game), watcher)
}

impl Training {
    /// Like [`train`], for rules that others hold too.
    pub fn run<G: Game + Send>(
        &self,
        game: Arc<G>,
        mut watcher: impl FnMut(Progress),
    ) -> Result<Weights, Error> {
        self.teach(&mut SelfPlay::new(game), &mut watcher)
    }

    fn begin(&self, school: &dyn School) -> Result<(Fit, Origin), Error> {
        let (game, fingerprint) = (self.name.clone(), school.fingerprint()?);
        match &self.resumed {
            None => Ok((
                Fit::new(self.seed),
                Origin { game, fingerprint, unit: school.unit()?, games: 0 },
            )),
            Some(old) if old.origin.fingerprint == fingerprint => {
                Ok((Fit::resuming(old, self.seed), old.origin.clone()))
            }
            Some(old) => Err(Error::WrongWeights { game: old.origin.game.clone() }),
        }
    }

    fn teach(
        &self,
        school: &mut dyn School,
        watcher: &mut dyn FnMut(Progress),
    ) -> Result<Weights, Error> {
        let deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        let is_late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let (mut fit, mut origin) = self.begin(school)?;
        let more = self.games.unwrap_or(if self.time.is_some() { u64::MAX } else { USUAL_GAMES });
        let (last, threads) = (origin.games.saturating_add(more), usable(self.threads.max(1)));
        let request = Request::new().nodes(self.nodes).move_only(true).cancel(&self.cancel);
        let (first, mut random) = (origin.games, Rng::with_seed(self.seed ^ origin.games));
        let (mut weights, mut error) = (Arc::new(fit.weights(origin.clone())), None);
        while origin.games < last && !is_late() {
            let round = (origin.games / 4).clamp(ROUND_GAMES[0], ROUND_GAMES[1]);
            let (end, old_samples) = (last.min(origin.games + round), school.samples());
            let round_start = origin.games;
            let lesson =
                Lesson { weights: weights.clone(), seed: self.seed, request: &request, threads };
            while origin.games < end && !is_late() && !self.cancel.is_cancelled() {
                // With one thread no other waits for the last game, so the limits are checked at each.
                let next =
                    end.min(origin.games + if threads == 1 { 1 } else { 8 * threads as u64 });
                school.play(&lesson, origin.games..next)?;
                origin.games = next;
                watcher(Progress { games: next, error, weights: None });
            }
            let fresh = school.samples() - old_samples;
            // A few samples must not undo what many taught: as after resuming, or in a round cut short.
            let share = |games: u64, of: u64| (games as f32 / of as f32).min(1.0);
            let kept = share(origin.games - first, origin.games.min(KEPT_ROUNDS as u64 * round));
            let trust = kept * kept * share(origin.games - round_start, round);
            let rate = trust * (0.02 / (origin.games as f32).powf(0.3)).min(3e-3);
            let Some(found) = self.learn(school, &mut fit, fresh * REPEATS, rate, &mut random)?
            else {
                break;
            };
            error =
                Some(found * if let Unit::Points(unit) = origin.unit { unit.into() } else { 1.0 });
            school.keep_newest((fresh * KEPT_ROUNDS).min(KEPT_BYTES / school.sample_bytes()));
            weights = Arc::new(fit.weights(origin.clone()));
            watcher(Progress { games: origin.games, error, weights: Some(&weights) });
        }
        Ok(Arc::unwrap_or_clone(weights))
    }

    /// Learns from so many samples, ever more gently. Gives the mean error, unless it was cancelled.
    fn learn(
        &self,
        school: &mut dyn School,
        fit: &mut Fit,
        samples: usize,
        rate: f32,
        random: &mut Rng,
    ) -> Result<Option<f64>, Error> {
        let size = (samples / BATCHES).clamp(BATCH_SAMPLES[0], BATCH_SAMPLES[1]);
        let (batches, mut listed, mut errors) = (samples.div_ceil(size), Vec::new(), 0.0);
        for batch in (0..batches).take_while(|_| !self.cancel.is_cancelled()) {
            for _ in 0..size {
                let (stage, label) =
                    school.recall(random.usize(..school.samples()), random, &mut listed)?;
                errors += f64::from(fit.add_sample(&listed, stage, label).abs());
            }
            // A larger batch has less noise, and bears a longer step.
            let rate = rate * (size as f32 / BATCH_SAMPLES[0] as f32).sqrt();
            fit.step(rate * (1.02 - batch as f32 / batches as f32));
        }
        Ok((!self.cancel.is_cancelled()).then_some(errors / (batches * size).max(1) as f64))
    }
}
