//! Proven bounds by position, as books and checkpoints keep them.
//!
//! A position is stored as the way to it: the entry before it, and the place of a legal move. So
//! the file rests on the five required methods alone, and on no key, table or notation.

mod file;
mod shelf;

use std::fmt;

pub(crate) use self::shelf::{Likeness, Shelf};
use crate::{Bounds, Error, Game, Outcome, legal_moves};

const SAMPLE_GAMES: u64 = 24;
const SAMPLE_PLIES: usize = 400;

/// A position, and what is proven of its mover's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// An earlier entry, and the place of the move from there. The first entry is the root.
    pub parent: u32,
    pub nth: u32,
    pub bounds: Bounds,
    /// About how many binary digits the nodes of its proof have.
    pub work: u8,
}

impl Entry {
    pub fn after(parent: usize, nth: usize) -> Entry {
        Entry { parent: parent as u32, nth: nth as u32, bounds: Bounds::UNKNOWN, work: 0 }
    }
}

/// Results that were proven earlier: an opening book, or the checkpoint of one position.
///
/// Unlike a [`Proof`](crate::Proof) it is taken on trust. It is refused if it is damaged, or if the
/// rules differ in any stored position or in some random games.
#[derive(Clone, PartialEq, Eq)]
pub struct Book {
    game: String,
    position: String,
    fingerprint: u64,
    pub(crate) entries: Vec<Entry>,
    /// The file of a proof that is under way, and its nodes that are unfinished.
    pub(crate) draft: Option<(Vec<u8>, Vec<u32>)>,
}

impl Book {
    /// `positions` are those of the entries.
    pub(crate) fn new<G: Game>(game: &G, positions: &[G::Position], entries: Vec<Entry>) -> Book {
        let (name, position, fingerprint) =
            (String::new(), String::new(), fingerprint(game, positions));
        Book { game: name, position, fingerprint, entries, draft: None }
    }

    /// Names its game and its root, for the message that refuses it to others.
    #[must_use]
    pub fn about(self, game: &str, position: &str) -> Book {
        Book { game: game.to_owned(), position: position.to_owned(), ..self }
    }

    /// The game's name, if it was [given](Book::about).
    pub fn game(&self) -> &str {
        &self.game
    }

    /// The position from which all of its others are reached, if it was [given](Book::about).
    pub fn position(&self) -> &str {
        &self.position
    }

    /// How many positions it lists.
    pub fn positions(&self) -> usize {
        self.entries.len()
    }

    /// How many of them have an exact value.
    pub fn solved(&self) -> usize {
        self.entries.iter().filter(|entry| entry.bounds.exact().is_some()).count()
    }

    /// The error for a book that is of other rules, or of another root.
    pub fn mismatch(&self) -> Error {
        Error::WrongBook { game: self.game.clone(), position: self.position.clone() }
    }

    /// The position of each entry.
    pub(crate) fn replay<G: Game>(
        &self,
        game: &G,
        root: &G::Position,
    ) -> Result<Vec<G::Position>, Error> {
        let (mut positions, mut listed) = (vec![root.clone()], (u32::MAX, Vec::new()));
        for &Entry { parent, nth, .. } in &self.entries[1..] {
            let from = &positions[parent as usize];
            if listed.0 != parent {
                listed = (parent, legal_moves(game, from));
            }
            let child = listed.1.get(nth as usize).map(|chosen| game.play(from, chosen));
            positions.push(
                child.filter(|it| game.outcome(it).is_none()).ok_or_else(|| self.mismatch())?,
            );
        }
        if fingerprint(game, &positions) == self.fingerprint {
            Ok(positions)
        } else {
            Err(self.mismatch())
        }
    }
}

/// A number that other rules or another root would very likely change. It is stored, so it rests on
/// nothing but the game and the arithmetic here.
#[inline(never)]
fn fingerprint<G: Game>(game: &G, positions: &[G::Position]) -> u64 {
    let mix = |all: u64, more: u64| {
        ((all ^ all >> 29) ^ more).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    let (mut all, mut moves) = (0, Vec::new());
    let note = |all, position: &G::Position, moves: &mut Vec<G::Move>| {
        moves.clear();
        let ending = match game.outcome(position) {
            None => {
                game.moves(position, moves);
                moves.len() as u64
            }
            Some(Outcome::Win(winner)) => 1 << 40 | winner as u64,
            Some(Outcome::Draw) => 1 << 41,
            Some(Outcome::Margin(margin)) => 1 << 41 | u64::from(margin as u32),
        };
        mix(mix(all, ending), game.to_move(position) as u64)
    };
    for _ in 0..SAMPLE_GAMES {
        let mut position = positions[0].clone();
        for _ in 0..SAMPLE_PLIES {
            all = note(all, &position, &mut moves);
            let Some(nth) = (all >> 32).checked_rem(moves.len() as u64) else { break };
            position = game.play(&position, &moves[nth as usize]);
        }
    }
    positions.iter().fold(all, |all, position| note(all, position, &mut moves))
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Book").field(&self.game).field(&self.position).finish_non_exhaustive()
    }
}
