//! A game as the page draws it: every position from the first known one to the last.

use plyward::any::{AnyGame, AnyPosition};
use plyward::{Board, Grid, GridKind, Player, ReadOptions};
use serde_json::{Value, json};

use crate::question::MAX_MOVES;
use crate::refusal::Refusal;

pub fn describe(game: &AnyGame, last: &AnyPosition) -> Result<Value, Refusal> {
    let (mut position, played) = (last.origin(), last.history());
    if played.len() > MAX_MOVES {
        return Err(Refusal::bad(format!("a game may have at most {MAX_MOVES} moves")));
    }
    let is_start = game.read("start", &ReadOptions::default()).is_ok_and(|start| start == position);
    let origin = if is_start { "start".to_owned() } else { position.to_string() };
    let mut positions = vec![describe_one(&position)?];
    for name in &played {
        position = position.play(name).map_err(Refusal::bad)?;
        positions.push(describe_one(&position)?);
    }
    Ok(json!({ "game": game.name(), "position": origin, "played": played, "positions": positions }))
}

fn describe_one(position: &AnyPosition) -> Result<Value, Refusal> {
    let board = match position.board() {
        Some(Board::Grid(grid)) => describe_grid(&grid),
        Some(Board::Pits(pits)) => {
            json!({ "kind": "pits", "pits": pits.pits, "stores": pits.stores })
        }
        _ => return Err(Refusal::bad(format!("{} has no board to draw", position.game_name()))),
    };
    let outcome = position.outcome();
    Ok(json!({
        "position": position.to_string(),
        "to_move": outcome.is_none().then(|| position.to_move().name()),
        "winner": outcome.map(|outcome| outcome.winner().name()),
        "legal": position.moves(),
        "board": board,
    }))
}

fn describe_grid(grid: &Grid) -> Value {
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
    let rows: Vec<String> =
        grid.cells.chunks(grid.width).map(|row| row.iter().map(mark).collect()).collect();
    json!({ "kind": kind, "rows": rows })
}
