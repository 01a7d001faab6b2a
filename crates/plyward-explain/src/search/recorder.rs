//! Grows the recording as the search goes, within its limits of nodes and bytes.

use std::cmp::Ordering;

use plyward::any::AnyPosition;
use plyward::{Number, Player};

use crate::error::Error;
use crate::full_tree::FullTree;
use crate::order::Plan;
use crate::recording::{
    Action, Cutoff, Limits, Node, Recording, Relation, SMALL_TREE, Step, Visit,
};
use crate::source::{Found, Reason, Source};
use crate::value::{Value, Window, expectation};

/// What a node takes in the recording and in the JSON, besides its path.
const NODE_BYTES: usize = 2000;
/// The JSON gives a node's path about this often, and its position keeps the moves too.
const PATH_COPIES: usize = 8;

pub struct Recorder<'a> {
    pub source: &'a Source,
    pub recording: Recording,
    /// The positions from the root to the node that the search is inside.
    pub trail: Vec<AnyPosition>,
    pub crossings: Vec<Number>,
    plan: &'a Plan,
    most_nodes: usize,
    /// For each node, its number in the plan and the bytes of its path.
    extras: Vec<(Option<usize>, usize)>,
}

/// How the search of one node ended.
pub struct Ending {
    pub value: Value,
    pub last_window: Window,
    pub best: Option<usize>,
    pub cutoff: Option<Cutoff>,
}

fn new_node(position: AnyPosition) -> Node {
    Node {
        player: position.to_move(),
        position,
        parent: None,
        depth: 0,
        children: 0..0,
        move_name: String::new(),
        place: 0,
        probability: None,
        name: String::new(),
        leaf: None,
        leaves: None,
        visit: None,
    }
}

