//! A position of a game whose type is known only at run time.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::job::{Job, Workshop};
use super::report::Report;
use super::stored::Stored;
use crate::alphabeta::{AlphaBeta, Found, Observer};
use crate::look::{Description, Diagram};
use crate::notation::Cells;
use crate::{
    Board, CancelToken, Error, Level, Message, Number, Outcome, Player, Progress, ReadError,
    Request, Training, Weights, Written,
};

/// A position together with its rules. It prints in the game's notation, and clones are cheap.
///
/// Two are equal if they are the same position of the same game, whatever moves led there.
#[derive(Clone)]
pub struct AnyPosition(pub(super) Arc<dyn Erased>);

impl AnyPosition {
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

    /// How many legal moves there are.
    pub fn move_count(&self) -> usize {
        self.0.move_count()
    }

    /// The position after the move at this place in [`moves`](AnyPosition::moves), from 0.
    pub fn play_nth(&self, place: usize) -> Option<AnyPosition> {
        self.0.play_nth(place)
    }

    /// The earliest known position of this game: the start, or a board that was read as such.
    pub fn origin(&self) -> AnyPosition {
        self.0.origin()
    }

    /// The names of the moves from [`origin`](AnyPosition::origin) to here.
    pub fn history(&self) -> Vec<String> {
        self.0.history()
    }

    /// Every position from [`origin`](AnyPosition::origin) to here.
    pub fn positions(&self) -> Vec<AnyPosition> {
        self.0.positions()
    }

    /// The game so far, in a form that [`AnyGame::read`](super::AnyGame::read) takes.
    pub fn transcript(&self) -> String {
        let labels = self.0.labels().map(|corners| format!(" labels {corners}"));
        self.0.write_moves().filter(|_| labels.is_none()).unwrap_or_else(|| {
            let (history, labels) = (self.history(), labels.unwrap_or_default());
            if history.is_empty() || !history.iter().all(|name| is_plain_word(name)) {
                return format!("{self}{labels}");
            }
            format!("{}{labels} moves {}", self.origin(), history.join(" "))
        })
    }

    /// A word for each part of the text that this position was read from, and that was not used.
    pub fn passed_over(&self) -> &[Message] {
        self.0.passed_over()
    }

    /// The same position, with the user's names for its cells and what their text held besides.
    pub(super) fn with_writing(
        self,
        cells: Option<Cells>,
        passed_over: Vec<Message>,
    ) -> AnyPosition {
        if cells.is_none() && passed_over.is_empty() {
            self
        } else {
            self.0.with_writing(cells, passed_over)
        }
    }

    /// A player's mark on a grid: `X` or `O`.
    pub fn symbol(&self, player: Player) -> char {
        self.0.symbol(player)
    }

    /// See [`Notation::read_margin`](crate::Notation::read_margin).
    pub fn read_margin(&self, text: &str) -> Result<i32, ReadError> {
        self.0.read_margin(text)
    }

    /// The positions after each of [`moves`](AnyPosition::moves).
    pub fn children(&self) -> Vec<AnyPosition> {
        self.0.children()
    }

    /// The position after the named move, or why that move cannot be played.
    pub fn play(&self, name: &str) -> Result<AnyPosition, ReadError> {
        self.0.play(name)
    }

    /// What the game and its players are called. Where O moved first, the sides are exchanged.
    pub fn description(&self) -> Description {
        self.0.description()
    }

    /// The position as something to draw and to click on, for games that have a board.
    pub fn diagram(&self) -> Option<Diagram> {
        self.0.diagram()
    }

    /// The position as a plain grid or two rows of pits, if it is one of those.
    pub fn board(&self) -> Option<Board> {
        self.0.board()
    }

    /// The name that the user gave this position.
    pub fn label(&self) -> Option<String> {
        self.0.label()
    }

    /// See [`Notation::written`](crate::Notation::written).
    pub fn written(&self) -> Option<Written<AnyPosition>> {
        self.0.written()
    }

    /// See [`Game::estimates_are_margins`](crate::Game::estimates_are_margins).
    pub fn estimates_are_margins(&self) -> bool {
        self.0.estimates_are_margins()
    }

    /// The number that a margin of this game stands for.
    pub fn write_margin(&self, margin: i32) -> Number {
        self.0.write_margin(margin)
    }

    /// See [`perft`](crate::perft).
    pub fn perft(&self, depth: u32, request: &Request) -> Result<u64, Error> {
        self.0.stored().perft(depth, request)
    }

    /// The name of the move that an [`Opponent`](crate::Opponent) plays, or `None` if the game is over.
    pub fn choose(
        &self,
        level: Level,
        seed: u64,
        cancel: &CancelToken,
    ) -> Result<Option<String>, Error> {
        self.0.choose(level, seed, cancel, &Workshop::default())
    }

    /// Learns an estimate for this position's game, from its start. See [`train`](crate::train).
    pub fn train(
        &self,
        training: &Training,
        mut watcher: impl FnMut(Progress),
    ) -> Result<Weights, Error> {
        self.0.stored().train(training, &mut watcher)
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

impl PartialEq for AnyPosition {
    fn eq(&self, other: &AnyPosition) -> bool {
        self.game_name() == other.game_name() && self.0.equals(&*other.0)
    }
}

impl Eq for AnyPosition {}

impl Hash for AnyPosition {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash_into(state);
    }
}

/// Whether a name can stand in a list of moves without quotes.
pub(super) fn is_plain_word(word: &str) -> bool {
    let fits = |character: char| character.is_alphanumeric() || "_-+.".contains(character);
    !word.is_empty() && word != "moves" && word.chars().all(fits)
}

pub(super) trait Erased: Any + Send + Sync {
    fn game_name(&self) -> &str;
    fn text(&self) -> Arc<str>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn hash_into(&self, state: &mut dyn Hasher);
    fn move_count(&self) -> usize;
    fn play_nth(&self, place: usize) -> Option<AnyPosition>;
    fn origin(&self) -> AnyPosition;
    fn history(&self) -> Vec<String>;
    fn positions(&self) -> Vec<AnyPosition>;
    fn write_moves(&self) -> Option<String>;
    fn with_writing(&self, cells: Option<Cells>, passed_over: Vec<Message>) -> AnyPosition;
    fn labels(&self) -> Option<String>;
    fn passed_over(&self) -> &[Message];
    fn symbol(&self, player: Player) -> char;
    fn read_margin(&self, text: &str) -> Result<i32, ReadError>;
    fn to_move(&self) -> Player;
    fn outcome(&self) -> Option<Outcome>;
    fn moves(&self) -> Vec<String>;
    fn children(&self) -> Vec<AnyPosition>;
    fn play(&self, name: &str) -> Result<AnyPosition, ReadError>;
    fn board(&self) -> Option<Board>;
    fn description(&self) -> Description;
    fn diagram(&self) -> Option<Diagram>;
    fn label(&self) -> Option<String>;
    fn written(&self) -> Option<Written<AnyPosition>>;
    fn estimates_are_margins(&self) -> bool;
    fn write_margin(&self, margin: i32) -> Number;
    fn alpha_beta(&self, search: &AlphaBeta, observer: &mut dyn Observer) -> Result<Found, Error>;
    fn choose(
        &self,
        level: Level,
        seed: u64,
        cancel: &CancelToken,
        workshop: &Workshop,
    ) -> Result<Option<String>, Error>;
    fn stored(&self) -> &dyn Stored;
    fn run(&self, workshop: &mut Workshop, job: Job<Report>) -> Result<Report, Error>;
}
