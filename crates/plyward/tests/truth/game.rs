//! A random game that makes every true claim that the trait allows, and gives hints at random.

use std::collections::HashMap;

use fastrand::Rng;
use plyward::{
    Bounds, Candidates, Effort, Estimate, Game, Notation, Outcome, Player, ReadError, ReadOptions,
    Score, Zone,
};

use crate::rules::{Rules, pick, up_to};

/// On both sides of the tag's width, the narrow layout's limit and a word.
const KEY_BITS: [u32; 12] = [1, 8, 24, 39, 40, 41, 56, 57, 64, 65, 127, 128];

/// What the hooks say of one state.
#[derive(Clone, Debug, Default)]
struct Claims {
    key: u128,
    banked: i32,
    bounds: Option<Bounds>,
    candidates: Option<Vec<(usize, i32)>>,
    forced_move: Option<usize>,
    /// For each attacker, the moves that a zone offers, and how many of them at first.
    zones: Option<[(Vec<usize>, usize); 2]>,
    plies_left: Option<u32>,
    effort: Option<Effort>,
    estimate: i32,
    lookahead: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct RandomGame {
    pub rules: Rules,
    claims: Vec<Claims>,
    can_repeat: bool,
    max_margin: Option<i32>,
    key_bits: Option<u32>,
    is_enumerable: bool,
    estimates_are_margins: bool,
    /// Whether `bounds` keeps quiet for half of the targets.
    is_fickle: bool,
}

impl RandomGame {
    pub fn new(size: usize, random: &mut Rng) -> RandomGame {
        let rules = Rules::new(size, random);
        let loose = pick(random, &[0, 0, 0, 1, 40, i32::MAX]);
        let has_max = !rules.has_wins && random.usize(..4) > 0;
        let mut game = RandomGame {
            claims: vec![Claims::default(); size],
            can_repeat: rules.has_cycles || random.usize(..4) == 0,
            max_margin: has_max.then(|| rules.scale.saturating_add(loose)),
            key_bits: None,
            is_enumerable: random.usize(..20) == 0,
            estimates_are_margins: random.usize(..4) == 0,
            is_fickle: random.bool(),
            rules,
        };
        let hooks: [fn(&mut RandomGame, usize, &mut Rng); 6] = [
            Self::add_zones,
            Self::add_bounds,
            Self::add_candidates,
            Self::add_forced,
            Self::add_length,
            Self::add_hints,
        ];
        // Each hook is left out of some games, and speaks in only some states of others.
        for hook in hooks {
            let share = pick(random, &[0, 0, 1, 2, 4]);
            for state in (0..size).rev() {
                if game.rules.states[state].outcome.is_none() && random.usize(..4) < share {
                    hook(&mut game, state, random);
                }
            }
        }
        if has_max && !game.can_repeat && random.usize(..3) > 0 {
            game.add_banked(random);
        }
        if random.usize(..4) > 0 {
            game.add_keys(random);
        }
        game
    }

    fn add_bounds(&mut self, state: usize, random: &mut Rng) {
        let truth = self.rules.scores[state];
        let mut below = |score: Score| {
            let slack = random.u32(..3);
            let near = match score.plies() {
                Some(plies) if score > Score::DRAW => Score::win_in(plies + slack),
                Some(plies) => Score::loss_in(plies.saturating_sub(slack)),
                None => Score::margin((score.points() - slack as i32).max(-Score::MAX_MARGIN)),
            };
            let margin = Score::margin(up_to(random, self.rules.scale));
            let far = pick(random, &[Score::WIN, Score::DRAW, Score::LOSS, margin]);
            pick(random, &[near, near, far.min(score), Score::loss_in(1)])
        };
        self.claims[state].bounds = Some(Bounds::between(below(truth), -below(-truth)));
    }

    fn add_candidates(&mut self, state: usize, random: &mut Rng) {
        let best = pick(random, &self.rules.best_moves(state));
        let mut kept: Vec<_> = (0..self.rules.states[state].moves.len()).collect();
        kept.retain(|&nth| nth == best || random.bool());
        let ranked =
            kept.into_iter().map(|nth| (nth, pick(random, &[i32::MIN, -1, 0, 7, i32::MAX])));
        self.claims[state].candidates = Some(ranked.collect());
    }

