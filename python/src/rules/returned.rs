//! Reads what a Python game's methods return, and says what was wrong with it.

use plyward::{Bounds, Effort, Estimate, Outcome, Player, Score, Zone};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyIterator, PyString};

use super::object::Object;

type Value<'py> = Bound<'py, PyAny>;

/// In Python a score is one integer: a margin, or above every margin, a win in `WIN_NOW - n` plies.
pub const WIN: i32 = Score::MAX_MARGIN + 1;
pub const WIN_NOW: i32 = 2 * Score::MAX_MARGIN;

pub fn number_of(score: Score) -> i32 {
    match score.plies() {
        _ if score.is_margin() => score.points(),
        Some(plies) => score.points() * (WIN_NOW - plies as i32),
        None if score == Score::WIN || score == Score::LOSS => score.points() * WIN,
        None => score.points() * WIN_NOW,
    }
}

fn score_of(number: i32) -> Score {
    match number.abs() {
        ..WIN => Score::margin(number),
        size if number > 0 => Score::win_in((WIN_NOW - size) as u32),
        size => Score::loss_in((WIN_NOW - size) as u32),
    }
}

pub fn player(value: &Value) -> PyResult<Player> {
    match word(value) {
        Some("first") => Ok(Player::First),
        Some("second") => Ok(Player::Second),
        _ => Err(refuse("to_move", value, "'first' or 'second'")),
    }
}

pub fn outcome(value: &Value, max_margin: Option<i32>) -> PyResult<Option<Outcome>> {
    if value.is_none() {
        return Ok(None);
    }
    let most = max_margin.unwrap_or(Score::MAX_MARGIN);
    let outcome = match word(value) {
        Some("first") if max_margin.is_none() => Some(Outcome::Win(Player::First)),
        Some("second") if max_margin.is_none() => Some(Outcome::Win(Player::Second)),
        Some("draw") => Some(Outcome::Draw),
        Some(_) => None,
        None => whole(value, most).map(Outcome::Margin),
    };
    outcome.map(Some).ok_or_else(|| {
        let lead = format!("the first player's lead, a whole number within ±{most}");
        let wanted = match max_margin {
            Some(_) => format!("None, 'draw', or {lead}, as max_margin promises"),
            None => format!("None, 'first', 'second', 'draw', or {lead}"),
        };
        refuse("outcome", value, &wanted)
    })
}

pub fn moves<'py>(method: &str, value: &Value<'py>) -> PyResult<Bound<'py, PyIterator>> {
    if value.is_none() {
        return Err(refuse(method, value, "a list of moves, or any other iterable"));
    }
    value.try_iter()
}

pub fn move_or_none(value: &Value) -> PyResult<Option<Object>> {
    (!value.is_none()).then(|| Object::new(value.clone(), "move")).transpose()
}

pub fn estimate(method: &str, value: &Value) -> PyResult<Estimate> {
    let points = value.extract::<f64>().ok().filter(|points| !points.is_nan());
    let points = points.ok_or_else(|| refuse(method, value, "a number"))?;
    Ok(Estimate::from_hundredths((points * 100.0).round() as i32))
}

pub fn priority(value: &Value) -> PyResult<i32> {
    // The search adds priorities up.
    const MOST: f64 = (1 << 28) as f64;
    let priority =
        value.extract::<f64>().map_err(|_| refuse("priority_after", value, "a number"))?;
    Ok(priority.clamp(-MOST, MOST) as i32)
}

pub fn key(value: &Value, bits: u32) -> PyResult<u128> {
    let key = value.extract::<u128>().ok().filter(|key| key.unbounded_shr(bits) == 0);
    key.ok_or_else(|| refuse("key", value, &format!("a whole number below 2**{bits}, from 0")))
}

pub fn margin(method: &str, value: &Value) -> PyResult<i32> {
    let wanted = || format!("a whole number within ±{}", Score::MAX_MARGIN);
    whole(value, Score::MAX_MARGIN).ok_or_else(|| refuse(method, value, &wanted()))
}

pub fn plies(method: &str, value: &Value) -> PyResult<Option<u32>> {
    value.extract().map_err(|_| refuse(method, value, "None or a number of plies"))
}

pub fn effort(value: &Value) -> PyResult<Effort> {
    match word(value) {
        Some("tiny") => Ok(Effort::Tiny),
        Some("small") => Ok(Effort::Small),
        Some("medium") => Ok(Effort::Medium),
        Some("large") => Ok(Effort::Large),
        _ => Err(refuse("effort", value, "'tiny', 'small', 'medium' or 'large'")),
    }
}

pub fn bounds(value: &Value) -> PyResult<Bounds> {
    if value.is_none() {
        return Ok(Bounds::UNKNOWN);
    }
    // "At most a win" and "at least a loss" say nothing, however soon that comes.
    let end = |end: Value, sign: i32| {
        let is_open =
            end.is_none() || end.extract::<f64>().ok()? == f64::from(sign) * f64::INFINITY;
        let number = if is_open { sign * WIN } else { whole(&end, WIN_NOW)? };
        Some(if number == sign * WIN { sign * (WIN_NOW - 1) } else { number })
    };
    let ends = value.extract::<[Value; 2]>().ok();
    match ends.and_then(|[low, high]| Some((end(low, -1)?, end(high, 1)?))) {
        Some((low, high)) if low <= high => Ok(Bounds::between(score_of(low), score_of(high))),
        _ => Err(refuse("bounds", value, "None, or (low, high) in order, each a score or None")),
    }
}

/// As `_zone.py` has packed it.
pub fn zone(value: &Value, zone: &mut Zone) -> PyResult<()> {
    type Packed = (Vec<(u16, f32)>, Vec<Vec<u64>>, bool);
    if let Some((offers, levels, no_draws)) = value.extract::<Option<Packed>>()? {
        offers.into_iter().for_each(|(cell, cost)| zone.offer(cell, cost));
        (1..).zip(levels).for_each(|(stones, cells)| zone.rest_on(stones, &cells));
        if no_draws {
            zone.rule_out_draws();
        }
    }
    Ok(())
}

pub fn text(value: &Value) -> PyResult<String> {
    Ok(value.str()?.to_string())
}

fn word<'a>(value: &'a Value) -> Option<&'a str> {
    value.cast::<PyString>().ok()?.to_str().ok()
}

/// `False` would pass for 0, where it was most likely meant as "not over yet".
fn whole(value: &Value, most: i32) -> Option<i32> {
    let is_bool = !value.is_exact_instance_of::<PyInt>()
        && (value.is_instance_of::<PyBool>() || value.get_type().name().ok()? == "bool");
    let number = value.extract::<f64>().ok().filter(|_| !is_bool)?;
    (number.fract() == 0.0 && number.abs() <= f64::from(most)).then_some(number as i32)
}

pub fn refuse(method: &str, value: &Value, wanted: &str) -> PyErr {
    PyValueError::new_err(format!("{method} returned {value:?}; it must return {wanted}"))
}

pub fn features(value: &Value) -> PyResult<Vec<usize>> {
    let wanted = || refuse("features", value, "whole numbers from 0");
    let listed = value.try_iter().map_err(|_| wanted())?;
    listed.map(|feature| feature?.extract().map_err(|_| wanted())).collect()
}
