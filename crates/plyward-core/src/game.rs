//! The trait that every search is written against.

use std::cell::Cell;
use std::fmt::Debug;
use std::hash::Hash;

use crate::{Book, Bounds, Estimate, Features, Outcome, Player, Score, Zone};

/// The rules of a two-player, zero-sum game of perfect information.
///
/// Five methods are required. A player may move several times in a row, a pass is a move like any
/// other, and endless play is a draw.
///
/// The other methods are hooks that make the tuned search faster. Most are claims about the game,
/// and a false claim gives wrong answers, so test them with the game checker. Hooks speak from the
/// view of the player to move, and are asked only about unfinished positions.
///
/// ```
/// use plyward::{Game, Outcome, Player, Solver, Winner};
///
/// /// Take one to three stones; whoever takes the last one wins.
/// struct Subtraction;
///
/// impl Game for Subtraction {
///     type Position = (u32, Player);
///     type Move = u32;
///
///     fn start(&self) -> (u32, Player) {
///         (21, Player::First)
///     }
///     fn to_move(&self, &(_, player): &(u32, Player)) -> Player {
///         player
///     }
///     fn moves(&self, &(stones, _): &(u32, Player), moves: &mut Vec<u32>) {
///         moves.extend(1..=stones.min(3));
///     }
///     fn play(&self, &(stones, player): &(u32, Player), taken: &u32) -> (u32, Player) {
///         (stones - taken, player.other())
///     }
///     fn outcome(&self, &(stones, player): &(u32, Player)) -> Option<Outcome> {
///         (stones == 0).then(|| Outcome::Win(player.other()))
///     }
/// }
///
/// let answer = Solver::new(Subtraction).solve(&Subtraction.start())?;
/// assert_eq!((answer.winner(), answer.best()), (Some(Winner::First), Some(&1)));
/// # Ok::<(), plyward::Error>(())
/// ```
#[expect(unused_variables, reason = "the defaults of the hooks ignore their arguments")]
pub trait Game: Sync {
    /// Everything that decides how the game goes on, including whose turn it is.
    type Position: Clone + Eq + Hash + Debug + Send + Sync;
    /// One move.
    type Move: Clone + Eq + Hash + Debug + Send + Sync;

    /// The position in which the game begins.
    fn start(&self) -> Self::Position;

    /// Whose turn it is; in a finished game, whose turn it would be.
    fn to_move(&self, position: &Self::Position) -> Player;

    /// Appends the legal moves of an unfinished position. Among equally good moves, the first in
    /// this order is reported as best.
    fn moves(&self, position: &Self::Position, moves: &mut Vec<Self::Move>);

