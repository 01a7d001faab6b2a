//! The move to play: ever deeper playing searches, taking turns with attempts at a proof.

use std::cell::RefCell;
use std::cmp::Reverse;

use super::analysis::within;
use super::line::add_line;
use super::options::Options;
use super::prover::Prover;
use super::seam::{Edge, ROOT};
use crate::search::guess::Guess;
use crate::search::line::Moves;
use crate::search::playing::{Aim, Outlook, Sampling, Survey};
use crate::{Algorithm, Answer, Bounds, Error, Estimate, Player, Request, Score, Stop};

const DEEPEST: u32 = 120;
/// From this depth on, the game is so narrow that a proof is likely in reach.
const DEEP: u32 = 28;
/// Without an estimate, random games get this many nodes for each of the playing search's.
const SAMPLING_SHARE: u64 = 2;
const MOST_PAST: usize = 1 << 14;

struct Choice<'a, 'p> {
    prover: &'a mut Prover<'p>,
    options: Options,
    /// The places of all the moves, the most promising first.
    order: Vec<usize>,
    /// Whether the game would have each move searched.
    is_candidate: Vec<bool>,
    outlook: Option<Outlook>,
    sampling: Option<Sampling>,
    depth: u32,
    /// The nodes spent so far by the playing search, on random games, and on proofs.
    searched: u64,
    sampled: u64,
    proved: u64,
    /// Whether the prover has memory enough for this position.
    can_prove: bool,
    is_zoned: bool,
    answer: &'a RefCell<Answer<Edge>>,
}

pub(super) fn choose(
    prover: &mut Prover,
    request: &Request,
    seed: u64,
    answer: &RefCell<Answer<Edge>>,
) -> Result<(), Error> {
    let mut choice = Choice::new(prover, seed, answer)?;
    choice.publish();
    let result = match request.depth {
        _ if request.move_only && choice.order.len() == 1 => Ok(()),
        Some(depth) => choice.stop_at(depth.max(1)),
        None => choice.until_proven(seed),
    };
    choice.publish();
    let played = choice.remember();
    result?;
    if !choice.options.is_settled() {
        return Err(Stop::Depth.into());
    } else if request.move_only {
        return Ok(());
    }
    let score = choice.options.bounds.high;
    answer.borrow_mut().value_nodes = Some(prover.meter.nodes());
    match add_line(prover, score, played..played + 1, answer) {
        // The move keeps a margin, but only by way of coming back here.
        Err(Error::Contradiction { .. }) if prover.game.can_repeat() => Err(Stop::Depth.into()),
        result => result,
    }
}

impl<'a, 'p> Choice<'a, 'p> {
    fn new(
        prover: &'a mut Prover<'p>,
        seed: u64,
        answer: &'a RefCell<Answer<Edge>>,
    ) -> Result<Self, Error> {
        let mut options = Options::new(prover)?;
        let game = &mut *prover.game;
        let goes_on = game.can_repeat() && game.goes_on();
        if !goes_on || game.playing().0.past.len() > MOST_PAST {
            game.playing().0.past.clear();
        }
        for option in options.moves.iter_mut().filter(|_| goes_on) {
            let hash = game.hash(option.child);
            option.visits = game.playing().0.past.get(&hash).copied().unwrap_or(0);
        }

        let (line, mut listed) = (game.playing().1, Vec::new());
        line.list(0, Moves::Candidates)?;
        line.copy_list(0, &mut listed);
        let ranks: rustc_hash::FxHashMap<_, _> =
            listed.iter().map(|it| (it.code, it.rank)).collect();
        let count = line.list(0, Moves::Legal)?.min(options.moves.len());
        let ranks: Vec<_> = (0..count).map(|nth| ranks.get(&line.code(0, nth))).collect();
        let mut order: Vec<_> = (0..count).collect();
        if seed != 0 {
            fastrand::Rng::with_seed(seed).shuffle(&mut order);
        }
        order.sort_by_key(|&nth| Reverse(ranks[nth]));
        Ok(Choice {
            is_candidate: ranks.iter().map(Option::is_some).collect(),
            is_zoned: prover.is_zoned(ROOT),
            prover,
            options,
            order,
            outlook: None,
            sampling: None,
            depth: 0,
            searched: 0,
            sampled: 0,
            proved: 0,
            can_prove: true,
            answer,
        })
    }

    /// The moves that are still in question, the most promising first.
    fn playable(&self) -> Vec<usize> {
        let mut playable: Vec<_> =
            self.order.iter().copied().filter(self.options.playable()).collect();
        if playable.iter().any(|&nth| self.is_candidate[nth]) {
            playable.retain(|&nth| self.is_candidate[nth]);
        }
        playable
    }

    fn best(&self) -> usize {
        let playable = self.playable();
        // A sure draw is better than a guess that says worse.
        let looks_bad = self.outlook.as_ref().is_some_and(|outlook| outlook.guess < Guess(0));
        let holds = |nth: &&usize| looks_bad && self.options.moves[**nth].bounds.low >= Score::DRAW;
        *playable.iter().find(holds).unwrap_or(&playable[0])
    }

