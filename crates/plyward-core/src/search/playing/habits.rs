//! What one thread has learned about which moves tend to be good.

use super::recent::Recent;
use super::scale::Scale;
use crate::Player;
use crate::search::line::{Code, Listed};

const SLOTS: usize = 1 << 13;
/// A move's standing stays within this, either way.
pub(super) const BEST_STANDING: i32 = 1 << 14;

/// What a thread keeps about one ply of its line.
#[derive(Default)]
pub(super) struct Ply {
    pub hash: u64,
    /// The move that is being searched.
    pub played: Code,
    /// The moves that last refuted a position at this ply.
    pub killers: [Code; 2],
    pub moves: Vec<Listed>,
    /// The best play that was found from here.
    pub line: Vec<Code>,
}

#[repr(align(128))]
pub(super) struct Habits {
    pub scale: Scale,
    pub estimates: Recent,
    pub plies: Vec<Ply>,
    /// Of each player's moves: by themselves, and as answers to the move before.
    standings: Box<[[i16; SLOTS]; 2]>,
    answers: Box<[i16; 4 * SLOTS]>,
}

fn pair(before: Code, chosen: Code) -> usize {
    (before.rotate_left(11).wrapping_mul(0x9e37_79b9) >> 12 ^ chosen >> 8) as usize % (4 * SLOTS)
}

impl Habits {
    pub fn new() -> Habits {
        Habits {
            scale: Scale::default(),
            estimates: Recent::default(),
            plies: Vec::new(),
            standings: bytemuck::zeroed_box(),
            answers: bytemuck::zeroed_box(),
        }
    }

    /// Lets what was learned in another position count for less.
    pub fn fade(&mut self) {
        self.standings.as_flattened_mut().iter_mut().for_each(|standing| *standing /= 2);
    }

    #[inline]
    pub fn standing(&self, mover: Player, before: Code, chosen: Code) -> i32 {
        let alone = self.standings[mover as usize][(chosen >> 16) as usize % SLOTS];
        (i32::from(alone) + i32::from(self.answers[pair(before, chosen)])) / 2
    }

    /// Rewards the last of the moves that were tried, which refuted the position, and blames the rest.
    pub fn learn(&mut self, mover: Player, ply: usize, tried: &[Listed], depth: i32) {
        let Some((best, others)) = tried.split_last() else { return };
        let (before, reward) = (self.plies[ply - 1].played, (64 * depth.min(6).pow(2)).min(2048));
        let changes = others.iter().take(32).map(|other| (other.code, -reward));
        for (code, change) in changes.chain([(best.code, reward)]) {
            let alone = &mut self.standings[mover as usize][(code >> 16) as usize % SLOTS];
            for standing in [alone, &mut self.answers[pair(before, code)]] {
                *standing += (change - i32::from(*standing) * change.abs() / BEST_STANDING) as i16;
            }
        }
        let killers = &mut self.plies[ply].killers;
        if killers[0] != best.code {
            *killers = [best.code, killers[0]];
        }
    }
}