    /// The position after a legal move.
    fn play(&self, position: &Self::Position, chosen: &Self::Move) -> Self::Position;

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self, position: &Self::Position) -> Option<Outcome>;

    /// Whether a position can come back. Saying `false` saves a check at every node.
    #[inline]
    fn can_repeat(&self) -> bool {
        true
    }

    /// Whether all reachable positions fit in memory. If so, retrograde analysis takes the place
    /// of the tuned search, and needs only linear time.
    #[inline]
    fn is_enumerable(&self) -> bool {
        false
    }

    /// Promises that every game ends in a draw or a margin no larger than this, never a bare win.
    #[inline]
    fn max_margin(&self) -> Option<i32> {
        None
    }

    /// How many bits [`key`](Game::key) uses, at most 128. With `None` the table keeps whole
    /// positions.
    #[inline]
    fn key_bits(&self) -> Option<u32> {
        None
    }

    /// An exact key, used when [`key_bits`](Game::key_bits) is set. Positions may share a key only
    /// if they have the same score for the player to move, [`banked`](Game::banked) points aside.
    /// Giving mirror images one key is how a game declares its symmetry.
    #[inline]
    fn key(&self, position: &Self::Position) -> u128 {
        DEFAULT_KEY_RAN.set(true);
        0
    }

    /// The lead that the mover has already secured and that the key leaves out. Only for games
    /// that have a [`max_margin`](Game::max_margin) and cannot repeat.
    #[inline]
    fn banked(&self, position: &Self::Position) -> i32 {
        0
    }

    /// What is proven about the mover's score without a search.
    ///
    /// The search wants to know whether the score reaches `target`, so a proof that could not
    /// settle that may be skipped. The bounds must be true whatever the target.
    #[inline]
    fn bounds(&self, position: &Self::Position, target: Score) -> Bounds {
        Bounds::UNKNOWN
    }

    /// The moves worth searching, with priorities. At least one best move must be among them.
    #[inline]
    fn candidates(&self, position: &Self::Position, candidates: &mut Candidates<Self::Move>) {
        candidates.push_all(self, position);
    }

    /// More priority for the candidate that leads to `child`. It is asked only when the order
    /// still matters, and it can use whatever `play` has already worked out.
    #[inline]
    fn priority_after(&self, position: &Self::Position, child: &Self::Position) -> i32 {
        0
    }

    /// A move that is certain to be best and is cheap to see, such as the only way to block. The
    /// search tries no other, and where positions cannot repeat it spends no node on it.
    #[inline]
    fn forced_move(&self, position: &Self::Position) -> Option<Self::Move> {
        None
    }

    /// For the search for deep wins: the moves that matter, and the cells on which that rests. See
    /// [`Zone`]. Where the game leaves it untouched, the candidates are searched.
    #[inline]
    fn zone(&self, position: &Self::Position, zone: &mut Zone) {}

    /// The move that claims a cell that [`zone`](Game::zone) has offered.
    #[inline]
    fn move_onto(&self, position: &Self::Position, cell: u16) -> Option<Self::Move> {
        None
    }

    /// Roughly how large the search below a position is. Only speed depends on it.
    #[inline]
    fn effort(&self, position: &Self::Position) -> Effort {
        Effort::Large
    }

    /// A guess at the mover's score. It orders moves and stands in at the horizon of a limited
    /// search, and never affects an exact value.
    #[inline]
    fn estimate(&self, position: &Self::Position) -> Estimate {
        Estimate::EVEN
    }

    /// Moves that may upset the estimate at once, such as captures. The playing search follows
    /// them past its horizon.
    #[inline]
    fn noisy_moves(&self, position: &Self::Position, moves: &mut Vec<Self::Move>) {}

    /// Lists what is true of a position, such as which piece stands on which cell, so that
    /// [`train`](crate::train) can learn an estimate from it.
    #[inline]
    fn features(&self, position: &Self::Position, features: &mut Features) {}

    /// Appends the position's reflections and rotations. Training learns from them all, and analysis
    /// gives mirrored moves one estimate. No exact value rests on them.
    #[inline]
    fn mirrors(&self, position: &Self::Position, images: &mut Vec<Self::Position>) {}

    /// The first player's margin on the scale of estimates. Only a game whose margins stand for
    /// other numbers, such as the ranks of decimals, needs to say.
    #[inline]
    fn margin_as_estimate(&self, margin: i32) -> Estimate {
        Estimate::from_hundredths(margin.saturating_mul(100))
    }

    /// Whether an estimate and a margin are the same kind of number, as in a textbook's tree. If
    /// not, a search with a horizon prefers any won ending to any estimate.
    #[inline]
    fn estimates_are_margins(&self) -> bool {
        false
    }

    /// With `Some(n)`, each candidate's priority gains its estimate, in hundredths, and the search
    /// looks `n` plies beyond it for the move with the smallest proof. That pays far from the end of
    /// a game that has a good estimate. An even `n` does best.
    #[inline]
    fn lookahead(&self, position: &Self::Position) -> Option<u32> {
        None
    }

    /// The game's own opening book, for requests that [ask for it](crate::Request::own_book).
    fn book(&self) -> Option<&Book> {
        None
    }

    /// How many plies are left when the mover's exact margin is known, if the margin tells.
    #[inline]
    fn plies_left(&self, position: &Self::Position, margin: i32) -> Option<u32> {
        None
    }
}

