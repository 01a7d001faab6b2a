//! The JSON form of a review. Its field names are a promise to scripts.

use plyward::any::{MoveReview, Standing};
use plyward::{Number, Player, Stop, Winner};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::words::ReviewWords;
use super::{Reviewed, chart};

/// A number that keeps every digit.
type Digits = Box<RawValue>;

fn digits(number: &Number) -> Digits {
    RawValue::from_string(number.to_string()).expect("a number displays as JSON")
}

#[derive(Serialize)]
struct Game<'a> {
    game: &'a str,
    position: String,
    moves: Vec<Move<'a>>,
    turning_points: Vec<usize>,
    total_loss: Totals,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    book: bool,
    stopped: Option<&'static str>,
    nodes: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<ReviewWords>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chart: Option<Vec<Option<f64>>>,
}

#[derive(Serialize)]
struct Move<'a> {
    #[serde(rename = "move")]
    name: &'a str,
    player: &'static str,
    best: Option<&'a str>,
    loss: Option<Digits>,
    exact: bool,
    grade: &'static str,
    before: Known,
    after: Known,
}

#[derive(Serialize)]
struct Known {
    value: Option<Digits>,
    exact: bool,
    winner: Option<&'static str>,
}

#[derive(Serialize)]
struct Totals {
    first: Total,
    second: Total,
}

#[derive(Serialize)]
struct Total {
    proven: Digits,
    estimated: Digits,
}

impl<'a> From<&'a MoveReview> for Move<'a> {
    fn from(each: &'a MoveReview) -> Move<'a> {
        let known = |standing: &Standing| Known {
            value: standing.value.as_ref().map(digits),
            exact: standing.exact,
            winner: standing.winner.map(Winner::name),
        };
        Move {
            name: &each.name,
            player: each.player.name(),
            best: each.best.as_deref(),
            loss: each.loss.as_ref().map(digits),
            exact: each.exact,
            grade: each.grade.name(),
            before: known(&each.before),
            after: known(&each.after),
        }
    }
}

impl Serialize for Reviewed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let review = &self.review;
        let total = |player| Total {
            proven: digits(&review.total_loss(player, true)),
            estimated: digits(&review.total_loss(player, false)),
        };
        let turning = review.moves.iter().zip(1..).filter(|(each, _)| each.is_turning_point());
        Game {
            game: self.game.game_name(),
            position: self.game.transcript(),
            moves: review.moves.iter().map(Move::from).collect(),
            turning_points: turning.map(|(_, number)| number).collect(),
            total_loss: Totals { first: total(Player::First), second: total(Player::Second) },
            book: review.is_from_book,
            stopped: review.stopped.map(Stop::name),
            nodes: review.nodes,
            seconds: review.seconds,
            words: self.has_words.then(|| self.words()),
            chart: self.has_words.then(|| chart::heights(review)),
        }
        .serialize(serializer)
    }
}
