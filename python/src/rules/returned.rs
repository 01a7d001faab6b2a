//! Reads what a Python game's methods return, and says what was wrong with it.

use plyward::{Estimate, Outcome, Player, Score};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyIterator, PyString};

pub fn player(value: &Bound<'_, PyAny>) -> PyResult<Player> {
    match word(value) {
        Some("first") => Ok(Player::First),
        Some("second") => Ok(Player::Second),
        _ => Err(refuse("to_move", value, "'first' or 'second'")),
    }
}

pub fn outcome(value: &Bound<'_, PyAny>) -> PyResult<Option<Outcome>> {
    if value.is_none() {
        return Ok(None);
    }
    let outcome = match word(value) {
        Some("first") => Some(Outcome::Win(Player::First)),
        Some("second") => Some(Outcome::Win(Player::Second)),
        Some("draw") => Some(Outcome::Draw),
        Some(_) => None,
        None => margin(value).map(Outcome::Margin),
    };
    outcome.map(Some).ok_or_else(|| {
        let lead = format!("the first player's lead, a whole number within ±{}", Score::MAX_MARGIN);
        refuse("outcome", value, &format!("None, 'first', 'second', 'draw', or {lead}"))
    })
}

pub fn moves<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyIterator>> {
    if value.is_none() {
        return Err(refuse("moves", value, "a list of moves, or any other iterable"));
    }
    value.try_iter()
}

pub fn estimate(value: &Bound<'_, PyAny>) -> PyResult<Estimate> {
    let points = value.extract::<f64>().ok().filter(|points| !points.is_nan());
    let points = points.ok_or_else(|| refuse("estimate", value, "a number"))?;
    Ok(Estimate::from_hundredths((points * 100.0).round() as i32))
}

pub fn key(value: &Bound<'_, PyAny>, bits: u32) -> PyResult<u128> {
    let key = value.extract::<u128>().ok().filter(|key| key.unbounded_shr(bits) == 0);
    key.ok_or_else(|| refuse("key", value, &format!("a whole number below 2**{bits}, from 0")))
}

fn word<'a>(value: &'a Bound<'_, PyAny>) -> Option<&'a str> {
    value.cast::<PyString>().ok()?.to_str().ok()
}

/// `False` would pass for a draw, where it was most likely meant as "not over yet".
fn margin(value: &Bound<'_, PyAny>) -> Option<i32> {
    let is_bool = value.is_instance_of::<PyBool>() || value.get_type().name().ok()? == "bool";
    let lead = value.extract::<f64>().ok().filter(|_| !is_bool)?;
    (lead.fract() == 0.0 && lead.abs() <= f64::from(Score::MAX_MARGIN)).then_some(lead as i32)
}

fn refuse(method: &str, value: &Bound<'_, PyAny>, wanted: &str) -> PyErr {
    PyValueError::new_err(format!("{method} returned {value:?}; it must return {wanted}"))
}
