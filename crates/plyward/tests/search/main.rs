//! Holds every search to plain minimax, and to published values.

mod analysis;
mod choice;
mod connect4;
mod deep;
mod fingerprint;
mod limits;
mod oracle;
mod pitfalls;
mod random_graph;
mod reference;
mod wide_margins;

use plyward::{Answer, Game, Outcome, Score};

/// A position after up to `plies` random moves; the game may be over.
fn random_position<G: Game>(game: &G, plies: usize, random: &mut fastrand::Rng) -> G::Position {
    let mut position = game.start();
    for _ in 0..plies {
        if game.outcome(&position).is_none() {
            let moves = legal_moves(game, &position);
            position = game.play(&position, &moves[random.usize(..moves.len())]);
        }
    }
    position
}

/// An unfinished position after exactly `plies` random moves.
fn open_position<G: Game>(game: &G, plies: usize, random: &mut fastrand::Rng) -> G::Position {
    let mut positions = std::iter::repeat_with(|| random_position(game, plies, random));
    positions.find(|position| game.outcome(position).is_none()).unwrap()
}

fn legal_moves<G: Game>(game: &G, position: &G::Position) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.moves(position, &mut moves);
    moves
}

fn assert_line_ends_on_value<G: Game>(game: &G, start: &G::Position, answer: &Answer<G::Move>) {
    let line = answer.line().unwrap();
    assert_eq!(answer.best(), line.first());
    let mut seen = vec![start.clone()];
    for chosen in line {
        let position = seen.last().unwrap();
        assert!(game.outcome(position).is_none() && legal_moves(game, position).contains(chosen));
        seen.push(game.play(position, chosen));
    }
    let end = seen.pop().unwrap();
    let reached = match game.outcome(&end) {
        Some(Outcome::Win(player)) => player.view(Score::win_in(line.len() as u32)),
        Some(Outcome::Margin(margin)) => Score::margin(margin),
        Some(Outcome::Draw) => Score::DRAW,
        None => {
            assert!(seen.contains(&end), "the line from {start:?} stops short");
            Score::DRAW
        }
    };
    assert_eq!(answer.value(), Some(reached), "{start:?}");
    assert_eq!(answer.plies(), game.outcome(&end).map(|_| line.len() as u32));
}
