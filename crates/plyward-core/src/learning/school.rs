//! The games that training learns from. This is the part that knows the game's type.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fastrand::Rng;

use super::listing;
use super::weights::{MOST_POINTS, Unit, Weights};
use crate::search::apart::Apart;
use crate::search::step::final_score;
use crate::{Error, Game, Player, Request, Score, Solver, legal_moves};

/// A game that goes on this long is given up, and its last estimate stands.
const LONGEST: usize = 1000;
/// Each game begins with so many random moves.
const OPENING: usize = 4;
const SOLVER_BYTES: usize = 1 << 20;
/// How much of a label comes from what the game went on to show, rather than from its own search.
const HINDSIGHT: f32 = 0.7;

/// What a round's games are played with.
pub(super) struct Lesson<'a> {
    pub weights: Arc<Weights>,
    pub seed: u64,
    pub request: &'a Request,
    pub threads: usize,
}

pub(super) trait School {
    fn fingerprint(&self) -> Result<u64, Error>;
    fn unit(&self) -> Result<Unit, Error>;
    /// Plays the games of these numbers, and keeps their positions as the newest samples. Each game
    /// depends on its number alone, so the threads change nothing.
    fn play(&mut self, lesson: &Lesson, games: Range<u64>) -> Result<(), Error>;
    fn samples(&self) -> usize;
    fn sample_bytes(&self) -> usize;
    fn keep_newest(&mut self, samples: usize);
    /// The stage and the label of a sample. `listed` gets its features, or those of a mirror image.
    fn recall(
        &mut self,
        nth: usize,
        random: &mut Rng,
        listed: &mut Vec<usize>,
    ) -> Result<(usize, f32), Error>;
}

type Sample<P> = (P, f32);

pub(super) struct SelfPlay<G: Game> {
    game: Arc<G>,
    samples: VecDeque<Sample<G::Position>>,
    images: Vec<G::Position>,
}

impl<G: Game> SelfPlay<G> {
    pub fn new(game: Arc<G>) -> Self {
        SelfPlay { game, samples: VecDeque::new(), images: Vec::new() }
    }
}

/// A mover's score on the network's scale, with any banked lead still in it.
fn worth(unit: Unit, hundredths: i32, score: Option<Score>) -> f32 {
    let points = score.map_or(hundredths as f32 / 100.0, |score| score.points() as f32);
    match (unit, score.filter(|score| !score.is_margin())) {
        (Unit::Points(_), Some(_)) => 2.0 * points,
        (Unit::Points(unit), None) => points / unit as f32,
        // Who wins counts for more than how soon.
        (Unit::Prospects, Some(bare)) => {
            points * (0.7 + 1.0 / (4 + bare.plies().unwrap_or(99)) as f32)
        }
        (Unit::Prospects, None) if points.abs() >= 1.0 => points / (points.abs() + 2.0),
        (Unit::Prospects, None) => points,
    }
}

fn random_child<G: Game>(
    game: &Apart<G>,
    position: &G::Position,
    random: &mut Rng,
) -> Result<G::Position, Error> {
    let chosen = random.choice(legal_moves(game.game, position));
    Ok(game.play(position, &chosen.ok_or_else(|| Error::no_moves(position))?))
}

/// How often the players of one game move at random.
enum Blunders {
    /// Mostly the one who is ahead. That keeps the game close, where estimates matter most.
    WhenAhead(f32),
    /// Each at a rate of their own, so that one-sided positions are learned too.
    ByPlayer([f32; 2]),
}

impl Blunders {
    fn new(random: &mut Rng) -> Blunders {
        match random.u32(..5) {
            0 => Blunders::ByPlayer([(); 2].map(|()| 0.8 * random.f32().powi(2))),
            _ => Blunders::WhenAhead(0.05 + 0.4 * random.f32()),
        }
    }

    fn rate(&self, mover: Player, is_behind: bool) -> f32 {
        match *self {
            Blunders::WhenAhead(_) if is_behind => 0.02,
            Blunders::WhenAhead(rate) => rate,
            Blunders::ByPlayer(rates) => rates[mover as usize],
        }
    }
}