    fn add_forced(&mut self, state: usize, random: &mut Rng) {
        self.claims[state].forced_move = Some(pick(random, &self.rules.best_moves(state)));
    }

    /// A score that counts as a win in a zone.
    fn winning(&self) -> Score {
        if self.max_margin.is_some() { Score::margin(1) } else { Score::WIN }
    }

    fn add_zones(&mut self, state: usize, random: &mut Rng) {
        self.claims[state].zones = Some([Player::First, Player::Second].map(|attacker| {
            let (mover, score) = (self.rules.states[state].mover, self.rules.scores[state]);
            let succeeds =
                if mover == attacker { score >= self.winning() } else { -score < self.winning() };
            let best = pick(random, &self.rules.best_moves(state));
            let mut kept: Vec<_> = (0..self.rules.states[state].moves.len()).collect();
            kept.retain(|&nth| (succeeds && nth == best) || random.bool());
            random.shuffle(&mut kept);
            let at_first = random.usize(..=2 * kept.len());
            (kept, at_first)
        }));
    }

    fn add_length(&mut self, state: usize, _: &mut Rng) {
        let mut lengths = self.rules.best_moves(state).into_iter().map(|nth| {
            let child = self.rules.states[state].moves[nth];
            self.rules.states[child].outcome.map(|_| 0).or(self.claims[child].plies_left)
        });
        let first = lengths.next().flatten();
        let is_fixed = lengths.all(|length| length == first);
        self.claims[state].plies_left = first.filter(|_| is_fixed).map(|plies| plies + 1);
    }

    fn add_hints(&mut self, state: usize, random: &mut Rng) {
        let claims = &mut self.claims[state];
        claims.effort =
            Some(pick(random, &[Effort::Tiny, Effort::Small, Effort::Medium, Effort::Large]));
        claims.estimate = up_to(random, self.rules.scale.saturating_mul(100).max(500));
        claims.lookahead = pick(random, &[None, None, Some(0), Some(1)]);
    }

    /// Few amounts are left to gain, so states that have banked different leads share a key.
    fn add_banked(&mut self, random: &mut Rng) {
        let most = pick(random, &[self.rules.scale, 130, 2 * self.rules.scale, i32::MAX]);
        let amounts = [(); 3].map(|()| up_to(random, most));
        for (claims, score) in self.claims.iter_mut().zip(&self.rules.scores) {
            claims.banked = score.points().saturating_sub(pick(random, &amounts));
        }
    }

    /// States of equal worth may share a key. The others' keys are often one bit apart.
    fn add_keys(&mut self, random: &mut Rng) {
        let needed = usize::BITS - (2 * self.claims.len()).leading_zeros();
        let bits = pick(random, &KEY_BITS).max(needed);
        let (all, merges) = (u128::MAX >> (128 - bits), random.bool());
        let (mut by_worth, mut used) = (HashMap::new(), Vec::new());
        let mut key = pick(random, &[0, all, all / 3]);
        for (state, (claims, score)) in self.claims.iter_mut().zip(&self.rules.scores).enumerate() {
            let to_gain = i64::from(score.points()) - i64::from(claims.banked);
            let group = if merges { random.usize(..2) } else { state };
            claims.key = *by_worth.entry((to_gain, score.plies(), group)).or_insert_with(|| {
                while used.contains(&key) {
                    key ^= 1 << random.u32(..bits);
                }
                used.push(key);
                key
            });
        }
        self.key_bits = Some(bits);
    }

    /// Hooks may be asked only about unfinished positions.
    fn claims(&self, &state: &usize) -> &Claims {
        assert_eq!(
            self.rules.states[state].outcome, None,
            "a hook was asked about a finished game"
        );
        &self.claims[state]
    }
}

impl Game for RandomGame {
    type Position = usize;
    type Move = usize;

