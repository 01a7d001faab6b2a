//! A line of play, for the searches that are compiled once and not for each game.

use std::hash::{BuildHasher, Hash};

use super::apart::Apart;
use super::guess::as_estimate;
use super::step::{WildMargin, static_bounds};
use crate::table::MIX;
use crate::{Bounds, Candidates, Error, Game, Player, Score};

/// The hash of a move. Two moves may share one, so only guesses rest on it.
pub(crate) type Code = u32;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Moves {
    Legal,
    /// The forced move alone, if there is one.
    Candidates,
    Noisy,
}

/// A move in the list of its ply.
#[derive(Clone, Copy)]
pub(crate) struct Listed {
    pub code: Code,
    pub nth: u32,
    pub rank: i64,
}

/// What the rules and the hooks say of a position that has just been reached.
#[derive(Clone, Copy)]
pub(crate) struct Seen {
    pub mover: Player,
    pub bounds: Bounds,
    pub is_forced: bool,
}

/// The positions from a root, at ply 0, each with the moves that were last listed there.
pub(crate) trait Line: Send {
    /// Another line from the same root.
    fn fork(&self) -> Box<dyn Line + '_>;
    fn can_repeat(&self) -> bool;
    fn estimates_are_margins(&self) -> bool;

    fn mover(&self, ply: usize) -> Player;
    fn hash(&self, ply: usize) -> u64;
    /// In hundredths.
    fn estimate(&self, ply: usize) -> i32;
    /// The mover's margin in hundredths.
    fn as_estimate(&self, ply: usize, score: Score) -> i32;
    /// Whether the game wants its estimates added to its priorities.
    fn ranks_by_estimate(&self, ply: usize) -> bool;
    /// The further priority of the move that led from this ply to the next.
    fn appeal(&self, ply: usize) -> i32;

    /// Lists the moves of an unfinished position, and counts them.
    fn list(&mut self, ply: usize, which: Moves) -> Result<usize, Error>;
    /// Replaces `listed` with that list, ranked by the game's priorities.
    fn copy_list(&self, ply: usize, listed: &mut Vec<Listed>);
    fn code(&self, ply: usize, nth: usize) -> Code;
    /// Makes the position after a listed move that of the next ply.
    fn play(&mut self, ply: usize, nth: usize) -> Result<Seen, WildMargin>;
}

pub(crate) fn code_of(chosen: &impl Hash) -> Code {
    (rustc_hash::FxBuildHasher.hash_one(chosen).wrapping_mul(MIX) >> 32) as Code
}

/// A hash that is good enough to stand for the position. Where none can come back, all that are
/// known to be worth the same share one.
pub(crate) fn hash_of<G: Game>(game: &G, position: &G::Position) -> u64 {
    let hasher = foldhash::quality::FixedState::with_seed(0);
    if game.key_bits().is_none() || game.can_repeat() {
        return hasher.hash_one(position);
    }
    hasher.hash_one((game.key(position), game.banked(position)))
}

pub(crate) struct Plies<'a, G: Game> {
    game: &'a Apart<'a, G>,
    plies: Vec<(G::Position, Candidates<G::Move>)>,
}

impl<'a, G: Game> Plies<'a, G> {
    pub fn new(game: &'a Apart<'a, G>, root: &G::Position) -> Self {
        Plies { game, plies: vec![(root.clone(), Candidates::new())] }
    }

    #[cold]
    fn lengthen(&mut self) {
        self.plies.push((self.plies[0].0.clone(), Candidates::new()));
    }
}

impl<G: Game> Line for Plies<'_, G> {
    fn fork(&self) -> Box<dyn Line + '_> {
        Box::new(Plies::new(self.game, &self.plies[0].0))
    }

    fn can_repeat(&self) -> bool {
        self.game.can_repeat()
    }

    fn estimates_are_margins(&self) -> bool {
        self.game.estimates_are_margins()
    }

    fn mover(&self, ply: usize) -> Player {
        self.game.to_move(&self.plies[ply].0)
    }

    fn hash(&self, ply: usize) -> u64 {
        hash_of(self.game, &self.plies[ply].0)
    }

    fn estimate(&self, ply: usize) -> i32 {
        self.game.estimate(&self.plies[ply].0).hundredths()
    }

    fn as_estimate(&self, ply: usize, score: Score) -> i32 {
        as_estimate(self.game, self.mover(ply), score).hundredths()
    }

    fn ranks_by_estimate(&self, ply: usize) -> bool {
        self.game.lookahead(&self.plies[ply].0).is_some()
    }

    fn appeal(&self, ply: usize) -> i32 {
        self.game.priority_after(&self.plies[ply].0, &self.plies[ply + 1].0)
    }

    fn list(&mut self, ply: usize, which: Moves) -> Result<usize, Error> {
        let (game, (position, moves)) = (self.game, &mut self.plies[ply]);
        match which {
            Moves::Candidates => moves.fill_or_force(game, position),
            Moves::Legal => moves.fill_from(|moves| game.moves(position, moves)),
            Moves::Noisy => moves.fill_from(|moves| game.noisy_moves(position, moves)),
        }
        match moves.ranked.len() {
            0 if which != Moves::Noisy => Err(Error::no_moves(position)),
            count => Ok(count),
        }
    }

    fn copy_list(&self, ply: usize, listed: &mut Vec<Listed>) {
        listed.clear();
        listed.extend(self.plies[ply].1.ranked.iter().enumerate().map(
            |(nth, (chosen, priority))| Listed {
                code: code_of(chosen),
                nth: nth as u32,
                rank: (*priority).into(),
            },
        ));
    }

    fn code(&self, ply: usize, nth: usize) -> Code {
        code_of(&self.plies[ply].1.ranked[nth].0)
    }

    fn play(&mut self, ply: usize, nth: usize) -> Result<Seen, WildMargin> {
        if ply + 1 == self.plies.len() {
            self.lengthen();
        }
        let (game, (position, moves)) = (self.game, &self.plies[ply]);
        let child = game.play(position, &moves.ranked[nth].0);
        let bounds = static_bounds(game, &child, Score::DRAW)?;
        let is_forced = bounds.exact().is_none() && game.forced_move(&child).is_some();
        let seen = Seen { mover: game.to_move(&child), bounds, is_forced };
        self.plies[ply + 1].0 = child;
        Ok(seen)
    }
}
