//! The part of a report that is put into words, from a search or from JSON that was stored.

use plyward::any::{MoveReport, Report};
use plyward::{Number, Player, Stop, Winner};
use serde::Deserialize;
use serde_json::value::RawValue;

/// What is known of a position, or of the position after a move.
pub struct Standing {
    pub exact: bool,
    pub value: Option<Number>,
    pub score: Option<Number>,
    pub bounds: [Option<Number>; 2],
    pub winner: Option<Winner>,
    pub plies: Option<u32>,
    pub line: Vec<String>,
    /// Whether its 1 or -1 may stand for a win that has no margin.
    pub bare: bool,
}

pub struct Findings {
    pub standing: Standing,
    pub to_move: Option<Player>,
    pub best: Option<String>,
    pub moves: Option<Vec<(String, Standing)>>,
    pub depth: Option<u32>,
    pub stopped: Option<Stop>,
    pub is_from_book: bool,
    pub nodes: u64,
    pub seconds: f64,
}

const PLAYERS: [Player; 2] = [Player::First, Player::Second];

impl From<&MoveReport> for Standing {
    fn from(report: &MoveReport) -> Standing {
        let MoveReport { exact, value, score, bounds, winner, plies, line, .. } = report.clone();
        Standing { exact, value, score, bounds, winner, plies, line, bare: report.is_bare }
    }
}

impl From<&Report> for Findings {
    fn from(report: &Report) -> Findings {
        let named = |found: &MoveReport| (found.name.clone(), found.into());
        Findings {
            standing: Standing {
                exact: report.exact,
                value: report.value.clone(),
                score: report.score.clone(),
                bounds: report.bounds.clone(),
                winner: report.winner,
                plies: report.plies,
                line: report.line.clone().unwrap_or_default(),
                bare: report.is_bare,
            },
            to_move: report.to_move,
            best: report.best.clone(),
            moves: report.moves.as_ref().map(|moves| moves.iter().map(named).collect()),
            depth: report.depth,
            stopped: report.stopped,
            is_from_book: report.is_from_book,
            nodes: report.nodes,
            seconds: report.seconds,
        }
    }
}

/// The JSON of a report or of one of its moves. Numbers stay text, so that decimals stay exact.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Stored {
    #[serde(rename = "move")]
    name: String,
    exact: bool,
    value: Option<Box<RawValue>>,
    fraction: Option<String>,
    score: Option<Box<RawValue>>,
    bounds: [Option<Box<RawValue>>; 2],
    winner: Option<String>,
    plies: Option<u32>,
    bare: bool,
    book: bool,
    line: Option<Vec<String>>,
    to_move: Option<String>,
    best: Option<String>,
    moves: Option<Vec<Stored>>,
    depth: Option<u32>,
    stopped: Option<String>,
    nodes: u64,
    seconds: f64,
}

impl Stored {
    fn standing(&self) -> Standing {
        // Where `value` is rounded, so are the score and the bounds that equal it.
        let whole = self.fraction.as_ref().and_then(|text| Number::read_whole(text).ok());
        let number = |text: &Option<Box<RawValue>>| {
            let text = text.as_ref()?.get();
            let mut unrounded = whole.iter().flat_map(|whole| [whole.clone(), -whole.clone()]);
            unrounded.find(|whole| whole.to_string() == text).or_else(|| text.parse().ok())
        };
        let winners = [Player::First.into(), Player::Second.into(), Winner::Draw];
        Standing {
            exact: self.exact,
            value: number(&self.value),
            score: number(&self.score),
            bounds: self.bounds.each_ref().map(number),
            winner: named(&self.winner, winners, Winner::name),
            plies: self.plies,
            line: self.line.clone().unwrap_or_default(),
            bare: self.bare,
        }
    }
}

impl From<Stored> for Findings {
    fn from(stored: Stored) -> Findings {
        let stops = [Stop::Time, Stop::Nodes, Stop::Depth, Stop::Cancelled];
        let each = |found: &Stored| (found.name.clone(), found.standing());
        Findings {
            standing: stored.standing(),
            to_move: named(&stored.to_move, PLAYERS, Player::name),
            moves: stored.moves.map(|moves| moves.iter().map(each).collect()),
            best: stored.best,
            depth: stored.depth,
            stopped: named(&stored.stopped, stops, Stop::name),
            is_from_book: stored.book,
            nodes: stored.nodes,
            seconds: stored.seconds,
        }
    }
}

fn named<T: Copy, const N: usize>(
    word: &Option<String>,
    values: [T; N],
    name: fn(T) -> &'static str,
) -> Option<T> {
    values.into_iter().find(|&value| word.as_deref() == Some(name(value)))
}