    fn until_proven(&mut self, seed: u64) -> Result<(), Error> {
        self.search(1, true)?;
        let Prover { game, meter, .. } = self.prover;
        let (playing, line) = game.playing();
        let survey = Survey::of(line, meter)?;
        playing.has_estimate |= survey.has_estimate;
        if !playing.has_estimate {
            self.sampling = Some(Sampling::new(playing.threads(), playing.memory(), seed));
        }
        loop {
            let is_spent =
                self.depth >= DEEPEST || self.outlook.as_ref().is_some_and(|it| it.is_whole);
            let budget = if is_spent { u64::MAX } else { self.owed_to_proofs(&survey) };
            if self.prove(budget)? || is_spent {
                return Ok(());
            }
            self.sample()?;
            if self.sampling.is_none() || SAMPLING_SHARE * self.searched < self.sampled {
                self.search(self.depth + 1, true)?;
            }
        }
    }

    /// Looks a fixed depth ahead, and proves only what was in sight.
    fn stop_at(&mut self, depth: u32) -> Result<(), Error> {
        let is_whole = |choice: &Self| choice.outlook.as_ref().is_some_and(|it| it.is_whole);
        while self.depth < depth && !is_whole(self) {
            self.search(self.depth + 1, false)?;
        }
        if is_whole(self) {
            self.prove(u64::MAX)?;
        } else if self.sees_ending() || self.options.bounds.exact().is_some() {
            self.prove(3 * self.searched + 2000)?;
        }
        Ok(())
    }

    fn sees_ending(&self) -> bool {
        self.outlook.as_ref().is_some_and(|outlook| outlook.guess.is_decisive())
    }

    /// Proofs get most of the time where one seems in reach, and little elsewhere.
    fn owed_to_proofs(&self, survey: &Survey) -> u64 {
        let spent = self.searched + self.sampled;
        let is_decided = self.sees_ending() || self.options.bounds.winner(Player::First).is_some();
        if self.is_zoned {
            let share =
                if is_decided || survey.proof_nodes < 3e3 * spent as f64 { 4.0 } else { 1.0 };
            return ((spent as f64 * share) as u64).saturating_sub(self.proved);
        }
        let share = match survey.proof_nodes / spent as f64 {
            _ if is_decided
                || self.depth >= DEEP
                || self.prover.algorithm == Algorithm::Retrograde =>
            {
                4.0
            }
            ..3e3 => 4.0,
            ..3e5 => 0.4,
            _ => 0.03,
        };
        // The prover plays every move of a position for one node.
        let cost = self.order.len().clamp(6, 32) as f64 / 6.0;
        ((spent as f64 * share / cost) as u64).saturating_sub(self.proved)
    }

    fn search(&mut self, depth: u32, is_selective: bool) -> Result<(), Error> {
        let mut moves = self.playable();
        let aim = Aim {
            depth,
            is_selective,
            heeds_past: is_selective,
            is_for_margin: false,
            divides: false,
            expected: self.outlook.as_ref().map(|it| it.guess),
        };
        let Prover { game, meter, .. } = self.prover;
        let ((playing, line), nodes_before) = (game.playing(), meter.own_nodes());
        let result = playing.search(line, &mut moves, aim, &mut self.outlook, meter);
        self.searched += meter.own_nodes() - nodes_before;
        self.put_first(moves);
        result?;
        self.depth = depth;
        self.publish();
        Ok(())
    }

    fn put_first(&mut self, mut moves: Vec<usize>) {
        let mut is_first = vec![false; self.order.len()];
        moves.iter().for_each(|&nth| is_first[nth] = true);
        moves.extend(self.order.iter().filter(|&&nth| !is_first[nth]));
        self.order = moves;
    }

    /// Orders the moves by random games. The playing search then keeps the first, unless it sees
    /// that move lose or another win. A limit leaves the order that it has last checked.
    fn sample(&mut self) -> Result<(), Error> {
        let (mut moves, nodes) = (self.playable(), (self.sampled / 8).max(1000));
        let Some(sampling) = &mut self.sampling else { return Ok(()) };
        let Prover { game, meter, .. } = self.prover;
        sampling.play(game.playing().1, &moves, nodes, meter)?;
        self.sampled += nodes;
        if self.outlook.as_ref().is_none_or(|outlook| outlook.guess.win().is_none()) {
            moves.sort_by_key(|&nth| Reverse(sampling.standing(nth).0));
            let checked = self.order.clone();
            self.put_first(moves);
            self.search(self.depth, true).inspect_err(|_| self.order = checked)?;
        }
        Ok(())
    }

