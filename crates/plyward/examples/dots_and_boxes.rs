//! Dots and boxes: a game with extra turns, a margin, and points that are banked on the way.
//!
//! Players take turns drawing a line between two dots. Whoever closes a box scores it and moves
//! again. The extra turn needs nothing special: `play` just leaves the player as it is.

use plyward::{Bounds, Candidates, Game, Outcome, Player, Score, Solver};

struct DotsAndBoxes {
    /// The four sides of each box, as a set of lines.
    boxes: Vec<u64>,
    lines: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Sheet {
    drawn: u64,
    /// The first player's boxes less the second's.
    lead: i32,
    player: Player,
}

impl DotsAndBoxes {
    /// So many boxes across and down. The level lines are numbered first, row by row.
    fn new(across: u32, down: u32) -> DotsAndBoxes {
        let level_lines = across * (down + 1);
        let sides = |number: u32| {
            let left = level_lines + number + number / across;
            1 << number | 1 << (number + across) | 0b11 << left
        };
        let boxes = (0..across * down).map(sides).collect();
        DotsAndBoxes { boxes, lines: level_lines + (across + 1) * down }
    }

    /// How many boxes have so many of their sides drawn.
    fn boxes_with(&self, sides: u32, drawn: u64) -> i32 {
        self.boxes.iter().filter(|&&one| (one & drawn).count_ones() == sides).count() as i32
    }

    fn undrawn(&self, sheet: &Sheet) -> impl Iterator<Item = u32> {
        (0..self.lines).filter(|line| sheet.drawn >> line & 1 == 0)
    }
}

impl Game for DotsAndBoxes {
    type Position = Sheet;
    type Move = u32;

    fn start(&self) -> Sheet {
        Sheet { drawn: 0, lead: 0, player: Player::First }
    }

    fn to_move(&self, sheet: &Sheet) -> Player {
        sheet.player
    }

    fn moves(&self, sheet: &Sheet, moves: &mut Vec<u32>) {
        moves.extend(self.undrawn(sheet));
    }

    fn play(&self, sheet: &Sheet, line: &u32) -> Sheet {
        let drawn = sheet.drawn | 1 << line;
        let closed = self.boxes_with(4, drawn) - self.boxes_with(4, sheet.drawn);
        let player = if closed > 0 { sheet.player } else { sheet.player.other() };
        Sheet { drawn, lead: sheet.lead + sheet.player.view(closed), player }
    }

    fn outcome(&self, sheet: &Sheet) -> Option<Outcome> {
        (sheet.drawn.count_ones() == self.lines).then_some(Outcome::Margin(sheet.lead))
    }

    fn can_repeat(&self) -> bool {
        false
    }

    fn max_margin(&self) -> Option<i32> {
        Some(self.boxes.len() as i32)
    }

    fn key_bits(&self) -> Option<u32> {
        Some(self.lines)
    }

    // What the mover can still gain depends on the lines alone, not on who owns which box.
    fn key(&self, sheet: &Sheet) -> u128 {
        sheet.drawn.into()
    }

    fn banked(&self, sheet: &Sheet) -> i32 {
        sheet.player.view(sheet.lead)
    }

    fn bounds(&self, sheet: &Sheet, _target: Score) -> Bounds {
        let open = self.boxes.len() as i32 - self.boxes_with(4, sheet.drawn);
        Bounds::margins(self.banked(sheet) - open, self.banked(sheet) + open)
    }

    // Closing a box comes first and offering one last. No move is dropped, since declining a box
    // is often best.
    fn candidates(&self, sheet: &Sheet, candidates: &mut Candidates<u32>) {
        for line in self.undrawn(sheet) {
            let drawn = sheet.drawn | 1 << line;
            candidates.push(line, 4 * self.boxes_with(4, drawn) - self.boxes_with(3, drawn));
        }
    }

    fn plies_left(&self, sheet: &Sheet, _margin: i32) -> Option<u32> {
        Some(self.lines - sheet.drawn.count_ones())
    }
}

fn main() -> Result<(), plyward::Error> {
    for (across, down) in [(1, 1), (2, 1), (2, 2), (3, 2)] {
        let game = DotsAndBoxes::new(across, down);
        let start = game.start();
        let answer = Solver::new(game).solve(&start)?;
        let (lead, nodes) = (answer.value().unwrap(), answer.nodes());
        println!("{across}x{down} boxes: the first player's lead is {lead:?} ({nodes} nodes)");
    }
    Ok(())
}

#[cfg(test)]
mod agreement;

#[test]
fn the_game_passes_the_checker() {
    assert!(plyward::check(&DotsAndBoxes::new(2, 2)).unwrap().is_complete());
    assert!(plyward::check(&DotsAndBoxes::new(4, 3)).unwrap().solved() > 10_000);
}

#[test]
fn the_tuned_search_agrees_with_retrograde_analysis() {
    let solver = || Solver::new(DotsAndBoxes::new(2, 2));
    assert_eq!(agreement::along_random_games(solver(), solver()), Score::margin(2));
}
