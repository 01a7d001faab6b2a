//! A fixed number of seats for searches, each with a solver that keeps its table.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use plyward::CancelToken;
use plyward::any::{AnyGame, AnySolver};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::Limits;
use crate::refusal::Refusal;

/// How long a request waits for a seat before it is told that the server is busy.
const PATIENCE: Duration = Duration::from_secs(2);

/// Lets a fixed number of jobs through, in the order in which they came.
pub struct Gate(Arc<Semaphore>);

impl Gate {
    pub fn new(width: usize) -> Gate {
        Gate(Arc::new(Semaphore::new(width)))
    }

    pub async fn enter(&self, cause: &str) -> Result<OwnedSemaphorePermit, Refusal> {
        let permit = tokio::time::timeout(PATIENCE, self.0.clone().acquire_owned()).await;
        permit.ok().and_then(Result::ok).ok_or_else(|| Refusal::busy(cause))
    }
}

pub struct Pool {
    pub limits: Limits,
    gate: Gate,
    /// The most recently used comes last.
    idle: Mutex<Vec<(AnyGame, AnySolver)>>,
}

/// The right to run one search. Dropping it hands the solver on to the next.
pub struct Seat {
    /// Positions must be read by this very game for the solver to keep its table.
    pub game: AnyGame,
    pub solver: AnySolver,
    pool: Arc<Pool>,
    _permit: OwnedSemaphorePermit,
}

impl Pool {
    pub fn new(limits: Limits) -> Arc<Pool> {
        Arc::new(Pool { limits, gate: Gate::new(limits.searches), idle: Mutex::default() })
    }

    pub fn running(&self) -> usize {
        self.limits.searches - self.gate.0.available_permits()
    }

    /// A new solver is made only when none is idle, so there are never more tables than seats.
    pub async fn seat(self: &Arc<Pool>, game: AnyGame) -> Result<Seat, Refusal> {
        let permit = self.gate.enter("as many searches are running as --searches allows").await?;
        let mut idle = self.idle();
        let (game, solver) = match idle.iter().rposition(|(last, _)| last.name() == game.name()) {
            Some(warm) => idle.remove(warm),
            None => (game, idle.pop().map_or_else(|| self.new_solver(), |(_, solver)| solver)),
        };
        Ok(Seat { game, solver, pool: self.clone(), _permit: permit })
    }

    fn new_solver(&self) -> AnySolver {
        let Limits { searches, threads, memory, .. } = self.limits;
        AnySolver::new().threads(threads).memory(memory / searches)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(AnyGame, AnySolver)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.pool.idle().push((self.game.clone(), std::mem::take(&mut self.solver)));
    }
}

/// Cancels a search when it is dropped, as a request and its response are when the client goes.
#[derive(Default)]
pub struct Leash(pub CancelToken);

impl Drop for Leash {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
