//! The side of the [seam](super::seam) that knows the game's type.

use std::cell::{Cell, RefCell};
use std::hash::BuildHasher;
use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::knowledge::Knowledge;
use super::mix::Depth;
use super::seam::{Edge, Node, ROOT, Searches};
use crate::alphabeta::{AlphaBeta, Window};
use crate::book::Shelf;
use crate::game::lacks_key;
use crate::search::apart::Apart;
use crate::search::deep::{self, Ending, Store};
use crate::search::line::{Code, Line, Plies, code_of, hash_of};
use crate::search::meter::Meter;
use crate::search::playing::{Playing, forecast};
use crate::search::retrograde::Retrograde;
use crate::search::step::static_bounds;
use crate::search::tuned::Guest;
use crate::search::{minimax, usable, windowed};
use crate::table::{Slot, Table};
use crate::zone::winning_score;
use crate::{
    Algorithm, Book, Bounds, Candidates, Error, Estimate, Game, Outcome, Player, Score, Value,
    Zone, legal_moves,
};

/// Room for the line of a small game, so that most requests allocate once.
const USUAL_NODES: usize = 32;

/// The playing search gets a sixteenth of the memory, and up to this much even if that is taken.
const SPARE_PLAYING_BYTES: usize = 1536 << 10;
/// The search for deep wins begins with this much, and then asks for three eighths of the memory.
const SPARE_DEEP_BYTES: usize = 2 << 20;
/// A deep test that ends within this many nodes is over before a thread could start.
const SOLO_NODES: u64 = 500;
/// A turn of several moves is followed through so many positions, to see if the game goes on.
const LONGEST_TURN: usize = 4096;

struct Met<P> {
    position: P,
    /// Empty until they are listed.
    moves: Range<Edge>,
    /// The node before it, and the move from there.
    origin: Option<(Node, Edge)>,
    /// Kept, since it takes the game's whole zone to tell.
    depth: Cell<Option<Depth>>,
}

impl<P> Met<P> {
    fn new(position: P) -> Met<P> {
        Met { position, moves: 0..0, origin: None, depth: Cell::new(None) }
    }
}

/// The positions and moves that one request has numbered.
pub(crate) struct Bench<'a, G: Game> {
    game: &'a Apart<'a, G>,
    pub(super) knowledge: &'a mut Knowledge<G>,
    nodes: Vec<Met<G::Position>>,
    /// A watcher reads these in the middle of a search.
    edges: &'a RefCell<Vec<G::Move>>,
    distinct: IndexSet<G::Position, FxBuildHasher>,
    listed: Vec<G::Move>,
    /// Made when the playing search is first needed in a request.
    line: Option<Plies<'a, G>>,
    /// That of the last test, if it was a deep one.
    deep_witness: Option<(G::Move, Score)>,
    wants_own_book: bool,
    has_used_book: bool,
}

impl<'a, G: Game> Bench<'a, G> {
    pub fn new(
        game: &'a Apart<'a, G>,
        knowledge: &'a mut Knowledge<G>,
        root: &G::Position,
        edges: &'a RefCell<Vec<G::Move>>,
    ) -> Self {
        let mut nodes = Vec::with_capacity(USUAL_NODES);
        nodes.push(Met::new(root.clone()));
        let (distinct, listed) = (IndexSet::default(), Vec::new());
        Bench {
            game,
            knowledge,
            nodes,
            edges,
            distinct,
            listed,
            line: None,
            deep_witness: None,
            wants_own_book: false,
            has_used_book: false,
        }
    }

    /// Forgets every node but the root, and numbers one more position.
    pub(super) fn set_up(&mut self, position: &G::Position) -> Node {
        self.edges.borrow_mut().clear();
        self.nodes.truncate(1);
        self.nodes[0].moves = 0..0;
        self.nodes.push(Met::new(position.clone()));
        Node(1)
    }

    pub(super) fn move_of(&self, edge: Edge) -> G::Move {
        self.edges.borrow()[edge].clone()
    }

    /// What the book in use holds of an unfinished position.
    fn look_up(&mut self, node: Node) -> Option<Bounds> {
        let Knowledge { given_book, own_book, .. } = &*self.knowledge;
        let shelf = given_book.as_ref().or(own_book.as_ref().filter(|_| self.wants_own_book))?;
        let found = shelf.get(self.game, self.position(node));
        self.has_used_book |= found.is_some();
        found
    }

    fn position(&self, node: Node) -> &G::Position {
        &self.nodes[node.0].position
    }

    /// Numbers the moves that are `listed`.
    fn keep_listed(&mut self) -> Range<Edge> {
        let mut edges = self.edges.borrow_mut();
        let first = edges.len();
        edges.append(&mut self.listed);
        first..edges.len()
    }
}

