//! Which target to test next. Any choice inside the bounds gives the right score; a good one gives
//! it sooner.

use crate::{Bounds, Estimate, Player, Score};

/// Quick wins are looked for until so many nodes are spent on them: in a game whose margins tell
/// the distance, and in one with bare wins, which as a rule has fewer hooks to steer its search.
const RACE_NODES: u64 = 5000;
const BARE_NODES: u64 = 100_000;
/// They get only so many where a trusted estimate is nearer to even than this, in hundredths.
const LEVEL_RACE_NODES: u64 = 200;
const CLEAR_LEAD: i32 = 35;
/// Early in a game the other tests cost far more, so there they get up to so many in any case.
const EARLY_RACE_NODES: u64 = 10_000;
/// With no trusted estimate, a race that has taken so many nodes gives them one in so many again.
const LONG_RACE_NODES: u64 = 250_000;
const LONG_RACE_SHARE: u64 = 32;
/// How the two kinds of test share the nodes while they take turns.
const HEAD_START: u64 = 100;
const OTHER_NODES_A_QUICK_NODE: u64 = 2;
const FIRST_DEEP_NODES: u64 = 8192;

/// What is wanted, and what kind of game it is.
pub(super) struct Aim {
    pub guess: Estimate,
    pub is_trusted: bool,
    /// Whether a larger margin means a quicker win.
    pub is_race: bool,
    /// How far apart the first bounds are. In a race that tells how much of the game is left.
    pub span: u32,
    pub weak: bool,
    /// Whether who wins can be proven far deeper than any distance.
    pub is_zoned: bool,
    /// Budgets count the nodes of one of them.
    pub threads: u64,
}

pub(super) struct Targets {
    aim: Aim,
    /// The last target, unless it was a look for a quick win.
    last: Option<Score>,
    /// How many tests in a row have ended the same way; negative for misses.
    streak: i32,
    steps: u32,
    quick_nodes: u64,
    other_nodes: u64,
}

impl Targets {
    /// A position that has taken `earlier_nodes` already goes on as if they had been spent here.
    pub fn new(aim: Aim, earlier_nodes: u64) -> Targets {
        let quick_nodes = if aim.is_race && !aim.is_zoned {
            earlier_nodes.min(RACE_NODES + earlier_nodes / LONG_RACE_SHARE)
        } else {
            earlier_nodes / 4
        };
        Targets {
            aim,
            last: None,
            streak: 0,
            steps: 0,
            quick_nodes,
            other_nodes: earlier_nodes - quick_nodes,
        }
    }

    /// A target above `bounds.low` and no higher than `bounds.high`, and the nodes to give it.
    pub fn next(&mut self, bounds: Bounds) -> (Score, u64) {
        let (low, high) = (i64::from(bounds.low.0), i64::from(bounds.high.0));
        let inside = |target: i64| Score(target.clamp(low + 1, high) as i32);
        if self.aim.is_zoned && bounds.winner(Player::First).is_none() {
            // A draw is far harder to prove than a win, so the two players' wins take turns.
            let spent = self.quick_nodes + self.other_nodes;
            let favourite = self.aim.guess >= Estimate::EVEN;
            let is_favourite = self.other_nodes <= 4 * self.quick_nodes + FIRST_DEEP_NODES / 2;
            let target = inside(i64::from(favourite == is_favourite));
            self.last = is_favourite.then_some(target);
            return (target, FIRST_DEEP_NODES.max(spent / 4) / if is_favourite { 1 } else { 4 });
        } else if self.aim.is_zoned && self.aim.is_race {
            // Only short wins are in the tuned search's reach, so the steps stay small for long.
            self.streak += 1;
            let stride = (1i64 << (self.streak / 16).min(40)).min((high - low) / 2);
            return (inside(if low > 0 { high - stride } else { low + 1 + stride }), u64::MAX);
        }
        // A search with no limit of distance can wander far past a short win, and one with a limit
        // never proves a draw. So while the game is undecided, the two take turns.
        let undecided = bounds.low < Score::LOSS && bounds.high > Score::WIN;
        let take_turns = undecided && self.quick_nodes < BARE_NODES;
        let due = self.quick_nodes.saturating_sub(HEAD_START) * OTHER_NODES_A_QUICK_NODE;
        let owed = due.saturating_sub(self.other_nodes);
        if take_turns && owed == 0 {
            self.last = None;
            return (inside(next_distance(low, high)), u64::MAX);
        }
        if let Some(look) = self.look_for_quick_win(low, high).filter(|_| self.aim.is_race) {
            self.last = None;
            return look;
        }

        let target = if bounds.low >= Score::WIN {
            quickest_win(bounds)
        } else if bounds.high <= Score::LOSS {
            1 - quickest_win(-bounds)
        } else if self.aim.weak || self.aim.is_race {
            // Kept inside the bounds, this steps outwards from a draw.
            i64::from(self.aim.guess >= Estimate::EVEN)
        } else {
            self.step_from_guess(bounds)
        };
        let budget = if take_turns {
            owed + owed.max(self.other_nodes / 4)
        } else if self.aim.is_race && !self.aim.is_trusted {
            LONG_RACE_NODES.max(self.other_nodes.saturating_mul(3))
        } else {
            u64::MAX
        };
        (*self.last.insert(inside(target)), budget)
    }

