//! A proof under way.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::proof::graph::{Graph, Id, Link, Node};
use crate::proof::{Claim, Proof, Strategy};
use crate::{Error, Notation, Player, Score};

/// The node with no moves, which serves wherever the game ends.
pub(super) const END: Id = 0;

/// What is known of a position in the strategy under way.
#[derive(Clone, Copy)]
pub(super) enum Standing {
    /// It is on the line. It has a node already if play has come back to it.
    Open(Option<Id>),
    /// In this pass, it was found to win only by way of a position that is not yet won.
    Failed,
    /// With the number of positions that it took.
    Done(Id, u32),
}

pub(crate) struct Draft<P> {
    root: P,
    /// Its last strategy is the one under way.
    pub(super) proof: Proof,
    /// The nodes that a limit left unfinished, from the deepest to the root's. Each has the links
    /// that are done, or else the move that was chosen.
    pub(super) open: Vec<Id>,
    pub(super) standings: FxHashMap<P, Standing>,
    /// Cheaper positions are not kept.
    pub(super) least_cost: u32,
    by_hash: FxHashMap<u64, Id>,
}

impl<P: Clone + Eq + Hash> Draft<P> {
    pub(super) fn new(game: &impl Notation<Position = P>, root: &P) -> Self {
        let mut graph = Graph::default();
        graph.add(Node { links: &[], otherwise: None });
        let (position, mover, strategies) =
            (game.write_position(root), game.to_move(root), Vec::new());
        Draft::of(
            root,
            Proof { game: String::new(), position, mover, o_first: false, strategies, graph },
        )
    }

    fn of(root: &P, proof: Proof) -> Self {
        let (standings, by_hash) = Default::default();
        Draft { root: root.clone(), proof, open: Vec::new(), standings, least_cost: 2, by_hash }
    }

    /// What a checkpoint of `root` keeps of it.
    pub fn stored(&self, root: &P) -> Option<(Vec<u8>, Vec<Id>)> {
        (self.root == *root).then(|| (self.proof.to_bytes(), self.open.clone()))
    }

    pub fn resumed(root: &P, (file, open): &(Vec<u8>, Vec<Id>)) -> Option<Self> {
        let proof = Proof::from_bytes(file).ok()?;
        let is_whole = open.iter().all(|&id| (id as usize) < proof.graph.len());
        is_whole.then(|| Draft { open: open.clone(), ..Draft::of(root, proof) })
    }

    pub(super) fn is_of(&self, root: &P, claims: &[(Player, Score, Claim)]) -> bool {
        let own = &self.proof.strategies;
        self.root == *root
            && own.len() <= claims.len()
            && own
                .iter()
                .zip(claims)
                .all(|(own, (player, _, claim))| own.player == *player && own.claim == *claim)
    }

    pub(super) fn finished(&self) -> usize {
        self.proof.strategies.len().saturating_sub(1)
    }

    /// Goes on with the strategy under way, or after that begins the next.
    pub(super) fn take_up(&mut self, player: Player, claim: Claim) -> Strategy {
        let strategy = Strategy { player, claim, node: END };
        if self.proof.strategies.last() != Some(&strategy) {
            (self.standings, self.least_cost) = (FxHashMap::default(), 2);
            self.proof.strategies.push(strategy.clone());
        }
        strategy
    }

    /// The node of these links: the one that was `reserved`, or else any that is equal. With
    /// `is_all`, they are all the opponent's moves, and the commonest next node need not be listed.
    pub(super) fn close(
        &mut self,
        mut links: Vec<Link>,
        is_all: bool,
        reserved: Option<Id>,
    ) -> Result<Id, Error> {
        let (graph, mut otherwise) = (&mut self.proof.graph, None);
        if is_all {
            links.sort_unstable();
            links.dedup();
            if let Some([(name, _), _]) = links.windows(2).find(|pair| pair[0].0 == pair[1].0) {
                return Err(Error::SharedName { name: graph.names[*name as usize].clone() });
            }
            let mut nodes: Vec<_> = links.iter().map(|link| link.1).collect();
            nodes.sort_unstable();
            otherwise =
                nodes.chunk_by(Id::eq).max_by_key(|equals| equals.len()).map(|equals| equals[0]);
            links.retain(|link| Some(link.1) != otherwise);
        }
        let node = Node { links: &links, otherwise };
        if let Some(id) = reserved {
            graph.replace(id, node);
            return Ok(id);
        }
        let id = self.by_hash.entry(FxBuildHasher.hash_one(node)).or_insert(END);
        if graph.node(*id) != node {
            *id = graph.add(node);
        }
        Ok(*id)
    }

    /// Keeps an unfinished node's links as they are.
    pub(super) fn suspend(&mut self, links: &[Link], reserved: Option<Id>) {
        let id = reserved.unwrap_or_else(|| self.reserve());
        self.proof.graph.replace(id, Node { links, otherwise: None });
        self.open.push(id);
    }

    pub(super) fn reserve(&mut self) -> Id {
        self.proof.graph.add(Node { links: &[], otherwise: None })
    }

    /// Forgets the cheapest positions if it takes more than so many bytes.
    pub(super) fn fit(&mut self, bytes: usize) -> Result<(), Error> {
        // A list or a map that doubles holds both of its halves for a moment.
        let left = bytes.saturating_sub(2 * self.proof.graph.bytes() + 40 * self.by_hash.len());
        let most = left / (4 * size_of::<(P, Standing)>());
        if self.standings.len() < most {
            return Ok(());
        }
        while self.standings.len() > most / 2 || most < 64 {
            self.least_cost = self.least_cost.checked_mul(2).ok_or(Error::ProofTooLarge)?;
            let least = self.least_cost;
            self.standings.retain(|_, it| !matches!(it, Standing::Done(_, cost) if *cost < least));
        }
        self.least_cost = (self.least_cost / 4).max(2);
        Ok(())
    }
}
