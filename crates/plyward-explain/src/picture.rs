//! What every view shows: a tree of cards, with words above and below it.

use std::collections::HashMap;
use std::ops::Range;

use plyward::{Board, Value};
use serde::Serialize;

use crate::fold::{Folded, Item};
use crate::names::printable;
use crate::recording::Relation;
use crate::words::{Words, role, thousands};

/// The cards are in the order of [`Folded::items`].
#[derive(Serialize)]
pub struct Picture {
    pub title: String,
    pub subtitle: String,
    pub cards: Vec<Card>,
    /// The sentences of the cuts that are shown, in the order of their numbers.
    pub cuts: Vec<String>,
    pub summary: Vec<String>,
    pub legend: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Max,
    Min,
    Leaf,
    /// Moves that are shown only as a count.
    #[default]
    Run,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub kind: Kind,
    pub children: Range<usize>,
    #[serde(skip)]
    pub depth: usize,
    pub move_name: String,
    pub name: String,
    /// `= 5` or `≤ 3`; a leaf's bare value; the size of a run.
    pub value: String,
    /// The ends of the window, such as `-∞ → 3` for one that moved.
    pub alpha: String,
    pub beta: String,
    /// What is folded away under the card.
    pub note: String,
    #[serde(skip)]
    pub board: Option<Board>,
    /// The number of the cut that is made here, from 1.
    pub cut: Option<usize>,
    pub is_bound: bool,
    pub is_skipped: bool,
    /// Whether this is the top of a skipped subtree.
    pub is_cut_off: bool,
    pub is_on_line: bool,
    /// Whether this is part of an exercise, with gaps for the answers.
    #[serde(skip)]
    pub is_blank: bool,
}

impl Card {
    /// `MAX` or `MIN` for an inner node.
    pub fn role(&self) -> Option<&'static str> {
        match self.kind {
            Kind::Max => Some(role(plyward::Player::First)),
            Kind::Min => Some(role(plyward::Player::Second)),
            Kind::Leaf | Kind::Run => None,
        }
    }
}

impl Picture {
    pub fn new(words: Words, folded: &Folded) -> Picture {
        let recording = &words.explanation.recording;
        let mut cards: Vec<_> = folded.items.iter().map(|item| card(words, item)).collect();
        let open = folded.items.iter().enumerate().filter(|(_, item)| !item.children.is_empty());
        let open: HashMap<_, _> = open.map(|(card, item)| (item.nodes.start, card)).collect();

        let mut cuts = Vec::new();
        let mut hidden = 0;
        for (node, cutoff) in recording.cuts() {
            if let Some(&card) = open.get(&node) {
                cuts.push(words.cut(node, cutoff));
                cards[card].cut = Some(cuts.len());
            } else {
                hidden += 1;
            }
        }
        let mut summary = words.summary();
        let count = thousands(hidden);
        if hidden > 0 {
            summary.push(say!(
                words.language,
                "Cuts inside the folded subtrees: {count}.",
                "折叠的子树中还有 {count} 处剪枝。",
            ));
        } else if cuts.is_empty() {
            summary.push(say!(words.language, "Nothing is skipped.", "没有发生剪枝。"));
        }
        let (title, subtitle) = (words.title(), words.conventions());
        Picture { title, subtitle, cards, cuts, summary, legend: legend(words) }
    }

    /// The same tree as an exercise, with only its names and its leaves.
    pub fn blank(self) -> Picture {
        let blank = |card: Card| {
            let gap = || if card.kind == Kind::Leaf { String::new() } else { "_____".into() };
            let (alpha, beta) = (gap(), gap());
            let value = if card.kind == Kind::Leaf { card.value } else { "v _____".into() };
            let Card { kind, children, depth, name, .. } = card;
            Card {
                kind,
                children,
                depth,
                name,
                value,
                alpha,
                beta,
                is_blank: true,
                ..Card::default()
            }
        };
        let cards = self.cards.into_iter().map(blank).collect();
        Picture { cards, cuts: Vec::new(), summary: Vec::new(), legend: Vec::new(), ..self }
    }
}

fn card(words: Words, item: &Item) -> Card {
    let (language, explanation) = (words.language, words.explanation);
    let nodes = &explanation.recording.nodes;
    let (id, run) = (item.nodes.start, &nodes[item.nodes.clone()]);
    let node = &run[0];
    let parent = node.parent.map(|parent| &nodes[parent]);
    let mut card = Card {
        children: item.children.clone(),
        depth: item.depth,
        is_skipped: node.visit.is_none(),
        is_cut_off: node.visit.is_none() && parent.is_some_and(|parent| parent.visit.is_some()),
        ..Card::default()
    };
    if run.len() > 1 || (item.children.is_empty() && node.leaf.is_none()) {
        card.note = if card.is_skipped {
            let leaves = run.iter().map(|node| node.leaves).sum::<Option<u64>>();
            leaves.map(|leaves| words.leaves(leaves)).unwrap_or_default()
        } else {
            words.leaves(run.iter().filter_map(|node| node.visit).map(|v| v.leaves_read).sum())
        };
    }
    if run.len() > 1 {
        let count = thousands(run.len() as u64);
        card.value = say!(language, "{count} moves", "{count} 个走法");
        return card;
    }

    card.name = node.name.clone();
    card.board = node.position.board();
    card.is_on_line = explanation.line.get(node.depth) == Some(&id);
    // In a plain tree a move's name only repeats its place among its siblings.
    let place = parent.map(|parent| (id - parent.children.start + 1).to_string());
    if card.board.is_some() || place.as_ref() != Some(&node.move_name) {
        card.move_name = printable(&node.move_name);
    }
    if let Some(value) = node.leaf {
        return Card { kind: Kind::Leaf, value: words.value(value), ..card };
    }
    card.kind = if node.player == plyward::Player::First { Kind::Max } else { Kind::Min };
    if let Some(visit) = node.visit {
        let end = |first, last| match first == last {
            true => words.value(first),
            false => format!("{} → {}", words.value(first), words.value(last)),
        };
        card.alpha = end(visit.first_window.alpha, visit.last_window.alpha);
        card.beta = end(visit.first_window.beta, visit.last_window.beta);
        card.value = format!("{} {}", visit.relation().sign(), words.value(visit.value));
        card.is_bound = visit.relation() != Relation::Exact;
    }
    card
}

/// Explains the notation of the values that occur.
fn legend(words: Words) -> Vec<String> {
    let (language, explanation) = (words.language, words.explanation);
    let mut legend = vec![say!(
        language,
        "= is an exact value; ≤ and ≥ are only bounds. α and β are given on arrival → on leaving.",
        "= 表示准确值，≤ 和 ≥ 只是界。α 和 β 按“进入时 → 离开时”标注。",
    )];
    if explanation.meets_horizon {
        legend.push(say!(
            language,
            "* marks an estimate. A won ending ranks above every estimate, and a lost one below.",
            "* 表示估值。已获胜的终局高于一切估值，已落败的终局低于一切估值。",
        ));
    }
    let mut leaves = explanation.recording.nodes.iter().filter_map(|node| node.leaf);
    if leaves.any(|leaf| matches!(leaf, Value::Score(score) if !score.is_margin())) {
        legend.push(say!(
            language,
            "W3 is a win for MAX and L3 a loss, 3 plies from the root.",
            "W3 表示 MAX 在距根 3 步时获胜，L3 表示落败。",
        ));
    }
    legend
}
