//! What can be proven about an m,n,k position from the lines that are still open.

use super::census::MOST_LACKING;
use super::{Mnk, MnkPosition};
use plyward_core::bits::Bits;
use plyward_core::{Bounds, Score};

/// A pairing is tried for at most this many open lines.
const MOST_PAIRED: usize = 32;
/// A line's potential halves with each mark that it lacks; `WHOLE` is that of a finished line.
const POTENTIALS: [i32; MOST_LACKING] = [16, 8, 4, 2, 1];
const WHOLE: i32 = 32;

impl<const WORDS: usize> Mnk<WORDS> {
    /// The cells that each line without a `blocker` still lacks.
    #[inline(always)]
    pub(super) fn open_lines(
        &self,
        marks: Bits<WORDS>,
        blockers: Bits<WORDS>,
    ) -> impl Iterator<Item = Bits<WORDS>> {
        self.lines
            .iter()
            .filter(move |&&line| !(line & blockers).any())
            .map(move |&line| line & !marks)
    }

    #[inline(always)]
    pub(super) fn proven_bounds(&self, position: &MnkPosition<WORDS>, target: Score) -> Bounds {
        let win_in = |plies: u32| (self.empties(position) + 1 - plies as i32).max(0);
        if position.threats.any() {
            return Bounds::exactly(Score::margin(win_in(1)));
        }
        if position.dangers.several() {
            return Bounds::exactly(Score::margin(-win_in(2)));
        }
        if position.dangers.any() {
            return Bounds::margins(-win_in(4), win_in(3));
        }
        if self.has_fork(position) {
            return Bounds::exactly(Score::margin(win_in(3)));
        }
        // Erdős and Selfridge: below these potentials, the opponent can block every line.
        let MnkPosition { ours, theirs, .. } = position;
        let their_marks = theirs.fewest_lacking().filter(|_| theirs.weighed(POTENTIALS) >= WHOLE);
        let our_marks = ours.fewest_lacking().filter(|_| ours.weighed(POTENTIALS) >= WHOLE / 2);
        let low = their_marks.map_or(0, |marks| -win_in(2 * marks));
        let mut high = our_marks.map_or(0, |marks| win_in(2 * marks - 1));
        if Score::DRAW < target
            && target <= Score::margin(high)
            && self.blockade(position).is_some()
        {
            high = 0;
        }
        // Were the second player to win, the first could steal that strategy.
        Bounds::margins(if position.stones == 0 { 0 } else { low }, high)
    }

    /// Cells with which the other player keeps the mover from every line, if some are found.
    ///
    /// A line that holds a pair of cells is blocked by answering within the pair. Lines are given
    /// separate pairs until those that are left have too little potential. The search for pairs is
    /// greedy, so `None` proves nothing.
    #[inline(always)]
    pub(super) fn blockade(&self, position: &MnkPosition<WORDS>) -> Option<Bits<WORDS>> {
        if position.ours.weighed([1; MOST_LACKING]) > MOST_PAIRED as i32 {
            return None;
        }
        let (mut lines, mut count) = ([Bits::EMPTY; MOST_PAIRED], 0);
        for lacking in self.open_lines(position.mover, position.other) {
            (*lines.get_mut(count)?, count) = (lacking, count + 1);
        }
        let mut paired = Bits::EMPTY;
        loop {
            let (mut tightest, mut least, mut potential) = (0, u32::MAX, 0);
            for (index, line) in lines[..count].iter().enumerate() {
                potential += WHOLE >> line.count().min(MOST_LACKING as u32);
                (least, tightest) = (least, tightest).min((line.count(), index));
            }
            if potential < WHOLE / 2 {
                return Some(lines[..count].iter().fold(paired, |all, &line| all | line));
            }
            let line = lines[tightest];
            count -= 1;
            lines[tightest] = lines[count];
            let pair = cheapest_pair(line, &lines[..count])?;
            paired |= pair;
            for index in (0..count).rev() {
                if lines[index] & pair == pair {
                    count -= 1;
                    lines[index] = lines[count];
                } else {
                    lines[index] &= !pair;
                }
            }
        }
    }
}

/// Two cells of a line: shared with a second line if possible, and wanted by few of the rest.
#[inline(always)]
fn cheapest_pair<const WORDS: usize>(
    mut line: Bits<WORDS>,
    rest: &[Bits<WORDS>],
) -> Option<Bits<WORDS>> {
    let [mut once, mut twice, mut thrice] = [Bits::EMPTY; 3];
    for &other in rest {
        if (line & other).several() {
            line &= other;
        } else {
            thrice |= if other.count() <= 2 { other } else { twice & other };
            twice |= once & other;
            once |= other;
        }
    }
    let mut pair = Bits::EMPTY;
    for _ in 0..2 {
        let free = line & !pair;
        let cell = [!(once | thrice), !(twice | thrice), !thrice, free]
            .into_iter()
            .find_map(|cheap| (free & cheap).first())?;
        pair |= Bits::one(cell);
    }
    Some(pair)
}
