//! Making an opening book.

use crate::clock::Instant;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{Headway, Solver};
use crate::book::{Entry, Likeness, Shelf};
use crate::search::apart::Apart;
use crate::search::step::{Step, final_score};
use crate::{Book, Bounds, Error, Game, Request, Score, Stop, legal_moves};

impl<G: Game> Solver<G> {
    /// Solves every position within so many plies of the start, the deepest first, and keeps what an
    /// `earlier` book has solved. The limits are for the whole call; if one strikes, the book has
    /// fewer [solved](Book::solved) positions than it lists, and can be handed in again.
    ///
    /// ```
    /// use plyward::games::Mnk;
    /// use plyward::{Game, Request, Solver};
    ///
    /// let game = Mnk::tictactoe();
    /// let (book, _) = Solver::new(game.clone()).make_book(2, None, &Request::new(), |_| ())?;
    /// assert!(Solver::new(game.clone()).book(&book)?.solve(&game.start())?.is_from_book());
    /// # Ok::<(), plyward::Error>(())
    /// ```
    pub fn make_book(
        &mut self,
        plies: u32,
        earlier: Option<&Book>,
        request: &Request,
        mut watcher: impl FnMut(Headway),
    ) -> Result<(Book, Option<Stop>), Error> {
        self.fill_book(plies, earlier, request, &mut watcher)
    }

    fn fill_book(
        &mut self,
        plies: u32,
        earlier: Option<&Book>,
        request: &Request,
        watcher: &mut dyn FnMut(Headway),
    ) -> Result<(Book, Option<Stop>), Error> {
        let (rules, started) = (self.game.clone(), Instant::now());
        let game = &Apart::new(&*rules, None);
        let mut shelf = earlier.map_or(Ok(Shelf::new()), |book| Shelf::of(game, book))?;
        let (positions, mut entries) = list(game, plies, self.knowledge.memory / 8 + (4 << 20))?;
        let mut headway = Headway { total: Some(entries.len() as u64), ..Headway::default() };
        let mut stopped = None;
        for (position, entry) in positions.iter().zip(&mut entries).rev() {
            let mut score = settled(game, &shelf, position)?;
            if score.is_none() && stopped.is_none() {
                let rest =
                    request.after(started.elapsed(), headway.nodes).value_only(true).weak(false);
                let watch = |so_far: &crate::Answer<_>| {
                    watcher(Headway { nodes: headway.nodes + so_far.nodes, ..headway })
                };
                let answer = self.solve_watched(position, &rest, watch)?;
                (score, stopped) = (answer.score(), answer.stopped());
                headway.nodes += answer.nodes;
                watcher(headway);
            }
            if let Some(score) = score {
                entry.bounds = Bounds::exactly(score);
                headway.positions += 1;
                if game.outcome(position).is_none() {
                    shelf.add(game, position, entry.bounds);
                }
            }
        }
        Ok((Book::new(game, &positions, entries), stopped))
    }
}

/// The mover's score, if the rules or the book give it, or those of all the moves.
fn settled<G: Game>(
    game: &G,
    shelf: &Shelf<G::Position>,
    position: &G::Position,
) -> Result<Option<Score>, Error> {
    let stored = |position: &G::Position| match game.outcome(position) {
        Some(outcome) => final_score(outcome).map(|value| Some(game.to_move(position).view(value))),
        None => Ok(shelf.get(game, position).and_then(Bounds::exact)),
    };
    if let Some(score) = stored(position)? {
        return Ok(Some(score));
    }
    let mut best = None;
    for chosen in legal_moves(game, position) {
        let child = game.play(position, &chosen);
        let Some(score) = stored(&child)? else { return Ok(None) };
        best = best.max(Some(Step::between(game, position, &child, 1).back(game, score)));
    }
    Ok(best)
}

/// The start, and one of each kind of unfinished position within so many plies, the nearest first.
fn list<G: Game>(
    game: &G,
    plies: u32,
    bytes: usize,
) -> Result<(Vec<G::Position>, Vec<Entry>), Error> {
    let (mut positions, mut entries) = (vec![game.start()], vec![Entry::after(0, 0)]);
    let mut seen = IndexSet::<_, FxBuildHasher>::default();
    seen.extend(
        positions.iter().filter(|it| game.outcome(it).is_none()).map(|it| Likeness::of(game, it)),
    );
    let mut layer = 0..1;
    for ply in 0..plies {
        for parent in layer.clone() {
            for (nth, chosen) in legal_moves(game, &positions[parent]).iter().enumerate() {
                let child = game.play(&positions[parent], chosen);
                if game.outcome(&child).is_none() && seen.insert(Likeness::of(game, &child)) {
                    positions.push(child);
                    entries.push(Entry::after(parent, nth));
                }
            }
            if positions.len() * (3 * size_of::<G::Position>() + 64) > bytes {
                return Err(Error::BookTooLarge { plies: ply });
            }
        }
        layer = layer.end..positions.len();
        if layer.is_empty() {
            break;
        }
    }
    Ok((positions, entries))
}
