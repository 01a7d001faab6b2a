//! A search, kept as the tree that it went through and the steps that it took.

use std::ops::Range;

use plyward::any::AnyPosition;
use plyward::{Number, Player};

use crate::source::{Leaf, Reason};
use crate::value::{Value, Window};

/// In a game tree of up to this many nodes, the skipped subtrees are listed too.
pub const SMALL_TREE: usize = 400;

/// Node 0 is the root, and children come after their parent, in the order in which they are drawn.
pub struct Recording {
    pub nodes: Vec<Node>,
    pub steps: Vec<Step>,
    /// About what it takes, with the largest view of it.
    pub bytes: usize,
}

pub struct Node {
    pub position: AnyPosition,
    pub player: Player,
    pub parent: Option<usize>,
    pub depth: usize,
    pub children: Range<usize>,
    /// The move that leads here, and its place in the game's own order.
    pub move_name: String,
    pub place: usize,
    /// Under a chance node, how likely that move is.
    pub probability: Option<Number>,
    /// Safe to print. A leaf has a name only if the user gave it one.
    pub name: String,
    /// Set if this is known to be a leaf.
    pub leaf: Option<Leaf>,
    /// The leaves that minimax reads from here, numbered from 0, if they could be counted.
    pub leaves: Option<Range<u64>>,
    /// What the search did here, or `None` if it skipped the node.
    pub visit: Option<Box<Visit>>,
}

pub struct Visit {
    pub first: Limits,
    pub last_window: Window,
    /// The child that gave a player the best value.
    pub best: Option<usize>,
    /// What the parent was told.
    pub value: Value,
    /// The range in which the leaves that were read put the node's value.
    pub proven: Window,
    /// The same, if no estimate is trusted.
    pub certain: Window,
    pub leaves_read: u64,
    pub cutoff: Option<Cutoff>,
}

/// A window, and where its ends come from.
#[derive(Clone)]
pub struct Limits {
    pub window: Window,
    pub alpha_cause: Cause,
    pub beta_cause: Cause,
}

#[derive(Clone, Copy)]
pub enum Cause {
    /// The starting window.
    Start,
    /// An ancestor, and its child that gave the value.
    Move { ancestor: usize, through: usize },
    /// A chance node worked it out from its own window.
    Chance(usize),
    /// No leaf lies beyond it.
    Range,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Alpha,
    Beta,
}

/// The closing of a window: `reached` here has met or passed `limit`, which is that `end` of it.
#[derive(Clone)]
pub struct Cutoff {
    pub end: End,
    pub reached: Value,
    pub limit: Value,
    pub cause: Cause,
    /// How many moves were left, perhaps none.
    pub skipped: usize,
}

/// How a node's true value stands to the value that it returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Exact,
    AtMost,
    AtLeast,
}

pub struct Step {
    pub node: usize,
    pub window: Window,
    pub action: Action,
}

pub enum Action {
    Enter,
    Read,
    /// A child's value is taken in. `improved`: it is the best so far. `narrowed`: the window moved.
    /// At a chance node `best` is the weighted sum so far.
    Update {
        child: usize,
        best: Value,
        improved: bool,
        narrowed: bool,
    },
    Cut,
    Return,
}

impl Relation {
    /// How a node that lies in this range stands to `value`.
    pub fn of(range: &Window, value: &Value) -> Relation {
        match range {
            Window { alpha, beta } if alpha == value && beta == value => Relation::Exact,
            Window { beta, .. } if beta <= value => Relation::AtMost,
            _ => Relation::AtLeast,
        }
    }

    pub fn sign(self) -> char {
        match self {
            Relation::Exact => '=',
            Relation::AtMost => '≤',
            Relation::AtLeast => '≥',
        }
    }
}

impl std::ops::Neg for Relation {
    type Output = Relation;

    fn neg(self) -> Relation {
        match self {
            Relation::Exact => Relation::Exact,
            Relation::AtMost => Relation::AtLeast,
            Relation::AtLeast => Relation::AtMost,
        }
    }
}

