//! A game's description and a position's diagram, worded, as JSON.

use plyward::look::{Cell, Description, Diagram, Gesture, Ground, Scoring, Shape, Side};
use plyward::{Language, Player};
use serde_json::{Value, json};

pub(crate) fn description(description: &Description, language: Language) -> Value {
    let side = |side: &Side| {
        let shape = match side.shape {
            Shape::Cross => "cross",
            Shape::Ring => "ring",
            _ => "disc",
        };
        json!({"name": side.name.word(language), "colour": side.colour.to_string(), "shape": shape})
    };
    json!({
        "title": description.title.word(language),
        "sides": description.sides.each_ref().map(side),
        "scoring": scoring(description),
    })
}

pub(crate) fn scoring(description: &Description) -> &'static str {
    match description.scoring {
        Scoring::Distance | Scoring::Winner => "distance",
        Scoring::Value => "value",
        _ => "lead",
    }
}

pub(crate) fn diagram(diagram: &Diagram) -> Value {
    let ground = match diagram.ground {
        Ground::Felt => "felt",
        Ground::Checkered => "checkered",
        Ground::Lines => "lines",
        Ground::Rack => "rack",
        Ground::Hexagons => "hexagons",
        Ground::Pits => "pits",
        _ => "plain",
    };
    let moves = diagram.moves.iter().filter_map(|(name, gesture)| match *gesture {
        Gesture::Onto(to) => Some(json!({"move": name, "from": null, "to": to})),
        Gesture::FromTo(from, to) => Some(json!({"move": name, "from": from, "to": to})),
        _ => None,
    });
    json!({
        "ground": ground,
        "width": diagram.width,
        "height": diagram.height,
        "columns": diagram.columns,
        "rows": diagram.rows,
        "tally": diagram.tally,
        "joins_top": diagram.joins_top.map(Player::name),
        "cells": diagram.cells.iter().map(cell).collect::<Value>(),
        "moves": moves.collect::<Value>(),
    })
}

fn cell(cell: &Cell) -> Value {
    let piece = cell.piece.as_ref();
    json!({
        "name": cell.name,
        "column": cell.column,
        "row": cell.row,
        "span": cell.span,
        "piece": piece.map(|piece| json!({"owner": piece.owner.map(Player::name), "glyph": piece.glyph})),
        "count": cell.count,
        "owner": cell.owner.map(Player::name),
        "marked": cell.marked,
    })
}
