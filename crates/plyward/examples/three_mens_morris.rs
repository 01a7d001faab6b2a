//! Three men's morris: a game whose positions come back.
//!
//! Each player places three men on a 3x3 board, then slides one a turn along a line to the next
//! free point. Three in a line wins, and so does leaving the opponent no move. Cycles need nothing
//! special: endless play is a draw, and `can_repeat` keeps its default.

use plyward::{Game, Outcome, Player, Request, Solver};

/// The points are numbered row by row from 0.
const LINES: [[u8; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

struct Morris {
    /// Whether the first man may go on the centre, which many players forbid.
    centre_opening: bool,
    /// Whether to solve by listing every position, in place of a search.
    listed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Men {
    /// The points of the player to move, and of the other, as sets.
    own: u16,
    other: u16,
    player: Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Turn {
    Place(u8),
    Slide(u8, u8),
}

fn holds(points: u16, point: u8) -> bool {
    points >> point & 1 == 1
}

fn slides(men: &Men) -> impl Iterator<Item = Turn> {
    let steps = LINES.into_iter().flat_map(|[a, b, c]| [(a, b), (b, a), (b, c), (c, b)]);
    steps
        .filter(|&(from, to)| holds(men.own, from) && !holds(men.own | men.other, to))
        .map(|(from, to)| Turn::Slide(from, to))
}

impl Game for Morris {
    type Position = Men;
    type Move = Turn;

    fn start(&self) -> Men {
        Men { own: 0, other: 0, player: Player::First }
    }

    fn to_move(&self, men: &Men) -> Player {
        men.player
    }

    fn moves(&self, men: &Men, moves: &mut Vec<Turn>) {
        if men.own.count_ones() == 3 {
            return moves.extend(slides(men));
        }
        let barred = match men.own | men.other {
            0 if !self.centre_opening => 1 << 4,
            taken => taken,
        };
        moves.extend((0..9).filter(|&point| !holds(barred, point)).map(Turn::Place));
    }

    fn play(&self, men: &Men, turn: &Turn) -> Men {
        let changed = match *turn {
            Turn::Place(point) => 1 << point,
            Turn::Slide(from, to) => 1 << from | 1 << to,
        };
        Men { own: men.other, other: men.own ^ changed, player: men.player.other() }
    }

    fn outcome(&self, men: &Men) -> Option<Outcome> {
        let beaten = LINES.iter().any(|line| line.iter().all(|&point| holds(men.other, point)));
        let blocked = men.own.count_ones() == 3 && slides(men).next().is_none();
        (beaten || blocked).then(|| Outcome::Win(men.player.other()))
    }

    // A depth-first search walks a drawn region path by path. With only a few thousand positions,
    // it is far quicker to list them all.
    fn is_enumerable(&self) -> bool {
        self.listed
    }
}

fn main() -> Result<(), plyward::Error> {
    for centre_opening in [true, false] {
        let game = Morris { centre_opening, listed: true };
        let start = game.start();
        let answer = Solver::new(game).analyze(&start, &Request::new())?;
        println!("With the centre {} at first:", if centre_opening { "open" } else { "barred" });
        for found in answer.moves() {
            println!("  {:?}: {:?}", found.played(), found.score().unwrap());
        }
    }
    Ok(())
}

#[cfg(test)]
mod agreement;

#[test]
fn the_game_passes_the_checker() {
    assert!(plyward::check(&Morris { centre_opening: true, listed: true }).unwrap().is_complete());
}

#[test]
fn the_tuned_search_agrees_that_the_centre_wins_and_all_else_draws() {
    let value = |centre_opening| {
        let solver = || Solver::new(Morris { centre_opening, listed: false });
        agreement::along_random_games(solver(), solver())
    };
    assert_eq!(value(true), plyward::Score::win_in(9));
    assert_eq!(value(false), plyward::Score::DRAW);
}
