//! Games given as a list of states, by hand or at random.

use plyward::{Estimate, Game, Outcome, Player};

#[derive(Clone, Debug)]
pub struct State {
    pub mover: Player,
    pub moves: Vec<usize>,
    pub outcome: Option<Outcome>,
    pub estimate: i32,
}

#[derive(Clone, Debug)]
pub struct RandomGraph {
    pub states: Vec<State>,
    pub cyclic: bool,
    pub keyed: bool,
    pub max_margin: Option<i32>,
}

impl RandomGraph {
    /// Movers are drawn at random, so there are extra turns. The seed also picks the kind of
    /// outcome and the table's layout.
    pub fn new(size: usize, cyclic: bool, seed: u64) -> RandomGraph {
        let mut random = fastrand::Rng::with_seed(seed);
        let max_margin = [None, None, Some(9), Some(1_000_000_000)][random.usize(..4)];
        let (ends, reach) = (random.usize(3..20), random.usize(3..size.max(4)));
        let state = |index: usize| {
            let player =
                |random: &mut fastrand::Rng| [Player::First, Player::Second][random.usize(..2)];
            let finished = index + 1 == size || random.usize(..ends) == 0;
            let outcome = finished.then(|| match max_margin {
                Some(max) => Outcome::Margin(random.i32(-max..=max)),
                None if random.usize(..6) == 0 => Outcome::Draw,
                None => Outcome::Win(player(&mut random)),
            });
            let from = if cyclic { index.saturating_sub(reach) } else { index + 1 };
            let count = if finished { 0 } else { random.usize(1..5) };
            let moves =
                (0..count).map(|_| random.usize(from..size.min(index + 1 + reach))).collect();
            State { mover: player(&mut random), moves, outcome, estimate: random.i32(-900..900) }
        };
        let states = (0..size).map(state).collect();
        RandomGraph { states, cyclic, keyed: random.bool(), max_margin }
    }

    /// Wide and shallow, so that threads divide its moves. A few moves lead back if it has cycles.
    pub fn layered(layers: usize, width: usize, cyclic: bool, seed: u64) -> RandomGraph {
        let (mut game, mut random) =
            (RandomGraph::new(layers * width, cyclic, seed), fastrand::Rng::with_seed(seed));
        let endings: Vec<Outcome> = game.states.iter().filter_map(|state| state.outcome).collect();
        for (index, state) in game.states.iter_mut().enumerate() {
            let layer = index / width;
            state.outcome = (layer + 1 == layers).then(|| endings[index % endings.len()]);
            state.mover = [Player::First, Player::Second][(layer + random.usize(..16) / 15) % 2];
            let count = if state.outcome.is_some() { 0 } else { random.usize(3..6) };
            let next = |_| {
                let goes_back = cyclic && random.usize(..40) == 0;
                let to = if goes_back { layer.saturating_sub(1) } else { layer + 1 };
                to * width + random.usize(..width)
            };
            state.moves = (0..count).map(next).collect();
        }
        game
    }

    /// Players take turns from state 0, and one who cannot move loses.
    pub fn alternating(moves: &[&[usize]]) -> RandomGraph {
        let state = |index: usize| {
            let mover = [Player::First, Player::Second][index / moves.len()];
            let offset = if mover == Player::First { moves.len() } else { 0 };
            let moves: Vec<usize> =
                moves[index % moves.len()].iter().map(|next| next + offset).collect();
            State {
                mover,
                outcome: moves.is_empty().then(|| Outcome::Win(mover.other())),
                moves,
                estimate: 0,
            }
        };
        RandomGraph {
            states: (0..2 * moves.len()).map(state).collect(),
            cyclic: true,
            keyed: false,
            max_margin: None,
        }
    }
}

impl Game for RandomGraph {
    type Position = usize;
    type Move = usize;

    fn start(&self) -> usize {
        0
    }
    fn to_move(&self, &state: &usize) -> Player {
        self.states[state].mover
    }
    fn moves(&self, &state: &usize, moves: &mut Vec<usize>) {
        moves.extend(0..self.states[state].moves.len());
    }
    fn play(&self, &state: &usize, &index: &usize) -> usize {
        self.states[state].moves[index]
    }
    fn outcome(&self, &state: &usize) -> Option<Outcome> {
        self.states[state].outcome
    }
    fn can_repeat(&self) -> bool {
        self.cyclic
    }
    fn max_margin(&self) -> Option<i32> {
        self.max_margin
    }
    fn key_bits(&self) -> Option<u32> {
        self.keyed.then_some(24)
    }
    fn key(&self, &state: &usize) -> u128 {
        state as u128
    }
    fn estimate(&self, &state: &usize) -> Estimate {
        Estimate::from_hundredths(self.states[state].estimate)
    }
}
