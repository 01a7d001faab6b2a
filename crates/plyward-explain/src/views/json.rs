//! The whole recording for scripts. Nothing is folded here.

use plyward::alphabeta::Leaf;
use plyward::{Number, Value};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::recording::{Action, Relation, Step};
use crate::words::{Words, role};
use crate::{Explanation, Language};

type Path<'a> = Vec<&'a str>;
/// An exact decimal; `null` for the open end of a window.
type Decimal = Option<Box<RawValue>>;

#[derive(Serialize)]
struct Document<'a> {
    game: &'a str,
    position: String,
    value: Decimal,
    exact: bool,
    bound: Option<&'static str>,
    best: Option<&'a str>,
    line: Option<Path<'a>>,
    depth: Option<u32>,
    nodes: u64,
    leaves: Leaves,
    read: Vec<Path<'a>>,
    pruned: Vec<Path<'a>>,
    steps: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Leaves {
    minimax: Option<u64>,
    alpha_beta: u64,
    best_order: Option<u64>,
}

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(flatten)]
    event: Event<'a>,
    path: Path<'a>,
    alpha: Decimal,
    beta: Decimal,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Event<'a> {
    Enter {
        player: &'static str,
        name: Option<&'a str>,
    },
    Read {
        value: Decimal,
        leaf: &'static str,
    },
    Update {
        value: Decimal,
    },
    Cut {
        value: Decimal,
        skipped: usize,
        ancestor: Option<Path<'a>>,
        through: Option<Path<'a>>,
        deep: bool,
        why: String,
    },
    Return {
        value: Decimal,
        bound: Option<&'static str>,
    },
}

pub fn json(explanation: &Explanation, language: Language) -> String {
    let (recording, position) = (&explanation.recording, explanation.position());
    let (root, words) = (&recording.nodes[0], Words { explanation, language });
    let reads = recording.steps.iter().filter(|step| matches!(step.action, Action::Read(_)));
    let skipped = recording.cuts().flat_map(|(id, _)| {
        let children = recording.nodes[id].children.clone();
        let mut skipped: Vec<_> =
            children.filter(|&c| recording.nodes[c].visit.is_none()).collect();
        if explanation.options.right_to_left {
            skipped.reverse();
        }
        skipped
    });
    let best = explanation.line.get(1).copied().or(root.visit.and_then(|visit| visit.best));
    let document = Document {
        game: position.game_name(),
        position: position.to_string(),
        value: decimal(explanation, explanation.found.value),
        exact: explanation.relation() == Relation::Exact && !explanation.meets_horizon,
        bound: bound(explanation.relation()),
        best: best.map(|id| recording.nodes[id].move_name.as_str()),
        line: explanation.line_moves(),
        depth: explanation.depth(),
        nodes: explanation.found.nodes,
        leaves: Leaves {
            minimax: root.leaves,
            alpha_beta: explanation.leaves_read(),
            best_order: explanation.best_order,
        },
        read: reads.map(|step| recording.path(step.node)).collect(),
        pruned: skipped.map(|id| recording.path(id)).collect(),
        steps: recording.steps.iter().map(|step| entry(words, step)).collect(),
    };
    serde_json::to_string(&document).expect("strings and numbers always serialise")
}

fn entry<'a>(words: Words<'a>, step: &Step) -> Entry<'a> {
    let recording = &words.explanation.recording;
    let node = &recording.nodes[step.node];
    let decimal = |value| decimal(words.explanation, value);
    let returned = || node.visit.and_then(|visit| decimal(visit.value));
    let event = match step.action {
        Action::Enter => Event::Enter {
            player: role(node.player),
            name: Some(node.name.as_str()).filter(|name| !name.is_empty()),
        },
        Action::Read(Leaf::Horizon) => Event::Read { value: returned(), leaf: "horizon" },
        Action::Read(Leaf::Repetition) => Event::Read { value: returned(), leaf: "repetition" },
        Action::Read(_) => Event::Read { value: returned(), leaf: "end" },
        Action::Update { best, .. } => Event::Update { value: decimal(best) },
        Action::Cut(cutoff) => Event::Cut {
            value: decimal(cutoff.reached),
            skipped: cutoff.skipped,
            ancestor: cutoff.source.map(|source| recording.path(source.ancestor)),
            through: cutoff.source.map(|source| recording.path(source.through)),
            deep: node.has_deep_cut(),
            why: words.cut(step.node, cutoff),
        },
        Action::Return => Event::Return {
            value: returned(),
            bound: node.visit.and_then(|visit| bound(visit.relation())),
        },
    };
    let (alpha, beta) = (decimal(step.window.alpha), decimal(step.window.beta));
    Entry { event, path: recording.path(step.node), alpha, beta }
}

fn bound(relation: Relation) -> Option<&'static str> {
    match relation {
        Relation::Exact => None,
        Relation::AtMost => Some("upper"),
        Relation::AtLeast => Some("lower"),
    }
}

fn decimal(explanation: &Explanation, value: Value) -> Decimal {
    let number = match value {
        Value::Estimate(estimate) => Number::from(estimate),
        Value::Score(score) if score.is_margin() => {
            explanation.position().write_margin(score.points())
        }
        Value::Score(score) => Number::from(score.plies().map(|_| score.points())?),
    };
    RawValue::from_string(number.to_string()).ok()
}
