//! Counts nodes, enforces limits and paces progress reports.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::clock::Instant;

use super::crew::Crew;
use super::gauge::Gauge;
use crate::{CancelToken, Error, Request, Stop};

const REPORT_EVERY: Duration = Duration::from_millis(50);
/// Limits are checked about this often, however slow a game's nodes are.
const CHECK_EVERY: Duration = Duration::from_micros(500);
const MAX_BATCH: u64 = 1024;
/// Slow nodes may follow quick ones, so a batch must end by the deadline even at this pace.
const SLOW_NODE_MICROSECONDS: u64 = 50;

/// What a search may take beyond its memory, so that a table of any size leaves room for a line.
const SPARE_BYTES: usize = 8 << 20;

/// The limits of one request, shared by its threads.
pub(crate) struct Limits {
    deadline: Option<Instant>,
    max_nodes: u64,
    cancel: Option<CancelToken>,
    /// The bytes that the search may hold.
    pub memory: usize,
    /// Nodes handed out to meters and not given back.
    granted: OwnLine,
}

/// Every thread writes it, so it shares no cache line with what they only read.
#[repr(align(128))]
struct OwnLine(AtomicU64);

impl Limits {
    pub fn new(request: &Request) -> Limits {
        Limits {
            deadline: request.time.and_then(|time| Instant::now().checked_add(time)),
            max_nodes: request.nodes.unwrap_or(u64::MAX),
            cancel: request.cancel.clone(),
            memory: usize::MAX,
            granted: OwnLine(AtomicU64::new(0)),
        }
    }

    pub fn within(self, memory: usize) -> Limits {
        Limits { memory: memory.saturating_add(SPARE_BYTES), ..self }
    }

    /// Hands out up to so many nodes, and at least one.
    fn grant(&self, wanted: u64) -> Option<u64> {
        if self.max_nodes == u64::MAX {
            // This waits for another core once, and the general way twice.
            self.granted.0.fetch_add(wanted, Ordering::Relaxed);
            return Some(wanted).filter(|&batch| batch > 0);
        }
        let batch_after = |granted| wanted.min(self.max_nodes - granted);
        let grant = |granted| (batch_after(granted) > 0).then(|| granted + batch_after(granted));
        let before = self.granted.0.fetch_update(Ordering::Relaxed, Ordering::Relaxed, grant);
        before.ok().map(batch_after)
    }
}

/// The budget to go back to.
#[must_use]
pub(crate) struct OuterBudget(u64);

/// One thread's view of the limits. It takes nodes in batches, so that counting one is cheap.
pub(crate) struct Meter<'a> {
    limits: &'a Limits,
    left: u64,
    batch: u64,
    granted: u64,
    /// The count of this thread's nodes at which it stops for now.
    budget: u64,
    last_check: Option<Instant>,
    next_report: Option<Instant>,
    report: Option<Report<'a>>,
    pub gauge: Gauge,
    pub(super) crew: Crew,
}

/// Takes the node count, and the share of the current proof that seems done.
type Report<'a> = &'a dyn Fn(u64, f32);

impl<'a> Meter<'a> {
    pub fn new(limits: &'a Limits) -> Meter<'a> {
        Meter {
            limits,
            left: 0,
            batch: 8,
            granted: 0,
            budget: u64::MAX,
            last_check: None,
            next_report: None,
            report: None,
            gauge: Gauge::default(),
            crew: Crew::default(),
        }
    }

    /// Calls `report` several times a second.
    pub fn reporting(mut self, report: Option<Report<'a>>) -> Meter<'a> {
        self.report = report;
        self
    }

    pub fn limits(&self) -> &'a Limits {
        self.limits
    }

    /// The nodes of all threads.
    pub fn nodes(&self) -> u64 {
        self.limits.granted.0.load(Ordering::Relaxed) - self.left
    }

    /// The nodes of this thread.
    #[inline(always)]
    pub fn own_nodes(&self) -> u64 {
        self.granted - self.left
    }

    /// Begins a piece of work that may take so many nodes. Budgets nest.
    pub fn open_budget(&mut self, nodes: u64) -> OuterBudget {
        self.give_back();
        let outer = self.budget;
        self.budget = outer.min(self.granted.saturating_add(nodes));
        OuterBudget(outer)
    }

    /// Ends that piece of work, and gives `None` if its own budget stopped it.
    pub fn close_budget<T>(
        &mut self,
        OuterBudget(outer): OuterBudget,
        result: Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let spent = self.own_nodes() == self.budget && self.budget < outer;
        self.budget = outer;
        match result {
            Err(Error::Stopped(Stop::Nodes)) if spent => Ok(None),
            result => result.map(Some),
        }
    }

    /// How many nodes the innermost budget has left.
    pub fn budget_left(&self) -> u64 {
        self.budget - self.own_nodes()
    }

    /// Looks at the clock and the token, and tells whether the last look was long ago.
    pub fn check(&mut self) -> Result<bool, Stop> {
        let slow = self.check_clock()?;
        match self.limits.cancel.as_ref().is_some_and(CancelToken::is_cancelled) {
            true => Err(Stop::Cancelled),
            false => Ok(slow),
        }
    }

    pub fn has_time_for(&self, work: Duration) -> bool {
        self.limits.deadline.is_none_or(|deadline| Instant::now() + work < deadline)
    }

    fn give_back(&mut self) {
        self.limits.granted.0.fetch_sub(self.left, Ordering::Relaxed);
        self.granted -= std::mem::take(&mut self.left);
    }

    #[inline(always)]
    pub fn count(&mut self) -> Result<(), Stop> {
        if self.left == 0 {
            self.take_batch()?;
        }
        self.left -= 1;
        Ok(())
    }

    #[cold]
    fn take_batch(&mut self) -> Result<(), Stop> {
        let slow = self.check()?;
        self.batch = if slow { self.batch.div_ceil(2) } else { (self.batch * 2).min(MAX_BATCH) };
        if let (Some(deadline), Some(now)) = (self.limits.deadline, self.last_check) {
            let left = (deadline - now).as_micros().min(u32::MAX.into()) as u64;
            self.batch = self.batch.min(left / SLOW_NODE_MICROSECONDS + 4);
        }
        let wanted = self.batch.min(self.budget - self.granted);
        self.left = self.limits.grant(wanted).ok_or(Stop::Nodes)?;
        self.granted += self.left;
        Ok(())
    }

    /// Whether the last batch took too long. Without a deadline or a watcher the clock is never
    /// read.
    fn check_clock(&mut self) -> Result<bool, Stop> {
        if self.limits.deadline.is_none() && self.report.is_none() {
            return Ok(false);
        }
        let now = Instant::now();
        if self.limits.deadline.is_some_and(|deadline| now >= deadline) {
            return Err(Stop::Time);
        }
        if let Some(report) = self.report
            && now >= *self.next_report.get_or_insert(now + REPORT_EVERY)
        {
            self.next_report = Some(now + REPORT_EVERY);
            report(self.nodes(), self.gauge.share_done());
        }
        Ok(self.last_check.replace(now).is_some_and(|last| now - last > CHECK_EVERY))
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.give_back();
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Error {
        Error::Stopped(stop)
    }
}
