//! The nodes of strategies.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// The number of a node.
pub(crate) type Id = u32;
/// The number of a move's name, and the node after that move.
pub(crate) type Link = (u32, Id);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Node<'a> {
    pub links: &'a [Link],
    /// The node after any other move of the opponent's.
    pub otherwise: Option<Id>,
}

#[derive(Clone, Default)]
pub(crate) struct Graph {
    pub names: IndexSet<String, FxBuildHasher>,
    /// Each node's first link, their count, and its `otherwise`.
    nodes: Vec<(usize, u32, Option<Id>)>,
    links: Vec<Link>,
}

impl Graph {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + size_of_val(&self.links[..]) + 64 * self.names.len()
    }

    pub fn name(&mut self, name: String) -> u32 {
        self.names.insert_full(name).0 as u32
    }

    pub fn node(&self, id: Id) -> Node<'_> {
        let (first, count, otherwise) = self.nodes[id as usize];
        Node { links: &self.links[first..][..count as usize], otherwise }
    }

    pub fn add(&mut self, node: Node) -> Id {
        self.nodes.push((0, 0, None));
        let id = self.nodes.len() as Id - 1;
        self.replace(id, node);
        id
    }

    pub fn replace(&mut self, id: Id, node: Node) {
        self.nodes[id as usize] = (self.links.len(), node.links.len() as u32, node.otherwise);
        self.links.extend(node.links);
    }
}
