//! The built-in games by name.

use super::AnyGame;
use crate::ReadError;

pub(super) fn find(name: &str) -> Result<AnyGame, ReadError> {
    Err(ReadError::new(format!("there is no game called {name:?}")))
}
