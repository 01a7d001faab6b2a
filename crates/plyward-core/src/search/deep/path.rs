//! The side of the search for deep wins that knows the game's type.

use super::node::{Node, Place, Shared};
use super::store::{Key, Room, Store};
use crate::search::ORDINARY_WIDTH;
use crate::search::apart::Apart;
use crate::search::line::code_of;
use crate::search::step::{final_score, static_bounds};
use crate::table::Table;
use crate::zone::{Footing, winning_score};
use crate::{Bounds, Candidates, Error, Game, Player, Score, Zone};

/// Further from the root, a position is seldom its own mirror image.
const MIRRORED_PLIES: usize = 4;

/// The positions from a root, at ply 0.
pub(super) trait Path: Send {
    /// Another path from the same root.
    fn fork(&self) -> Box<dyn Path + '_>;
    fn room(&self) -> &Room;
    fn can_repeat(&self) -> bool;
    /// Makes the position after a move that of the next ply, and tells whether there is that move.
    fn play(&mut self, ply: usize, place: Place, is_cell: bool) -> bool;
    fn find(&self, ply: usize) -> Option<Shared>;
    /// A new node for the position.
    fn expand(&mut self, ply: usize, zone: &mut Zone) -> Result<Node, Error>;
    fn keep(&self, ply: usize, node: Node) -> Shared;
    fn ask_thoroughly(&self, ply: usize, zone: &mut Zone);
    /// Gives the table a node's work and any proof, and tells whether it took them.
    fn share(&self, ply: usize, proof: Option<Proof>, work: u32) -> bool;
}

/// The result of a settled node.
#[derive(Clone, Copy)]
pub(crate) struct Proof {
    pub attacker: Player,
    pub victor: Player,
    pub is_decisive: bool,
    pub work: u32,
}

impl Proof {
    /// On a player's score, in a game that is won from `winning` on.
    pub fn bounds(self, player: Player, winning: Score) -> Bounds {
        let least = match self.victor == self.attacker || self.is_decisive {
            true => winning,
            false => winning.opposite_target(),
        };
        let bounds = Bounds::from_test(least, least);
        if player == self.victor { bounds } else { -bounds }
    }
}

pub(super) struct Positions<'a, G: Game> {
    game: &'a Apart<'a, G>,
    store: &'a Store<G::Position>,
    table: &'a Table<G::Position>,
    plies: Vec<Key<G::Position>>,
    candidates: Candidates<G::Move>,
}

impl<'a, G: Game> Positions<'a, G> {
    pub fn new(
        game: &'a Apart<'a, G>,
        store: &'a Store<G::Position>,
        table: &'a Table<G::Position>,
        root: Key<G::Position>,
    ) -> Self {
        Positions { game, store, table, plies: vec![root], candidates: Candidates::new() }
    }

    pub fn move_at(&mut self, ply: usize, place: Place, is_cell: bool) -> Option<G::Move> {
        let position = &self.plies[ply].0;
        if is_cell {
            return self.game.move_onto(position, place as u16);
        }
        self.candidates.fill_or_force(self.game, position);
        self.candidates.ranked.drain(..).map(|it| it.0).find(|it| code_of(it) == place)
    }

    /// Of the moves that lead to one key, keeps the first. The table cannot do that here, since a
    /// best-first search is at work on all of them long before it has settled one.
    fn drop_mirrored(&self, position: &G::Position, zone: &mut Zone) {
        let (game, offered, mut seen) = (self.game, zone.offers.len(), Vec::new());
        zone.offers.retain(|&(cell, _)| {
            let child = game.move_onto(position, cell as u16).map(|it| game.play(position, &it));
            child.filter(|child| game.outcome(child).is_none()).is_none_or(|child| {
                let likeness = (game.key(&child), game.banked(&child), game.to_move(&child));
                let is_new = !seen.contains(&likeness);
                seen.push(likeness);
                is_new
            })
        });
        if zone.offers.len() < offered {
            zone.footing = Footing::EVERYTHING;
        }
    }

    fn recall(&self, position: &G::Position) -> Bounds {
        match Table::is_for(self.game, position) {
            true => self.table.recall(self.game, position).0,
            false => Bounds::UNKNOWN,
        }
    }
}