impl<'a> Recorder<'a> {
    pub fn new(source: &'a Source, plan: &'a Plan, most_nodes: usize) -> Recorder<'a> {
        let nodes = vec![new_node(source.root.clone())];
        let recording = Recording { nodes, steps: Vec::new(), bytes: 0 };
        let (trail, crossings, extras) = (Vec::new(), Vec::new(), vec![(Some(0), 0)]);
        Recorder { source, recording, trail, crossings, plan, most_nodes, extras }
    }

    pub fn step(&mut self, node: usize, window: &Window, action: Action) {
        self.recording.steps.push(Step { node, window: window.clone(), action });
    }

    /// Every choice of the search is made here, so it sees where an unknown leaf could change one.
    pub fn compare(&mut self, one: &Value, other: &Value) -> Ordering {
        self.crossings.extend(one.distance_to_crossing(other));
        one.cmp(other)
    }

    /// A node's children in the order of the search.
    pub fn turns(&self, id: usize) -> Vec<usize> {
        let children = self.recording.nodes[id].children.clone();
        if self.source.options.right_to_left {
            children.rev().collect()
        } else {
            children.collect()
        }
    }

    /// Finds out whether the node after the trail is a leaf, and if not lists its children.
    pub fn open(&mut self, id: usize) -> Result<(), Error> {
        let spare_bytes = self.source.options.bytes().saturating_sub(self.recording.bytes);
        let spare_nodes = self.most_nodes.saturating_sub(self.recording.nodes.len());
        let room = spare_nodes.min(spare_bytes / (NODE_BYTES + PATH_COPIES * self.extras[id].1));
        match self.source.open(&self.recording.nodes[id].position, &self.trail, room)? {
            Found::Leaf(leaf) => self.recording.nodes[id].leaf = Some(leaf),
            Found::Inner(children, probabilities) => self.adopt(id, &children, &probabilities),
            Found::TooWide => return Err(Error::TooLarge { depth: None }),
        }
        match self.recording.bytes <= self.source.options.bytes() {
            true => Ok(()),
            false => Err(Error::TooLarge { depth: None }),
        }
    }

    fn adopt(&mut self, id: usize, children: &[AnyPosition], probabilities: &[Number]) {
        let (nodes, (guide, path_bytes)) = (&mut self.recording.nodes, self.extras[id]);
        let mut names = self.source.move_names(&nodes[id].position, children.len());
        let mut order: Vec<_> = match guide.and_then(|guide| self.plan.get(&guide)) {
            Some(turns) => turns.iter().map(|turn| (turn.place, Some(turn.guide))).collect(),
            None => (0..children.len()).map(|place| (place, None)).collect(),
        };
        if self.source.options.right_to_left && order[0].1.is_some() {
            order.reverse();
        }
        nodes[id].children = nodes.len()..nodes.len() + order.len();
        for (place, guide) in order {
            let (move_name, probability) =
                (std::mem::take(&mut names[place]), probabilities.get(place));
            let path_bytes = path_bytes + json_bytes(&move_name);
            self.recording.bytes += NODE_BYTES + PATH_COPIES * path_bytes;
            self.extras.push((guide, path_bytes));
            let (parent, depth, probability) =
                (Some(id), nodes[id].depth + 1, probability.cloned());
            let child = new_node(children[place].clone());
            nodes.push(Node { parent, depth, move_name, place, probability, ..child });
        }
    }

    /// Notes what the search did at a node, and returns its value, marked if it rests on an estimate.
    pub fn close(&mut self, id: usize, first: Limits, ending: Ending) -> Value {
        let Ending { value, last_window, best, cutoff } = ending;
        let node = &self.recording.nodes[id];
        let exactly = Window { alpha: value.clone(), beta: value.clone() };
        let (proven, certain) = match &node.leaf {
            Some(leaf) if leaf.reason == Reason::Horizon => (exactly, self.beyond(node.depth)),
            Some(_) => (exactly.clone(), exactly),
            None => (self.range(id, |visit| &visit.proven), self.range(id, |visit| &visit.certain)),
        };
        let is_certain = match Relation::of(&proven, &value) {
            Relation::Exact => certain == proven,
            Relation::AtMost => certain.beta <= value,
            Relation::AtLeast => certain.alpha >= value,
        };
        let below =
            self.recording.nodes[node.children.clone()].iter().flat_map(|child| &child.visit);
        let leaves_read = below.map(|visit| visit.leaves_read).sum::<u64>();
        let leaves_read = leaves_read + u64::from(node.leaf.is_some());
        let value = value.marked(!is_certain);
        let visit = Visit { first, last_window, best, value, proven, certain, leaves_read, cutoff };
        self.recording.nodes[id].visit.insert(Box::new(visit)).value.clone()
    }

    /// What a position at the horizon could really be worth.
    fn beyond(&self, depth: usize) -> Window {
        let win = |winner| Value::win(winner, depth + 1);
        match self.source.is_written {
            true => Window::open(),
            false => Window { alpha: win(Player::Second), beta: win(Player::First) },
        }
    }

    /// Backs up the children's ranges. A skipped child could be worth anything.
    fn range(&self, id: usize, of: impl Fn(&Visit) -> &Window) -> Window {
        let (node, anything) = (&self.recording.nodes[id], self.source.anything());
        let children = &self.recording.nodes[node.children.clone()];
        let end = |end: fn(&Window) -> &Value| {
            let ranges = children.iter().map(|child| child.visit.as_deref().map_or(&anything, &of));
            let shares = children.iter().flat_map(|child| &child.probability);
            match node.player {
                _ if self.recording.is_chance(id) => expectation(shares.zip(ranges.map(end))),
                Player::First => ranges.map(end).max().cloned(),
                Player::Second => ranges.map(end).min().cloned(),
            }
            .unwrap_or_else(|| end(&Window::open()).clone())
        };
        Window { alpha: end(|range| &range.alpha), beta: end(|range| &range.beta) }
    }

    /// Adds what the search never saw: the size of each subtree, and in a small tree its nodes.
    pub fn complete(&mut self, full: &FullTree) -> Result<(), Error> {
        self.most_nodes = usize::MAX;
        let mut waiting = vec![(0, &full.nodes[0], 0)];
        while let Some((id, twin, first_leaf)) = waiting.pop() {
            let node = &mut self.recording.nodes[id];
            node.leaves = Some(first_leaf..first_leaf + u64::from(twin.leaves));
            self.trail.truncate(node.depth);
            if node.visit.is_none()
                && (twin.children().is_empty() || full.nodes.len() <= SMALL_TREE)
            {
                self.open(id)?;
            }
            let node = &self.recording.nodes[id];
            self.trail.push(node.position.clone());
            let mut children: Vec<_> = node.children.clone().collect();
            children.sort_by_cached_key(|&child| self.recording.nodes[child].place);
            let mut next_leaf = first_leaf;
            for (child, twin) in children.into_iter().zip(&full.nodes[twin.children()]) {
                waiting.push((child, twin, next_leaf));
                next_leaf += u64::from(twin.leaves);
            }
        }
        Ok(())
    }
}

/// At most what a move's name takes in a list of JSON.
fn json_bytes(name: &str) -> usize {
    3 + name
        .chars()
        .map(|letter| if letter.is_alphanumeric() { letter.len_utf8() } else { 6 })
        .sum::<usize>()
}
