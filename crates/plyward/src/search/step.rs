//! How a score carries from a position back to an earlier one.

use crate::{Bounds, Error, Game, Score};

/// The way from a position to a later one. A score changes sign only if the turn has changed, so
/// extra turns need no pretended pass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub turned: bool,
    /// How much further off a bare win is from the earlier position.
    delay: u16,
}

impl Step {
    #[inline(always)]
    pub fn between<G: Game>(game: &G, from: &G::Position, to: &G::Position, plies: u16) -> Step {
        let delay = if game.max_margin().is_some() { 0 } else { plies };
        Step { turned: game.to_move(from) != game.to_move(to), delay }
    }

    /// The target for the later position's mover that decides whether we reach `target`.
    #[inline(always)]
    pub fn target(self, target: Score) -> Score {
        let target = if self.delay == 0 { target } else { target.hastened(self.delay.into()) };
        if self.turned { target.opposite_target() } else { target }
    }

    /// The later mover's score as the earlier mover sees it.
    #[inline(always)]
    pub fn back(self, score: Score) -> Score {
        let score = if self.turned { -score } else { score };
        if self.delay == 0 { score } else { score.delayed(self.delay.into()) }
    }

    /// The earlier mover's exact score as the later mover sees it, if best play goes this way.
    pub fn onward(self, score: Score) -> Score {
        let score = score.hastened(self.delay.into());
        if self.turned { -score } else { score }
    }

    pub fn back_bounds(self, bounds: Bounds) -> Bounds {
        let (a, b) = (self.back(bounds.low), self.back(bounds.high));
        Bounds::between(a.min(b), a.max(b))
    }
}

/// What the rules and the hooks prove about the mover's score without a search.
#[inline(always)]
pub(crate) fn static_bounds<G: Game>(
    game: &G,
    position: &G::Position,
    target: Score,
) -> Result<Bounds, Error> {
    Ok(match game.outcome(position) {
        Some(outcome) => Bounds::exactly(game.to_move(position).view(Score::of(outcome)?)),
        None if game.max_margin().is_some() => game.bounds(position, target),
        None => game.bounds(position, target).and(Bounds::UNKNOWN),
    })
}
