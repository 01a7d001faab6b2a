//! Gives Nim its hooks one at a time, and prints what each buys: the table of `docs/own-game.md`.

use plyward::{Bounds, Candidates, Game, Outcome, Player, Request, Score, Solver};

const HEAPS: [u8; 5] = [3, 5, 7, 9, 11];

/// Nim with all of its hooks.
struct Nim([u8; 5]);

fn packed(heaps: [u8; 5]) -> u128 {
    heaps.iter().fold(0, |key, &stones| key << 8 | u128::from(stones))
}

/// Zero exactly when the player to move loses (Bouton's theorem).
fn nim_sum(heaps: &[u8; 5]) -> u8 {
    heaps.iter().fold(0, |sum, stones| sum ^ stones)
}

impl Game for Nim {
    type Position = ([u8; 5], Player);
    type Move = (usize, u8);

    fn start(&self) -> Self::Position {
        (self.0, Player::First)
    }

    fn to_move(&self, position: &Self::Position) -> Player {
        position.1
    }

    fn moves(&self, (heaps, _): &Self::Position, moves: &mut Vec<Self::Move>) {
        moves.extend((0..5).flat_map(|heap| (1..=heaps[heap]).map(move |taken| (heap, taken))));
    }

    fn play(&self, &(heaps, player): &Self::Position, chosen: &Self::Move) -> Self::Position {
        let left = |heap| heaps[heap] - if heap == chosen.0 { chosen.1 } else { 0 };
        (std::array::from_fn(left), player.other())
    }

    fn outcome(&self, position: &Self::Position) -> Option<Outcome> {
        (position.0 == [0; 5]).then(|| Outcome::Win(position.1.other()))
    }

    fn can_repeat(&self) -> bool {
        false
    }

    fn key_bits(&self) -> Option<u32> {
        Some(40)
    }

    fn key(&self, &(mut heaps, _): &Self::Position) -> u128 {
        heaps.sort_unstable();
        packed(heaps)
    }

    fn candidates(&self, (heaps, _): &Self::Position, candidates: &mut Candidates<Self::Move>) {
        let sum = nim_sum(heaps);
        for (heap, &stones) in heaps.iter().enumerate() {
            for taken in 1..=stones {
                if sum == 0 {
                    candidates.push((heap, taken), -i32::from(taken)); // all lose, so stall
                } else if stones - taken == stones ^ sum {
                    candidates.push((heap, taken), i32::from(taken)); // only these win, so hurry
                }
            }
        }
    }

    fn bounds(&self, (heaps, _): &Self::Position, _target: Score) -> Bounds {
        // Every move takes a stone, and empties at most one heap.
        let longest = heaps.iter().map(|&stones| u32::from(stones)).sum();
        let shortest = heaps.iter().filter(|&&stones| stones > 0).count() as u32;
        match nim_sum(heaps) {
            0 => Bounds::between(Score::loss_in(shortest), Score::loss_in(longest)),
            _ => Bounds::between(Score::win_in(longest), Score::win_in(shortest)),
        }
    }
}

/// The steps of the guide. Each keeps the hooks of those before it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Step {
    FiveMethods,
    NoRepeats,
    Key,
    Symmetry,
    Candidates,
    Bounds,
}

const STEPS: [(Step, &str); 6] = [
    (Step::FiveMethods, "five methods"),
    (Step::NoRepeats, "`can_repeat`"),
    (Step::Key, "`key`"),
    (Step::Symmetry, "symmetry in `key`"),
    (Step::Candidates, "`candidates`"),
    (Step::Bounds, "`bounds`"),
];

/// Nim with the hooks of the later steps hidden.
struct UpTo(Step, Nim);

impl Game for UpTo {
    type Position = <Nim as Game>::Position;
    type Move = <Nim as Game>::Move;

    fn start(&self) -> Self::Position {
        self.1.start()
    }
    fn to_move(&self, position: &Self::Position) -> Player {
        self.1.to_move(position)
    }
    fn moves(&self, position: &Self::Position, moves: &mut Vec<Self::Move>) {
        self.1.moves(position, moves);
    }
    fn play(&self, position: &Self::Position, chosen: &Self::Move) -> Self::Position {
        self.1.play(position, chosen)
    }
    fn outcome(&self, position: &Self::Position) -> Option<Outcome> {
        self.1.outcome(position)
    }
    fn can_repeat(&self) -> bool {
        self.0 < Step::NoRepeats || self.1.can_repeat()
    }
    fn key_bits(&self) -> Option<u32> {
        self.1.key_bits().filter(|_| self.0 >= Step::Key)
    }
    fn key(&self, position: &Self::Position) -> u128 {
        if self.0 >= Step::Symmetry { self.1.key(position) } else { packed(position.0) }
    }
    fn candidates(&self, position: &Self::Position, candidates: &mut Candidates<Self::Move>) {
        if self.0 >= Step::Candidates {
            self.1.candidates(position, candidates);
        } else {
            candidates.push_all(self, position);
        }
    }
    fn bounds(&self, position: &Self::Position, target: Score) -> Bounds {
        if self.0 >= Step::Bounds { self.1.bounds(position, target) } else { Bounds::UNKNOWN }
    }
}

/// The score of the start, and the nodes that it took.
fn solve(game: UpTo) -> Result<(Option<Score>, u64), plyward::Error> {
    let start = game.start();
    let answer = Solver::new(game).solve_with(&start, &Request::new().value_only(true))?;
    Ok((answer.score(), answer.nodes()))
}

fn main() -> Result<(), plyward::Error> {
    println!("| step | nodes |\n|---|--:|");
    for (step, name) in STEPS {
        println!("| {name} | {} |", solve(UpTo(step, Nim(HEAPS)))?.1);
    }
    Ok(())
}

#[test]
fn every_step_passes_the_checker() {
    for (step, _) in STEPS {
        assert!(plyward::check(&UpTo(step, Nim([2, 3, 4, 5, 6]))).unwrap().is_complete());
    }
}

#[test]
fn the_hooks_keep_the_score_and_save_nodes() {
    let solved = STEPS.map(|(step, _)| solve(UpTo(step, Nim([2, 3, 4, 5, 6]))).unwrap());
    assert!(solved.iter().all(|(score, _)| score.is_some() && *score == solved[0].0));
    assert!(solved[5].1 * 5 < solved[0].1, "{solved:?}");
}