impl<G: Game> Path for Positions<'_, G> {
    fn fork(&self) -> Box<dyn Path + '_> {
        Box::new(Positions::new(self.game, self.store, self.table, self.plies[0].clone()))
    }

    fn room(&self) -> &Room {
        &self.store.room
    }

    fn can_repeat(&self) -> bool {
        self.game.can_repeat()
    }

    fn play(&mut self, ply: usize, place: Place, is_cell: bool) -> bool {
        let Some(chosen) = self.move_at(ply, place, is_cell) else { return false };
        let (position, attacker) = &self.plies[ply];
        let child = (self.game.play(position, &chosen), *attacker);
        self.plies.truncate(ply + 1);
        self.plies.push(child);
        true
    }

    fn find(&self, ply: usize) -> Option<Shared> {
        self.store.get(&self.plies[ply])
    }

    fn expand(&mut self, ply: usize, zone: &mut Zone) -> Result<Node, Error> {
        let (game, (position, attacker)) = (self.game, &self.plies[ply]);
        let (mover, winning) = (game.to_move(position), winning_score(game));
        let aim = if mover == *attacker { winning } else { winning.opposite_target() };
        let settled = |bounds: Bounds| {
            let victor = if bounds.settle(aim)? >= aim { mover } else { mover.other() };
            Some(Node::settled(mover, victor))
        };
        if let Some(outcome) = game.outcome(position) {
            let score = Bounds::exactly(mover.view(final_score(outcome)?));
            return Ok(settled(score).expect("an exact score settles every target"));
        }
        // A result from elsewhere has no zone and no move. So the table is asked first only where
        // its keys may know of other positions, and the root is always searched.
        let is_keyed = game.key_bits().is_some();
        if let Some(node) = (ply > 0 && is_keyed).then(|| settled(self.recall(position))).flatten()
        {
            return Ok(node);
        }
        zone.fill(game, position, false);
        if zone.has_spoken {
            if is_keyed && ply < MIRRORED_PLIES {
                self.drop_mirrored(position, zone);
            }
            return Ok(Node::open(mover, zone));
        }
        if ply > 0 {
            let known = if is_keyed { Bounds::UNKNOWN } else { self.recall(position) };
            if let Some(node) = settled(static_bounds(game, position, aim)?.and(known)) {
                return Ok(node);
            }
        }
        self.candidates.fill_or_force(game, position);
        zone.took(self.candidates.ranked.len().saturating_sub(ORDINARY_WIDTH) as u32);
        if self.candidates.ranked.is_empty() {
            return Err(Error::no_moves(position));
        }
        let listed = self.candidates.ranked.iter().map(|(it, priority)| (code_of(it), *priority));
        Ok(by_priority(mover, listed.collect(), zone))
    }

    fn keep(&self, ply: usize, node: Node) -> Shared {
        self.store.keep(&self.plies[ply], Shared::new(node))
    }

    fn ask_thoroughly(&self, ply: usize, zone: &mut Zone) {
        zone.fill(self.game, &self.plies[ply].0, true);
    }

    fn share(&self, ply: usize, proof: Option<Proof>, work: u32) -> bool {
        let (game, position) = (self.game, &self.plies[ply].0);
        let is_taken = Table::is_for(game, position);
        if is_taken {
            let bounds = |proof: Proof| proof.bounds(game.to_move(position), winning_score(game));
            self.table.remember(game, position, proof.map_or(Bounds::UNKNOWN, bounds), work.into());
        }
        is_taken
    }
}

/// The node of a position without a zone. A move costs more for each one of a higher priority.
fn by_priority(mover: Player, mut listed: Vec<(Place, i32)>, zone: &mut Zone) -> Node {
    let mut codes: Vec<_> = listed.iter().map(|it| it.0).collect();
    codes.sort_unstable();
    if codes.windows(2).any(|pair| pair[0] == pair[1]) {
        return Node::given_up(zone.attacker());
    }
    listed.sort_by_cached_key(|it| std::cmp::Reverse(it.1));
    let cost = |priority| 1.0 + listed.partition_point(|it| it.1 > priority) as f32 / 2.0;
    zone.offers.extend(listed.iter().map(|&(code, priority)| (code, cost(priority))));
    Node::open(mover, zone)
}
