//! The checker. It replays a strategy with the five required methods and the notation, and trusts
//! no search, hook, key or table.

use rustc_hash::FxHashMap;

use super::graph::{Graph, Id};
use super::{Claim, Proof, Strategy};
use crate::look::Scoring;
use crate::search::meter::{Limits, Meter};
use crate::search::with_stack;
use crate::{Error, Message, Notation, Outcome, Player, Request, legal_moves, message, quoted};

/// A generous guess at what one ply of the line takes, apart from its position and its moves.
const PLY_BYTES: usize = 1024;
const SHOWN_MOVES: usize = 200;

/// Where a strategy breaks down, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    cause: Message,
    /// From the last to the first.
    moves: Vec<String>,
}

impl Flaw {
    pub(crate) fn message(&self) -> Message {
        let moves = self.moves.iter().rev().take(SHOWN_MOVES).map(|name| quoted(name));
        let more = (self.moves.len() > SHOWN_MOVES).then(|| "…".to_owned());
        let line = Message::joined(" ", moves.chain(more));
        match self.moves.is_empty() {
            true => message!("flaw-at-start", cause = &self.cause),
            false => message!("flaw-after", line = line, cause = &self.cause),
        }
    }
}

fn flaw<T>(cause: Message) -> Result<T, Error> {
    Err(Error::Flawed(Box::new(Flaw { cause, moves: Vec::new() })))
}

/// A proof that holds.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Verified {
    /// How many unfinished positions were looked at.
    pub positions: u64,
}

impl Proof {
    /// Checks it for a position, in up to 1 GiB. One that does not hold gives [`Error::Flawed`],
    /// and a limit of the request gives [`Error::Stopped`].
    pub fn verify<G: Notation>(
        &self,
        game: &G,
        position: &G::Position,
        request: &Request,
    ) -> Result<Verified, Error> {
        self.verify_watched(game, position, request, 1 << 30, &mut |_, _| ())
    }

    /// Checks it in so many bytes, its own included. About every 50 ms `watcher` gets the positions
    /// so far, and a rough share of the strategy under way.
    pub fn verify_watched<G: Notation>(
        &self,
        game: &G,
        position: &G::Position,
        request: &Request,
        memory: usize,
        watcher: &mut dyn FnMut(u64, f32),
    ) -> Result<Verified, Error> {
        if game.to_move(position) != self.mover {
            return flaw(message!("flaw-mover"));
        }
        let (limits, watcher) =
            (Limits::new(request).within(memory), std::cell::RefCell::new(watcher));
        let report = |positions, share| watcher.borrow_mut()(positions, share);
        let meter = &mut Meter::new(&limits).reporting(Some(&report));
        let room = limits.memory.saturating_sub(self.graph.bytes());
        for strategy in &self.strategies {
            Replay::new(game, strategy, room).check(&self.graph, strategy.node, position, meter)?;
        }
        Ok(Verified { positions: meter.nodes() })
    }
}

/// The check of one player's claim.
pub(crate) struct Replay<'a, G: Notation> {
    game: &'a G,
    player: Player,
    claim: Claim,
    has_one_win: bool,
    /// The pairs that were met, each with the positions that it took: 0 while it is on the line.
    /// To forget a finished one can only cost time.
    seen: FxHashMap<(Id, G::Position), u64>,
    /// Cheaper pairs are not kept.
    least_cost: u64,
    room: usize,
    ply: usize,
    line_bytes: usize,
}

impl<'a, G: Notation> Replay<'a, G> {
    pub fn new(game: &'a G, strategy: &Strategy, room: usize) -> Self {
        Replay {
            game,
            player: strategy.player,
            claim: strategy.claim.clone(),
            has_one_win: game.description().scoring == Scoring::Winner,
            seen: FxHashMap::default(),
            least_cost: 2,
            room,
            ply: 0,
            line_bytes: 0,
        }
    }

    fn accepts(&self, outcome: Outcome) -> bool {
        let reaches = |margin, value: &crate::Number| {
            self.player.view(self.game.write_margin(margin).cmp(value) as i8) >= 0
        };
        match (outcome, &self.claim) {
            (Outcome::Win(winner), _) => winner == self.player,
            (Outcome::Margin(margin), Claim::Win) => {
                self.has_one_win && margin == self.player.view(1)
            }
            (Outcome::Draw, Claim::Win) => false,
            (Outcome::Margin(margin), Claim::Value(value)) => reaches(margin, value),
            (Outcome::Draw, Claim::Value(value)) => reaches(0, value),
        }
    }

