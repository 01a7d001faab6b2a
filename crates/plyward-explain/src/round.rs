//! One search, with everything that the views need.

use plyward::message;

use crate::cases::{Case, cases};
use crate::error::Error;
use crate::options::{Form, Options, Order};
use crate::order::{self, Ordered, Plan};
use crate::recording::Recording;
use crate::search::{MAX_NODES, Search};
use crate::source::Source;

pub struct Round {
    pub source: Source,
    pub recording: Recording,
    pub ordered: Ordered,
    /// The nodes of the line of best play; none if the root's value is only a bound.
    pub line: Vec<usize>,
    pub meets_horizon: bool,
    /// The leaves read in the best order, if they could be counted.
    pub best_order: Option<u64>,
    /// If the search reads an unknown leaf, what its every value leads to.
    pub cases: Vec<Case>,
    /// A move that is proven to be better than the one that this search prefers.
    pub better_move: Option<String>,
}

impl Round {
    /// Searches, in at most `most` nodes. `earlier` is the round before, when deepening.
    pub fn record(source: Source, earlier: Option<&Round>, most: usize) -> Result<Round, Error> {
        match Round::with_known_leaves(source.clone(), earlier, most) {
            Err(Error::Unknown { name }) => Round::with_unknown_leaf(source, name),
            known => known,
        }
    }

    pub fn options(&self) -> &Options {
        &self.source.options
    }

    /// Whether the player to move is the one who values each node.
    pub fn is_negamax(&self) -> bool {
        self.options().form == Form::Negamax
    }

    /// The root's child that is best or, if the value is a bound, that gave it.
    pub fn best(&self) -> Option<usize> {
        self.line.get(1).copied().or(self.recording.root().best)
    }

    fn with_known_leaves(
        source: Source,
        earlier: Option<&Round>,
        most: usize,
    ) -> Result<Round, Error> {
        let options = &source.options;
        let (mut plan, mut ordered) = match earlier.filter(|_| options.order == Order::Previous) {
            Some(round) => {
                (order::by_previous(&round.recording, options.right_to_left), Ordered::Previous)
            }
            None => (Plan::new(), Ordered::Given),
        };
        let search = Search::run(&source, &plan, most)?;
        let full = search.full_tree()?;
        let mut recording = search.finish(full.as_ref())?;
        let window = recording.root().first.window.clone();
        if full.is_none() && source.range.is_some() {
            return Err(Error::Tree(message!("too-large-for-range")));
        }
        if matches!(options.order, Order::Best | Order::Worst) {
            let full = full.as_ref().ok_or(Error::Tree(message!("too-large-to-order")))?;
            drop(recording);
            (plan, ordered) = order::extreme(full, &window, options)?;
            recording = Search::run(&source, &plan, MAX_NODES)?.finish(Some(full))?;
        }
        let fewest = full.map(|full| order::fewest_leaves(&full, &window, options)).transpose()?;
        Ok(Round {
            // Under a strict cut, ties can make the order that we work out fall short of the best.
            best_order: fewest.flatten().map(|fewest| fewest.min(recording.root().leaves_read)),
            line: recording.best_line(),
            meets_horizon: recording.meets_horizon(),
            cases: Vec::new(),
            better_move: None,
            source,
            recording,
            ordered,
        })
    }

    /// Works out every case, and draws the one that was asked for or else the one that skips most.
    fn with_unknown_leaf(source: Source, name: String) -> Result<Round, Error> {
        if source.options.order != Order::Given {
            return Err(Error::Tree(message!("order-with-unknown")));
        }
        let cases = cases(&source, &name)?;
        let busiest = cases.iter().min_by_key(|case| case.recording.root().leaves_read);
        let value = source.options.assumed()?.or(busiest.map(|case| case.sample.clone()));
        let source = Source { assumed: value.map(|value| (name, value)), ..source };
        Ok(Round { cases, ..Round::with_known_leaves(source, None, MAX_NODES)? })
    }
}
