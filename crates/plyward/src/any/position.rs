//! A position of a game whose type is known only at run time.

use std::fmt;
use std::sync::Arc;

use super::Report;
use super::solver::{AnySolver, Job};
use crate::alphabeta::{AlphaBeta, Found, Observer};
use crate::game::legal_moves;
use crate::{
    Board, CancelToken, Error, Level, Notation, Number, Opponent, Outcome, Player, ReadError,
    Request,
};

/// A position together with its rules. It prints in the game's notation, and clones are cheap.
#[derive(Clone)]
pub struct AnyPosition(pub(super) Arc<dyn Erased>);

impl AnyPosition {
    /// Wraps a position. An [`AnySolver`] keeps its table while positions share one `game`.
    pub fn new<G: Notation + Send + 'static>(
        name: Arc<str>,
        game: Arc<G>,
        position: G::Position,
    ) -> AnyPosition {
        AnyPosition(Arc::new(Typed { name, game, position }))
    }

    /// The name of the game.
    pub fn game_name(&self) -> &str {
        self.0.game_name()
    }

    /// Whose turn it is; in a finished game, whose turn it would be.
    pub fn to_move(&self) -> Player {
        self.0.to_move()
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    /// The names of the legal moves, in the game's own order.
    pub fn moves(&self) -> Vec<String> {
        self.0.moves()
    }

    /// The positions after each of [`moves`](AnyPosition::moves).
    pub fn children(&self) -> Vec<AnyPosition> {
        self.0.children()
    }

    /// The position after the named move, or why that move cannot be played.
    pub fn play(&self, name: &str) -> Result<AnyPosition, ReadError> {
        self.0.play(name)
    }

    /// The position as a picture, for games that have a board.
    pub fn board(&self) -> Option<Board> {
        self.0.board()
    }

    /// The name that the user gave this position.
    pub fn label(&self) -> Option<String> {
        self.0.label()
    }

    /// The number that a margin of this game stands for.
    pub fn write_margin(&self, margin: i32) -> Number {
        self.0.write_margin(margin)
    }

    /// See [`perft`](crate::perft).
    pub fn perft(&self, depth: u32, request: &Request) -> Result<u64, Error> {
        self.0.perft(depth, request)
    }

    /// The name of the move that an [`Opponent`] plays, or `None` if the game is over.
    pub fn choose(
        &self,
        level: Level,
        seed: u64,
        cancel: &CancelToken,
    ) -> Result<Option<String>, Error> {
        self.0.choose(level, seed, cancel)
    }

    /// See [`AlphaBeta::search`].
    pub fn alpha_beta(
        &self,
        search: &AlphaBeta,
        observer: &mut dyn Observer,
    ) -> Result<Found, Error> {
        self.0.alpha_beta(search, observer)
    }
}

impl fmt::Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text())
    }
}

impl fmt::Debug for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {self}", self.game_name())
    }
}

pub(super) trait Erased: Send + Sync {
    fn game_name(&self) -> &str;
    fn text(&self) -> String;
    fn to_move(&self) -> Player;
    fn outcome(&self) -> Option<Outcome>;
    fn moves(&self) -> Vec<String>;
    fn children(&self) -> Vec<AnyPosition>;
    fn play(&self, name: &str) -> Result<AnyPosition, ReadError>;
    fn board(&self) -> Option<Board>;
    fn label(&self) -> Option<String>;
    fn write_margin(&self, margin: i32) -> Number;
    fn perft(&self, depth: u32, request: &Request) -> Result<u64, Error>;
    fn alpha_beta(&self, search: &AlphaBeta, observer: &mut dyn Observer) -> Result<Found, Error>;
    fn choose(
        &self,
        level: Level,
        seed: u64,
        cancel: &CancelToken,
    ) -> Result<Option<String>, Error>;
    fn run(&self, solver: &mut AnySolver, job: Job) -> Result<Report, Error>;
}

pub(super) struct Typed<G: Notation> {
    pub name: Arc<str>,
    pub game: Arc<G>,
    pub position: G::Position,
}

impl<G: Notation + Send + 'static> Typed<G> {
    fn after(&self, chosen: &G::Move) -> AnyPosition {
        AnyPosition::new(
            self.name.clone(),
            self.game.clone(),
            self.game.play(&self.position, chosen),
        )
    }
}

impl<G: Notation + Send + 'static> Erased for Typed<G> {
    fn game_name(&self) -> &str {
        &self.name
    }

    fn text(&self) -> String {
        self.game.write_position(&self.position)
    }

    fn to_move(&self) -> Player {
        self.game.to_move(&self.position)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome(&self.position)
    }

    fn moves(&self) -> Vec<String> {
        let moves = legal_moves(&*self.game, &self.position);
        moves.iter().map(|legal| self.game.write_move(&self.position, legal)).collect()
    }

    fn children(&self) -> Vec<AnyPosition> {
        legal_moves(&*self.game, &self.position).iter().map(|legal| self.after(legal)).collect()
    }

    fn play(&self, name: &str) -> Result<AnyPosition, ReadError> {
        Ok(self.after(&self.game.read_move(&self.position, name)?))
    }

    fn board(&self) -> Option<Board> {
        self.game.board(&self.position)
    }

    fn label(&self) -> Option<String> {
        self.game.label(&self.position)
    }

    fn write_margin(&self, margin: i32) -> Number {
        self.game.write_margin(margin)
    }

    fn perft(&self, depth: u32, request: &Request) -> Result<u64, Error> {
        crate::perft(&*self.game, &self.position, depth, request)
    }

    fn alpha_beta(&self, search: &AlphaBeta, observer: &mut dyn Observer) -> Result<Found, Error> {
        search.search(&*self.game, &self.position, observer)
    }

    fn choose(
        &self,
        level: Level,
        seed: u64,
        cancel: &CancelToken,
    ) -> Result<Option<String>, Error> {
        let opponent = Opponent::sharing(self.game.clone(), level).seed(seed).cancel(cancel);
        let chosen = opponent.choose(&self.position)?;
        Ok(chosen.map(|chosen| self.game.write_move(&self.position, &chosen)))
    }

    fn run(&self, solver: &mut AnySolver, job: Job) -> Result<Report, Error> {
        solver.run(self, job)
    }
}
