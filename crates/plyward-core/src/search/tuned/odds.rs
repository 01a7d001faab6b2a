//! Which of the moves under way in a thread's line are likely to fail. It affects speed alone.
//!
//! A move's siblings need a search only if it fails. The more moves have failed in a position, the
//! likelier it is that all will; and then the move that led there succeeds, and the one before that
//! fails. So the line is a hidden Markov chain, and one pass each way weighs all of its evidence.

use crate::Player;

/// How often the move under way succeeds in a position where some move does, and if it is the last.
const RIGHT: f32 = 0.76;
const LAST_RIGHT: f32 = 0.97;
/// How much likelier it is that all moves fail, by the place in the order of the one under way.
const BY_PLACE: [f32; 4] = [0.5, 1.9, 3.7, 6.7];
/// And by whether even the first was doubtful.
const BY_DOUBT: f32 = 1.6;

/// What the search of one position has shown so far.
#[derive(Clone, Copy)]
pub(super) struct Evidence {
    pub mover: Player,
    /// The place in the order of the move under way.
    pub place: u16,
    pub is_last: bool,
    pub is_doubtful: Option<bool>,
}

impl Evidence {
    pub fn new(mover: Player) -> Evidence {
        Evidence { mover, place: 0, is_last: false, is_doubtful: None }
    }

    fn right(self) -> f32 {
        if self.is_last { LAST_RIGHT } else { RIGHT }
    }

    fn for_failure(self) -> f32 {
        let by_place = BY_PLACE[usize::from(self.place).min(BY_PLACE.len() - 1)];
        by_place * self.is_doubtful.map_or(1.0, |it| if it { BY_DOUBT } else { 1.0 / BY_DOUBT })
    }

    /// Odds that this mover fails as odds that the other position's does.
    fn seen_from(self, other: Evidence, odds: f32) -> f32 {
        if self.mover == other.mover { odds } else { 1.0 / odds }
    }
}

/// Fills `odds[level]` with the odds that the move from `line(level)` to the next position fails.
pub(super) fn of_failure(line: impl Fn(usize) -> Evidence, odds: &mut [f32]) {
    let mut below = 1.0;
    for level in (0..odds.len()).rev() {
        let (child, right) = (line(level + 1), line(level).right());
        odds[level] = child.seen_from(line(level), child.for_failure() * below);
        below = 1.0 / (right / odds[level] + 1.0 - right);
    }
    let mut above = 1.0;
    for (level, odds) in odds.iter_mut().enumerate() {
        let right = line(level).right();
        let fails = (above * line(level).for_failure() + 1.0 - right) / right;
        above = line(level).seen_from(line(level + 1), fails);
        *odds *= fails;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether each move of a line is likely to fail, given the movers and the moves' places.
    fn failures(line: &[(Player, u16)]) -> Vec<bool> {
        let mut odds = vec![0.0; line.len() - 1];
        let evidence =
            |level: usize| Evidence { place: line[level].1, ..Evidence::new(line[level].0) };
        of_failure(evidence, &mut odds);
        odds.iter().map(|&odds| odds > 1.0).collect()
    }

    #[test]
    fn failures_anywhere_in_a_line_tell_whose_moves_fail() {
        let (a, b) = (Player::First, Player::Second);
        assert_eq!(failures(&[(a, 0), (b, 0), (a, 3), (b, 0)]), [true, false, true]);
        assert_eq!(failures(&[(a, 0), (b, 3), (a, 0), (b, 0)]), [false, true, false]);
        // One early failure is outweighed by what the other player's search shows.
        assert_eq!(failures(&[(a, 1), (b, 3), (a, 0), (b, 2)]), [false, true, false]);
        assert_eq!(failures(&[(a, 0), (a, 3), (b, 0)]), [true, true]);
    }
}
