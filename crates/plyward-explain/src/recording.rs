//! The events of a search, arranged as the tree that it went through.

use std::ops::Range;

use plyward::alphabeta::{Event, Leaf, Window};
use plyward::any::AnyPosition;
use plyward::{Player, Value};

use crate::full_tree::FullTree;
use crate::names;

/// In a game tree of up to this many nodes, the skipped subtrees are listed too.
pub const SMALL_TREE: usize = 400;

/// Node 0 is the root, and children come after their parent, in the game's own order.
pub struct Recording {
    pub nodes: Vec<Node>,
    pub steps: Vec<Step>,
}

pub struct Node {
    pub position: AnyPosition,
    pub player: Player,
    pub parent: Option<usize>,
    pub depth: usize,
    pub children: Range<usize>,
    /// The move that leads here.
    pub move_name: String,
    /// Safe to print. A leaf has a name only if the user gave it one.
    pub name: String,
    /// The value, if this is known to be a leaf.
    pub leaf: Option<Value>,
    /// How many leaves minimax reads from here, if they could be counted.
    pub leaves: Option<u64>,
    /// What the search did here, or `None` if it skipped the node.
    pub visit: Option<Visit>,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub first_window: Window,
    pub last_window: Window,
    /// Where the ends of `first_window` come from; `None` is the starting window.
    pub alpha_source: Option<Source>,
    pub beta_source: Option<Source>,
    /// The child that gave the best value.
    pub best: Option<usize>,
    /// What the parent was told.
    pub value: Value,
    /// The range in which the leaves that were read put the node's true value.
    proven: (Value, Value),
    pub leaves_read: u64,
    pub cutoff: Option<Cutoff>,
}

/// The ancestor that set an end of the window, and its child that gave the value.
#[derive(Clone, Copy)]
pub struct Source {
    pub ancestor: usize,
    pub through: usize,
}

/// The closing of a window: `reached` here has met or passed the other player's `limit`.
#[derive(Clone, Copy)]
pub struct Cutoff {
    pub reached: Value,
    pub limit: Value,
    pub source: Option<Source>,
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

#[derive(Clone, Copy)]
pub enum Action {
    Enter,
    Read(Leaf),
    /// A child's value is taken in. `improved`: it is the best so far. `narrowed`: the window moved.
    Update {
        child: usize,
        best: Value,
        improved: bool,
        narrowed: bool,
    },
    Cut(Cutoff),
    Return,
}

impl Visit {
    pub fn relation(&self) -> Relation {
        match self.proven {
            (low, high) if low == self.value && high == self.value => Relation::Exact,
            (_, high) if high <= self.value => Relation::AtMost,
            _ => Relation::AtLeast,
        }
    }
}

impl Relation {
    pub fn sign(self) -> char {
        match self {
            Relation::Exact => '=',
            Relation::AtMost => '≤',
            Relation::AtLeast => '≥',
        }
    }
}

impl Node {
    fn new(position: AnyPosition, parent: Option<usize>, depth: usize, move_name: String) -> Node {
        Node {
            player: position.to_move(),
            position,
            parent,
            depth,
            children: 0..0,
            move_name,
            name: String::new(),
            leaf: None,
            leaves: None,
            visit: None,
        }
    }

    /// The cut at this node, if it skipped anything.
    pub fn cut(&self) -> Option<Cutoff> {
        self.visit?.cutoff.filter(|cutoff| cutoff.skipped > 0)
    }

    /// Whether an ancestor higher than the parent caused a cut here.
    pub fn has_deep_cut(&self) -> bool {
        self.cut().and_then(|cut| cut.source).is_some_and(|by| Some(by.ancestor) != self.parent)
    }
}

impl Recording {
    pub fn new(root: &AnyPosition, events: &[Event], full: Option<&FullTree>) -> Recording {
        let nodes = vec![Node::new(root.clone(), None, 0, String::new())];
        let mut recording = Recording { nodes, steps: Vec::new() };
        recording.replay(events);
        if let Some(full) = full {
            recording.complete(full);
        }
        names::assign(&mut recording.nodes);
        recording
    }

