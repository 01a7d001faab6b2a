//! Which target to test next. Any choice inside the bounds gives the right score; a good one gives
//! it sooner.

use crate::{Bounds, Estimate, Score};

pub(super) struct Targets {
    guess: i32,
    /// Whether a larger margin means a quicker win.
    is_race: bool,
    weak: bool,
    last: Option<Score>,
    /// How many tests in a row have ended the same way; negative for misses.
    streak: i32,
}

impl Targets {
    pub fn new(guess: Estimate, is_race: bool, weak: bool) -> Targets {
        Targets {
            guess: (guess.hundredths() + 50).div_euclid(100),
            is_race,
            weak,
            last: None,
            streak: 0,
        }
    }

    /// A target above `bounds.low` and no higher than `bounds.high`.
    pub fn next(&mut self, bounds: Bounds) -> Score {
        let (low, high) = (i64::from(bounds.low.0), i64::from(bounds.high.0));
        let target = if self.weak {
            1
        } else if bounds.low >= Score::WIN {
            quickest_win(bounds)
        } else if bounds.high <= Score::LOSS {
            1 - quickest_win(-bounds)
        } else if self.is_race {
            outside_in(low, high)
        } else {
            self.step_from_guess(bounds)
        };
        *self.last.insert(Score(target.clamp(low + 1, high) as i32))
    }

    /// Tests at the guess, then just past each new bound, as MTD(f) does: each of those tests
    /// reuses most of the one before. If the guess is far off, the steps double.
    fn step_from_guess(&mut self, bounds: Bounds) -> i64 {
        let Some(last) = self.last else { return self.guess.into() };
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

/// Halves the range, but leans away from a draw, where tests are dearest: a quick win is found or
/// ruled out by a shallow search. The idea is Pascal Pons's.
fn outside_in(low: i64, high: i64) -> i64 {
    let middle = low + (high - low) / 2;
    1 + if middle <= 0 { middle.min(low / 2) } else { middle.max(high / 2) }
}
