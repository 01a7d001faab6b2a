//! A game written in Python.

mod adapter;
mod returned;

use std::sync::Arc;

use plyward::any::AnyPosition;
use plyward::{CancelToken, Checker};
use pyo3::prelude::*;

use self::adapter::Adapter;
use crate::game::Position;

/// Positions looked at, positions solved, and whether that was all of them.
type Checked = (usize, usize, bool);
/// The message, the kind, the position, and the moves that lead there.
type Fault = (String, &'static str, String, Vec<String>);

#[pyclass(frozen, module = "plyward._native")]
pub struct Rules {
    name: Arc<str>,
    game: Arc<Adapter>,
}

#[pymethods]
impl Rules {
    /// Without `named_moves`, a move is written as its index among the legal ones, from which
    /// Python gets the object back.
    #[new]
    fn new(game: &Bound<'_, PyAny>, name: &str, named_moves: bool) -> PyResult<Rules> {
        Ok(Rules { name: name.into(), game: Arc::new(Adapter::new(game, named_moves)?) })
    }

    fn position(&self, position: Bound<'_, PyAny>) -> PyResult<Position> {
        let any =
            AnyPosition::new(self.name.clone(), self.game.clone(), self.game.state(position)?);
        Ok(Position { any, faults: Some(self.game.faults.clone()) })
    }

    fn check(&self, seed: u64, positions: usize) -> PyResult<(Option<Checked>, Option<Fault>)> {
        let token = CancelToken::new();
        let checker = Checker::new().seed(seed).positions(positions).cancel(&token);
        Ok(match self.game.faults.watch(&token, || checker.check(&*self.game))? {
            Ok(done) => (Some((done.positions(), done.solved(), done.is_complete())), None),
            Err(fault) => {
                let (position, moves) = (fault.position().to_owned(), fault.moves().to_vec());
                (None, Some((fault.to_string(), fault.kind().name(), position, moves)))
            }
        })
    }
}
