//! The JSON form of a report. Its field names are a promise to scripts.

use serde::ser::{Error, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::report::{MoveReport, Report};
use crate::{Number, Player, Stop, Winner};

const USUAL_BYTES: usize = 384;

impl Report {
    /// The report as one line of JSON, with decimals written exactly.
    pub fn to_json(&self) -> String {
        let mut json = Vec::with_capacity(USUAL_BYTES);
        serde_json::to_writer(&mut json, self).expect("every number is valid JSON");
        String::from_utf8(json).expect("JSON is UTF-8")
    }
}

/// A number that keeps every digit.
struct Json<'a, T>(&'a T);

impl Serialize for Json<'_, Option<Number>> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(number) = self.0 else { return serializer.serialize_none() };
        match number.to_integer() {
            Some(integer) => serializer.serialize_i64(integer),
            None => RawValue::from_string(number.to_string())
                .map_err(S::Error::custom)?
                .serialize(serializer),
        }
    }
}

/// A value that is no finite decimal is rounded in `value`, and whole in `fraction`.
fn write_value<M: SerializeMap>(map: &mut M, value: &Option<Number>) -> Result<(), M::Error> {
    map.serialize_entry("value", &Json(value))?;
    let fraction = value.as_ref().and_then(Number::fraction);
    fraction.map_or(Ok(()), |fraction| map.serialize_entry("fraction", &fraction))
}

/// As a map with the fields of the command's JSON.
impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let report = self;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("game", &report.game)?;
        map.serialize_entry("position", &*report.position)?;
        map.serialize_entry("to_move", &report.to_move.map(Player::name))?;
        map.serialize_entry("exact", &report.exact)?;
        write_value(&mut map, &report.value)?;
        map.serialize_entry("score", &Json(&report.score))?;
        map.serialize_entry("bounds", &report.bounds.each_ref().map(Json))?;
        map.serialize_entry("winner", &report.winner.map(Winner::name))?;
        map.serialize_entry("best", &report.best)?;
        map.serialize_entry("line", &report.line)?;
        map.serialize_entry("plies", &report.plies)?;
        if report.is_bare {
            map.serialize_entry("bare", &true)?;
        }
        if report.is_from_book {
            map.serialize_entry("book", &true)?;
        }
        if let Some(moves) = &report.moves {
            map.serialize_entry("moves", moves)?;
        }
        if report.moves.is_some() || report.is_choice {
            map.serialize_entry("depth", &report.depth)?;
        }
        if let Some(progress) = report.progress {
            map.serialize_entry("progress", &progress)?;
        }
        map.serialize_entry("stopped", &report.stopped.map(Stop::name))?;
        map.serialize_entry("nodes", &report.nodes)?;
        map.serialize_entry("seconds", &report.seconds)?;
        map.end()
    }
}

impl Serialize for MoveReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let report = self;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("move", &report.name)?;
        write_value(&mut map, &report.value)?;
        map.serialize_entry("score", &Json(&report.score))?;
        map.serialize_entry("exact", &report.exact)?;
        map.serialize_entry("plies", &report.plies)?;
        if report.is_bare {
            map.serialize_entry("bare", &true)?;
        }
        map.serialize_entry("bounds", &report.bounds.each_ref().map(Json))?;
        map.serialize_entry("winner", &report.winner.map(Winner::name))?;
        map.serialize_entry("line", &report.line)?;
        map.end()
    }
}
