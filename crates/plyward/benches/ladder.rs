//! Seeded matches between each level and the one two below it, in Connect Four and Othello.
//!
//! `cargo bench -p plyward --bench ladder [-- GAMES]`
//!
//! Levels budget nodes, so all but the last column is the same on any machine.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use plyward::games::{ConnectFour, Othello};
use plyward::{Game, Level, Opponent, Player, Winner};

/// Random moves open each game, so that the strong levels do not repeat one game.
const OPENING: usize = 2;

#[derive(Default)]
struct Tally {
    won: u32,
    drawn: u32,
    lost: u32,
    longest_move: Duration,
}

fn main() {
    let games = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(40);
    println!("| game | level | against | won | drawn | lost | longest move |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    ladder("Connect Four", &ConnectFour::standard(), games);
    ladder("Othello", &Othello::standard(), games);
}

fn ladder<G: Game + Clone>(name: &str, game: &G, games: u64) {
    for higher in 3..=10 {
        let lower = higher - 2;
        let levels = [higher, lower].map(|number| Level::new(number).expect("from 1 to 10"));
        // The top levels take far longer over a game.
        let numbers = Mutex::new(0..if higher < 9 { games } else { games.div_ceil(4) });
        let next = || numbers.lock().unwrap().next();
        let tally = Mutex::new(Tally::default());
        std::thread::scope(|scope| {
            for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
                scope
                    .spawn(|| std::iter::from_fn(next).for_each(|n| play(game, levels, n, &tally)));
            }
        });
        let Tally { won, drawn, lost, longest_move } = tally.into_inner().unwrap();
        let seconds = longest_move.as_secs_f64();
        println!("| {name} | {higher} | {lower} | {won} | {drawn} | {lost} | {seconds:.2} s |");
    }
}

/// Plays one game. Each opening is played twice, with the sides changed.
fn play<G: Game + Clone>(game: &G, levels: [Level; 2], number: u64, tally: &Mutex<Tally>) {
    let mut rng = fastrand::Rng::with_seed(number / 2);
    let mut position = game.start();
    for _ in 0..OPENING {
        let mut moves = Vec::new();
        game.moves(&position, &mut moves);
        position = game.play(&position, rng.choice(&moves).expect("the game has just begun"));
    }

    let higher = [Player::First, Player::Second][number as usize % 2];
    let opponents = levels.map(|level| Opponent::new(game.clone(), level).seed(rng.u64(..)));
    let mut longest_move = Duration::ZERO;
    let winner = loop {
        if let Some(outcome) = game.outcome(&position) {
            break outcome.winner();
        }
        let started = Instant::now();
        let chosen = opponents[usize::from(game.to_move(&position) != higher)].choose(&position);
        longest_move = longest_move.max(started.elapsed());
        position = game.play(&position, &chosen.expect("the rules are sound").expect("not over"));
    };

    let mut tally = tally.lock().unwrap();
    tally.longest_move = tally.longest_move.max(longest_move);
    match winner {
        Winner::Draw => tally.drawn += 1,
        winner if winner == higher.into() => tally.won += 1,
        _ => tally.lost += 1,
    }
}
