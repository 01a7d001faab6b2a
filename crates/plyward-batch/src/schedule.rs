//! Which worker takes which row, and how the results get back into order.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use plyward::CancelToken;
use plyward::any::AnySolver;

use crate::chunk::Chunk;
use crate::{Sink, Source, lock};

/// A chunk should take about this long: enough to hide the locks, too little to be noticed.
const CHUNK_TIME: Duration = Duration::from_millis(2);
const MAX_CHUNK_ROWS: usize = 256;
/// How far each worker may run ahead of a slow row. This is what keeps memory constant.
const ROWS_AHEAD: usize = 8192;
/// How long an idle worker waits before it looks around again.
const PATIENCE: Duration = Duration::from_millis(20);

/// One run. Locks are taken in the order of the fields.
pub struct Schedule<'a, T, R> {
    intake: Mutex<Intake<'a, T>>,
    delivery: Mutex<Delivery<'a, R>>,
    window: Mutex<Window<T, R>>,
    threads: usize,
    /// How many workers are in [`work`](Schedule::work).
    working: AtomicUsize,
    /// The threads for each row under way. Workers that run out of rows leave theirs to the rest.
    offer: Arc<AtomicUsize>,
    stop: &'a CancelToken,
}

struct Intake<'a, T> {
    source: &'a mut dyn Source<T>,
    /// Rows read ahead, which tell when the end is near.
    waiting: VecDeque<T>,
    open: bool,
}

struct Delivery<'a, R> {
    sink: &'a mut dyn Sink<R>,
    /// How many results of the oldest chunk have been delivered.
    delivered: usize,
}

/// The chunks that are read but not yet delivered, oldest first.
struct Window<T, R> {
    chunks: VecDeque<Arc<Chunk<T, R>>>,
    rows: usize,
}

impl<T> Intake<'_, T> {
    fn top_up(&mut self, wanted: usize, patience: Duration) {
        if self.open && self.waiting.len() < wanted {
            let patience = if self.waiting.is_empty() { patience } else { Duration::ZERO };
            let missing = wanted - self.waiting.len();
            self.open = self.source.fill(&mut self.waiting, missing, patience);
        }
    }
}

impl<'a, T, R> Schedule<'a, T, R> {
    pub fn new(
        source: &'a mut dyn Source<T>,
        sink: &'a mut dyn Sink<R>,
        threads: usize,
        stop: &'a CancelToken,
    ) -> Self {
        Schedule {
            intake: Mutex::new(Intake { source, waiting: VecDeque::new(), open: true }),
            delivery: Mutex::new(Delivery { sink, delivered: 0 }),
            window: Mutex::new(Window { chunks: VecDeque::new(), rows: 0 }),
            threads,
            working: AtomicUsize::new(0),
            offer: Arc::new(AtomicUsize::new(1)),
            stop,
        }
    }

    /// One for each thread, unless there are fewer rows.
    pub fn workers_needed(&self) -> usize {
        let mut intake = lock(&self.intake);
        intake.top_up(self.threads, PATIENCE);
        if intake.open { self.threads } else { intake.waiting.len() }
    }

    /// A worker's whole life.
    pub fn work(&self, solver: &mut AnySolver, mut solve: impl FnMut(&mut AnySolver, T) -> R) {
        self.working.fetch_add(1, Relaxed);
        solver.offer(&self.offer);
        let (mut chunk_rows, mut threads) = (1, 0);
        while let Some(chunk) = self.next_chunk(chunk_rows) {
            let started = Instant::now();
            while !self.stop.is_cancelled()
                && let Some((index, row)) = chunk.claim()
            {
                // The last rows get the threads that will find nothing else to do.
                let share = (self.threads / (chunk.len() - index + chunk.followers)).max(1);
                if share != threads {
                    threads = share;
                    *solver = std::mem::take(solver).threads(share);
                }
                chunk.finish(index, solve(solver, row));
            }
            chunk_rows = match started.elapsed().div_duration_f64(CHUNK_TIME) {
                ..0.5 => (chunk_rows * 2).min(MAX_CHUNK_ROWS),
                ..1.0 => chunk_rows,
                excess => ((chunk_rows as f64 / excess) as usize).max(1),
            };
            if chunk.followers < self.threads {
                self.deliver_and(|sink| sink.flush());
            } else if let Ok(mut delivery) = self.delivery.try_lock() {
                self.deliver(&mut delivery);
            }
        }
        let others = self.working.fetch_sub(1, Relaxed) - 1;
        self.offer.fetch_max(self.threads / others.max(1), Relaxed);
    }

    /// A slow chunk to help with, or else a new one; `None` when no row is left to begin.
    fn next_chunk(&self, rows: usize) -> Option<Arc<Chunk<T, R>>> {
        while !self.stop.is_cancelled() {
            if let Some(slow) = self.unfinished(2 * CHUNK_TIME) {
                return Some(slow);
            }
            if lock(&self.window).rows >= ROWS_AHEAD * self.threads {
                self.deliver_and(|_| ());
                thread::sleep(CHUNK_TIME);
                continue;
            }
            let mut intake = lock(&self.intake);
            intake.top_up(rows + self.threads, Duration::ZERO);
            if intake.waiting.is_empty() {
                let any = self.unfinished(Duration::ZERO);
                if any.is_some() || !intake.open {
                    return any;
                }
                intake.top_up(rows + self.threads, PATIENCE);
            }
            let count = rows.min(intake.waiting.len());
            if count > 0 {
                let followers = intake.waiting.len() - count;
                let chunk = Arc::new(Chunk::new(intake.waiting.drain(..count), followers));
                let mut window = lock(&self.window);
                window.rows += count;
                window.chunks.push_back(chunk.clone());
                return Some(chunk);
            }
        }
        None
    }

    /// The oldest chunk that has rows nobody has begun, if it is at least this old.
    fn unfinished(&self, age: Duration) -> Option<Arc<Chunk<T, R>>> {
        let window = lock(&self.window);
        let oldest = window.chunks.iter().find(|chunk| chunk.has_unclaimed())?;
        (oldest.read_at.elapsed() >= age).then(|| oldest.clone())
    }

    /// Hands over every result whose turn has come, and then does something more with the sink.
    pub fn deliver_and(&self, then: impl FnOnce(&mut dyn Sink<R>)) {
        let mut delivery = lock(&self.delivery);
        self.deliver(&mut delivery);
        then(delivery.sink);
    }

    fn deliver(&self, delivery: &mut Delivery<R>) {
        let oldest = || lock(&self.window).chunks.front().cloned();
        while let Some(chunk) = oldest() {
            while let Some(result) = chunk.take_result(delivery.delivered) {
                delivery.delivered += 1;
                delivery.sink.accept(result);
            }
            if delivery.delivered < chunk.len() {
                return;
            }
            delivery.delivered = 0;
            let mut window = lock(&self.window);
            window.rows -= chunk.len();
            window.chunks.pop_front();
        }
    }
}
