//! An answer in text, with the fields of the command's JSON.

use std::sync::Arc;

use super::job::Goal;
use crate::{Answer, Bounds, Estimate, Number, Player, Score, Stop, Winner};

/// What is known about a position, in the game's notation.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The game's name.
    pub game: String,
    /// The position. Reports share the text, since that of a tree can be huge.
    pub position: Arc<str>,
    /// Whose turn it is, or `None` once the game is over.
    pub to_move: Option<Player>,
    /// Whether `value` and `score` are proven rather than estimated.
    pub exact: bool,
    /// Whether the proven result is a bare win or loss, whose `value` of ±1 is no margin.
    pub is_bare: bool,
    /// The result as the first player sees it.
    pub value: Option<Number>,
    /// The result as the player to move sees it.
    pub score: Option<Number>,
    /// The proven lower and upper limits of `value`.
    pub bounds: [Option<Number>; 2],
    /// Who wins, where that is proven.
    pub winner: Option<Winner>,
    /// The best move found.
    pub best: Option<String>,
    /// Best play.
    pub line: Option<Vec<String>>,
    /// How many moves remain under best play, where that is proven.
    pub plies: Option<u32>,
    /// After analysis, every legal move, best first.
    pub moves: Option<Vec<MoveReport>>,
    /// How many plies ahead the estimates look.
    pub depth: Option<u32>,
    /// The limit that struck.
    pub stopped: Option<Stop>,
    /// How many positions were searched.
    pub nodes: u64,
    /// How many of them went into the move and the line, once the value was known.
    pub line_nodes: u64,
    /// How long the search took.
    pub seconds: f64,
    /// Whether it answers which move to play.
    pub is_choice: bool,
    /// Whether a stored answer was used; `"book"` in JSON.
    pub is_from_book: bool,
    /// While a solve runs, a rough guess at how much of the proof under way is done, from 0 to 1.
    pub progress: Option<f64>,
}

/// What analysis found for one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveReport {
    /// The move; `"move"` in JSON.
    pub name: String,
    /// Whether `value` and `score` are proven rather than estimated.
    pub exact: bool,
    /// Whether the proven result is a bare win or loss, whose `value` of ±1 is no margin.
    pub is_bare: bool,
    /// The result after the move, as the first player sees it.
    pub value: Option<Number>,
    /// The same, as the player who makes the move sees it.
    pub score: Option<Number>,
    /// The proven lower and upper limits of `value`.
    pub bounds: [Option<Number>; 2],
    /// Who wins after the move, where that is proven.
    pub winner: Option<Winner>,
    /// How many moves remain, this one included, where that is proven.
    pub plies: Option<u32>,
    /// The move and the expected play after it.
    pub line: Vec<String>,
}

/// What a report is about.
pub(super) struct Subject<'a> {
    pub game: &'a str,
    pub position: Arc<str>,
    pub mover: Player,
    pub is_weak: bool,
    pub write_margin: &'a dyn Fn(i32) -> Number,
}

impl Subject<'_> {
    /// `value`, `score` and `bounds`, from bounds on the value and an estimate of the score.
    fn numbers(
        &self,
        bounds: Bounds,
        estimate: Option<Estimate>,
    ) -> (Option<Number>, Option<Number>, [Option<Number>; 2]) {
        let write = |points: i32, is_margin: bool| match is_margin && !self.is_weak {
            true => (self.write_margin)(points),
            false => Number::from(points),
        };
        let exact = bounds.exact().map(|score| write(score.points(), score.is_margin()));
        let value = exact.or(estimate.map(|guess| self.mover.view(guess).into()));
        let score = value.clone().map(|value| self.mover.view(value));
        // A margin may stand for any number of its sign, and a bare win is 1 beside it.
        let is_margin = |end: Option<Score>| end.is_some_and(Score::is_margin);
        let only_margins = is_margin(bounds.low()) && is_margin(bounds.high());
        let ends = [(bounds.low(), 1.0), (bounds.high(), -1.0)];
        let limits = std::array::from_fn(|side| {
            let (points, (end, inwards)) = (bounds.points()[side]?, ends[side]);
            let number = write(points, is_margin(end));
            let passes_bare = !only_margins && number.to_f64() * inwards > 1.0;
            Some(if passes_bare { Number::from(inwards as i32) } else { number })
        });
        (value, score, limits)
    }
}

impl Report {
    /// `names` gives the names of a line of play from the position.
    pub(super) fn new<M>(
        subject: &Subject,
        answer: &Answer<M>,
        goal: Goal,
        names: &dyn Fn(&[M]) -> Vec<String>,
    ) -> Report {
        let name = |chosen| names(std::slice::from_ref(chosen)).concat();
        let moves = answer.moves().iter().map(|found| {
            let (value, score, bounds) =
                subject.numbers(subject.mover.view(found.bounds()), found.estimate());
            MoveReport {
                name: name(found.played()),
                exact: found.score().is_some(),
                is_bare: found.score().is_some_and(|score| !score.is_margin()),
                value,
                score,
                bounds,
                winner: found.bounds().winner(subject.mover),
                plies: found.plies(),
                line: names(found.line()),
            }
        });
        let (value, score, bounds) = subject.numbers(answer.bounds(), answer.estimate());
        Report {
            game: subject.game.to_owned(),
            position: subject.position.clone(),
            to_move: answer.to_move(),
            exact: answer.is_exact(),
            is_bare: answer.score().is_some_and(|score| !score.is_margin()),
            value,
            score,
            bounds,
            winner: answer.winner(),
            best: answer.best().map(name),
            line: answer.line().map(names),
            plies: answer.plies(),
            moves: (goal == Goal::Analyze).then(|| moves.collect()),
            depth: answer.depth(),
            stopped: answer.stopped(),
            nodes: answer.nodes(),
            line_nodes: answer.line_nodes(),
            seconds: 0.0,
            is_choice: goal == Goal::Choose,
            is_from_book: answer.is_from_book(),
            progress: answer.progress(),
        }
    }
}