impl<G: Game> Searches for Bench<'_, G> {
    fn to_move(&self, node: Node) -> Player {
        self.game.to_move(self.position(node))
    }

    fn outcome(&self, node: Node) -> Option<Outcome> {
        self.game.outcome(self.position(node))
    }

    fn moves(&mut self, node: Node) -> Result<Range<Edge>, Error> {
        if self.nodes[node.0].moves.is_empty() && self.outcome(node).is_none() {
            self.game.moves(&self.nodes[node.0].position, &mut self.listed);
            if self.listed.is_empty() {
                return Err(Error::no_moves(self.position(node)));
            }
            self.nodes[node.0].moves = self.keep_listed();
        }
        Ok(self.nodes[node.0].moves.clone())
    }

    fn play(&mut self, node: Node, edge: Edge) -> Node {
        let child = self.game.play(self.position(node), &self.edges.borrow()[edge]);
        self.nodes.push(Met { origin: Some((node, edge)), ..Met::new(child) });
        Node(self.nodes.len() - 1)
    }

    fn way(&self, node: Node) -> Vec<u32> {
        let back = std::iter::successors(self.nodes[node.0].origin, |it| self.nodes[it.0.0].origin);
        let mut way: Vec<_> =
            back.map(|(from, edge)| (edge - self.nodes[from.0].moves.start) as u32).collect();
        way.reverse();
        way
    }

    fn identity(&mut self, node: Node) -> usize {
        self.distinct.insert_full(self.position(node).clone()).0
    }

    fn contradiction(&self, node: Node) -> Error {
        Error::contradiction(self.position(node))
    }

    fn can_repeat(&self) -> bool {
        self.game.can_repeat()
    }

    fn estimate(&self, node: Node) -> Estimate {
        self.game.estimate(self.position(node))
    }

    fn margin_as_estimate(&self, margin: i32) -> Estimate {
        self.game.margin_as_estimate(margin)
    }

    fn estimates_are_margins(&self) -> bool {
        self.game.estimates_are_margins()
    }

    fn plies_left(&self, node: Node, margin: i32) -> Option<u32> {
        self.game.plies_left(self.position(node), margin)
    }

    fn begin(&mut self, algorithm: Algorithm) -> Result<Algorithm, Error> {
        if algorithm != Algorithm::Tuned {
            return Ok(algorithm);
        } else if self.game.is_enumerable() {
            return Ok(Algorithm::Retrograde);
        } else if self.outcome(ROOT).is_none() && lacks_key(self.game, self.position(ROOT)) {
            return Err(Error::NoKey);
        }
        self.knowledge.begin_tuned(self.game.game, &self.nodes[ROOT.0].position);
        Ok(algorithm)
    }

    fn open_own_book(&mut self) -> Result<(), Error> {
        let (game, shelf) = (self.game, &mut self.knowledge.own_book);
        if shelf.is_none() {
            *shelf = game.book().map(|book| Shelf::of(game, book)).transpose()?;
        }
        self.wants_own_book = true;
        Ok(())
    }

    fn has_used_book(&self) -> bool {
        self.has_used_book
    }

    fn known(&mut self, node: Node) -> Result<Bounds, Error> {
        let (game, position) = (self.game, self.position(node));
        let from_rules = static_bounds(game, position, Score::DRAW)?;
        let Some(tuned) = self.knowledge.tuned.as_ref().filter(|_| self.outcome(node).is_none())
        else {
            return Ok(from_rules);
        };
        let most = game.max_margin().map(|most| most.clamp(0, Score::MAX_MARGIN));
        let possible = most.map_or(Bounds::UNKNOWN, |most| Bounds::margins(-most, most));
        let known = from_rules.and(possible).and(tuned.recall(game, position).0);
        Ok(self.look_up(node).map_or(known, |stored| stored.and(known)))
    }

    fn work(&self, node: Node) -> Option<u8> {
        let (game, position) = (self.game, self.position(node));
        let is_kept = self.outcome(node).is_none() && Table::is_for(game, position);
        Some(self.knowledge.tuned.as_ref().filter(|_| is_kept)?.recall(game, position).1)
    }

    fn slot(&self, node: Node) -> Option<Slot> {
        Some(self.knowledge.tuned.as_ref()?.table().slot(self.game, self.position(node)))
    }

    fn remember(&mut self, node: Node, bounds: Bounds, nodes: u64) {
        if let Some(tuned) = self.knowledge.tuned.as_ref().filter(|_| self.work(node).is_some()) {
            tuned.table().remember(self.game, self.position(node), bounds, nodes);
        }
    }

    fn take_in(&mut self, book: &Book) -> Result<(), Error> {
        self.knowledge.take_in(self.game, &self.nodes[ROOT.0].position, book)
    }

    fn promising(&mut self, node: Node) -> Result<Vec<Edge>, Error> {
        let (all, game, position) = (self.moves(node)?, self.game, self.position(node));
        let (mut candidates, edges) = (Candidates::new(), self.edges.borrow());
        candidates.fill_or_force(game, position);
        let priority = |edge: &Edge| {
            let ranked = candidates.ranked.iter().find(|ranked| ranked.0 == edges[*edge])?;
            let child = game.play(position, &ranked.0);
            if game.outcome(&child).is_some() {
                return Some(i64::MAX);
            }
            let guess = game.lookahead(position).map_or(0, |_| game.estimate(&child).hundredths());
            let guess = game.to_move(position).view(game.to_move(&child).view(guess));
            Some(
                [ranked.1, game.priority_after(position, &child), guess]
                    .map(i64::from)
                    .iter()
                    .sum(),
            )
        };
        // Under cycles, a move that is left out may be the only one that gets anywhere.
        let ranked = all.map(|edge| (priority(&edge), edge));
        let mut ranked: Vec<_> = ranked.filter(|it| it.0.is_some() || game.can_repeat()).collect();
        ranked.sort_by_cached_key(|it| std::cmp::Reverse(it.0));
        Ok(ranked.into_iter().map(|it| it.1).collect())
    }

    fn test(&mut self, node: Node, target: Score, meter: &mut Meter) -> Result<Score, Error> {
        let stored = self.outcome(node).is_none().then(|| self.look_up(node)).flatten();
        let tuned = self.knowledge.tuned.as_mut().expect("a request begins with its algorithm");
        self.deep_witness = None;
        if let Some(score) = stored.and_then(|stored| stored.settle(target)) {
            tuned.take_witness();
            return Ok(score);
        }
        tuned.test(self.game, &self.nodes[node.0].position, target, meter)
    }

    fn score_in_window(
        &mut self,
        node: Node,
        bounds: Bounds,
        meter: &mut Meter,
    ) -> Result<Option<Score>, Error> {
        let tuned = self.knowledge.tuned.as_mut().expect("a request begins with its algorithm");
        windowed::search(self.game, tuned, &self.nodes[node.0].position, bounds, meter)
    }

    fn winning_score(&self) -> Score {
        winning_score(self.game)
    }

    fn threads(&self) -> usize {
        usable(self.knowledge.threads)
    }

    fn depth(&self, node: Node) -> Depth {
        let (game, position) = (self.game, self.position(node));
        if self.outcome(node).is_some() || !game.effort(position).is_notable() {
            return Depth::Shallow;
        }
        let depth = self.nodes[node.0].depth.get().unwrap_or_else(|| {
            let mut zone = Zone::new(self.to_move(node));
            zone.fill(game, position, false);
            match game.max_margin() {
                _ if zone.has_spoken => Depth::Zoned,
                None => Depth::Plain,
                Some(_) => Depth::Shallow,
            }
        });
        self.nodes[node.0].depth.set(Some(depth));
        depth
    }

    fn test_deeply(
        &mut self,
        node: Node,
        attacker: Player,
        meter: &mut Meter,
    ) -> Result<Option<Bounds>, Error> {
        let threads = self.threads();
        let Knowledge { memory, tuned, deep, .. } = self.knowledge;
        let tuned = tuned.as_mut().expect("a request begins with its algorithm");
        let store =
            deep.get_or_insert_with(|| Store::new(SPARE_DEEP_BYTES.min(*memory + (64 << 10))));
        let (root, share) = ((&self.nodes[node.0].position, attacker), *memory / 8 * 3);
        let (_, mut is_solo) = (tuned.take_witness(), threads > 1);
        self.deep_witness = None;
        loop {
            let outer = meter.open_budget(if is_solo { SOLO_NODES } else { u64::MAX });
            let team = if std::mem::take(&mut is_solo) { 1 } else { threads };
            let result = deep::search(self.game, root, store, tuned, team, meter);
            match meter.close_budget(outer, result)? {
                None => {}
                Some(Ending::Proven(bounds, best)) => {
                    self.deep_witness = best.map(|best| (best, bounds.low));
                    return Ok(Some(bounds));
                }
                Some(Ending::Full)
                    if store.room.limit < share && tuned.give_up(Guest::Deep, share) =>
                {
                    store.room.limit = share
                }
                // Pruning cannot be interrupted, so it must not be under way at a deadline.
                Some(Ending::Full) if meter.has_time_for(store.room.time_to_prune()) => {
                    store.prune()
                }
                Some(Ending::Full | Ending::GivenUp) => return Ok(None),
            }
        }
    }

    fn witness(&mut self, node: Node) -> Option<(Edge, Score)> {
        let (chosen, score) =
            self.deep_witness.take().or(self.knowledge.tuned.as_mut()?.take_witness())?;
        let edge = self.moves(node).ok()?.find(|&edge| self.edges.borrow()[edge] == chosen)?;
        Some((edge, score))
    }

    fn score(
        &mut self,
        node: Node,
        algorithm: Algorithm,
        window: Bounds,
        meter: &mut Meter,
    ) -> Result<(Score, Option<usize>), Error> {
        let (game, position, mover) = (self.game, &self.nodes[node.0].position, self.to_move(node));
        let (value, best) = match algorithm {
            Algorithm::Minimax => minimax::search(game.game, position, meter)?,
            Algorithm::Retrograde => loop {
                let Knowledge { tuned, deep, retrograde, .. } = self.knowledge;
                if let Some(value) = retrograde.as_ref().and_then(|known| known.value(position)) {
                    break (value, None);
                }
                (*tuned, *deep, *retrograde) = (None, None, None);
                *retrograde = Some(Retrograde::new(game, position, meter)?);
            },
            _ => {
                let Bounds { low, high } = mover.view(window);
                let window = Window { alpha: Value::Score(low), beta: Value::Score(high) };
                let search = AlphaBeta::new().window(window);
                let found = search.search_metered(game.game, position, &mut (), meter)?;
                let Value::Score(value) = found.value else {
                    unreachable!("a search with no depth limit has no horizon")
                };
                (value, found.best)
            }
        };
        Ok((mover.view(value), best))
    }

    fn first_guess(&mut self, node: Node, meter: &mut Meter) -> Result<(Estimate, bool), Error> {
        let (game, position) = (self.game, &self.nodes[node.0].position);
        let lookahead = game.lookahead(position);
        let Some(plies @ 1..) = lookahead else {
            return Ok((self.estimate(node), lookahead.is_some()));
        };
        if let Some((_, guess)) = self.knowledge.guess.as_ref().filter(|last| last.0 == *position) {
            return Ok((*guess, true));
        }
        // A selective search sees this much further for a small share of the proof's nodes.
        let depth = plies.min(16) * 7 / 2 - 1;
        let guess =
            forecast(&mut Plies::new(game, position), depth, self.knowledge.threads, meter)?;
        self.knowledge.guess = Some((position.clone(), guess));
        Ok((guess, true))
    }

    fn playing(&mut self) -> (&mut Playing, &mut dyn Line) {
        let Knowledge { memory, threads, tuned, playing, .. } = self.knowledge;
        let playing = playing.get_or_insert_with(|| {
            let share = *memory / 16;
            let is_free = share > SPARE_PLAYING_BYTES
                && tuned.as_mut().is_some_and(|tuned| tuned.give_up(Guest::Playing, 2 * share));
            Playing::new(if is_free { share } else { SPARE_PLAYING_BYTES.min(*memory) })
        });
        if self.line.is_none() {
            playing.begin_request(*threads);
        }
        (
            playing,
            self.line.get_or_insert_with(|| Plies::new(self.game, &self.nodes[ROOT.0].position)),
        )
    }

    fn decode(&mut self, node: Node, codes: &[Code]) -> Vec<Edge> {
        let mut position = self.position(node).clone();
        for &code in codes {
            let mut legal = legal_moves(self.game.game, &position).into_iter();
            let Some(chosen) = legal.find(|legal| code_of(legal) == code) else { break };
            position = self.game.play(&position, &chosen);
            self.listed.push(chosen);
        }
        self.keep_listed().collect()
    }

    fn hash(&self, node: Node) -> u64 {
        hash_of(self.game, self.position(node))
    }

    fn likeness(&self, node: Node) -> u64 {
        let (game, position, mut images) = (self.game, self.position(node), Vec::new());
        if game.key_bits().is_some() && game.can_repeat() {
            return foldhash::quality::FixedState::with_seed(0).hash_one(game.key(position));
        }
        game.mirrors(position, &mut images);
        images.iter().map(|image| hash_of(game, image)).fold(self.hash(node), u64::min)
    }

    fn goes_on(&mut self) -> bool {
        let (game, mover) = (self.game, self.to_move(ROOT));
        let (mut open, mut looked_at) = (Vec::from_iter(self.knowledge.left.take()), 0);
        while let Some(position) = open.get(looked_at).filter(|_| looked_at < LONGEST_TURN).cloned()
        {
            if position == *self.position(ROOT) {
                return true;
            } else if game.to_move(&position) != mover && open.len() < LONGEST_TURN {
                for legal in legal_moves(game.game, &position) {
                    open.push(game.play(&position, &legal));
                }
            }
            looked_at += 1;
        }
        false
    }

    fn leave(&mut self, node: Node) {
        self.knowledge.left = Some(self.position(node).clone());
    }
}
