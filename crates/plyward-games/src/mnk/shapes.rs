//! What the network knows of a large board: how many cells promise what, wherever they lie.

use super::{Mnk, MnkPosition};
use crate::{Learned, learned};
use plyward_core::Features;
use plyward_core::bits::Bits;

static FIVE_IN_LINE: Learned = Learned::new(|| learned(include_bytes!("weights.bin")));

/// On a board with shorter sides, it matters where a mark lies.
const LEAST_SIDE: u32 = 12;
/// A count is one of so many features. Large counts share one.
const GRADES: usize = 16;

static GRADE_OF: [u8; 128] = {
    let (mut grades, mut count) = ([0; 128], 0);
    while count < grades.len() {
        let root = (3 * count / 2).isqrt();
        grades[count] = if count < 4 { count } else { root + 2 } as u8;
        count += 1;
    }
    grades
};

impl<const WORDS: usize> Mnk<WORDS> {
    #[inline(always)]
    pub(super) fn is_vast(&self) -> bool {
        WORDS > 2 && self.width.min(self.height) >= LEAST_SIDE
    }

    /// Gomoku's weights fit any such board.
    #[inline(always)]
    pub(super) fn weights(&self) -> Option<&'static Learned> {
        (self.is_vast() && self.k == 5).then_some(&FIVE_IN_LINE)
    }

    #[inline(always)]
    pub(super) fn list_shapes(&self, position: &MnkPosition<WORDS>, features: &mut Features) {
        let mut first = 0;
        let mut push = |count: u32| {
            features.push(first + usize::from(GRADE_OF[count.min(127) as usize]));
            first += GRADES;
        };
        let (empty, mut crossings) = (self.empty(position), [Bits::EMPTY; 2]);
        let sides = [(position.mover, position.ours), (position.other, position.theirs)];
        for ((marks, census), crossings) in sides.into_iter().zip(&mut crossings) {
            (2..=4).for_each(|marks| push(census.lacking(marks) as u32));
            // The cells that make a four, an open three or more, and so on, in one direction and in two.
            let (mut once, mut twice) = ([Bits::EMPTY; 4], [Bits::EMPTY; 4]);
            for it in &self.prospects(marks, empty).directions {
                let mut cells = Bits::EMPTY;
                for (level, more) in (0..4).zip([it.four, it.open_three, it.three, it.open_two]) {
                    cells |= more;
                    twice[level] |= once[level] & cells;
                    once[level] |= cells;
                }
            }
            for (level, best) in once.into_iter().enumerate() {
                push(best.count());
                twice[level..].iter().for_each(|&second| push((best & second).count()));
            }
            *crossings = once[1] & twice[3];
        }
        push((crossings[0] & crossings[1]).count());
        features.stage(0);
    }
}

#[cfg(test)]
mod tests {
    use super::{FIVE_IN_LINE, Mnk};
    use plyward_core::Game;

    #[test]
    fn the_weights_fit_gomoku_and_prefer_a_cluster_to_scattered_stones() {
        let game = Mnk::gomoku();
        assert_eq!(FIVE_IN_LINE.check(&game), Ok(()));
        let cells = [112, 0, 113, 14, 97, 210];
        let position = cells.iter().fold(game.start(), |before, cell| game.play(&before, cell));
        assert!(game.estimate(&position).hundredths() > 50);
        let mut images = Vec::new();
        game.mirrors(&position, &mut images);
        assert!(images.iter().all(|image| game.estimate(image) == game.estimate(&position)));
    }
}
