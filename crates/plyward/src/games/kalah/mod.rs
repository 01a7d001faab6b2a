//! Kalah.

mod notation;
mod ranks;

use self::ranks::Ranks;
use super::SizeError;
use crate::{Bounds, Candidates, Estimate, Game, Outcome, Player, Score};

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
    /// `None` if the board is too large for a key.
    ranks: Option<Ranks>,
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
        Kalah::build(6, 4, Capture::Always)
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
        Ok(Self::build(pits, seeds, capture))
    }

    fn build(pits: usize, seeds: usize, capture: Capture) -> Self {
        Kalah { pits, seeds: seeds as u16, capture, ranks: Ranks::new(2 * pits, 2 * pits * seeds) }
    }

    /// The seeds that are not in a store yet.
    #[inline(always)]
    fn in_play(&self, position: &KalahPosition<ROOM>) -> i32 {
        (self.total() - position.own_store - position.opposite_store).into()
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
        let (from, round) = (u16::from(pit), 2 * pits as u16 + 1);
        let seeds = position.own[usize::from(pit)];
        let (laps, rest) = if seeds < round { (0, seeds) } else { (seeds / round, seeds % round) };
        // Places count on from the mover's first pit. With no branch, the loop becomes a few vector
        // instructions.
        let (end, store) = (from + rest, pits as u16);
        for place in 0..ROOM {
            let (index, exists) = (place as u16, u16::from((place as u16) < store).wrapping_neg());
            let sown = u16::from((from < index) & (index <= end)) + u16::from(index + round <= end);
            next.own[place] = (next.own[place] & u16::from(index == from).wrapping_sub(1))
                + ((laps + sown) & exists);
            next.opposite[place] += (laps + u16::from(index + store < end)) & exists;
        }
        next.own_store += laps + u16::from(end >= store);
        let at = usize::from(if end >= round { end - round } else { end });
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

    #[inline(always)]
    fn can_repeat(&self) -> bool {
        false
    }

    #[inline(always)]
    fn max_margin(&self) -> Option<i32> {
        Some(self.total().into())
    }

    #[inline(always)]
    fn key_bits(&self) -> Option<u32> {
        self.ranks.as_ref().map(Ranks::bits)
    }

    /// The stores are left out: they add to the score, but never change the play.
    #[inline(always)]
    fn key(&self, position: &Self::Position) -> u128 {
        let pits = self.pits;
        self.ranks
            .as_ref()
            .map_or(0, |ranks| ranks.of([&position.own[..pits], &position.opposite[..pits]]).into())
    }

    #[inline(always)]
    fn banked(&self, position: &Self::Position) -> i32 {
        i32::from(position.own_store) - i32::from(position.opposite_store)
    }

    #[inline(always)]
    fn bounds(&self, position: &Self::Position, _: Score) -> Bounds {
        let (lead, in_play) = (self.banked(position), self.in_play(position));
        Bounds::margins(lead - in_play, lead + in_play)
    }

    /// Pits near the store come first, since sowing them disturbs the fewest others.
    #[inline(always)]
    fn candidates(&self, position: &Self::Position, candidates: &mut Candidates<u8>) {
        for (pit, &seeds) in (0..).zip(&position.own[..self.pits]) {
            if seeds > 0 {
                candidates.push(pit, 10 * i32::from(pit));
            }
        }
    }

    /// Extra turns first, then what the move stores and keeps on its own side.
    #[inline(always)]
    fn priority_after(&self, position: &Self::Position, child: &Self::Position) -> i32 {
        let again = child.player == position.player;
        let guess = self.estimate(child).hundredths();
        if again { guess + 300 } else { -guess }
    }

    #[inline(always)]
    fn remaining(&self, position: &Self::Position) -> u32 {
        self.in_play(position) as u32 + 4
    }

    #[inline(always)]
    fn estimate(&self, position: &Self::Position) -> Estimate {
        let own = i32::from(position.own.iter().sum::<u16>());
        Estimate::from_hundredths(
            100 * self.banked(position) + 25 * (2 * own - self.in_play(position)),
        )
    }

    #[inline(always)]
    fn lookahead(&self, position: &Self::Position) -> Option<u32> {
        Some(((self.in_play(position) as u32).checked_sub(30)? / 3).min(8))
    }
}
