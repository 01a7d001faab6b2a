//! Runs the library's alpha-beta and keeps its events, up to a limit.

use plyward::alphabeta::{Event, Found, Leaf, Observer, Window};
use plyward::any::AnyPosition;
use plyward::{Error as SearchError, Stop};

use crate::options::open_window;
use crate::{Error, Options};

/// The most nodes that a recording holds, the tops of skipped subtrees included.
pub const MAX_NODES: u64 = 200_000;
/// A depth that we choose or suggest keeps to this many nodes.
const COMFORTABLE_NODES: u64 = 30_000;
/// The greatest depth that we choose or suggest.
const COMFORTABLE_DEPTH: u32 = 24;
/// The JSON gives each node's path, so deep nodes count for more: this many plies are one node.
const PLIES_PER_NODE: u64 = 25;

/// The events of one search.
pub struct Trace {
    pub events: Vec<Event>,
    pub found: Found,
}

impl Trace {
    /// Searches, or returns `None` if that takes more than `limit` nodes.
    pub fn take(
        position: &AnyPosition,
        options: &Options,
        limit: u64,
    ) -> Result<Option<Trace>, Error> {
        // Estimates and scores are on different scales, so we must know which the window is on.
        let estimates = options.depth.is_some()
            && !options.numbers().is_empty()
            && Trace::within(position, options, open_window(), limit)?
                .is_none_or(|trace| trace.meets_horizon());
        Trace::within(position, options, options.window(position, estimates)?, limit)
    }

    fn within(
        position: &AnyPosition,
        options: &Options,
        window: Window,
        limit: u64,
    ) -> Result<Option<Trace>, Error> {
        let mut tape = Tape { events: Vec::new(), limit, nodes: 0, plies: 0, depth: 0 };
        match position.alpha_beta(&options.search(window, limit), &mut tape) {
            Ok(found) => Ok((!tape.is_full()).then_some(Trace { events: tape.events, found })),
            Err(SearchError::Stopped(Stop::Nodes)) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    pub fn meets_horizon(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Read { leaf: Leaf::Horizon, .. }))
    }

    /// The deepest search of a comfortable size, and its depth.
    pub fn shallower(
        position: &AnyPosition,
        options: &Options,
    ) -> Result<Option<(u32, Trace)>, Error> {
        let mut deepest = None;
        for depth in 1..=options.depth.unwrap_or(u32::MAX).min(COMFORTABLE_DEPTH) {
            let limit = if depth == 1 { MAX_NODES } else { COMFORTABLE_NODES };
            match Trace::take(position, &options.clone().depth(depth), limit)? {
                Some(trace) => deepest = Some((depth, trace)),
                None => break,
            }
        }
        Ok(deepest)
    }
}

struct Tape {
    events: Vec<Event>,
    limit: u64,
    nodes: u64,
    /// The sum of the nodes' depths.
    plies: u64,
    depth: u64,
}

impl Tape {
    fn is_full(&self) -> bool {
        self.nodes.max(self.plies / PLIES_PER_NODE) > self.limit
    }

    fn add(&mut self, nodes: u64) {
        self.nodes += nodes;
        self.plies += nodes * self.depth;
    }
}

impl Observer for Tape {
    fn observe(&mut self, event: Event) {
        match event {
            Event::Enter { .. } => {
                self.add(1);
                self.depth += 1;
            }
            Event::Cut { skipped, .. } => self.add(skipped as u64),
            Event::Read { .. } | Event::Return { .. } => self.depth -= 1,
            _ => {}
        }
        if !self.is_full() {
            self.events.push(event);
        }
    }
}
