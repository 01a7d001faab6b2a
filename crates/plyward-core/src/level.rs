//! Opponents of ten strengths, for any game.

use std::fmt;
use std::hash::BuildHasher;
use std::str::FromStr;
use std::sync::Arc;

use fastrand::Rng;
use rustc_hash::FxBuildHasher;

use crate::solver::run::{Goal, run};
use crate::solver::seam::{Edge, ROOT, Searches};
use crate::{
    Answer, CancelToken, Error, Game, MoveValue, Player, ReadError, Request, Score, Solver, Stop,
    Weights, Winner, message, quoted,
};

const MEMORY: usize = 64 << 20;
/// A node costs more in a game with more moves or larger positions than these, so the budgets
/// shrink to match.
const USUAL_MOVES: u64 = 20;
const USUAL_BYTES: u64 = 64;

/// How well an [`Opponent`] plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u32);

/// What sets one level apart. Nothing here is a time, so a busy machine plays the same game.
struct Style {
    /// How many plies it sees, unless it searches as far as its nodes allow.
    sight: Option<u32>,
    /// The nodes that it may spend on comparing the moves.
    nodes: u64,
    /// The further nodes that it may spend on solving the position.
    proof_nodes: u64,
    /// How often in a hundred it passes over a move for the next best.
    slips: u32,
}

impl Level {
    /// The strongest level.
    pub const MAX: Level = Level(10);

    /// The level with this number, if it is from 1 to 10.
    pub fn new(number: u32) -> Option<Level> {
        (1..=Self::MAX.0).contains(&number).then_some(Level(number))
    }

    /// From 1 to 10.
    pub fn number(self) -> u32 {
        self.0
    }

    fn style(self) -> Style {
        let human =
            |sight, slips| Style { sight: Some(sight), nodes: 200_000, proof_nodes: 0, slips };
        match self.0 {
            1 => human(2, 90),
            2 => human(2, 70),
            3 => human(3, 52),
            4 => human(3, 38),
            5 => human(4, 26),
            6 => human(5, 15),
            7 => human(6, 9),
            8 => human(7, 4),
            9 => Style { sight: None, nodes: 200_000, proof_nodes: 100_000, slips: 0 },
            _ => Style { sight: None, nodes: 1_000_000, proof_nodes: 1_600_000, slips: 0 },
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Level, ReadError> {
        text.trim()
            .parse()
            .ok()
            .and_then(Level::new)
            .ok_or_else(|| message!("no-level", text = quoted(text)).into())
    }
}

/// A player of any game, at one [`Level`].
///
/// Low levels see only a few plies, and often settle for a lesser move. No level passes up a win
/// that it sees or walks into a loss that it sees, and all see two plies. Level 10 plays perfectly
/// wherever it can solve the position.
///
/// The level, the seed and the position fix the move.
///
/// ```
/// use plyward::games::ConnectFour;
/// use plyward::{Game, Level, Opponent};
///
/// let game = ConnectFour::standard();
/// let position = [0, 6, 0, 6, 0].iter().fold(game.start(), |p, column| game.play(&p, column));
/// let beginner = Opponent::new(game, Level::new(1).unwrap()).seed(7);
/// assert_eq!(beginner.choose(&position)?, Some(0));
/// # Ok::<(), plyward::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Opponent<G: Game> {
    game: Arc<G>,
    level: Level,
    seed: u64,
    memory: usize,
    cancel: CancelToken,
    weights: Option<Arc<Weights>>,
    own_book: bool,
}

impl<G: Game> Opponent<G> {
    /// An opponent with seed 0.
    pub fn new(game: G, level: Level) -> Opponent<G> {
        Opponent::sharing(Arc::new(game), level)
    }

    /// Like [`new`](Opponent::new), for rules that others hold too.
    pub fn sharing(game: Arc<G>, level: Level) -> Opponent<G> {
        Opponent {
            game,
            level,
            seed: 0,
            memory: MEMORY,
            cancel: CancelToken::new(),
            weights: None,
            own_book: false,
        }
    }

    /// Decides its slips, and its choice among equal moves.
    pub fn seed(self, seed: u64) -> Opponent<G> {
        Opponent { seed, ..self }
    }

    /// Keeps it within fewer bytes than its usual 64 MB, which may change the top levels' moves.
    pub fn memory(self, bytes: usize) -> Opponent<G> {
        Opponent { memory: bytes.min(MEMORY), ..self }
    }

    /// See [`Solver::weights`].
    pub fn weights(self, weights: impl Into<Arc<Weights>>) -> Result<Opponent<G>, Error> {
        let weights = weights.into();
        weights.check(&*self.game)?;
        Ok(Opponent { weights: Some(weights), ..self })
    }

    /// Lets levels 9 and 10 use the [game's own book](Game::book).
    pub fn own_book(self, own_book: bool) -> Opponent<G> {
        Opponent { own_book, ..self }
    }

