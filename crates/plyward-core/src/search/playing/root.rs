//! The playing search at its root.

use super::steps::{Halted, Search, Window};
use crate::search::guess::Guess;
use crate::search::line::{Code, Listed, Moves};
use crate::{Error, Estimate};

/// How to search.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    pub depth: u32,
    /// See [`Search::is_selective`].
    pub is_selective: bool,
    /// Whether the positions of the game so far count as draws.
    pub heeds_past: bool,
    /// Whether a won ending counts for its margin, and no more than an estimate of that size.
    pub is_for_margin: bool,
    /// Whether helpers divide the moves, to reach this depth sooner, or look further ahead.
    pub divides: bool,
    /// What a shallower search found.
    pub expected: Option<Guess>,
}

/// What a search expects, for the root's mover.
#[derive(Clone)]
pub(crate) struct Outlook {
    pub guess: Guess,
    /// Whether it saw every line to its end.
    pub is_whole: bool,
    /// The best move's place among the legal ones, and the play after it.
    pub best: usize,
    pub line: Vec<Code>,
}

impl Search<'_, '_> {
    pub fn root(
        &mut self,
        moves: &mut [usize],
        aim: Aim,
        outlook: &mut Option<Outlook>,
    ) -> Result<(), Error> {
        self.line.list(0, Moves::Legal)?;
        if self.habits.plies.is_empty() {
            self.habits.plies.push(Default::default());
        }
        self.habits.plies[0].hash = self.line.hash(0);
        (self.is_selective, self.heeds_past) = (aim.is_selective, aim.heeds_past);
        self.has_one_scale = aim.is_for_margin || self.line.estimates_are_margins();
        self.keeps_estimates = aim.is_selective && aim.depth > 4 && self.line.ranks_by_estimate(0);
        self.tempo = if aim.is_selective { self.habits.scale.tempo } else { 0 };
        self.extends_to = 2 * aim.depth as usize;
        let result = self.widen(moves, aim, outlook);
        result.map_err(|Halted| self.halt.take().expect("a search that unwinds says why"))
    }

    /// Fills the table for the calling thread until that is done. Unless they divide the moves, every
    /// other helper is a ply ahead.
    pub fn help(&mut self, moves: &mut [usize], aim: Aim, number: u32) {
        let first = if self.team.divides() { 0 } else { number % 2 };
        let ahead = if aim.is_selective { first..8 } else { 0..1 };
        moves.rotate_left(if aim.is_selective { 0 } else { number as usize % moves.len() });
        for depth in ahead.map(|more| aim.depth + more) {
            if self.root(moves, Aim { depth, ..aim }, &mut None).is_err() {
                break;
            }
        }
    }

    /// Searches a narrow window round the expected value, and wider ones while the value is outside.
    fn widen(
        &mut self,
        moves: &mut [usize],
        aim: Aim,
        outlook: &mut Option<Outlook>,
    ) -> Result<(), Halted> {
        let mut around = aim.expected.filter(|_| aim.is_selective && aim.depth > 3);
        let mut room = i64::from(self.habits.scale.swing.unwrap_or(Estimate::LIMIT));
        loop {
            let near =
                around.filter(|guess| i64::from(guess.0).abs() + room < Estimate::LIMIT.into());
            let window = near.map_or(Window::ALL, |Guess(value)| Window {
                alpha: value - room as i32,
                beta: value + room as i32,
            });
            let value = self.best_at_root(moves, aim.depth as i32, window, outlook)?;
            if window.alpha < value && value < window.beta {
                return Ok(());
            }
            (around, room) = (Some(Guess(value)), 3 * room);
        }
    }

    fn best_at_root(
        &mut self,
        moves: &mut [usize],
        depth: i32,
        mut window: Window,
        outlook: &mut Option<Outlook>,
    ) -> Result<i32, Halted> {
        let (mover, mut best) = (self.line.mover(0), -Guess::INFINITY);
        self.cut_short = false;
        let order = moves.to_vec();
        let mut turns = self.team.turns(self.habits.plies[0].hash, depth, order.len());
        while let Some((tried, is_fresh)) = turns.next() {
            let nth = order[tried];
            if is_fresh && !turns.claim(tried, nth as u64) {
                continue;
            }
            let listed = Listed { code: self.line.code(0, nth), nth: nth as u32, rank: 0 };
            let value = self.try_move((0, mover), listed, tried, depth, window)?;
            best = best.max(value);
            if value > window.alpha {
                let place = moves.iter().position(|&it| it == nth).unwrap_or(0);
                moves[..=place].rotate_right(1);
                let line = self.habits.plies[1].line.clone();
                *outlook = Some(Outlook { guess: Guess(value), is_whole: false, best: nth, line });
                if value >= window.beta {
                    return Ok(value);
                }
                window.alpha = value;
            }
        }
        outlook.iter_mut().for_each(|outlook| outlook.is_whole = !self.cut_short);
        Ok(best)
    }
}
