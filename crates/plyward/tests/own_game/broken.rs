//! A small sound game with every hook, which can be broken in one way at a time.

use plyward::{Bounds, Candidates, Game, Notation, Outcome, Player, ReadError, ReadOptions, Score};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    None,
    KeyMergesPositions,
    KeyLeavesOutMover,
    FalseSymmetry,
    KeyTooWide,
    BankedForFirstPlayer,
    BankedWithoutMaxMargin,
    FalseBound,
    FalseBoundAtOneTarget,
    DropsBestMove,
    OffersIllegalMove,
    OffersNothing,
    FalseForcedMove,
    Stuck,
    Passes,
    SmallMaxMargin,
    BareWin,
    WrongPliesLeft,
    PositionLosesLead,
    MovesShareName,
}

/// Players take a coin from either end of a row and score it. Taking the smaller one gives another
/// turn, and the second player's coins count double, so the mover matters.
pub struct Coins {
    pub row: Vec<i32>,
    pub flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    from: usize,
    to: usize,
    lead: i32,
    player: Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Take {
    Left,
    Right,
    Nothing,
}

impl Coins {
    pub fn short(flaw: Flaw) -> Coins {
        Coins { row: vec![3, 1, 7, 2, 5, 1, 4], flaw }
    }

    pub fn long(flaw: Flaw) -> Coins {
        let mut rng = fastrand::Rng::with_seed(5);
        Coins { row: (0..60).map(|_| rng.i32(1..10)).collect(), flaw }
    }

    fn has(&self, flaw: Flaw) -> bool {
        self.flaw == flaw
    }

    fn left<'a>(&'a self, table: &Table) -> &'a [i32] {
        &self.row[table.from..table.to]
    }
}

impl Game for Coins {
    type Position = Table;
    type Move = Take;

    fn start(&self) -> Table {
        Table { from: 0, to: self.row.len(), lead: 0, player: Player::First }
    }

    fn to_move(&self, table: &Table) -> Player {
        table.player
    }

    fn moves(&self, table: &Table, moves: &mut Vec<Take>) {
        match (self.flaw, self.left(table).len()) {
            (Flaw::Stuck, 1) => {}
            (Flaw::Passes, 2) => moves.extend([Take::Left, Take::Right, Take::Nothing]),
            _ => moves.extend([Take::Left, Take::Right]),
        }
    }

    fn play(&self, table: &Table, take: &Take) -> Table {
        let Table { from, to, lead, player } = *table;
        let (coin, from, to) = match take {
            Take::Left => (self.row[from], from + 1, to),
            Take::Right => (self.row[to - 1], from, to - 1),
            Take::Nothing => (0, from, to),
        };
        let lead = lead + if player == Player::First { coin } else { -2 * coin };
        let modest = coin > 0 && coin < self.row[table.from].max(self.row[table.to - 1]);
        Table { from, to, lead, player: if modest { player } else { player.other() } }
    }

    fn outcome(&self, table: &Table) -> Option<Outcome> {
        let bare = self.has(Flaw::BareWin) && table.lead > 0;
        let outcome = if bare { Outcome::Win(Player::First) } else { Outcome::Margin(table.lead) };
        self.left(table).is_empty().then_some(outcome)
    }

    fn can_repeat(&self) -> bool {
        false
    }

    fn max_margin(&self) -> Option<i32> {
        match self.flaw {
            Flaw::BankedWithoutMaxMargin => None,
            Flaw::SmallMaxMargin => Some(5),
            _ => Some(2 * self.row.iter().sum::<i32>()),
        }
    }

    fn key_bits(&self) -> Option<u32> {
        Some(if self.has(Flaw::KeyTooWide) { 8 } else { 13 })
    }

    fn key(&self, table: &Table) -> u128 {
        let (ends, length) = ((table.from, table.to), self.row.len());
        let (from, to) = match self.flaw {
            Flaw::KeyMergesPositions => (table.from / 2, table.to / 2),
            Flaw::FalseSymmetry => ends.min((length - table.to, length - table.from)),
            _ => ends,
        };
        let second = table.player == Player::Second && !self.has(Flaw::KeyLeavesOutMover);
        (from << 7 | to << 1 | usize::from(second)) as u128
    }

    fn banked(&self, table: &Table) -> i32 {
        if self.has(Flaw::BankedForFirstPlayer) {
            table.lead
        } else {
            table.player.view(table.lead)
        }
    }

    fn bounds(&self, table: &Table, target: Score) -> Bounds {
        let (lead, left) = (table.player.view(table.lead), self.left(table));
        let at_stake = 2 * left.iter().sum::<i32>();
        match self.flaw {
            Flaw::FalseBound => Bounds::margins(lead, lead + at_stake),
            Flaw::FalseBoundAtOneTarget
                if left.len() == 1 && target == Score::margin(lead + at_stake + 1) =>
            {
                Bounds::at_least(target)
            }
            _ => Bounds::margins(lead - at_stake, lead + at_stake),
        }
    }

    fn candidates(&self, table: &Table, candidates: &mut Candidates<Take>) {
        let left = self.left(table);
        let greedy = if left[0] >= left[left.len() - 1] { Take::Left } else { Take::Right };
        match self.flaw {
            Flaw::DropsBestMove => candidates.push(greedy, 0),
            Flaw::OffersIllegalMove => candidates.push(Take::Nothing, 0),
            Flaw::OffersNothing => {}
            _ => candidates.push_all(self, table),
        }
    }

    fn forced_move(&self, table: &Table) -> Option<Take> {
        (self.left(table).len() == 1 || self.has(Flaw::FalseForcedMove)).then_some(Take::Left)
    }

    fn plies_left(&self, table: &Table, _margin: i32) -> Option<u32> {
        let plies = self.left(table).len() as u32;
        Some(if self.has(Flaw::WrongPliesLeft) { plies.min(2) } else { plies })
    }
}

impl Notation for Coins {
    fn write_position(&self, table: &Table) -> String {
        let lead = if self.has(Flaw::PositionLosesLead) { table.lead.abs() } else { table.lead };
        format!("{} {} {lead} {}", table.from, table.to, table.player.name())
    }

    fn read_position(&self, text: &str, _: &ReadOptions) -> Result<Table, ReadError> {
        let read = || {
            let [from, to, lead, player] = text.split(' ').collect::<Vec<_>>().try_into().ok()?;
            let (from, to, lead) = (from.parse().ok()?, to.parse().ok()?, lead.parse().ok()?);
            let player = if player == "first" { Player::First } else { Player::Second };
            Some(Table { from, to, lead, player })
        };
        read().ok_or_else(|| ReadError::new("not a table"))
    }

    fn write_move(&self, _: &Table, take: &Take) -> String {
        if self.has(Flaw::MovesShareName) { "take".into() } else { format!("{take:?}") }
    }
}
