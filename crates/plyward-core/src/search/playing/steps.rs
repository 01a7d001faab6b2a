//! The steps of the playing search at one position. Values are those of a [`Guess`].

use rustc_hash::FxHashMap;

use super::habits::Habits;
use super::order;
use super::table::{Entry, Guesses};
use super::team::Team;
use crate::search::guess::Guess;
use crate::search::line::{Line, Listed, Moves, Seen};
use crate::search::meter::Meter;
use crate::search::{WIDEST, with_stack};
use crate::{Error, Estimate, Player, Score, Stop};

/// How far past the horizon forced and noisy moves are followed.
const QUIET_BY: i32 = -12;
/// Up to this depth the estimate alone may cut a search short, and beyond it a shallow search.
const ESTIMATE_CUTS_UP_TO: i32 = 3;
/// So many moves are picked out one by one, before the rest are sorted.
const PICKED: usize = 4;
/// Sets the entries of a plain search apart from those of a selective one.
const PLAIN: u64 = 0x5bd1_e995_0000_0001;

/// The search is unwinding; [`Search::halt`] says why.
pub(super) struct Halted;

/// The values between which the search wants to know a position's own.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const ALL: Window = Window { alpha: -Guess::INFINITY, beta: Guess::INFINITY };

    /// Asks only whether a value is above `alpha`.
    fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    fn is_open(self) -> bool {
        self.alpha + 1 < self.beta
    }
}

/// One thread's search.
pub(super) struct Search<'a, 'm> {
    pub line: &'a mut dyn Line,
    pub habits: &'a mut Habits,
    table: &'a Guesses,
    past: &'a FxHashMap<u64, u32>,
    meter: &'a mut Meter<'m>,
    pub team: &'a Team,
    can_repeat: bool,
    pub has_one_scale: bool,
    /// Whether it may search some lines less deeply than others. If not, it finds the value of
    /// plain minimax on the game's estimates.
    pub is_selective: bool,
    pub heeds_past: bool,
    /// Only a dear estimate takes longer than looking one up.
    pub keeps_estimates: bool,
    pub tempo: i32,
    /// Past this ply, a forced move counts towards the depth like any other.
    pub extends_to: usize,
    /// Whether some line was cut short since this was last cleared.
    pub cut_short: bool,
    pub halt: Option<Error>,
}

impl<'a, 'm> Search<'a, 'm> {
    pub fn new(
        line: &'a mut dyn Line,
        table: &'a Guesses,
        past: &'a FxHashMap<u64, u32>,
        habits: &'a mut Habits,
        meter: &'a mut Meter<'m>,
        team: &'a Team,
    ) -> Self {
        Search {
            can_repeat: line.can_repeat(),
            has_one_scale: false,
            line,
            habits,
            table,
            past,
            meter,
            team,
            is_selective: false,
            heeds_past: false,
            keeps_estimates: false,
            tempo: 0,
            extends_to: 0,
            cut_short: false,
            halt: None,
        }
    }

    #[cold]
    pub fn fail(&mut self, error: impl Into<Error>) -> Halted {
        self.halt = Some(error.into());
        Halted
    }

    /// Plays a listed move. That is what counts as a node.
    #[inline]
    pub fn play(&mut self, ply: usize, nth: u32) -> Result<Seen, Halted> {
        if self.team.is_done() {
            return Err(self.fail(Stop::Cancelled));
        }
        self.meter.count().map_err(|stop| self.fail(stop))?;
        self.line.play(ply, nth as usize).map_err(|margin| self.fail(margin))
    }

    /// A score on the search's scale, where a won ending lies above every estimate.
    #[inline]
    pub fn ending(&self, ply: usize, score: Score) -> i32 {
        match self.has_one_scale && score.is_margin() {
            true => self.line.as_estimate(ply, score),
            false => Guess::of(score.delayed(ply as u32)).0,
        }
    }

