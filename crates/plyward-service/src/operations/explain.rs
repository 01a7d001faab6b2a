//! `explain`: what alpha-beta read, what it skipped, and why.

use std::fmt;

use plyward::any::{AnyPosition, AnySolver, MoveReport, Report};
use plyward::{CancelToken, Language, Request, Surface};
use plyward_explain::{Explanation, Format};
use serde::de::{MapAccess, Visitor};
use serde::{Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

pub use super::course::{Cut, ExplainFields, Fail, Form, Order, View};
use crate::refusal::Refusal;
use crate::service::Service;

/// For the proof that may overrule a shallow search: nodes, times the moves of the position.
const PROOF_NODES: u64 = 4_000_000;

pub(crate) fn record(
    service: &Service,
    fields: &ExplainFields,
    (position, solver): (&AnyPosition, &mut AnySolver),
    depth: Option<u32>,
    cancel: &CancelToken,
    language: Language,
) -> Result<Explained, Refusal> {
    let fit = fields.fit.unwrap_or(service.surface() == Surface::Page && depth.is_none());
    let options = fields.options(service, depth, cancel)?.fit(fit);
    let mut explanation =
        Explanation::record(position, &options).map_err(|error| error.message())?;
    if let Some(guessed) = explanation.guessed_move() {
        let nodes = PROOF_NODES / position.move_count().max(8) as u64;
        let analysis =
            solver.analyze(position, &Request::new().nodes(nodes).own_book(true).cancel(cancel));
        // The picture needs no proof, so a search that fails only leaves this word out.
        let better = analysis.ok().and_then(|analysis| proven_better(&analysis, guessed));
        better.iter().for_each(|name| explanation.overrule(name));
    }
    Ok(Explained { explanation: Box::new(explanation), view: fields.view, language })
}

/// The best move, if it is proven to be better than the named one.
fn proven_better(analysis: &Report, name: &str) -> Option<String> {
    let (moves, mover) = (analysis.moves.as_ref()?, analysis.to_move?);
    let (best, named) = (moves.first()?, moves.iter().find(|found| found.name == name)?);
    let rank = |found: &MoveReport| {
        found.winner.map(|it| i32::from(it == mover.into()) - i32::from(it == mover.other().into()))
    };
    let has_less = best.exact
        && named.exact
        && (best.score != named.score || best.is_bare && best.plies != named.plies);
    let ends_worse = rank(best).zip(rank(named)).is_some_and(|(best, named)| best > named);
    (has_less || ends_worse).then(|| best.name.clone())
}

/// A recorded search, in the query's language.
pub struct Explained {
    explanation: Box<Explanation>,
    view: View,
    language: Language,
}

impl Explained {
    /// The search as a whole document, folded to a readable size.
    pub fn render(&self, format: Format) -> String {
        self.explanation.render(format, self.language)
    }

    pub(crate) fn body(&self) -> String {
        match self.view.format() {
            Some(format) => self.render(format),
            None => self.explanation.to_json(self.language),
        }
    }
}

impl Serialize for Explained {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = self.explanation.to_json(self.language);
        let fields = serde_json::Deserializer::from_str(&json).deserialize_map(InOrder);
        serializer.collect_map(fields.map_err(serde::ser::Error::custom)?)
    }
}

/// Reads an object's fields in their order, with their decimals untouched.
struct InOrder;

impl<'de> Visitor<'de> for InOrder {
    type Value = Vec<(&'de str, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
