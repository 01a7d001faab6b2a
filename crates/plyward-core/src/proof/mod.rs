//! Proofs as files: strategies that anybody can check by the rules alone.
//!
//! [`check`] is all that a sceptic has to read. `docs/proofs.md` describes the format.

pub(crate) mod check;
mod file;
mod follow;
pub(crate) mod graph;

use std::fmt;

pub use self::check::{Flaw, Verified};
use self::graph::{Graph, Id};
use crate::{Number, Player, ReadOptions, Winner};

/// What a strategy promises its player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// A win in a game where one win is as good as another.
    Win,
    /// The first player's value is this, or better for the strategy's player.
    Value(Number),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Strategy {
    pub player: Player,
    pub claim: Claim,
    pub node: Id,
}

/// A strategy for one player or for each, with what it is claimed to get.
///
/// Nothing in it is to be trusted before [`verify`](Proof::verify) has passed.
///
/// ```
/// use plyward::games::Mnk;
/// use plyward::{Game, Proof, Request, Solver, Winner};
///
/// let game = Mnk::tictactoe();
/// let file = Solver::new(game.clone()).prove(&game.start(), &Request::new())?.to_bytes();
///
/// let proof = Proof::from_bytes(&file)?;
/// proof.verify(&game, &game.start(), &Request::new())?;
/// assert_eq!(proof.winner(), Some(Winner::Draw));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Proof {
    pub(crate) game: String,
    pub(crate) position: String,
    pub(crate) mover: Player,
    pub(crate) o_first: bool,
    pub(crate) strategies: Vec<Strategy>,
    pub(crate) graph: Graph,
}

impl Proof {
    /// Says what it is about, so that a reader of the file can set the position up: the game's name,
    /// the position's text, and whether that was written with O as the first player.
    #[must_use]
    pub fn about(self, game: &str, position: &str, o_first: bool) -> Proof {
        Proof { game: game.to_owned(), position: position.to_owned(), o_first, ..self }
    }

    /// The game's name, if it was [given](Proof::about).
    pub fn game(&self) -> &str {
        &self.game
    }

    /// The position, in the game's notation.
    pub fn position(&self) -> &str {
        &self.position
    }

    /// How to read the [`position`](Proof::position).
    pub fn read_options(&self) -> ReadOptions {
        let min_root = self.mover == Player::Second;
        ReadOptions { o_first: self.o_first, min_root, ..ReadOptions::default() }
    }

    /// How many nodes its strategies have. One node may serve many positions.
    pub fn nodes(&self) -> usize {
        self.graph.len()
    }

    /// The claimed limits of the first player's value. A bare win is 1, and a bare loss -1.
    pub fn bounds(&self) -> [Option<Number>; 2] {
        bounds(&self.strategies)
    }

    /// Who is claimed to win.
    pub fn winner(&self) -> Option<Winner> {
        match self.bounds() {
            [Some(low), _] if low > Number::ZERO => Some(Winner::First),
            [_, Some(high)] if high < Number::ZERO => Some(Winner::Second),
            [Some(low), Some(high)] if low == high => Some(Winner::Draw),
            _ => None,
        }
    }

    /// The players who have a strategy in it.
    pub fn players(&self) -> impl Iterator<Item = Player> {
        self.strategies.iter().map(|strategy| strategy.player)
    }
}

fn bounds(strategies: &[Strategy]) -> [Option<Number>; 2] {
    if let Some(winning) = strategies.iter().find(|strategy| strategy.claim == Claim::Win) {
        return [(); 2].map(|()| Some(winning.player.view(1).into()));
    }
    [Player::First, Player::Second].map(|player| {
        let own = strategies.iter().find(|strategy| strategy.player == player)?;
        let Claim::Value(value) = &own.claim else { return None };
        // Alone, a strategy leaves room for a bare win, which is better and yet counts as 1.
        let most = Number::from(1);
        let ahead = player.view(value.clone());
        Some(player.view(if strategies.len() == 1 { ahead.min(most) } else { ahead }))
    })
}

impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Proof { game, position, strategies, .. } = self;
        f.debug_tuple("Proof").field(game).field(position).field(strategies).finish_non_exhaustive()
    }
}