    /// The value of one of `mover`'s moves. Only the first gets the whole window at once: of the
    /// others it is first asked, less deeply, whether they are any better.
    #[inline]
    pub fn try_move(
        &mut self,
        (ply, mover): (usize, Player),
        listed: Listed,
        tried: usize,
        depth: i32,
        window: Window,
    ) -> Result<i32, Halted> {
        let seen = self.play(ply, listed.nth)?;
        self.habits.plies[ply].played = listed.code;
        let value_at = |search: &mut Self, depth, window: Window| {
            let turned = Window { alpha: -window.beta, beta: -window.alpha };
            match seen.mover == mover {
                true => search.value(ply + 1, seen, depth, window),
                false => search.value(ply + 1, seen, depth, turned).map(|value| -value),
            }
        };
        if tried > 0 && depth > 1 {
            let may_reduce =
                self.is_selective && !seen.is_forced && window.alpha > -Estimate::LIMIT;
            let less = if may_reduce { order::reduction(depth, tried) } else { 0 };
            let less = less - i32::from(window.is_open()).min(less);
            let above = Window::above(window.alpha);
            let mut value = value_at(self, depth - 1 - less, above)?;
            if value > window.alpha && less > 0 {
                value = value_at(self, depth - 1, above)?;
            }
            if value <= window.alpha || !window.is_open() {
                return Ok(value);
            }
        }
        value_at(self, depth - 1, window)
    }

    /// The mover's prospects. Outside the window the value is only a bound.
    #[inline]
    fn value(&mut self, ply: usize, seen: Seen, depth: i32, window: Window) -> Result<i32, Halted> {
        if ply == self.habits.plies.len() {
            self.habits.plies.push(Default::default());
        }
        self.habits.plies[ply].line.clear();
        let (low, high) = (self.ending(ply, seen.bounds.low), self.ending(ply, seen.bounds.high));
        if seen.bounds.exact().is_some() || self.is_selective && low >= window.beta {
            return Ok(low);
        } else if self.is_selective && high <= window.alpha {
            return Ok(high);
        }
        let value = match depth {
            1.. => with_stack(ply as u32, || self.look_further(ply, seen, depth, window))?,
            _ => self.at_horizon(ply, seen, depth, window)?,
        };
        Ok(if self.is_selective { within(value, low, high) } else { value })
    }

    /// The game's own estimate.
    #[inline]
    pub fn bare_estimate(&mut self, ply: usize) -> i32 {
        match self.keeps_estimates {
            true => self.habits.estimates.get_or(self.line.hash(ply), || self.line.estimate(ply)),
            false => self.line.estimate(ply),
        }
    }

    fn estimate(&mut self, ply: usize) -> i32 {
        (self.bare_estimate(ply) + self.tempo).clamp(-Estimate::LIMIT, Estimate::LIMIT)
    }

