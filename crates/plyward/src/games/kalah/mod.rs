//! Kalah.

use super::SizeError;
use crate::{Game, Outcome, Player};

/// What happens when the last seed lands in an empty pit of the mover's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Capture {
    /// It goes to the store with whatever is opposite, as in *Solving Kalah*.
    #[default]
    Always,
    /// The same, but only if the opposite pit holds seeds.
    OnlyWithSeeds,
}

/// Kalah. A move is one of the mover's pits, from 0 in sowing order. The game ends when either
/// side is empty; each player then keeps their own side, and the score is the lead in seeds.
///
/// A side has room for `ROOM` pits; less room is faster.
#[derive(Clone, Debug)]
pub struct Kalah<const ROOM: usize = 8> {
    pits: usize,
    seeds: u16,
    capture: Capture,
}

/// A position of [`Kalah`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KalahPosition<const ROOM: usize = 8> {
    own: [u16; ROOM],
    opposite: [u16; ROOM],
    own_store: u16,
    opposite_store: u16,
    player: Player,
}

impl Kalah {
    /// Six pits a side with four seeds each.
    pub fn standard() -> Kalah {
        Kalah { pits: 6, seeds: 4, capture: Capture::Always }
    }
}

impl<const ROOM: usize> Kalah<ROOM> {
    /// A board with 1 to 64 pits a side and 1 to 250 seeds in each.
    pub fn new(pits: usize, seeds: usize, capture: Capture) -> Result<Self, SizeError> {
        SizeError::unless((1..=64).contains(&pits) && (1..=250).contains(&seeds), || {
            format!(
                "Kalah cannot be {pits}x{seeds}; use 1 to 64 pits a side and 1 to 250 seeds a pit"
            )
        })?;
        SizeError::unless(pits <= ROOM, || format!("{pits} pits need Kalah::<{pits}>"))?;
        Ok(Kalah { pits, seeds: seeds as u16, capture })
    }

    /// The seeds in a player's pits, in sowing order, and in their store.
    pub fn side<'a>(&self, position: &'a KalahPosition<ROOM>, player: Player) -> (&'a [u16], u16) {
        if player == position.player {
            (&position.own[..self.pits], position.own_store)
        } else {
            (&position.opposite[..self.pits], position.opposite_store)
        }
    }

    /// The number of seeds in the game.
    #[inline(always)]
    fn total(&self) -> u16 {
        2 * self.pits as u16 * self.seeds
    }

    /// The position with these pits and stores, the first player's first. The seeds must add up
    /// to [`total`](Kalah::total).
    fn place(&self, sides: [(&[u16], u16); 2], player: Player) -> KalahPosition<ROOM> {
        let [own, opposite] = if player == Player::First { sides } else { [sides[1], sides[0]] };
        let padded = |pits: &[u16]| std::array::from_fn(|pit| pits.get(pit).copied().unwrap_or(0));
        KalahPosition {
            own: padded(own.0),
            opposite: padded(opposite.0),
            own_store: own.1,
            opposite_store: opposite.1,
            player,
        }
    }
}

impl<const ROOM: usize> Game for Kalah<ROOM> {
    type Position = KalahPosition<ROOM>;
    type Move = u8;

    fn start(&self) -> Self::Position {
        let side = vec![self.seeds; self.pits];
        self.place([(&side, 0), (&side, 0)], Player::First)
    }

    #[inline(always)]
    fn to_move(&self, position: &Self::Position) -> Player {
        position.player
    }

    #[inline]
    fn moves(&self, position: &Self::Position, moves: &mut Vec<u8>) {
        moves.extend((0..self.pits as u8).filter(|&pit| position.own[usize::from(pit)] > 0));
    }

    #[inline(always)]
    fn play(&self, position: &Self::Position, &pit: &u8) -> Self::Position {
        let (pits, mut next) = (self.pits, *position);
        let mut at = usize::from(pit);
        for _ in 0..std::mem::take(&mut next.own[at]) {
            at = (at + 1) % (2 * pits + 1);
            match at.cmp(&pits) {
                std::cmp::Ordering::Less => next.own[at] += 1,
                std::cmp::Ordering::Equal => next.own_store += 1,
                std::cmp::Ordering::Greater => next.opposite[at - pits - 1] += 1,
            }
        }
        if at == pits {
            return next;
        }
        if at < pits
            && next.own[at] == 1
            && (self.capture == Capture::Always || next.opposite[pits - 1 - at] > 0)
        {
            next.own_store += std::mem::take(&mut next.own[at])
                + std::mem::take(&mut next.opposite[pits - 1 - at]);
        }
        KalahPosition {
            own: next.opposite,
            opposite: next.own,
            own_store: next.opposite_store,
            opposite_store: next.own_store,
            player: next.player.other(),
        }
    }

    #[inline(always)]
    fn outcome(&self, position: &Self::Position) -> Option<Outcome> {
        (position.own == [0; ROOM] || position.opposite == [0; ROOM]).then(|| {
            let kept = position.own_store + position.own.iter().sum::<u16>();
            Outcome::Margin(position.player.view(2 * i32::from(kept) - i32::from(self.total())))
        })
    }
}