    /// Spends up to so many nodes on proofs, and tells whether the move is settled.
    fn prove(&mut self, budget: u64) -> Result<bool, Error> {
        if budget == 0 || !self.can_prove {
            return Ok(false);
        }
        let (nodes_before, outer) =
            (self.prover.meter.own_nodes(), self.prover.meter.open_budget(budget));
        let result = self.look_for_deep_wins(budget).and_then(|()| self.prove_in_steps());
        let result = self.prover.meter.close_budget(outer, result);
        self.proved += self.prover.meter.own_nodes() - nodes_before;
        // Looking at every move again is worth it only after a search of some size.
        match self.prover.meter.own_nodes() - nodes_before > 4 * self.order.len() as u64
            && result.is_ok()
        {
            true => self.options.refresh(self.prover)?,
            false => self.options.take_witness(self.prover)?,
        }
        self.publish();
        match result {
            Err(
                Error::OutOfMemory { .. } | Error::TooManyPositions { .. } | Error::TooDeep { .. },
            ) => {
                self.can_prove = false;
                Ok(false)
            }
            result => Ok(result?.is_some()),
        }
    }

    /// Where the game has zones, half the nodes go to a win of the mover's, and the rest to whether
    /// the move that looks best loses.
    fn look_for_deep_wins(&mut self, budget: u64) -> Result<(), Error> {
        let is_open = |choice: &Self| choice.options.bounds.winner(Player::First).is_none();
        if !self.is_zoned || !is_open(self) {
            return Ok(());
        }
        let outer = self.prover.meter.open_budget(budget.div_ceil(2));
        let result = self.options.test_position(self.prover, Score::margin(1));
        self.prover.meter.close_budget(outer, result)?;
        while is_open(self) && self.options.bounds.low < Score::DRAW {
            self.options.test(self.prover, self.best(), Score::DRAW)?;
        }
        Ok(())
    }

    /// First a win that the playing search has seen, then who wins, and then by how much.
    fn prove_in_steps(&mut self) -> Result<(), Error> {
        self.prover.guess = self.estimate(self.best());
        if let Some(Outlook { guess, best, .. }) = self.outlook
            && let Some(target) = guess.win().filter(|_| self.options.floor() <= Score::DRAW)
        {
            self.options.test(self.prover, best, target)?;
        }
        for is_weak in [true, false] {
            self.find_move()?;
            self.prover.narrow(ROOT, &mut self.options.bounds, is_weak, &drop)?;
            self.options.take_witness(self.prover)?;
        }
        self.find_move()?;
        // Of the moves that draw, the one that looks best gives the opponent most chances to err.
        if self.options.bounds.high == Score::DRAW {
            self.options.test(self.prover, self.order[0], Score::DRAW)?;
        }
        Ok(())
    }

    /// Finds a move that gets what the position is proven to get. Where that is a win, a move that
    /// has been played less often than the known ones is looked for too.
    fn find_move(&mut self) -> Result<(), Error> {
        let target = self.options.bounds.low;
        if target < Score::DRAW && self.options.bounds.exact().is_none() {
            return Ok(());
        }
        let mut order = self.order.clone();
        let key = |nth: usize| {
            let option = &self.options.moves[nth];
            (if target > Score::DRAW { option.visits } else { 0 }, option.bounds.low < target)
        };
        order.sort_by_key(|&nth| key(nth));
        for nth in order {
            if self.options.test(self.prover, nth, target)? {
                return Ok(());
            }
        }
        Err(self.prover.game.contradiction(ROOT))
    }

    fn estimate(&self, best: usize) -> Option<Estimate> {
        let (game, guess) = (&*self.prover.game, self.outlook.as_ref()?.guess);
        Some(match self.sampling.as_ref().filter(|_| !guess.is_decisive()) {
            Some(sampling) => Estimate::from_hundredths((99.0 * sampling.standing(best).1) as i32),
            None => guess.estimate(|score| game.as_estimate(game.to_move(ROOT), score)),
        })
    }

    fn publish(&mut self) {
        let best = self.best();
        let (option, estimate) = (&self.options.moves[best], self.estimate(best));
        // The answer promises no more than its move is proven to get.
        let bounds = Bounds::between(option.bounds.low, self.options.bounds.high);
        let (game, score) = (&mut *self.prover.game, bounds.exact());
        let outlook = self.outlook.as_ref().filter(|it| it.best == best && score.is_none());
        let mut line = vec![option.played];
        line.extend(outlook.map_or(Vec::new(), |it| game.decode(option.child, &it.line)));

        let answer = &mut *self.answer.borrow_mut();
        (answer.bounds, answer.best, answer.line) = (bounds, Some(option.played), Some(line));
        answer.plies = score.and_then(|score| game.length(ROOT, score));
        answer.depth = (self.depth > 0 && score.is_none()).then_some(self.depth);
        answer.estimate = estimate
            .filter(|_| score.is_none())
            .map(|guess| within(game, answer.mover, guess, bounds));
    }

    /// Notes the position and the move as part of the game, and gives the move.
    fn remember(&mut self) -> Edge {
        let option = &self.options.moves[self.best()];
        let game = &mut *self.prover.game;
        if game.can_repeat() {
            // Where one solver plays both sides, the root was noted as the last move's outcome.
            let (root, child) = (game.hash(ROOT), game.hash(option.child));
            let past = &mut game.playing().0.past;
            past.entry(root).or_insert(1);
            *past.entry(child).or_insert(0) += 1;
            game.leave(option.child);
        }
        option.played
    }
}