/// Plays one game, with blunders. A search meets the same mix: one side tries its best move, and the
/// other tries everything.
fn play_game<G: Game>(
    rules: &Arc<G>,
    lesson: &Lesson,
    number: u64,
) -> Result<Vec<Sample<G::Position>>, Error> {
    let (game, unit) = (&Apart::new(&**rules, None), lesson.weights.origin.unit);
    let mut random = Rng::with_seed(
        Rng::with_seed(lesson.seed).u64(..) ^ number.wrapping_mul(0xd129_0d3b_8f5a_1c47),
    );
    let mut solver =
        Solver::sharing(rules.clone()).memory(SOLVER_BYTES).trusting(Some(lesson.weights.clone()));
    let habit = Blunders::new(&mut random);
    // With each position: its search's value for the first player, and the share that stays so.
    let (mut position, mut met) = (game.start(), Vec::new());
    while game.outcome(&position).is_none() && met.len() < LONGEST {
        let (answer, mover) = (solver.choose(&position, lesson.request)?, game.to_move(&position));
        let hundredths = answer.estimate().map(|estimate| estimate.hundredths());
        let value = worth(unit, hundredths.unwrap_or(0), answer.score());
        let blunders = met.len() < OPENING || random.f32() < habit.rate(mover, value < 0.0);
        let child = match answer.best().filter(|_| !blunders) {
            Some(best) => game.play(&position, best),
            None => random_child(game, &position, &mut random)?,
        };
        let own = match (hundredths, answer.is_exact()) {
            (None, false) if !blunders => 0.0,
            (None, false) => f32::NAN,
            _ if blunders || answer.is_exact() => 1.0,
            _ => 1.0 - HINDSIGHT,
        };
        met.push((std::mem::replace(&mut position, child), mover.view(value), own));
    }
    let ending = game.outcome(&position).map(final_score).transpose()?;
    let mut later = ending.map_or(f32::NAN, |score| worth(unit, 0, Some(score)));
    let mut samples = Vec::new();
    for (position, value, own) in met.into_iter().rev() {
        later = if later.is_nan() && own > 0.0 { value } else { own * value + (1.0 - own) * later };
        let banked = if let Unit::Points(unit) = unit {
            game.banked(&position) as f32 / unit as f32
        } else {
            0.0
        };
        let label = game.to_move(&position).view(later) - banked;
        // What the game's own bounds settle is never estimated.
        if !label.is_nan() && game.bounds(&position, Score::DRAW).exact().is_none() {
            samples.push((position, label));
        }
    }
    Ok(samples)
}

impl<G: Game + Send> School for SelfPlay<G> {
    fn fingerprint(&self) -> Result<u64, Error> {
        listing::fingerprint(&*self.game)
    }

    /// Random games show whether there are margins, and how large.
    fn unit(&self) -> Result<Unit, Error> {
        let (game, mut random, mut most) = (&Apart::new(&*self.game, None), Rng::with_seed(0), 0);
        for _ in 0..32 {
            let mut position = game.start();
            for _ in 0..LONGEST {
                let child = random_child(game, &position, &mut random)?;
                if let Some(score) = game.outcome(&child).map(final_score).transpose()? {
                    let points = game.to_move(&position).view(score.points());
                    let is_lead = score.is_margin() && game.plies_left(&position, points).is_none();
                    most = most.max(if is_lead { points.abs() } else { 0 });
                    break;
                }
                position = child;
            }
        }
        Ok(if most <= 1 { Unit::Prospects } else { Unit::Points((most / 2).min(MOST_POINTS)) })
    }

    fn play(&mut self, lesson: &Lesson, games: Range<u64>) -> Result<(), Error> {
        let (game, next) = (&self.game, AtomicU64::new(games.start));
        let played = std::sync::Mutex::new(Vec::from_iter(games.clone().map(|_| Ok(Vec::new()))));
        on_threads(lesson.threads, &|| {
            while let Some(number) =
                Some(next.fetch_add(1, Relaxed)).filter(|it| games.contains(it))
            {
                let samples = play_game(game, lesson, number);
                played.lock().expect("nothing panics under it")[(number - games.start) as usize] =
                    samples;
            }
        });
        for samples in played.into_inner().expect("nothing panics under it") {
            self.samples.extend(samples?);
        }
        Ok(())
    }

    fn samples(&self) -> usize {
        self.samples.len()
    }

    fn sample_bytes(&self) -> usize {
        size_of::<Sample<G::Position>>()
    }

    fn keep_newest(&mut self, samples: usize) {
        self.samples.drain(..self.samples.len().saturating_sub(samples));
    }

    fn recall(
        &mut self,
        nth: usize,
        random: &mut Rng,
        listed: &mut Vec<usize>,
    ) -> Result<(usize, f32), Error> {
        let (position, label) = &self.samples[nth];
        self.images.clear();
        self.game.mirrors(position, &mut self.images);
        let image = self.images.get(random.usize(..=self.images.len())).unwrap_or(position);
        Ok((listing::list(&*self.game, image, listed)?, *label))
    }
}

/// Does the same work on the calling thread and on further ones, as far as the system grants them.
fn on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    if threads <= 1 {
        return work();
    }
    std::thread::scope(|scope| {
        for _ in 1..threads {
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}
