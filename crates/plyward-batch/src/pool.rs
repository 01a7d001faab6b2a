//! The workers and their solvers.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use plyward::CancelToken;
use plyward::any::AnySolver;

use crate::schedule::Schedule;
use crate::{Sink, Source};

const TICK: Duration = Duration::from_millis(50);
/// As much as a main thread has, so that a row works here if it works there.
const STACK_BYTES: usize = 8 << 20;

/// Solvers that share out a number of threads and an amount of memory.
pub struct Pool {
    threads: usize,
    memory: usize,
    solvers: Vec<AnySolver>,
}

impl Pool {
    /// A pool whose tables take at most `memory` bytes in all. Nothing is allocated yet.
    pub fn new(threads: usize, memory: usize) -> Pool {
        Pool { threads: threads.max(1), memory, solvers: Vec::new() }
    }

    /// Turns every row into a result for `sink`. The tables are kept for the next run.
    ///
    /// Each thread calls `worker` once for the function that it applies to rows. Once `stop` is
    /// cancelled no row is begun, and the sink gets the results up to the first row that was not.
    pub fn run<T: Send, R: Send, F: FnMut(&mut AnySolver, T) -> R>(
        &mut self,
        mut source: impl Source<T>,
        worker: impl Fn() -> F + Sync,
        sink: &mut impl Sink<R>,
        stop: &CancelToken,
    ) {
        let schedule = Schedule::new(&mut source, sink, self.threads, stop);
        let workers = schedule.workers_needed();
        if workers > self.solvers.len() {
            let share = self.memory / workers;
            self.solvers = (0..workers).map(|_| AnySolver::new().memory(share)).collect();
        }
        thread::scope(|scope| {
            let _guard = StopOnPanic(stop);
            // Nothing is ever sent: the channel closes when the last worker ends.
            let (alive, all_ended) = mpsc::channel::<()>();
            for (index, solver) in self.solvers.iter_mut().take(workers).enumerate() {
                let (alive, schedule, worker) = (alive.clone(), &schedule, &worker);
                let life = move || {
                    let _guards = (alive, StopOnPanic(stop));
                    schedule.work(solver, worker());
                };
                let thread = thread::Builder::new().stack_size(STACK_BYTES);
                if let Err(error) = thread.spawn_scoped(scope, life) {
                    // The workers that the system did allow can do all of the work.
                    assert!(index > 0, "cannot start a thread: {error}");
                    break;
                }
            }
            drop(alive);
            while all_ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                schedule.deliver_and(|sink| sink.tick());
            }
        });
        schedule.deliver_and(|sink| sink.flush());
    }
}

/// Keeps the other threads from waiting for a result that will never come.
struct StopOnPanic<'a>(&'a CancelToken);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.cancel();
        }
    }
}
