//! How a score carries from a position back to an earlier one.

use crate::{Bounds, Error, Game, Outcome, Score};

/// The way from a position to a later one. A score changes sign only if the turn has changed, so
/// extra turns need no pretended pass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub turned: bool,
    plies: u8,
}

impl Step {
    #[inline(always)]
    pub fn between<G: Game>(game: &G, from: &G::Position, to: &G::Position, plies: u8) -> Step {
        Step { turned: game.to_move(from) != game.to_move(to), plies }
    }

    #[inline(always)]
    pub fn one_ply(turned: bool) -> Step {
        Step { turned, plies: 1 }
    }

    /// Distance means nothing in a game that has only margins, which saves the search some work.
    #[inline(always)]
    fn in_game(self, game: &impl Game) -> Step {
        Step { plies: if game.max_margin().is_some() { 0 } else { self.plies }, ..self }
    }

    /// The target for the later position's mover that decides whether we reach `target`.
    #[inline(always)]
    pub fn target(self, game: &impl Game, target: Score) -> Score {
        self.in_game(game).any_target(target)
    }

    /// The same, whatever the game.
    #[inline(always)]
    pub fn any_target(self, target: Score) -> Score {
        let target = target.hastened(self.plies.into());
        if self.turned { target.opposite_target() } else { target }
    }

    /// The later mover's score as the earlier mover sees it.
    #[inline(always)]
    pub fn back(self, game: &impl Game, score: Score) -> Score {
        let score = if self.turned { -score } else { score };
        if game.max_margin().is_some() { score } else { score.delayed(self.plies.into()) }
    }

    /// The earlier mover's exact score as the later mover sees it, if best play goes this way.
    pub fn onward(self, score: Score) -> Score {
        let score = score.hastened(self.plies.into());
        if self.turned { -score } else { score }
    }

    /// Bounds on what the earlier mover gets by this way, as the later mover sees them.
    pub fn onward_bounds(self, bounds: Bounds) -> Bounds {
        let least = |low: Score| low.hastened(self.plies.into());
        let hastened = Bounds::between(least(bounds.low), -least(-bounds.high));
        if self.turned { -hastened } else { hastened }
    }

    /// Bounds on the later mover's score as the earlier mover sees them.
    pub fn back_bounds(self, bounds: Bounds) -> Bounds {
        let Bounds { low, high } = if self.turned { -bounds } else { bounds };
        Bounds::between(low.delayed(self.plies.into()), high.delayed(self.plies.into()))
    }
}

/// A margin out of range. Unlike an [`Error`], it lets a hot step's result stay in registers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WildMargin(i32);

impl From<WildMargin> for Error {
    #[cold]
    fn from(WildMargin(margin): WildMargin) -> Error {
        Error::MarginOutOfRange { margin }
    }
}

/// The first player's score in a finished game.
#[inline]
pub(crate) fn final_score(outcome: Outcome) -> Result<Score, WildMargin> {
    match outcome {
        Outcome::Win(player) => Ok(player.view(Score::win_in(0))),
        Outcome::Draw => Ok(Score::DRAW),
        Outcome::Margin(margin) if Score(margin).is_margin() => Ok(Score(margin)),
        Outcome::Margin(margin) => Err(WildMargin(margin)),
    }
}

/// What the rules and the hooks prove about the mover's score without a search.
#[inline(always)]
pub(crate) fn static_bounds<G: Game>(
    game: &G,
    position: &G::Position,
    target: Score,
) -> Result<Bounds, WildMargin> {
    Ok(match game.outcome(position) {
        Some(outcome) => Bounds::exactly(game.to_move(position).view(final_score(outcome)?)),
        None if game.max_margin().is_some() => game.bounds(position, target),
        None => game.bounds(position, target).and(Bounds::UNKNOWN),
    })
}
