//! A recorded search, with everything that the views need.

use plyward::alphabeta::Found;
use plyward::any::AnyPosition;

use crate::full_tree::FullTree;
use crate::recording::{Recording, Relation};
use crate::trace::{MAX_NODES, Trace};
use crate::{Error, Format, Language, Options, best_order, views};

/// One alpha-beta search, ready to be drawn.
pub struct Explanation {
    pub(crate) recording: Recording,
    pub(crate) options: Options,
    pub(crate) found: Found,
    /// The nodes of the line of best play; none if the root's value is only a bound.
    pub(crate) line: Vec<usize>,
    pub(crate) meets_horizon: bool,
    /// The leaves read in the best order, if they could be counted.
    pub(crate) best_order: Option<u64>,
}

impl Explanation {
    /// Runs the library's alpha-beta on a position, on this thread, and records it. The work is
    /// limited by counts of nodes, so the same position always gives the same result.
    pub fn record(position: &AnyPosition, options: &Options) -> Result<Explanation, Error> {
        let (options, trace) = match Trace::take(position, options, MAX_NODES)? {
            Some(trace) => (options.clone(), trace),
            None => match Trace::shallower(position, options)? {
                Some((depth, trace)) if options.fit => (options.clone().depth(depth), trace),
                smaller => return Err(Error::TooLarge { depth: smaller.map(|(depth, _)| depth) }),
            },
        };
        let full = FullTree::list(position, &options)?;
        let recording = Recording::new(position, &trace.events, full.as_ref());
        let mut best_order = None;
        if let (Some(full), Some(root)) = (&full, recording.nodes[0].visit) {
            // Under a strict cut, ties can make the order that we work out fall short of the best.
            let reordered = best_order::leaves_read(full, root.first_window, &options)?;
            best_order = Some(reordered.min(root.leaves_read));
        }
        let (line, meets_horizon) = (recording.best_line(), trace.meets_horizon());
        Ok(Explanation { recording, options, found: trace.found, line, meets_horizon, best_order })
    }

    /// The depth limit of the search, whether given or [fitted](Options::fit).
    pub fn depth(&self) -> Option<u32> {
        self.options.depth
    }

    /// The search as a whole document, folded to a readable size.
    pub fn render(&self, format: Format, language: Language) -> String {
        views::explanation(self, format, language)
    }

    /// Every step of the search, as one line of JSON.
    pub fn to_json(&self, language: Language) -> String {
        views::json(self, language)
    }

    pub(crate) fn position(&self) -> &AnyPosition {
        &self.recording.nodes[0].position
    }

    pub(crate) fn relation(&self) -> Relation {
        self.recording.nodes[0].visit.map_or(Relation::Exact, |visit| visit.relation())
    }

    pub(crate) fn leaves_read(&self) -> u64 {
        self.recording.nodes[0].visit.map_or(0, |visit| visit.leaves_read)
    }

    pub(crate) fn line_moves(&self) -> Option<Vec<&str>> {
        self.line.last().map(|&end| self.recording.path(end))
    }
}