    fn start(&self) -> usize {
        0
    }
    fn to_move(&self, &state: &usize) -> Player {
        self.rules.states[state].mover
    }
    fn moves(&self, &state: &usize, moves: &mut Vec<usize>) {
        moves.extend(0..self.rules.states[state].moves.len());
    }
    fn play(&self, &state: &usize, &nth: &usize) -> usize {
        self.rules.states[state].moves[nth]
    }
    fn outcome(&self, &state: &usize) -> Option<Outcome> {
        self.rules.states[state].outcome
    }
    fn can_repeat(&self) -> bool {
        self.can_repeat
    }
    fn is_enumerable(&self) -> bool {
        self.is_enumerable
    }
    fn max_margin(&self) -> Option<i32> {
        self.max_margin
    }
    fn key_bits(&self) -> Option<u32> {
        self.key_bits
    }
    fn key(&self, state: &usize) -> u128 {
        self.claims(state).key
    }
    fn banked(&self, state: &usize) -> i32 {
        self.claims(state).banked
    }
    fn bounds(&self, state: &usize, target: Score) -> Bounds {
        let is_quiet =
            self.is_fickle && target.plies().unwrap_or(target.points() as u32).is_multiple_of(2);
        self.claims(state).bounds.filter(|_| !is_quiet).unwrap_or(Bounds::UNKNOWN)
    }
    fn candidates(&self, state: &usize, candidates: &mut Candidates<usize>) {
        match &self.claims(state).candidates {
            Some(kept) => kept.iter().for_each(|&(nth, priority)| candidates.push(nth, priority)),
            None => candidates.push_all(self, state),
        }
    }
    fn priority_after(&self, state: &usize, child: &usize) -> i32 {
        self.claims(state).estimate.wrapping_mul(*child as i32)
    }
    fn forced_move(&self, state: &usize) -> Option<usize> {
        self.claims(state).forced_move
    }
    /// It rests on every cell, since these moves claim none.
    fn zone(&self, state: &usize, zone: &mut Zone) {
        let Some(zones) = &self.claims(state).zones else { return };
        let (kept, at_first) = &zones[zone.attacker() as usize];
        let mut later = self.rules.states[*state].moves.iter().map(|&to| self.rules.scores[to]);
        zone.rest_on(1, &[u64::MAX; 4]);
        if later.all(|score| score.max(-score) >= self.winning()) && at_first % 2 == 0 {
            zone.rule_out_draws();
        }
        for (place, &nth) in kept.iter().enumerate() {
            match place < *at_first || zone.is_thorough() {
                true => zone.offer(nth as u16, [1.0, 3.0, f32::NAN, 1e30][(state + nth) % 4]),
                false => zone.postpone(2.0),
            }
        }
    }
    fn move_onto(&self, _: &usize, cell: u16) -> Option<usize> {
        Some(cell.into())
    }
    fn effort(&self, state: &usize) -> Effort {
        self.claims(state).effort.unwrap_or(Effort::Large)
    }
    fn estimate(&self, state: &usize) -> Estimate {
        Estimate::from_hundredths(self.claims(state).estimate)
    }
    fn noisy_moves(&self, state: &usize, moves: &mut Vec<usize>) {
        let noise = self.claims(state).estimate;
        moves
            .extend((0..self.rules.states[*state].moves.len()).filter(|nth| noise >> nth & 1 == 1));
    }
    /// False ones, since nothing exact may rest on them.
    fn mirrors(&self, state: &usize, images: &mut Vec<usize>) {
        let other = self.claims(state).estimate.unsigned_abs() as usize % self.claims.len();
        images.extend(self.rules.states[other].outcome.is_none().then_some(other));
    }
    fn estimates_are_margins(&self) -> bool {
        self.estimates_are_margins
    }
    fn lookahead(&self, state: &usize) -> Option<u32> {
        self.claims(state).lookahead
    }
    fn plies_left(&self, state: &usize, _: i32) -> Option<u32> {
        self.claims(state).plies_left
    }
}

impl Notation for RandomGame {
    fn write_position(&self, state: &usize) -> String {
        state.to_string()
    }
    fn read_position(&self, text: &str, _: &ReadOptions) -> Result<usize, ReadError> {
        text.parse().map_err(|_| ReadError::new("that is no state"))
    }
    fn write_move(&self, _: &usize, nth: &usize) -> String {
        nth.to_string()
    }
}
