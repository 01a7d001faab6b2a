//! What the reader needs to know of the game whose positions a file holds.

use plyward::any::AnyGame;
use plyward::{Board, GridKind, ReadOptions};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Grid {
        kind: GridKind,
        width: usize,
        height: usize,
    },
    /// So many pits and stores in all.
    Pits(usize),
    /// A tree or a graph, in brackets or as an outline.
    Nested,
    /// So many leaves of a tree.
    Leaves(usize),
    /// A game with a notation of its own and no board.
    Other,
}

pub(crate) struct Subject {
    pub game: AnyGame,
    pub options: ReadOptions,
    pub shape: Shape,
}

impl Subject {
    pub fn new(game: &AnyGame, options: &ReadOptions) -> Subject {
        let shape = match game.read("start", &ReadOptions::default()).map(|start| start.board()) {
            Ok(Some(Board::Grid(grid))) => {
                Shape::Grid { kind: grid.kind, width: grid.width, height: grid.height }
            }
            Ok(Some(Board::Pits(pits))) => Shape::Pits(2 * pits.pits[0].len() + 2),
            Ok(_) => Shape::Other,
            Err(_) => match game.name().strip_prefix("tree:") {
                Some(levels) => {
                    Shape::Leaves(levels.split('x').flat_map(str::parse::<usize>).product())
                }
                None => Shape::Nested,
            },
        };
        Subject { game: game.clone(), options: options.clone(), shape }
    }

    pub fn reads(&self, text: &str) -> bool {
        !text.trim().is_empty() && self.game.read(text, &self.options).is_ok()
    }

    pub fn format_is(&self, name: &str) -> bool {
        self.options.format.as_deref() == Some(name)
    }

    /// Whether a position brings its own rules, and may be huge.
    pub fn is_written_out(&self) -> bool {
        matches!(self.shape, Shape::Nested | Shape::Leaves(_))
    }

    /// The width and height, if the game is on a grid of this kind.
    pub fn grid_of(&self, wanted: GridKind) -> Option<(usize, usize)> {
        match self.shape {
            Shape::Grid { kind, width, height } if kind == wanted => Some((width, height)),
            _ => None,
        }
    }

    /// How many columns of a table one position may be spread over.
    pub fn spans(&self) -> Vec<usize> {
        match self.shape {
            Shape::Grid { kind: GridKind::Discs, width, height } => vec![1, 2, width * height + 1],
            Shape::Grid { width, height, .. } => vec![1, height, width * height],
            Shape::Pits(numbers) => vec![1, 2, numbers + 1],
            Shape::Leaves(leaves) => vec![1, leaves],
            Shape::Nested | Shape::Other => vec![1],
        }
    }
}
