//! `positions`: every position of a game, from the first known one to the last.

use plyward::any::{AnyPosition, AnySolver};
use plyward::{Board, Grid, GridKind, Language, Player, ReadOptions, Request};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::diagram;
use crate::refusal::Refusal;
use crate::service::Service;
use crate::verdict::Verdict;

/// The most moves that a query may play, or ask to see.
pub const MAX_MOVES: usize = 1000;

/// A game so far, ready to draw.
#[derive(Debug, Serialize)]
pub struct Positions {
    game: String,
    /// The earliest known position.
    position: String,
    played: Vec<String>,
    /// The whole game, as a file keeps it.
    transcript: String,
    /// One more than `played`.
    positions: Vec<Entry>,
    description: Value,
    /// Of the position at the ply that was asked for. Those of a whole game would take megabytes.
    diagram: Option<Value>,
    /// The same one ply earlier, to show what the last move changed.
    before: Option<Value>,
    /// What the position's text held besides, in words.
    passed_over: Vec<String>,
}

#[derive(Debug, Serialize)]
struct Entry {
    position: String,
    to_move: Option<&'static str>,
    winner: Option<&'static str>,
    legal: Vec<String>,
    board: Option<Value>,
    /// Once the game is over, its score as the first player sees it, and its result in words.
    value: Option<Box<RawValue>>,
    result: Option<String>,
}

pub(crate) fn replay(
    service: &Service,
    last: &AnyPosition,
    options: &ReadOptions,
    ply: Option<usize>,
    language: Language,
) -> Result<Positions, Refusal> {
    let (origin, played) = (last.origin(), last.history());
    if played.len() > MAX_MOVES {
        return Err(message!("game-too-long", most = MAX_MOVES).into());
    }
    let mut upright = ReadOptions::default();
    upright.rows_up = options.rows_up;
    let game = service.registry().find(last.game_name());
    let is_start = match game.map(|game| game.read("start", &upright)) {
        Ok(Err(_)) if last.diagram().is_none() => {
            return Err(message!("no-board", game = last.game_name()).into());
        }
        // An empty board that was drawn with labels of its own must keep them.
        Ok(Ok(start)) => start == origin && start.moves() == origin.moves(),
        _ => false,
    };
    let line = last.positions();
    let shown = ply.unwrap_or(usize::MAX).min(played.len());
    let drawn = |ply: usize| line[ply].diagram().as_ref().map(diagram::diagram);
    Ok(Positions {
        game: last.game_name().to_owned(),
        position: if is_start { "start".to_owned() } else { line[0].transcript() },
        positions: line
            .iter()
            .map(|position| entry(position, language))
            .collect::<Result<_, _>>()?,
        played,
        transcript: last.transcript(),
        description: diagram::description(&last.description(), language),
        diagram: drawn(shown),
        before: shown.checked_sub(1).and_then(drawn),
        passed_over: last.passed_over().iter().map(|note| note.word(language)).collect(),
    })
}

fn entry(position: &AnyPosition, language: Language) -> Result<Entry, Refusal> {
    let outcome = position.outcome();
    let end = outcome.map(|_| AnySolver::new().solve(position, &Request::new())).transpose()?;
    let value = end.as_ref().and_then(|end| end.value.as_ref());
    Ok(Entry {
        position: position.to_string(),
        to_move: outcome.is_none().then(|| position.to_move().name()),
        winner: outcome.map(|outcome| outcome.winner().name()),
        legal: position.moves(),
        board: match position.board() {
            Some(Board::Grid(cells)) => Some(grid(&cells)),
            Some(Board::Pits(pits)) => {
                Some(json!({"kind": "pits", "pits": pits.pits, "stores": pits.stores}))
            }
            _ => None,
        },
        value: value.and_then(|value| RawValue::from_string(value.to_string()).ok()),
        result: end.map(|end| Verdict::new(position, &end, false).headline().word(language)),
    })
}

fn grid(grid: &Grid) -> Value {
    let kind = match grid.kind {
        GridKind::Drop => "drop",
        GridKind::Discs => "discs",
        _ => "marks",
    };
    let mark = |cell: &Option<Player>| match cell {
        Some(Player::First) => '1',
        Some(Player::Second) => '2',
        None => '.',
    };
    let rows = grid.cells.chunks(grid.width.max(1)).map(|row| row.iter().map(mark).collect());
    json!({"kind": kind, "rows": rows.collect::<Vec<String>>()})
}
