//! Which target to test next. Any choice inside the bounds gives the right score; a good one gives
//! it sooner.

use crate::{Bounds, Estimate, Score};

/// In a race, quick wins are looked for until so many nodes are spent.
const QUICK_NODES: u64 = 5000;

/// What the scores of a game are like.
#[derive(Clone, Copy)]
pub(super) enum Scale {
    /// Only who wins is wanted.
    Sign,
    /// A larger margin means a quicker win.
    Race,
    Points,
}

pub(super) struct Targets {
    scale: Scale,
    guess: Estimate,
    last: Option<Score>,
    /// How many tests in a row have ended the same way; negative for misses.
    streak: i32,
}

impl Targets {
    pub fn new(scale: Scale, guess: Estimate) -> Targets {
        Targets { scale, guess, last: None, streak: 0 }
    }

    /// A target above `bounds.low` and no higher than `bounds.high`, after `nodes` were spent.
    pub fn next(&mut self, bounds: Bounds, nodes: u64) -> Score {
        let (low, high) = (i64::from(bounds.low.0), i64::from(bounds.high.0));
        // Clamped to the bounds, these two step outwards from a draw.
        let beside_draw = i64::from(self.guess >= Estimate::EVEN);
        let target = match self.scale {
            Scale::Sign => beside_draw,
            _ if bounds.low >= Score::WIN => quickest_win(bounds),
            _ if bounds.high <= Score::LOSS => 1 - quickest_win(-bounds),
            Scale::Race if nodes < QUICK_NODES => outside_in(low, high),
            Scale::Race => beside_draw,
            Scale::Points => self.step_from_guess(bounds),
        };
        *self.last.insert(Score(target.clamp(low + 1, high) as i32))
    }

    /// Tests at the guess, then just past each new bound, as MTD(f) does: each of those tests
    /// reuses most of the one before. If the guess is far off, the steps double.
    fn step_from_guess(&mut self, bounds: Bounds) -> i64 {
        let Some(last) = self.last else {
            return (self.guess.hundredths() + 50).div_euclid(100).into();
        };
        let (low, high) = (i64::from(bounds.low.0), i64::from(bounds.high.0));
        let rose = bounds.low >= last;
        self.streak = if rose { self.streak.max(0) + 1 } else { self.streak.min(0) - 1 };
        let stride = ((1i64 << self.streak.unsigned_abs().min(40)) / 4).min((high - low) / 2);
        let target = if rose { low + 1 + stride } else { high - stride };
        target.clamp(i64::from(Score::LOSS.0) + 1, Score::WIN.0.into())
    }
}

/// For a proven bare win: tries ever longer distances, since a short search is cheap, and halves
/// the gap once that is the smaller step.
fn quickest_win(bounds: Bounds) -> i64 {
    let (low, high) = (i64::from(bounds.low.0), i64::from(bounds.high.0));
    let shortest = i64::from(Score::win_in(0).0) - high;
    high - (shortest / 2).min((high - low) / 2)
}

/// Works inwards from the end that is further from a draw: a quick win is found or ruled out by a
/// shallow search. The idea is Pascal Pons's.
fn outside_in(low: i64, high: i64) -> i64 {
    let stride = |end: i64| (end.abs() / 4).min((high - low - 1) / 2);
    if low + high > 0 { high - stride(high) } else { low + 1 + stride(low) }
}