    /// The line of best play, the root first. Empty if the root's value is only a bound.
    pub fn best_line(&self) -> Vec<usize> {
        let exact = |id: usize| self.nodes[id].visit.filter(|v| v.relation() == Relation::Exact);
        let Some(root) = exact(0) else { return Vec::new() };
        let keeps_value = |&id: &usize| {
            self.nodes[id].visit.is_some_and(|visit| visit.proven == (root.value, root.value))
        };
        let next = |&id: &usize| {
            let node = &self.nodes[id];
            node.visit?.best.into_iter().chain(node.children.clone()).find(keeps_value)
        };
        std::iter::successors(Some(0), next).collect()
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
    pub fn cuts(&self) -> impl Iterator<Item = (usize, Cutoff)> {
        self.steps.iter().filter_map(|step| match step.action {
            Action::Cut(cutoff) if cutoff.skipped > 0 => Some((step.node, cutoff)),
            _ => None,
        })
    }

    fn replay(&mut self, events: &[Event]) {
        let mut open: Vec<Frame> = Vec::new();
        let mut next = 0;
        for &event in events {
            if let Event::Enter { window, .. } = event {
                open.push(Frame::enter(next, window, open.last()));
            }
            let Some(frame) = open.last_mut() else { break };
            let id = frame.node;
            let action = match event {
                Event::Enter { .. } => Action::Enter,
                Event::Try { index, .. } => {
                    frame.child = self.expand(id).start + index;
                    next = frame.child;
                    continue;
                }
                Event::Update { best, window, .. } => frame.update(best, window),
                Event::Cut { skipped, .. } => frame.cut(self.nodes[id].player, skipped),
                Event::Read { value, leaf, .. } => {
                    self.nodes[id].leaf = Some(value);
                    frame.visit.value = value;
                    Action::Read(leaf)
                }
                Event::Return { value, .. } => {
                    frame.visit.value = value;
                    Action::Return
                }
                _ => continue,
            };
            let visit = frame.visit;
            self.steps.push(Step { node: id, window: visit.last_window, action });
            if matches!(action, Action::Read(_) | Action::Return) {
                self.close(id, visit);
                open.pop();
            }
        }
    }

    fn expand(&mut self, id: usize) -> Range<usize> {
        if self.nodes[id].children.is_empty() {
            let (first, Node { position, depth, .. }) = (self.nodes.len(), &self.nodes[id]);
            let depth = depth + 1;
            let children = position.children().into_iter().zip(position.moves());
            self.nodes
                .extend(children.map(|(child, name)| Node::new(child, Some(id), depth, name)));
            self.nodes[id].children = first..self.nodes.len();
        }
        self.nodes[id].children.clone()
    }

    /// Works out what the leaves that were read prove. A skipped child could be worth anything.
    fn close(&mut self, id: usize, visit: Visit) {
        let node = &self.nodes[id];
        let visits = || self.nodes[node.children.clone()].iter().map(|child| child.visit);
        let pick = if node.player == Player::First { Value::max } else { Value::min };
        let proven = visits()
            .map(|visit| visit.map_or((-Value::INFINITY, Value::INFINITY), |visit| visit.proven))
            .reduce(|one, other| (pick(one.0, other.0), pick(one.1, other.1)))
            .unwrap_or((visit.value, visit.value));
        let leaves_read = visits().flatten().map(|visit| visit.leaves_read).sum::<u64>().max(1);
        self.nodes[id].visit = Some(Visit { proven, leaves_read, ..visit });
    }

    /// Adds what the search never saw: the size of each subtree, and in a small tree its nodes.
    fn complete(&mut self, full: &FullTree) {
        let mut pairs = vec![(0, &full.nodes[0])];
        while let Some((id, twin)) = pairs.pop() {
            self.nodes[id].leaves = Some(twin.leaves.into());
            if twin.children().is_empty() {
                self.nodes[id].leaf = Some(twin.value);
            } else if full.nodes.len() <= SMALL_TREE {
                self.expand(id);
            }
            pairs.extend(self.nodes[id].children.clone().zip(&full.nodes[twin.children()]));
        }
    }
}

/// A node that the search is inside.
struct Frame {
    node: usize,
    child: usize,
    visit: Visit,
    /// Where the ends of the window come from now.
    alpha_source: Option<Source>,
    beta_source: Option<Source>,
}

impl Frame {
    fn enter(node: usize, window: Window, parent: Option<&Frame>) -> Frame {
        let alpha_source = parent.and_then(|parent| parent.alpha_source);
        let beta_source = parent.and_then(|parent| parent.beta_source);
        let visit = Visit {
            first_window: window,
            last_window: window,
            alpha_source,
            beta_source,
            best: None,
            value: Value::INFINITY,
            proven: (-Value::INFINITY, Value::INFINITY),
            leaves_read: 0,
            cutoff: None,
        };
        Frame { node, child: node, visit, alpha_source, beta_source }
    }

    fn update(&mut self, best: Value, window: Window) -> Action {
        let (child, before) = (self.child, self.visit.last_window);
        let source = Some(Source { ancestor: self.node, through: child });
        if window.alpha != before.alpha {
            self.alpha_source = source;
        }
        if window.beta != before.beta {
            self.beta_source = source;
        }
        let improved = self.visit.best.is_none() || best != self.visit.value;
        if improved {
            (self.visit.best, self.visit.value) = (Some(child), best);
        }
        self.visit.last_window = window;
        Action::Update { child, best, improved, narrowed: window != before }
    }

    fn cut(&mut self, player: Player, skipped: usize) -> Action {
        let (limit, source) = match player {
            Player::First => (self.visit.last_window.beta, self.beta_source),
            Player::Second => (self.visit.last_window.alpha, self.alpha_source),
        };
        let cutoff = Cutoff { reached: self.visit.value, limit, source, skipped };
        self.visit.cutoff = Some(cutoff);
        Action::Cut(cutoff)
    }
}
