//! Python's `Description` and `Diagram` as the library's.

use std::collections::HashMap;

use plyward::look::{Colour, Description, Diagram, Gesture, Ground, Piece, Scoring, Shape, Side};
use plyward::{Board, Language, Message, Pits, Player};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::value_error;

type Value<'py> = Bound<'py, PyAny>;

pub struct Described(pub Description);

impl FromPyObject<'_, '_> for Described {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Described> {
        let pair = |name| given.getattr(name)?.extract::<Option<[Value; 2]>>();
        let (players, colours, shapes) = (pair("players")?, pair("colours")?, pair("shapes")?);
        let mut sides = Side::first_and_second();
        for (index, side) in sides.iter_mut().enumerate() {
            if let Some(players) = &players {
                side.name = words(&players[index])?;
            }
            if let Some(colours) = &colours {
                side.colour = colour(colours[index].extract()?)?;
            }
            if let Some(shapes) = &shapes {
                let known = [("disc", Shape::Disc), ("cross", Shape::Cross), ("ring", Shape::Ring)];
                side.shape = one_of("a shape", &shapes[index], known)?;
            }
        }
        let mut description = Description::new(words(&given.getattr("title")?)?)
            .rules(words(&given.getattr("rules")?)?)
            .scoring(scoring(&given.getattr("scoring")?)?, "")
            .sides(sides);
        for (title, position) in given.getattr("examples")?.cast::<PyDict>()? {
            description = description.example(words(&title)?, position.extract()?);
        }
        Ok(Described(description))
    }
}

fn words(given: &Value) -> PyResult<Message> {
    let Ok(mut texts) = given.extract::<HashMap<String, String>>() else {
        return Ok(Message::text(given.extract::<String>()?));
    };
    match (texts.remove("en"), texts.remove("zh")) {
        (Some(en), Some(zh)) if texts.is_empty() => {
            Ok(Message::text(en).or_in(Language::Chinese, zh))
        }
        _ => Err(value_error(format!("{given} must have the keys 'en' and 'zh'"))),
    }
}

fn colour(text: &str) -> PyResult<Colour> {
    let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
    let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let refusal = || value_error(format!("{text:?} is no colour; write it as '#rrggbb'"));
    let [_, red, green, blue] = number.ok_or_else(refusal)?.to_be_bytes();
    Ok(Colour(red, green, blue))
}

fn scoring(given: &Value) -> PyResult<Scoring> {
    if let Ok((one, many)) = given.extract::<(Value, Value)>() {
        return Ok(Scoring::Lead { one: words(&one)?, many: words(&many)? });
    }
    let known = [
        ("points", Scoring::Points),
        ("distance", Scoring::Distance),
        ("winner", Scoring::Winner),
        ("value", Scoring::Value),
    ];
    one_of("scoring, unless it is a unit's singular and plural,", given, known)
}

fn one_of<T, const N: usize>(what: &str, given: &Value, known: [(&str, T); N]) -> PyResult<T> {
    let names = known.each_ref().map(|(name, _)| *name);
    let found = known.into_iter().find(|(name, _)| given.extract::<&str>().ok() == Some(name));
    let refusal = || value_error(format!("{what} must be one of {names:?}, not {given:?}"));
    found.map(|(_, value)| value).ok_or_else(refusal)
}

#[derive(Clone)]
enum Content {
    Nothing,
    Hole,
    Counters(u32),
    Piece(Piece),
}

fn player(given: &Value) -> PyResult<Player> {
    one_of("an owner", given, [("first", Player::First), ("second", Player::Second)])
}

fn content(given: &Value) -> PyResult<Content> {
    Ok(match given.extract::<&str>() {
        _ if given.is_none() => Content::Nothing,
        Ok("hole") => Content::Hole,
        Ok("first" | "second") => Content::Piece(Piece::of(player(given)?)),
        Err(_) if given.hasattr("glyph")? => {
            let owner = given.getattr("owner")?;
            let mut piece =
                if owner.is_none() { Piece::neutral() } else { Piece::of(player(&owner)?) };
            piece.glyph = given.getattr("glyph")?.extract()?;
            Content::Piece(piece)
        }
        _ => Content::Counters(given.extract().map_err(|_| {
            let wanted = "None, 'first', 'second', a Piece, a count or 'hole'";
            value_error(format!("a cell of a Diagram holds {wanted}, not {given:?}"))
        })?),
    })
}

pub fn diagram(given: &Value) -> PyResult<Diagram> {
    let grounds = [
        ("plain", Ground::Plain),
        ("felt", Ground::Felt),
        ("checkered", Ground::Checkered),
        ("lines", Ground::Lines),
        ("rack", Ground::Rack),
        ("hexagons", Ground::Hexagons),
        ("pits", Ground::Pits),
    ];
    let rows = given.getattr("rows")?;
    let mut diagram = match one_of("a Diagram's ground", &given.getattr("ground")?, grounds)? {
        Ground::Pits => pits(&rows)?,
        ground if given.getattr("rows_upward")?.is_truthy()? => grid(ground, &rows)?.rows_upward(),
        ground => grid(ground, &rows)?,
    };
    diagram.tally = given.getattr("tally")?.extract()?;
    let joins_top: Option<Value> = given.getattr("joins_top")?.extract()?;
    diagram.joins_top = joins_top.as_ref().map(player).transpose()?;
    for name in given.getattr("marked")?.try_iter()? {
        let place = place(&diagram, name?.extract()?)?;
        diagram.cells[place].marked = true;
    }
    for (name, cells) in given.getattr("moves")?.cast::<PyDict>()? {
        let gesture = match cells.extract::<(String, String)>() {
            Ok((from, to)) => Gesture::FromTo(place(&diagram, &from)?, place(&diagram, &to)?),
            Err(_) => Gesture::Onto(place(&diagram, cells.extract()?)?),
        };
        diagram = diagram.gesture(name.to_string(), gesture);
    }
    Ok(diagram)
}

fn grid(ground: Ground, rows: &Value) -> PyResult<Diagram> {
    let row = |row: Value| row.try_iter()?.map(|cell| content(&cell?)).collect();
    let rows = rows.try_iter()?.map(|cells| row(cells?)).collect::<PyResult<Vec<Vec<_>>>>()?;
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut diagram = Diagram::new(ground, width, rows.len(), |_, _| None);
    diagram.cells.retain_mut(|cell| {
        match rows[cell.row].get(cell.column).cloned() {
            None | Some(Content::Hole) => return false,
            Some(Content::Counters(count)) => cell.count = Some(count),
            Some(Content::Piece(piece)) => cell.piece = Some(piece),
            Some(Content::Nothing) => {}
        }
        true
    });
    Ok(diagram)
}

/// Each row is a player's pits, and then their store.
fn pits(rows: &Value) -> PyResult<Diagram> {
    let mut sides: [Vec<u32>; 2] = rows.extract()?;
    let stores = sides.each_mut().map(|side| side.pop().unwrap_or(0));
    Ok(Diagram::from(&Board::Pits(Pits::new(sides, stores))))
}

fn place(diagram: &Diagram, name: &str) -> PyResult<usize> {
    let found = diagram.cells.iter().position(|cell| cell.name == name);
    found.ok_or_else(|| value_error(format!("the Diagram has no cell called {name:?}")))
}

/// A diagram on its own, as text and as a picture.
#[pyfunction]
pub fn draw(given: &Value) -> PyResult<(String, String)> {
    let diagram = diagram(given)?;
    Ok((diagram.to_string(), plyward_explain::diagram_svg(&diagram)))
}
