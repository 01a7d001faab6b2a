//! Ties a position's moves to the cells of its diagram.

use rustc_hash::{FxHashMap, FxHashSet};

use super::description::Side;
use super::diagram::{Diagram, Gesture};
use crate::Player;

/// What may stand between the two cells in a move's name.
const BETWEEN: [char; 6] = ['-', 'x', ':', '>', ' ', '→'];

impl Diagram {
    /// Says how a move is made, where its name does not tell.
    pub fn gesture(mut self, name: impl Into<String>, gesture: Gesture) -> Diagram {
        self.moves.push((name.into(), gesture));
        self
    }

    /// Adds the players, and leaves in [`moves`](Diagram::moves) the legal moves that are made on
    /// cells, no two alike. Front ends get their diagrams with this done.
    pub fn complete(mut self, sides: [Side; 2], mover: Player, legal: &[String]) -> Diagram {
        self.cells.retain(|cell| cell.column < self.width && cell.row < self.height);
        // Of cells that share a name, a move means the mover's own pit, or the lowest free hole.
        let mut places: Vec<usize> = (0..self.cells.len()).collect();
        places.sort_by_cached_key(|&place| {
            (self.cells[place].owner == Some(mover), self.cells[place].piece.is_none())
        });
        let named = places.into_iter().map(|place| (self.cells[place].name.as_str(), place));
        let named: FxHashMap<&str, usize> = named.filter(|(name, _)| !name.is_empty()).collect();
        let given: FxHashMap<String, Gesture> = self.moves.drain(..).collect();

        let mut taken = FxHashSet::default();
        let mut is_usable = |&gesture: &Gesture| {
            let (from, to) = match gesture {
                Gesture::Onto(cell) => (None, cell),
                Gesture::FromTo(from, to) => (Some(from), to),
            };
            from.unwrap_or(0).max(to) < self.cells.len() && taken.insert((from, to))
        };
        let moves = legal.iter().filter_map(|name| {
            let gesture = given.get(name).copied().or_else(|| by_name(name, &named));
            Some((name.clone(), gesture.filter(&mut is_usable)?))
        });
        Diagram { moves: moves.collect(), sides, ..self }
    }
}

fn by_name(name: &str, cells: &FxHashMap<&str, usize>) -> Option<Gesture> {
    cells.get(name).map(|&cell| Gesture::Onto(cell)).or_else(|| {
        name.char_indices().find_map(|(middle, _)| {
            let (from, rest) = name.split_at(middle);
            let to = cells.get(rest).or_else(|| cells.get(rest.trim_start_matches(BETWEEN)))?;
            Some(Gesture::FromTo(*cells.get(from)?, *to))
        })
    })
}