    /// The estimate, once the forced and the noisy moves have been played out.
    fn at_horizon(
        &mut self,
        ply: usize,
        seen: Seen,
        depth: i32,
        window: Window,
    ) -> Result<i32, Halted> {
        self.cut_short = true;
        if !self.is_selective || depth <= QUIET_BY {
            return Ok(self.estimate(ply));
        }
        let mut best = if seen.is_forced { -Guess::INFINITY } else { self.estimate(ply) };
        if best >= window.beta {
            return Ok(best);
        }
        let which = if seen.is_forced { Moves::Candidates } else { Moves::Noisy };
        let count = self.line.list(ply, which).map_err(|error| self.fail(error))?;
        // Noisy moves can be played in many orders, so the later plies try fewer of them.
        for nth in 0..count.min((depth - QUIET_BY).max(1) as usize / 2 + 1) {
            let listed = Listed { code: self.line.code(ply, nth), nth: nth as u32, rank: 0 };
            let window = Window { alpha: window.alpha.max(best), ..window };
            best = best.max(self.try_move((ply, seen.mover), listed, 0, depth, window)?);
            if best >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    #[inline(never)]
    fn look_further(
        &mut self,
        ply: usize,
        seen: Seen,
        depth: i32,
        window: Window,
    ) -> Result<i32, Halted> {
        let hash = self.line.hash(ply);
        if self.can_repeat && self.repeats(ply, hash) {
            self.cut_short = true;
            return Ok(0);
        }
        self.habits.plies[ply].hash = hash;
        let key = if self.is_selective { hash } else { hash ^ PLAIN };
        let mut known = self.table.probe(key);
        if !window.is_open() {
            if let Some(value) = known.and_then(|entry| self.recall(entry, ply, depth, window)) {
                return Ok(value);
            }
            if self.is_selective && !seen.is_forced {
                if let Some(value) = self.cut_early(ply, seen, depth, window)? {
                    self.cut_short = true;
                    return Ok(value);
                }
                known = if depth > ESTIMATE_CUTS_UP_TO { self.table.probe(key) } else { known };
            }
        }

        let mut moves = std::mem::take(&mut self.habits.plies[ply].moves);
        let outer_cut_short = std::mem::take(&mut self.cut_short);
        let hint = known.map(|entry| entry.best);
        let result = self.best_of((ply, seen.mover), &mut moves, hint, depth, window);
        self.habits.plies[ply].moves = moves;
        let (value, best) = result?;
        let entry = Entry {
            value: further(value, ply as i32),
            best: best.or(hint).unwrap_or(0),
            depth,
            is_floor: value > window.alpha,
            is_ceiling: value < window.beta,
            is_whole: !self.cut_short,
        };
        self.table.store(key, entry);
        self.cut_short |= outer_cut_short;
        Ok(value)
    }

    /// Endless play is a draw, so a player who is ahead avoids a position that has been seen.
    fn repeats(&self, ply: usize, hash: u64) -> bool {
        self.heeds_past && self.past.contains_key(&hash)
            || self.habits.plies[..ply].iter().any(|earlier| earlier.hash == hash)
    }

    /// The entry's value, if it answers the question.
    fn recall(&mut self, entry: Entry, ply: usize, depth: i32, window: Window) -> Option<i32> {
        let value = further(entry.value, -(ply as i32));
        let is_deep = entry.depth == depth || self.is_selective && entry.depth > depth;
        let tells = if value >= window.beta { entry.is_floor } else { entry.is_ceiling };
        self.cut_short |= is_deep && tells && !entry.is_whole;
        (is_deep && tells).then_some(value)
    }

    /// Where the estimate or a shallow search lies far outside the window, the full search very
    /// likely does too. The idea is Michael Buro's ProbCut.
    fn cut_early(
        &mut self,
        ply: usize,
        seen: Seen,
        depth: i32,
        window: Window,
    ) -> Result<Option<i32>, Halted> {
        let Some(swing) =
            self.habits.scale.swing.filter(|_| window.beta.abs() < Estimate::LIMIT / 2)
        else {
            return Ok(None);
        };
        let swings = |quarters: i32| {
            (i64::from(swing) * i64::from(quarters) / 4).clamp(1, i64::from(Estimate::LIMIT / 4))
                as i32
        };
        let estimate = self.estimate(ply);
        if depth <= ESTIMATE_CUTS_UP_TO {
            let margin = swings(3 * (depth + 1));
            return Ok(match estimate {
                _ if estimate >= window.beta + margin => Some(window.beta),
                _ => (estimate <= window.alpha - margin).then_some(window.alpha),
            });
        }
        let (margin, shallow) = (swings(6), depth / 4 * 2 + depth % 2);
        Ok(if estimate >= window.beta {
            let far = Window::above(window.alpha + margin);
            (self.look_further(ply, seen, shallow, far)? > far.alpha).then_some(window.beta)
        } else {
            let far = Window::above(window.alpha - margin);
            (self.look_further(ply, seen, shallow, far)? <= far.alpha).then_some(window.alpha)
        })
    }

    /// The best value among the moves and, if it is above the window's floor, its move.
    fn best_of(
        &mut self,
        (ply, mover): (usize, Player),
        moves: &mut Vec<Listed>,
        hint: Option<u16>,
        mut depth: i32,
        mut window: Window,
    ) -> Result<(i32, Option<u16>), Halted> {
        self.line.list(ply, Moves::Candidates).map_err(|error| self.fail(error))?;
        self.line.copy_list(ply, moves);
        if self.is_selective {
            self.cut_short |= order::narrow(moves, WIDEST / 2 + 2 * depth as usize);
            depth += i32::from(moves.len() == 1 && ply < self.extends_to);
            if depth >= 2 && self.habits.scale.wants_sample() {
                self.sample(ply, mover, moves)?;
            }
        } else if depth > 1 {
            self.cut_short |= order::narrow(moves, WIDEST);
        }
        // The move that was best before often settles the position, and saves ranking the rest.
        let hinted = moves.iter().position(|listed| Some(listed.code as u16) == hint);
        moves.swap(0, hinted.unwrap_or(0));
        let enough = match self.is_selective {
            true => 3 * (1 + depth as usize * depth as usize) / 2 + moves.len() / 8,
            false => usize::MAX,
        };
        let (mut best, mut best_code) = (-Guess::INFINITY, None);
        let mut turns = self.team.turns(self.habits.plies[ply].hash, depth, moves.len());
        while let Some((tried, is_fresh)) = turns.next() {
            if is_fresh {
                self.bring_next((ply, mover), depth, moves, tried, hinted.is_some())?;
                // Near the horizon the last moves are left out, unless all so far lose.
                if tried >= enough && !window.is_open() && best > -Estimate::LIMIT {
                    self.cut_short = true;
                    turns.stop_short();
                    continue;
                } else if !turns.claim(tried, moves[tried].code.into()) {
                    continue;
                }
            }
            let value = self.try_move((ply, mover), moves[tried], tried, depth, window)?;
            best = best.max(value);
            if value > window.alpha {
                best_code = Some(moves[tried].code as u16);
                if value >= window.beta {
                    self.habits.learn(mover, ply, &moves[..=tried], depth);
                    break;
                }
                window.alpha = value;
                self.note_line(ply);
            }
        }
        Ok((best, best_code))
    }

    /// Puts the move that is to be tried next in its place.
    #[inline(always)]
    fn bring_next(
        &mut self,
        (ply, mover): (usize, Player),
        depth: i32,
        moves: &mut [Listed],
        place: usize,
        is_hinted: bool,
    ) -> Result<(), Halted> {
        let rest = &mut moves[place..];
        if place == usize::from(is_hinted) && rest.len() > 1 {
            self.rank(ply, mover, depth, rest)?;
        }
        // A position that its first few moves do not settle most likely needs them all.
        match place {
            0 if is_hinted => {}
            ..PICKED => order::bring_best(rest),
            PICKED if depth > 1 => rest.sort_unstable_by_key(|listed| -listed.rank),
            _ => {}
        }
        Ok(())
    }

    /// The move that was just searched begins the best line.
    pub fn note_line(&mut self, ply: usize) {
        if let [own, next, ..] = &mut self.habits.plies[ply..] {
            own.line.clear();
            own.line.push(own.played);
            own.line.extend(&next.line);
        }
    }
}

/// A value that does not contradict the game's bounds. Where those prove a win or a loss by some
/// margin, an estimate still tells how large it is.
fn within(value: i32, low: i32, high: i32) -> i32 {
    let side = i32::from(low > Estimate::LIMIT) - i32::from(high < -Estimate::LIMIT);
    let is_lifted = side != 0 && value.abs() <= Estimate::LIMIT;
    (if is_lifted { side * Estimate::LIMIT + value / 100 } else { value }).max(low).min(high)
}

/// The search counts the distance of a bare win from its root, and the table from the position.
fn further(value: i32, plies: i32) -> i32 {
    if value.abs() > Score::win_in(1 << 24).0 { value + value.signum() * plies } else { value }
}