    /// Checks that the strategy, taken up at a node, gets its claim from a position.
    pub fn check(
        &mut self,
        graph: &Graph,
        node: Id,
        position: &G::Position,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        if let Some(outcome) = self.game.outcome(position) {
            return if self.accepts(outcome) { Ok(()) } else { flaw(message!("flaw-ending")) };
        }
        let pair = (node, position.clone());
        match self.seen.get(&pair) {
            Some(0) if !self.accepts(Outcome::Draw) => return flaw(message!("flaw-cycle")),
            Some(_) => return Ok(()),
            None => {}
        }
        meter.count()?;
        self.make_room()?;
        self.seen.insert(pair.clone(), 0);
        let moves = legal_moves(self.game, position);
        let bytes = PLY_BYTES + 3 * size_of::<G::Position>() + size_of_val(&moves[..]);
        let before = meter.own_nodes();
        (self.ply, self.line_bytes) = (self.ply + 1, self.line_bytes + bytes);
        let result = with_stack(self.ply as u32, || self.check_moves(graph, &pair, &moves, meter));
        (self.ply, self.line_bytes) = (self.ply - 1, self.line_bytes - bytes);
        match meter.own_nodes() - before + 1 {
            cost if result.is_ok() && cost >= self.least_cost => self.seen.insert(pair, cost),
            _ => self.seen.remove(&pair),
        };
        result
    }

    /// The player makes the node's own move. The opponent makes every move.
    fn check_moves(
        &mut self,
        graph: &Graph,
        (node, position): &(Id, G::Position),
        moves: &[G::Move],
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let game = self.game;
        if moves.is_empty() {
            return Err(Error::no_moves(position));
        }
        let (replies, is_own) = (Replies::of(graph, *node), game.to_move(position) == self.player);
        let own = || own_move(game, graph, *node, position, moves);
        let own = if is_own {
            own().map_or_else(|| flaw(message!("flaw-no-move")), |it| Ok(Some(it)))?
        } else {
            None
        };
        for (nth, chosen) in moves.iter().enumerate() {
            if own.is_some_and(|(place, _)| place != nth) {
                continue;
            }
            meter.gauge.note_move(self.ply - 1, moves.len(), if is_own { 0 } else { nth });
            let child = game.play(position, chosen);
            let next = match own {
                Some((_, next)) => Some(next),
                None if game.outcome(&child).is_some() => Some(*node),
                None => replies.after(|| game.write_move(position, chosen)),
            };
            let mut result = match next {
                Some(next) => self.check(graph, next, &child, meter),
                None => flaw(message!("flaw-no-reply")),
            };
            if let Err(Error::Flawed(flaw)) = &mut result {
                flaw.moves.push(game.write_move(position, chosen));
            }
            result?;
        }
        Ok(())
    }

    /// Forgets the cheapest finished pairs when the memory is full.
    fn make_room(&mut self) -> Result<(), Error> {
        // A map that doubles holds both of its halves for a moment, and is never wholly full.
        let pair_bytes = 4 * size_of::<((Id, G::Position), u64)>();
        let most = self.room.saturating_sub(self.line_bytes) / pair_bytes;
        if most <= 2 * self.ply {
            return Err(Error::ProofTooLarge);
        } else if self.seen.len() >= most {
            while self.seen.len() > most / 2 {
                self.least_cost = self.least_cost.saturating_mul(2);
                self.seen.retain(|_, cost| *cost == 0 || *cost >= self.least_cost);
            }
            self.least_cost = (self.least_cost / 4).max(2);
        }
        Ok(())
    }
}

/// The first of a node's moves that is legal: its place among `moves`, and the next node.
pub(super) fn own_move<G: Notation>(
    game: &G,
    graph: &Graph,
    node: Id,
    position: &G::Position,
    moves: &[G::Move],
) -> Option<(usize, Id)> {
    graph.node(node).links.iter().find_map(|&(name, next)| {
        let name = &graph.names[name as usize];
        // The reader is only a short cut to the move of that name.
        let is_named = |chosen: &G::Move| game.write_move(position, chosen) == *name;
        let read = (moves.len() > 8).then(|| game.read_move(position, name).ok()).flatten();
        let place = read.filter(is_named).and_then(|read| moves.iter().position(|it| *it == read));
        Some((place.or_else(|| moves.iter().position(is_named))?, next))
    })
}

/// Where a node goes after each move of the opponent's.
pub(super) struct Replies<'a> {
    graph: &'a Graph,
    by_name: Vec<(u32, Id)>,
    otherwise: Option<Id>,
}

impl Replies<'_> {
    pub fn of(graph: &Graph, node: Id) -> Replies<'_> {
        let node = graph.node(node);
        let mut by_name = node.links.to_vec();
        by_name.sort_by_key(|link| link.0);
        Replies { graph, by_name, otherwise: node.otherwise }
    }

    pub fn after(&self, name: impl FnOnce() -> String) -> Option<Id> {
        let listed = || {
            self.by_name.first()?;
            let name = self.graph.names.get_index_of(&name())? as u32;
            let link = self.by_name.get(self.by_name.partition_point(|link| link.0 < name))?;
            (link.0 == name).then_some(link.1)
        };
        listed().or(self.otherwise)
    }
}