    /// A good estimate tells who might win quickly, and whether anybody is likely to.
    fn look_for_quick_win(&self, low: i64, high: i64) -> Option<(Score, u64)> {
        if !self.aim.is_trusted && self.other_nodes >= LONG_RACE_NODES {
            // On a wide board the first looks were too deep to end, so these add one move at a time.
            let nodes = RACE_NODES + self.other_nodes / LONG_RACE_SHARE;
            let left = nodes.saturating_sub(self.quick_nodes);
            let target = if low + high > 0 { high } else { low + 1 };
            return (left > 0).then_some((Score(target as i32), left));
        }
        let early =
            ((1 << (self.aim.span / 2).min(40)) / 8).min(EARLY_RACE_NODES) / self.aim.threads;
        // A team does the same work in half the time, but more threads gain little on so few nodes.
        let clear = early.max(RACE_NODES / self.aim.threads.min(2));
        let (low, high, nodes) = match self.aim.guess.hundredths() {
            _ if !self.aim.is_trusted => (low, high, RACE_NODES),
            CLEAR_LEAD.. => (low.max(0), high, clear),
            guess if guess <= -CLEAR_LEAD => (low, high.min(0), clear),
            _ => (low, high, early.max(LEVEL_RACE_NODES)),
        };
        let left = nodes.saturating_sub(self.quick_nodes);
        (left > 0 && low < high)
            .then(|| (Score(outside_in(low, high).clamp(low + 1, high) as i32), left))
    }

    /// Notes what the last test cost.
    pub fn spent(&mut self, nodes: u64) {
        // A test that the table answers must still use up a turn.
        *(if self.last.is_none() { &mut self.quick_nodes } else { &mut self.other_nodes }) +=
            nodes + 1;
    }

    /// Tests at the guess, then just past each new bound, as MTD(f) does: each of those tests
    /// reuses most of the one before. Overshooting wastes a whole test, so the steps double
    /// only once the guess has proved far off.
    fn step_from_guess(&mut self, bounds: Bounds) -> i64 {
        let Some(last) = self.last else {
            return (self.aim.guess.hundredths() + 50).div_euclid(100).into();
        };
        let (low, high) = (i64::from(bounds.low.0), i64::from(bounds.high.0));
        let rose = bounds.low >= last;
        if !rose && bounds.high >= last {
            // That test ran out of its budget.
            return last.0.into();
        }
        self.streak = if rose { self.streak.max(0) + 1 } else { self.streak.min(0) - 1 };
        self.steps += 1;
        let doublings = self.streak.unsigned_abs().max(self.steps.saturating_sub(6));
        let stride = ((1i64 << doublings.min(40)) / 64).min((high - low) / 2);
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

/// Looks a little further for a bare win or loss, whichever is nearer. Where turns alternate, wins
/// take an odd number of plies and losses an even one, so any other distance would waste a ply.
fn next_distance(low: i64, high: i64) -> i64 {
    let won = i64::from(Score::win_in(0).0);
    let (win, loss) = ((won - high + 3) | 1, (won + low + 4) & !1);
    if win < loss { won - win } else { loss - won + 1 }
}

/// Works inwards from the end that is further from a draw: a quick win is found or ruled out by a
/// shallow search. The idea is Pascal Pons's.
fn outside_in(low: i64, high: i64) -> i64 {
    let stride = |end: i64| (end.abs() / 4 + 2).min((high - low - 1) / 2);
    if low + high > 0 { high - stride(high) } else { low + 1 + stride(low) }
}
