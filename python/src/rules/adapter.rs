//! The `Game` trait over a Python object.
//!
//! The trait's methods cannot fail. A call that raises gives a stand-in, such as a finished draw;
//! the search is cancelled, and [`Faults`] raises the exception in place of the result.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use plyward::{Candidates, Estimate, Game, Notation, Outcome, Player, ReadError, ReadOptions};
use pyo3::prelude::*;

use super::returned;
use crate::object::{Faults, Object};
use crate::value_error;

type Method = Py<PyAny>;

pub struct Adapter {
    start: Method,
    to_move: Method,
    moves: Method,
    play: Method,
    outcome: Method,
    can_repeat: bool,
    candidates: Option<Method>,
    key: Option<(u32, Method)>,
    estimate: Option<Method>,
    write_position: Option<Method>,
    write_move: Option<Method>,
    named_moves: bool,
    pub faults: Arc<Faults>,
}

/// A position, with the answers that the searches ask for again and again.
#[derive(Clone, PartialEq, Eq)]
pub struct State {
    mover: Player,
    outcome: Option<Outcome>,
    object: Object,
}

impl Hash for State {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.object.hash(state);
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.object.fmt(f)
    }
}

impl Adapter {
    pub fn new(game: &Bound<'_, PyAny>, named_moves: bool) -> PyResult<Adapter> {
        let required = |name: &str| game.getattr(name).map(Bound::unbind);
        let optional = |name: &str| -> PyResult<Option<Method>> {
            Ok(game.getattr_opt(name)?.filter(|hook| hook.is_callable()).map(Bound::unbind))
        };
        // As in Rust these may be methods, though a plain attribute reads better in Python.
        let constant = |name: &str| match game.getattr_opt(name)? {
            Some(method) if method.is_callable() => method.call0().map(Some),
            value => Ok(value.filter(|value| !value.is_none())),
        };
        let key_bits = constant("key_bits")?.map(|bits| bits.extract::<u32>().unwrap_or(0));
        let key = match (key_bits, optional("key")?) {
            (Some(bits @ 1..=128), Some(key)) => Some((bits, key)),
            (None, None) => None,
            _ => return Err(value_error("a key method and key_bits, from 1 to 128, go together")),
        };
        Ok(Adapter {
            start: required("start")?,
            to_move: required("to_move")?,
            moves: required("moves")?,
            play: required("play")?,
            outcome: required("outcome")?,
            can_repeat: constant("can_repeat")?.map_or(Ok(true), |value| value.is_truthy())?,
            candidates: optional("candidates")?,
            key,
            estimate: optional("estimate")?,
            write_position: optional("write_position")?,
            write_move: optional("write_move")?,
            named_moves,
            faults: Arc::default(),
        })
    }

    pub fn state(&self, position: Bound<'_, PyAny>) -> PyResult<State> {
        let py = position.py();
        let mover = returned::player(&self.to_move.bind(py).call1((&position,))?)?;
        let outcome = returned::outcome(&self.outcome.bind(py).call1((&position,))?)?;
        Ok(State { mover, outcome, object: Object::new(position, "position", &self.faults)? })
    }

    fn dead_end(&self) -> State {
        let object = Object::none(&self.faults);
        State { mover: Player::First, outcome: Some(Outcome::Draw), object }
    }

    /// Calls a method on a position, and reads what it returns.
    fn ask<T>(
        &self,
        method: &Method,
        state: &State,
        read: impl FnOnce(&Bound<'_, PyAny>) -> PyResult<T>,
    ) -> Option<T> {
        self.faults.call(|py| read(&method.bind(py).call1((state.object.value(),))?))
    }

    fn list_moves(&self, method: &Method, state: &State, mut add: impl FnMut(Object)) {
        let listed = self.ask(method, state, |moves| {
            for chosen in returned::moves(moves)? {
                add(Object::new(chosen?, "move", &self.faults)?);
            }
            Ok(())
        });
        if listed.is_none() {
            add(Object::none(&self.faults));
        }
    }

    fn index_of(&self, state: &State, chosen: &Object) -> Option<usize> {
        let mut legal = Vec::new();
        self.moves(state, &mut legal);
        let missing = || {
            value_error(format!(
                "{chosen:?} is no longer among the moves of {state:?}; moves must compare by \
                 value, and play must leave its position unchanged"
            ))
        };
        let index = legal.iter().position(|legal| legal == chosen);
        index.or_else(|| {
            let error = missing();
            self.faults.call(|_| Err(error))
        })
    }
}

impl Game for Adapter {
    type Position = State;
    type Move = Object;

    fn start(&self) -> State {
        let start = self.faults.call(|py| self.state(self.start.bind(py).call0()?));
        start.unwrap_or_else(|| self.dead_end())
    }

    fn to_move(&self, state: &State) -> Player {
        state.mover
    }

    fn moves(&self, state: &State, moves: &mut Vec<Object>) {
        self.list_moves(&self.moves, state, |legal| moves.push(legal));
    }

    fn play(&self, state: &State, chosen: &Object) -> State {
        let arguments = (state.object.value(), chosen.value());
        let next = self.faults.call(|py| self.state(self.play.bind(py).call1(arguments)?));
        next.unwrap_or_else(|| self.dead_end())
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        state.outcome
    }

    fn can_repeat(&self) -> bool {
        self.can_repeat
    }

    fn key_bits(&self) -> Option<u32> {
        self.key.as_ref().map(|(bits, _)| *bits)
    }

    fn key(&self, state: &State) -> u128 {
        let ask = |(bits, key): &(u32, Method)| self.ask(key, state, |k| returned::key(k, *bits));
        self.key.as_ref().and_then(ask).unwrap_or(0)
    }

    fn candidates(&self, state: &State, candidates: &mut Candidates<Object>) {
        // The author's order beats a learned one on games as small as those that Python can search.
        let method = self.candidates.as_ref().unwrap_or(&self.moves);
        self.list_moves(method, state, |chosen| candidates.push(chosen, 0));
    }

    fn estimate(&self, state: &State) -> Estimate {
        let ask = |method| self.ask(method, state, returned::estimate);
        self.estimate.as_ref().and_then(ask).unwrap_or(Estimate::EVEN)
    }
}

impl Notation for Adapter {
    fn write_position(&self, state: &State) -> String {
        if !self.named_moves {
            return String::new();
        }
        let text = self.faults.call(|py| match &self.write_position {
            Some(method) => text(&method.bind(py).call1((state.object.value(),))?),
            None => text(state.object.value().bind(py)),
        });
        text.unwrap_or_default()
    }

    fn read_position(&self, _: &str, _: &ReadOptions) -> Result<State, ReadError> {
        Err(ReadError::new("a game written in Python takes its own objects as positions"))
    }

    fn write_move(&self, state: &State, chosen: &Object) -> String {
        if !self.named_moves {
            return self.index_of(state, chosen).unwrap_or(0).to_string();
        }
        let text = self.faults.call(|py| match &self.write_move {
            Some(method) => text(&method.bind(py).call1((state.object.value(), chosen.value()))?),
            None => text(chosen.value().bind(py)),
        });
        text.unwrap_or_default()
    }
}

fn text(value: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(value.str()?.to_string())
}