thread_local! {
    /// Any number can be a true key, so the default cannot give itself away by what it returns.
    static DEFAULT_KEY_RAN: Cell<bool> = const { Cell::new(false) };
}

/// Whether the game has `key_bits` and no `key`. The position must be unfinished.
pub(crate) fn lacks_key<G: Game>(game: &G, position: &G::Position) -> bool {
    game.key_bits().is_some() && {
        DEFAULT_KEY_RAN.set(false);
        game.key(position);
        DEFAULT_KEY_RAN.get()
    }
}

/// How large the search below a position is, which decides how much bookkeeping it deserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// A handful of nodes, or nothing that could be met twice: no table, and moves are played only
    /// when their turn comes.
    Tiny,
    /// Up to some hundreds of nodes: a table that fits in the thread's cache.
    Small,
    /// Anything more: the main table, and threads divide the moves.
    Large,
    /// Between the last two, up to some thousands of nodes. It counts as `Small` where threads
    /// share a short job, which spares them each other's cache lines, and otherwise as `Large`.
    Medium,
}

impl Effort {
    /// Whether one thread keeps the position in the main table.
    #[inline(always)]
    pub(crate) fn is_notable(self) -> bool {
        matches!(self, Effort::Medium | Effort::Large)
    }
}

/// The list that [`Game::candidates`] fills.
#[derive(Debug)]
pub struct Candidates<M> {
    pub(crate) ranked: Vec<(M, i32)>,
    legal: Vec<M>,
    /// Whether every legal move is known to be there.
    pub(crate) is_complete: bool,
}

impl<M> Candidates<M> {
    pub(crate) fn new() -> Self {
        Candidates { ranked: Vec::new(), legal: Vec::new(), is_complete: false }
    }

    /// Adds a move. Higher priorities are searched first, equal ones in the order given.
    #[inline(always)]
    pub fn push(&mut self, candidate: M, priority: i32) {
        self.ranked.push((candidate, priority));
    }

    /// Adds every legal move, in the game's own order.
    #[inline]
    pub fn push_all<G: Game<Move = M> + ?Sized>(&mut self, game: &G, position: &G::Position) {
        self.is_complete = true;
        game.moves(position, &mut self.legal);
        self.ranked.extend(self.legal.drain(..).map(|legal| (legal, 0)));
    }

    /// Replaces the contents with the candidates of a position.
    #[inline(always)]
    pub(crate) fn fill<G: Game<Move = M>>(&mut self, game: &G, position: &G::Position) {
        self.ranked.clear();
        game.candidates(position, self);
    }

    /// Like [`fill`](Candidates::fill), but a forced move stands alone.
    pub(crate) fn fill_or_force<G: Game<Move = M>>(&mut self, game: &G, position: &G::Position) {
        self.is_complete = false;
        match game.forced_move(position) {
            Some(forced) => self.fill_from(|moves| moves.push(forced)),
            None => self.fill(game, position),
        }
    }

    /// Replaces the contents with moves of equal priority.
    #[inline]
    pub(crate) fn fill_from(&mut self, list: impl FnOnce(&mut Vec<M>)) {
        list(&mut self.legal);
        self.ranked.clear();
        self.ranked.extend(self.legal.drain(..).map(|legal| (legal, 0)));
    }
}

/// The legal moves of a position: none once the game is over.
#[inline(never)]
pub fn legal_moves<G: Game + ?Sized>(game: &G, position: &G::Position) -> Vec<G::Move> {
    let mut moves = Vec::new();
    if game.outcome(position).is_none() {
        game.moves(position, &mut moves);
    }
    moves
}