    /// Makes it answer at once, with a legal move, when the token is cancelled.
    pub fn cancel(self, token: &CancelToken) -> Opponent<G> {
        Opponent { cancel: token.clone(), ..self }
    }

    /// The move that it plays, or `None` if the game is over.
    pub fn choose(&self, position: &G::Position) -> Result<Option<G::Move>, Error> {
        let turn = Turn {
            style: self.level.style(),
            position_bytes: size_of::<G::Position>() as u64,
            seed: FxBuildHasher.hash_one((self.seed, position)),
            memory: self.memory,
            request: Request::new().cancel(&self.cancel),
            own_book: self.own_book,
        };
        // A warm table or a second thread would change what a node budget reaches.
        let solver = Solver::sharing(self.game.clone()).memory(self.memory);
        solver.trusting(self.weights.clone()).pick(position, |game| turn.choose(game))
    }
}

/// What decides one move of an [`Opponent`], apart from the position.
struct Turn {
    style: Style,
    position_bytes: u64,
    seed: u64,
    memory: usize,
    request: Request,
    own_book: bool,
}

impl Turn {
    fn choose(&self, game: &mut dyn Searches) -> Result<Option<Edge>, Error> {
        let legal = game.moves(ROOT)?;
        if legal.len() < 2 {
            return Ok(legal.last());
        }
        let Turn { style, position_bytes, .. } = self;
        let cost =
            (legal.len() as u64 * USUAL_BYTES).max(USUAL_BYTES.max(*position_bytes) * USUAL_MOVES);
        let scaled = |nodes: u64| nodes * USUAL_MOVES * USUAL_BYTES / cost;

        let Some(sight) = style.sight else {
            let request =
                self.request.clone().own_book(self.own_book).nodes(scaled(style.proof_nodes));
            let proof = run(game, self.memory, Goal::Solve, &request, None, None)?;
            if proof.is_exact() && proof.winner() != Some(Winner::Draw) {
                return Ok(proof.best);
            }
            // The table holds what that proved, and a choice never gives up a proven win.
            let request = self.request.clone().nodes(scaled(style.nodes)).move_only(true);
            let choice =
                run(game, self.memory, Goal::Choose { seed: self.seed }, &request, None, None)?;
            let is_surer = proof.bounds.low >= Score::DRAW
                && proof.bounds.low > choice.bounds.low
                && (proof.is_exact() || proof.bounds.low > Score::DRAW);
            return Ok(if is_surer { proof.best } else { choice.best });
        };
        let analysis = self.look_ahead(game, sight, scaled(style.nodes))?;
        let mut rng = Rng::with_seed(self.seed);
        Ok(pick(analysis.moves(), game.to_move(ROOT), style.slips, &mut rng).copied())
    }

    /// The deepest analysis that fits the budget whole, since only at its end does an analysis
    /// prove the wins and losses that it has seen. Two plies are seen at any cost.
    fn look_ahead(
        &self,
        game: &mut dyn Searches,
        sight: u32,
        mut nodes: u64,
    ) -> Result<Answer<Edge>, Error> {
        let mut analyze = |request| run(game, self.memory, Goal::Analyze, &request, None, None);
        let mut deepest = analyze(self.request.clone().depth(2))?;
        for depth in 3..=sight {
            nodes = nodes.saturating_sub(deepest.nodes());
            if deepest.stopped() != Some(Stop::Depth) || nodes < deepest.nodes() {
                break;
            }
            match analyze(self.request.clone().depth(depth).nodes(nodes))? {
                whole if matches!(whole.stopped(), None | Some(Stop::Depth)) => deepest = whole,
                _ => break,
            }
        }
        Ok(deepest)
    }
}

/// Takes one of the moves, which come best first. Slips go by rank, since every game has its own
/// scale of estimates.
fn pick<'a, M>(
    moves: &'a [MoveValue<M>],
    mover: Player,
    slips: u32,
    rng: &mut Rng,
) -> Option<&'a M> {
    let winner = |found: &MoveValue<M>| found.bounds().winner(mover);
    let loses = |found: &MoveValue<M>| winner(found) == Some(mover.other().into());
    let worth = |found: &MoveValue<M>| {
        let decided = winner(found).map(|_| found.bounds());
        (decided, found.estimate())
    };

    let best = moves.first()?;
    let mut choices: Vec<_> = if winner(best) == Some(Winner::from(mover)) || loses(best) {
        moves.iter().filter(|found| worth(found) == worth(best)).collect()
    } else {
        moves.iter().filter(|found| !loses(found)).collect()
    };
    choices.chunk_by_mut(|a, b| worth(a) == worth(b)).for_each(|equals| rng.shuffle(equals));
    let passed_over = std::iter::repeat_with(|| rng.u32(..100)).take_while(|&roll| roll < slips);
    Some(choices[passed_over.count() % choices.len()].played())
}
