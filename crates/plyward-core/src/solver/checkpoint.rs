//! The table's dearest proofs as a book, and back.

use std::cell::RefCell;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::bench::Bench;
use super::knowledge::Knowledge;
use super::prove::Draft;
use super::prover::Prover;
use super::seam::Searches;
use super::{Errand, Solver};
use crate::book::Entry;
use crate::search::apart::Apart;
use crate::search::meter::{Limits, Meter};
use crate::table::{NOTABLE_NODES, Table};
use crate::{Book, Bounds, Error, Game, Request, Score, legal_moves};

/// Saving more would take longer than it is worth.
const MOST_ENTRIES: usize = 1 << 20;
/// What an errand tells the others: one position for so many of its nodes.
const NODES_A_SHARED_ENTRY: u64 = 64;
const LONGEST_CHAIN: usize = 64;

impl<G: Game> Solver<G> {
    /// What took most work among all that is proven at and below a position, and any proof of it
    /// that is under way. [`resume`](Solver::resume) goes on from there.
    ///
    /// ```
    /// use plyward::games::ConnectFour;
    /// use plyward::{Book, Game, Request, Solver};
    ///
    /// let game = ConnectFour::<1>::new(5, 5)?;
    /// let (start, mut first) = (game.start(), Solver::new(game.clone()));
    /// first.solve_with(&start, &Request::new().nodes(1000))?;
    /// let file = first.checkpoint(&start).to_bytes();
    ///
    /// let mut second = Solver::new(game);
    /// second.resume(&start, &Book::from_bytes(&file)?)?;
    /// assert!(second.solve(&start)?.is_exact());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn checkpoint(&self, position: &G::Position) -> Book {
        // Gathering them takes up to an eighth of the memory besides.
        let bytes = self.knowledge.memory / 8 + (4 << 20);
        let most = (bytes / (size_of::<G::Position>() + 64)).min(MOST_ENTRIES);
        let game = &Apart::new(&*self.game, None);
        let mut book = self.knowledge.gather(game, vec![position.clone()], &[], most);
        book.draft = self.knowledge.draft.as_ref().and_then(|draft| draft.stored(position));
        book
    }

    /// Takes in a [`checkpoint`](Solver::checkpoint). One of other rules or of another position is
    /// refused.
    pub fn resume(&mut self, position: &G::Position, checkpoint: &Book) -> Result<(), Error> {
        self.knowledge.take_in(&Apart::new(&*self.game, None), position, checkpoint)?;
        if let Some(stored) = &checkpoint.draft {
            self.knowledge.draft = Draft::resumed(position, stored).map(Box::new);
        }
        Ok(())
    }

    /// A worker's part of [`solve_with_crew`](Solver::solve_with_crew): a checkpoint of what the
    /// errand proved within the request's limits, and its nodes. `pulse` is called about every 50 ms.
    #[doc(hidden)]
    pub fn run_errand(
        &mut self,
        root: &G::Position,
        errand: &Errand,
        request: &Request,
        pulse: &mut dyn FnMut(),
    ) -> Result<(Book, u64), Error> {
        let (game, mut line) =
            (&Apart::new(&*self.game, self.weights.as_deref()), vec![root.clone()]);
        for &nth in &errand.way {
            let (from, strange) = (&line[line.len() - 1], || Error::contradiction(root));
            line.push(
                game.play(from, legal_moves(game, from).get(nth as usize).ok_or_else(strange)?),
            );
        }
        let (edges, limits) =
            (RefCell::default(), Limits::new(request).within(self.knowledge.memory));
        let mut bench = Bench::new(game, &mut self.knowledge, root, &edges);
        let algorithm = bench.begin(Default::default())?;
        let (node, target) = (bench.set_up(&line[line.len() - 1]), Score(errand.target));
        let pulse = RefCell::new(pulse);
        let report = |_, _| pulse.borrow_mut()();
        let mut prover =
            Prover::new(&mut bench, Meter::new(&limits).reporting(Some(&report)), algorithm);
        let proven = match prover.test(node, target) {
            Err(Error::Stopped(_)) => Bounds::UNKNOWN,
            score => Bounds::from_test(score?, target),
        };
        let nodes = prover.meter.nodes();
        drop(prover);
        let mut book =
            self.knowledge.gather(game, line, &errand.way, (nodes / NODES_A_SHARED_ENTRY) as usize);
        book.entries[errand.way.len()].bounds = book.entries[errand.way.len()].bounds.and(proven);
        Ok((book, nodes))
    }
}

