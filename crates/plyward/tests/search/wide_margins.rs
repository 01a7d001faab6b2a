//! A game whose margins lie far apart, and whose positions are reached in very many ways.

use std::collections::HashMap;

use plyward::{Algorithm, Game, Outcome, Player, Request, Score, Solver};

/// Luogu P4363: the board fills from its top left corner, and a cell has a price for each player.
#[derive(Clone)]
struct Staircase {
    side: u8,
    prices: [[[i32; 8]; 8]; 2],
}

/// The filled cells of each row, and the first player's lead.
type Position = ([u8; 8], i32);

impl Staircase {
    fn new(side: u8, seed: u64) -> Staircase {
        let mut random = fastrand::Rng::with_seed(seed);
        let prices = [1, -1].map(|sign| [0; 8].map(|_| [0; 8].map(|_| sign * random.i32(0..9999))));
        Staircase { side, prices }
    }

    /// What the first player still gains, by minimax with a dictionary.
    fn rest(&self, rows: [u8; 8], known: &mut HashMap<[u8; 8], i32>) -> i32 {
        if let Some(&rest) = known.get(&rows) {
            return rest;
        }
        let (position, mover) = ((rows, 0), self.to_move(&(rows, 0)));
        let gains = crate::legal_moves(self, &position).into_iter().map(|row| {
            let (rows, gain) = self.play(&position, &row);
            gain + self.rest(rows, known)
        });
        let best = if mover == Player::First { gains.max() } else { gains.min() }.unwrap_or(0);
        known.insert(rows, best);
        best
    }
}

impl Game for Staircase {
    type Position = Position;
    type Move = usize;

    fn start(&self) -> Position {
        ([0; 8], 0)
    }
    fn to_move(&self, (rows, _): &Position) -> Player {
        [Player::First, Player::Second][usize::from(rows.iter().sum::<u8>() % 2)]
    }
    fn moves(&self, (rows, _): &Position, moves: &mut Vec<usize>) {
        let above = |row: usize| row.checked_sub(1).map_or(self.side, |above| rows[above]);
        moves.extend((0..self.side.into()).filter(|&row| rows[row] < above(row)));
    }
    fn play(&self, position: &Position, &row: &usize) -> Position {
        let (mut rows, lead) = *position;
        let prices = self.prices[usize::from(self.to_move(position) == Player::Second)];
        rows[row] += 1;
        (rows, lead + prices[row][usize::from(rows[row] - 1)])
    }
    fn outcome(&self, &(rows, lead): &Position) -> Option<Outcome> {
        (rows[usize::from(self.side - 1)] == self.side).then_some(Outcome::Margin(lead))
    }
    fn can_repeat(&self) -> bool {
        false
    }
    fn max_margin(&self) -> Option<i32> {
        Some(1_000_000)
    }
    fn key_bits(&self) -> Option<u32> {
        Some(64)
    }
    fn key(&self, (rows, _): &Position) -> u128 {
        u64::from_le_bytes(*rows).into()
    }
    fn banked(&self, position: &Position) -> i32 {
        if self.to_move(position) == Player::First { position.1 } else { -position.1 }
    }
}

#[test]
fn the_value_and_the_line_agree_with_minimax() {
    for seed in 0..10 {
        let game = Staircase::new(4, seed);
        let solve = |algorithm| {
            let request = Request::new().algorithm(algorithm);
            Solver::new(game.clone()).solve_with(&game.start(), &request).unwrap()
        };
        let answer = solve(Algorithm::Tuned);
        assert_eq!(answer.value(), solve(Algorithm::Minimax).value());
        crate::assert_line_ends_on_value(&game, &game.start(), &answer);
    }
}

#[test]
fn few_positions_are_searched_twice() {
    for seed in 0..4 {
        let (game, mut known) = (Staircase::new(8, seed), HashMap::new());
        let value = Score::margin(game.rest([0; 8], &mut known));
        let request = Request::new().value_only(true);
        let answer = Solver::new(game.clone()).solve_with(&game.start(), &request).unwrap();
        assert_eq!(answer.value(), Some(value));
        assert!(answer.nodes() < known.len() as u64 * 5 / 4, "{} nodes", answer.nodes());
    }
}
