//! Long work in slices, with a checkpoint after each.

use std::time::Duration;

use plyward::any::{AnyPosition, AnySolver, Report};
use plyward::{Book, Crew, Error, Headway, Proof, Request, Stop};

use crate::operations::search::{Algorithm, Found};
use crate::refusal::Refusal;
use crate::task::Task;

const SHORTEST_SLICE: Duration = Duration::from_secs(1);
const LONGEST_SLICE: Duration = Duration::from_secs(600);
/// A slice is so many times as long as the last saving took, and such a part of the time so far.
const SLICES_A_SAVING: u32 = 25;
const SLICES_SO_FAR: u32 = 16;

/// Where work is kept. The front end reads and writes the file.
pub struct Checkpoint<'a> {
    /// What the file holds, if it exists.
    pub earlier: Option<Book>,
    /// Replaces the file, so that it is whole at any moment.
    pub save: &'a mut dyn FnMut(&Book) -> Result<(), Refusal>,
}

/// What one slice came to.
struct Slice<T> {
    result: T,
    nodes: u64,
    stopped: Option<Stop>,
}

impl Task {
    /// Solves one position, and keeps the work if there is a checkpoint.
    pub fn solve_keeping(
        &self,
        position: &AnyPosition,
        solver: &mut AnySolver,
        checkpoint: Option<Checkpoint>,
        mut crew: Option<&mut dyn Crew>,
        watcher: &mut dyn FnMut(&Report),
    ) -> Result<Found, Refusal> {
        let query = self.query();
        if query.search.algorithm != Algorithm::Tuned {
            return Err(Refusal::usage(message!("keeps-only-tuned")));
        }
        let started = self.service.now();
        let slice = self.keeping(position, solver, checkpoint, |solver, request, before| {
            let watcher = |so_far: &Report| {
                let mut so_far = so_far.clone();
                so_far.nodes += before;
                watcher(&so_far);
            };
            let report = match &mut crew {
                Some(crew) => solver.solve_with_crew(position, request, *crew)?,
                None => solver.solve_watched(position, request, watcher)?,
            };
            Ok(Slice { nodes: report.nodes, stopped: report.stopped, result: report })
        })?;
        let mut report = slice.result;
        (report.nodes, report.seconds) =
            (slice.nodes, self.service.now().saturating_sub(started).as_secs_f64());
        Ok(Found::new(position, report, &query.search, query.lang))
    }

    /// A proof of a position, with the nodes that it took. A limit is an error.
    pub fn prove(
        &self,
        position: &AnyPosition,
        solver: &mut AnySolver,
        checkpoint: Option<Checkpoint>,
        watcher: &mut dyn FnMut(Headway),
    ) -> Result<(Proof, u64), Refusal> {
        let (is_kept, mut positions) = (checkpoint.is_some(), 0);
        let slice = self.keeping(position, solver, checkpoint, |solver, request, before| {
            let (mut last, earlier) = (Headway::default(), positions);
            let proof = solver.prove(position, request, |mut so_far| {
                last = so_far;
                (so_far.nodes, so_far.positions) =
                    (before + so_far.nodes, earlier + so_far.positions);
                watcher(so_far);
            });
            positions += last.positions;
            match proof {
                Err(Error::Stopped(stop)) => {
                    Ok(Slice { result: None, nodes: last.nodes, stopped: Some(stop) })
                }
                proof => Ok(Slice { result: Some(proof?), nodes: last.nodes, stopped: None }),
            }
        })?;
        let cause = crate::verdict::why_stopped(slice.stopped);
        slice.result.map(|proof| (proof, slice.nodes)).ok_or_else(|| match is_kept {
            true => message!("proof-stopped-kept", cause = cause).into(),
            false => message!("proof-stopped", cause = cause).into(),
        })
    }

    /// A book of the game of `start`, with its nodes, and the limit that left it unfinished.
    pub fn make_book(
        &self,
        start: &AnyPosition,
        plies: u32,
        solver: &mut AnySolver,
        Checkpoint { earlier, save }: Checkpoint,
        watcher: &mut dyn FnMut(Headway),
    ) -> Result<(Book, u64, Option<Stop>), Refusal> {
        earlier.iter().try_for_each(|book| self.refuse_other_game(book, start.game_name()))?;
        self.equip(solver);
        let mut latest = earlier;
        let work = |(): &mut (), request: &Request, before| {
            let mut nodes = 0;
            let (book, stopped) =
                solver.make_book(start, plies, latest.as_ref(), request, |mut so_far| {
                    (nodes, so_far.nodes) = (so_far.nodes, before + so_far.nodes);
                    watcher(so_far);
                })?;
            Ok(Slice { result: latest.insert(book).clone(), nodes, stopped })
        };
        let slice = self.in_slices(&mut (), work, |(), book| save(book).map(|()| true))?;
        Ok((slice.result, slice.nodes, slice.stopped))
    }

    /// Work on one position, whose checkpoint is the solver's.
    fn keeping<T>(
        &self,
        position: &AnyPosition,
        solver: &mut AnySolver,
        checkpoint: Option<Checkpoint>,
        mut work: impl FnMut(&mut AnySolver, &Request, u64) -> Result<Slice<T>, Error>,
    ) -> Result<Slice<T>, Refusal> {
        self.equip(solver);
        let Some(Checkpoint { earlier, save }) = checkpoint else {
            return Ok(work(solver, &self.request, 0)?);
        };
        let mut keep = |solver: &mut AnySolver| {
            let book = solver.checkpoint(position)?;
            save(&book).map(|()| book.positions() > 1)
        };
        match earlier {
            Some(book) => self
                .refuse_other_game(&book, position.game_name())
                .and_then(|()| solver.resume(position, &book))?,
            // A file that cannot be written must show before the work, not after it.
            None => _ = keep(solver)?,
        }
        self.in_slices(solver, work, |solver, _| keep(solver))
    }

    /// `work` gets the slice's limits and the nodes so far. `keep` tells whether there was anything
    /// to keep; if not, only a longer slice can get further.
    fn in_slices<S, T>(
        &self,
        state: &mut S,
        mut work: impl FnMut(&mut S, &Request, u64) -> Result<Slice<T>, Error>,
        mut keep: impl FnMut(&mut S, &T) -> Result<bool, Refusal>,
    ) -> Result<Slice<T>, Refusal> {
        let since = |moment| self.service.now().saturating_sub(moment);
        let (started, mut length, mut nodes) = (self.service.now(), SHORTEST_SLICE, 0);
        loop {
            let rest = self.request.after(since(started), nodes);
            let is_last = rest.time_limit().is_some_and(|left| left <= length);
            let slice = work(state, &if is_last { rest } else { rest.time(length) }, nodes)?;
            let ended = self.service.now();
            let has_kept = keep(state, &slice.result)?;
            nodes += slice.nodes;
            if is_last || slice.stopped != Some(Stop::Time) {
                return Ok(Slice { nodes, ..slice });
            }
            let paced = (since(started) / SLICES_SO_FAR).clamp(SHORTEST_SLICE, LONGEST_SLICE);
            length = if has_kept { paced.max(SLICES_A_SAVING * since(ended)) } else { 2 * length };
        }
    }
}
