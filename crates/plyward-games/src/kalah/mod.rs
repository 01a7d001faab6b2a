//! Kalah.

mod about;
mod judgement;
mod notation;
mod ranks;
mod side;

pub(crate) use self::about::Sizes;

use self::ranks::Ranks;
use self::side::Side;
use crate::Learned;
use crate::size::SizeError;
use plyward_core::{
    Bounds, Candidates, Effort, Estimate, Features, Game, Outcome, Player, Score, message,
};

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
    /// One seed in each of the first `n` pits. Sowing is a sum of these.
    first_pits: Vec<Side<ROOM>>,
    /// `None` if the board is too large for a key.
    ranks: Option<Ranks<ROOM>>,
    /// Only boards of six pits have them.
    weights: Option<&'static Learned>,
}

/// One turn seldom stores more seeds than this, so for a target further off it is not looked at.
const LIKELY_GAIN: i32 = 5;

/// A position of [`Kalah`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KalahPosition<const ROOM: usize = 8> {
    own: Side<ROOM>,
    opposite: Side<ROOM>,
    own_store: u32,
    opposite_store: u32,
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
            message!("kalah-size", size = format!("{pits}x{seeds}"))
        })?;
        SizeError::unless(pits <= ROOM, || {
            message!(
                "needs-type",
                size = format!("{pits}x{seeds}"),
                name = format!("Kalah::<{pits}>")
            )
        })?;
        Ok(Self::build(pits, seeds, capture))
    }

    fn build(pits: usize, seeds: usize, capture: Capture) -> Self {
        let first_pits =
            (0..=pits).map(|count| Side::from_fn(|pit| u16::from(pit < count))).collect();
        Kalah {
            pits,
            seeds: seeds as u16,
            capture,
            first_pits,
            ranks: Ranks::new(pits, 2 * pits * seeds),
            weights: (pits == judgement::NETWORK_PITS).then_some(&judgement::WEIGHTS),
        }
    }

    /// Seeds that the mover can store before the turn ends: one for each pit that gives another
    /// turn, played from the store backwards, and one for a last move that passes the store; or
    /// else a capture.
    #[inline(always)]
    fn sure_gain(&self, position: &KalahPosition<ROOM>) -> i32 {
        let (mut turns, mut passes, mut capture) = (0, false, 0);
        for pit in 0..self.pits.min(ROOM) {
            let end = pit + usize::from(position.own[pit]);
            turns += i32::from(end == self.pits);
            passes |= end > self.pits;
            let last = end.min(self.pits - 1);
            let facing = position.opposite[self.pits - 1 - last];
            let captures =
                (end > pit) & (end < self.pits) & (position.own[last] == 0) & (facing > 0);
            capture = capture.max(i32::from(captures) * (i32::from(facing) + 1));
        }
        capture.max(turns + i32::from(passes))
    }

    /// The seeds that are not in a store yet.
    #[inline(always)]
    fn in_play(&self, position: &KalahPosition<ROOM>) -> i32 {
        (u32::from(self.total()) - position.own_store - position.opposite_store) as i32
    }

    /// The seeds in a player's pits, in sowing order, and in their store.
    pub fn side<'a>(&self, position: &'a KalahPosition<ROOM>, player: Player) -> (&'a [u16], u16) {
        if player == position.player {
            (&position.own[..self.pits], position.own_store as u16)
        } else {
            (&position.opposite[..self.pits], position.opposite_store as u16)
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
        let padded = |pits: &[u16]| Side::from_fn(|pit| pits.get(pit).copied().unwrap_or(0));
        KalahPosition {
            own: padded(own.0),
            opposite: padded(opposite.0),
            own_store: own.1.into(),
            opposite_store: opposite.1.into(),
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
        let (pits, from) = (self.pits, usize::from(pit));
        let (seeds, round) = (usize::from(position.own[from]), 2 * pits + 1);
        let (laps, rest) = if seeds < round { (0, seeds) } else { (seeds / round, seeds % round) };
        // Places count on from the mover's first pit: the store is `pits`, and `round` is the first
        // pit again.
        let end = from + rest;
        let (first, laps) = (|count: usize| self.first_pits[count.min(pits)], laps as u16);
        let mut own = position.own.emptied(first(from + 1) - first(from)) + first(end + 1)
            - first(from + 1)
            + first((end + 1).saturating_sub(round));
        let mut opposite = position.opposite + first(end.saturating_sub(pits));
        if laps > 0 {
            (own, opposite) = (own + first(pits) * laps, opposite + first(pits) * laps);
        }
        let mut own_store = position.own_store + u32::from(laps) + u32::from(end >= pits);
        if end == pits {
            return KalahPosition { own, opposite, own_store, ..*position };
        }

        let last = if end >= round { end - round } else { end };
        if last < pits && own[last] == 1 {
            let facing = pits - 1 - last;
            if self.capture == Capture::Always || opposite[facing] > 0 {
                own_store += 1 + u32::from(opposite[facing]);
                own = own - first(last + 1) + first(last);
                opposite = opposite.emptied(first(facing + 1) - first(facing));
            }
        }
        let (opposite_store, player) = (position.opposite_store, position.player.other());
        KalahPosition {
            own: opposite,
            opposite: own,
            own_store: opposite_store,
            opposite_store: own_store,
            player,
        }
    }

    #[inline(always)]
    fn outcome(&self, position: &Self::Position) -> Option<Outcome> {
        (position.own.is_empty() || position.opposite.is_empty()).then(|| {
            let rest = if position.own.is_empty() {
                -self.in_play(position)
            } else {
                self.in_play(position)
            };
            Outcome::Margin(position.player.view(self.banked(position) + rest))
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
        self.ranks.as_ref().map_or(0, |ranks| ranks.of([position.own, position.opposite]).into())
    }

    #[inline(always)]
    fn banked(&self, position: &Self::Position) -> i32 {
        position.own_store as i32 - position.opposite_store as i32
    }

    #[inline(always)]
    fn bounds(&self, position: &Self::Position, target: Score) -> Bounds {
        let (lead, in_play) = (self.banked(position), self.in_play(position));
        let mut low = lead - in_play;
        if Score::margin(low) < target && target <= Score::margin(low + 2 * LIKELY_GAIN) {
            low += 2 * self.sure_gain(position);
        }
        Bounds::margins(low, lead + in_play)
    }

    #[inline(always)]
    fn candidates(&self, position: &Self::Position, candidates: &mut Candidates<u8>) {
        let pit_worth = self.taste(position).pit;
        for (pit, &seeds) in (0..).zip(&position.own[..self.pits]) {
            if seeds > 0 {
                candidates.push(pit, pit_worth * i32::from(pit));
            }
        }
    }

    #[inline(always)]
    fn priority_after(&self, position: &Self::Position, child: &Self::Position) -> i32 {
        self.appeal(position, child)
    }

    #[inline(always)]
    fn effort(&self, position: &Self::Position) -> Effort {
        match self.in_play(position) {
            ..4 => Effort::Tiny,
            4..9 => Effort::Small,
            _ => Effort::Large,
        }
    }

    #[inline(always)]
    fn estimate(&self, position: &Self::Position) -> Estimate {
        self.guess(position)
    }

    #[inline(always)]
    fn features(&self, position: &Self::Position, features: &mut Features) {
        self.list_features(position, features);
    }

    #[inline(always)]
    fn lookahead(&self, position: &Self::Position) -> Option<u32> {
        self.is_estimated(position).then_some(0)
    }
}