impl Visit {
    pub fn relation(&self) -> Relation {
        Relation::of(&self.proven, &self.value)
    }
}

impl Cause {
    pub fn ancestor(self) -> Option<usize> {
        match self {
            Cause::Move { ancestor, .. } | Cause::Chance(ancestor) => Some(ancestor),
            Cause::Start | Cause::Range => None,
        }
    }
}

impl Node {
    /// The cut at this node, if it skipped anything.
    pub fn cut(&self) -> Option<&Cutoff> {
        self.visit.as_ref()?.cutoff.as_ref().filter(|cutoff| cutoff.skipped > 0)
    }

    /// Whether a player higher than the parent caused a cut here.
    pub fn has_deep_cut(&self) -> bool {
        let cause = self.cut().map(|cut| cut.cause);
        matches!(cause, Some(Cause::Move { ancestor, .. }) if Some(ancestor) != self.parent)
    }

    pub fn leaf_count(&self) -> Option<u64> {
        self.leaves.as_ref().map(|leaves| leaves.end - leaves.start)
    }
}

impl Recording {
    pub fn root(&self) -> &Visit {
        self.nodes[0].visit.as_ref().expect("a recording is kept only once its search has ended")
    }

    pub fn is_chance(&self, id: usize) -> bool {
        let node = &self.nodes[id];
        match self.nodes[node.children.clone()].first() {
            Some(child) => child.probability.is_some(),
            None => node.leaf.is_none() && node.position.written().is_some_and(|n| n.is_chance()),
        }
    }

    /// Whether every node of the game tree is listed.
    pub fn is_whole(&self) -> bool {
        self.nodes.len() <= SMALL_TREE
            && self.nodes.iter().all(|node| node.leaf.is_some() || !node.children.is_empty())
    }

    pub fn meets_horizon(&self) -> bool {
        let read = self.nodes.iter().filter(|node| node.visit.is_some());
        read.filter_map(|node| node.leaf.as_ref()).any(|leaf| leaf.reason == Reason::Horizon)
    }

    /// The line of best play from the root to a leaf or a chance node. Empty if the root's value
    /// is only a bound.
    pub fn best_line(&self) -> Vec<usize> {
        let keeps_value = |&id: &usize| {
            let relation = |visit: &Visit| Relation::of(&visit.proven, &self.root().value);
            self.nodes[id].visit.as_deref().map(relation) == Some(Relation::Exact)
        };
        let next = |&id: &usize| {
            let node = &self.nodes[id];
            let best = node.visit.as_ref()?.best?;
            std::iter::once(best).chain(node.children.clone()).find(keeps_value)
        };
        std::iter::successors(Some(0).filter(keeps_value), next).collect()
    }

    /// The moves from the root to a node.
    pub fn path(&self, id: usize) -> Vec<&str> {
        let upwards = std::iter::successors(Some(&self.nodes[id]), |node| {
            node.parent.map(|parent| &self.nodes[parent])
        });
        let mut path: Vec<_> = upwards.map(|node| node.move_name.as_str()).collect();
        path.pop();
        path.reverse();
        path
    }

    /// The nodes at which moves were skipped, in the order of the search.
    pub fn cuts(&self) -> impl Iterator<Item = (usize, &Cutoff)> {
        let cuts = self.steps.iter().filter(|step| matches!(step.action, Action::Cut));
        cuts.filter_map(|step| Some((step.node, self.nodes[step.node].cut()?)))
    }

    /// The leaves that were not read, from left to right as written, if all of them are listed.
    pub fn skipped_leaves(&self) -> Option<Vec<usize>> {
        let is_skipped =
            |&id: &usize| self.nodes[id].visit.is_none() && self.nodes[id].leaf.is_some();
        let mut skipped: Vec<_> = (0..self.nodes.len()).filter(is_skipped).collect();
        skipped.sort_by_cached_key(|&id| self.nodes[id].leaves.as_ref().map(|leaves| leaves.start));
        self.is_whole().then_some(skipped)
    }
}
