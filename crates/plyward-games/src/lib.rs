//! The built-in games. Each uses only the public interface, as a game of yours would.

mod connect4;
mod graph;
mod hex;
mod kalah;
mod mnk;
mod othello;
mod size;
mod stones;
mod tokens;
mod tree;
mod words;

pub use connect4::{ConnectFour, ConnectFourPosition};
pub use graph::{Graph, GraphPosition};
pub use hex::{Hex, HexPosition};
pub use kalah::{Capture, Kalah, KalahPosition};
pub use mnk::{Mnk, MnkPosition};
pub use othello::{Othello, OthelloMove, OthelloPosition};
pub use size::SizeError;
pub use tree::{Tree, TreePosition};

use std::sync::LazyLock;

use plyward_core::Weights;
use plyward_core::family::Family;

/// Collects families of any type.
pub trait Families {
    /// Takes one more.
    #[must_use]
    fn with_family(self, family: impl Family) -> Self;
}

/// Adds every built-in game to a collection.
pub fn add_all<F: Families>(families: F) -> F {
    families
        .with_family(mnk::TICTACTOE)
        .with_family(mnk::Sizes)
        .with_family(mnk::GOMOKU)
        .with_family(connect4::Sizes)
        .with_family(othello::Sizes)
        .with_family(kalah::Sizes)
        .with_family(hex::Sizes)
        .with_family(tree::Shapes)
        .with_family(graph::Written)
}

/// Read at the first estimate, since the static page shows a board before it has fetched them.
type Learned = LazyLock<Weights>;

/// Weights that `scripts/train` made.
fn learned(file: &[u8]) -> Weights {
    Weights::from_bytes(file).expect("the built-in weights are whole")
}

plyward_core::catalogue!("about", "boards", "trees");
