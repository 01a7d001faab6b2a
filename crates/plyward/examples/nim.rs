//! Nim, from five methods to a solved position. `docs/own-game.md` walks through it.

use plyward::{Game, Outcome, Player, Solver};

/// Take any number of stones from one heap; whoever takes the last stone wins.
struct Nim([u8; 5]);

impl Game for Nim {
    type Position = ([u8; 5], Player);
    type Move = (usize, u8); // which heap, and how many stones

    fn start(&self) -> Self::Position {
        (self.0, Player::First)
    }
    fn to_move(&self, &(_, player): &Self::Position) -> Player {
        player
    }
    fn moves(&self, (heaps, _): &Self::Position, moves: &mut Vec<Self::Move>) {
        for (heap, &stones) in heaps.iter().enumerate() {
            moves.extend((1..=stones).map(|taken| (heap, taken)));
        }
    }
    fn play(&self, position: &Self::Position, &(heap, taken): &Self::Move) -> Self::Position {
        let (mut heaps, player) = *position;
        heaps[heap] -= taken;
        (heaps, player.other())
    }
    fn outcome(&self, &(heaps, player): &Self::Position) -> Option<Outcome> {
        (heaps == [0; 5]).then(|| Outcome::Win(player.other()))
    }
}

fn main() -> Result<(), plyward::Error> {
    let game = Nim([1, 2, 3, 4, 5]);
    let start = game.start();
    let answer = Solver::new(game).solve(&start)?;
    println!("{:?} by {:?}", answer.score().unwrap(), answer.best().unwrap());
    Ok(())
}

#[test]
fn the_game_is_sound() {
    plyward::check(&Nim([1, 2, 3, 4, 5])).unwrap();
}

#[test]
fn the_first_player_wins_as_the_guide_says() {
    let game = Nim([1, 2, 3, 4, 5]);
    let start = game.start();
    let answer = Solver::new(game).solve(&start).unwrap();
    assert_eq!((answer.score(), answer.best()), (Some(plyward::Score::win_in(15)), Some(&(0, 1))));
}