/// A position that waits for its place in a book: its work, its parent's entry, its move, and the
/// forced moves after that.
type Waiting = (u8, u32, u32, u8);

impl<G: Game> Knowledge<G> {
    /// A book of the positions along a way from the root, and of the dearest below the last.
    #[inline(never)]
    fn gather(
        &self,
        game: &Apart<G>,
        mut positions: Vec<G::Position>,
        way: &[u32],
        most: usize,
    ) -> Book {
        let mut entries = vec![Entry::after(0, 0)];
        entries.extend(
            way.iter().enumerate().map(|(parent, &nth)| Entry::after(parent, nth as usize)),
        );
        let is_open = game.outcome(&positions[way.len()]).is_none();
        let Some(table) = self.tuned.as_ref().map(|tuned| tuned.table()).filter(|_| is_open) else {
            return Book::new(game, &positions, entries);
        };
        let recall = |position: &G::Position| match Table::is_for(game, position) {
            true => table.recall(game, position),
            false => (Bounds::UNKNOWN, 0),
        };
        // The tuned search keeps no entry for a position that has a forced move.
        let forced = |position: &G::Position| {
            let forced = game.forced_move(position).filter(|_| !game.can_repeat())?;
            let child =
                Some(game.play(position, &forced)).filter(|it| game.outcome(it).is_none())?;
            Some((legal_moves(game, position).iter().position(|legal| *legal == forced)?, child))
        };
        let (mut waiting, mut seen) = (BinaryHeap::<Waiting>::new(), FxHashSet::default());
        loop {
            let last = entries.len() - 1;
            (entries[last].bounds, entries[last].work) = recall(&positions[last]);
            for (chosen, nth) in legal_moves(game, &positions[last]).iter().zip(0..) {
                let child = Some(game.play(&positions[last], chosen))
                    .filter(|it| game.outcome(it).is_none());
                let chain = std::iter::successors(child, |from| Some(forced(from)?.1));
                let mut chain = chain
                    .take(LONGEST_CHAIN)
                    .zip(0..)
                    .map(|(end, length)| (recall(&end).1, end, length));
                if let Some((work, end, length)) = chain.find(|it| 1 << it.0 > NOTABLE_NODES)
                    && seen.insert(table.slot(game, &end))
                {
                    waiting.push((work, last as u32, nth, length));
                }
            }
            let Some((_, parent, nth, length)) = waiting.pop().filter(|_| entries.len() <= most)
            else {
                return Book::new(game, &positions, entries);
            };
            let from = &positions[parent as usize];
            positions.push(game.play(from, &legal_moves(game, from)[nth as usize]));
            entries.push(Entry::after(parent as usize, nth as usize));
            for _ in 0..length {
                let Some((nth, child)) = forced(&positions[positions.len() - 1]) else { break };
                entries.push(Entry::after(positions.len() - 1, nth));
                positions.push(child);
            }
        }
    }

    #[inline(never)]
    pub(super) fn take_in(
        &mut self,
        game: &Apart<G>,
        root: &G::Position,
        book: &Book,
    ) -> Result<(), Error> {
        let positions = book.replay(game, root)?;
        if game.is_enumerable() || game.outcome(root).is_some() {
            return Ok(());
        }
        let (tuned, limits) = (self.begin_tuned(game.game, root), Limits::new(&Request::new()));
        tuned.count_stores(positions.len() as u64, &Meter::new(&limits));
        for (position, &Entry { bounds, work, .. }) in positions.iter().zip(&book.entries).rev() {
            if (work > 0 || bounds != Bounds::UNKNOWN) && Table::is_for(game, position) {
                tuned.table().remember(game, position, bounds, (1 << work) / 2);
            }
        }
        Ok(())
    }
}
