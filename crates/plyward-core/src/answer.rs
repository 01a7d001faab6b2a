//! What a search found.

use crate::{Bounds, Estimate, Player, Score, Stop, Winner};

/// What is known about a position. `M` is the game's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer<M> {
    pub(crate) mover: Player,
    pub(crate) over: bool,
    /// On the mover's score.
    pub(crate) bounds: Bounds,
    pub(crate) estimate: Option<Estimate>,
    pub(crate) best: Option<M>,
    pub(crate) line: Option<Vec<M>>,
    pub(crate) plies: Option<u32>,
    pub(crate) moves: Vec<MoveValue<M>>,
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: u64,
    /// The nodes that had been searched when the search for the move and the line began.
    pub(crate) value_nodes: Option<u64>,
    pub(crate) stopped: Option<Stop>,
    /// In millionths.
    pub(crate) progress: Option<u32>,
    pub(crate) is_from_book: bool,
}

impl<M> Answer<M> {
    pub(crate) fn unknown(mover: Player) -> Answer<M> {
        Answer {
            mover,
            over: false,
            bounds: Bounds::UNKNOWN,
            estimate: None,
            best: None,
            line: None,
            plies: None,
            moves: Vec::new(),
            depth: None,
            nodes: 0,
            value_nodes: None,
            stopped: None,
            progress: None,
            is_from_book: false,
        }
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Player> {
        (!self.over).then_some(self.mover)
    }

    /// Whether the value is proven.
    pub fn is_exact(&self) -> bool {
        self.score().is_some()
    }

    /// The proven result as the first player sees it.
    pub fn value(&self) -> Option<Score> {
        self.bounds().exact()
    }

    /// The proven result as the player to move sees it.
    pub fn score(&self) -> Option<Score> {
        self.bounds.exact()
    }

    /// What is proven about [`value`](Answer::value).
    pub fn bounds(&self) -> Bounds {
        self.mover.view(self.bounds)
    }

    /// A guess at [`score`](Answer::score), where that is not proven.
    pub fn estimate(&self) -> Option<Estimate> {
        self.estimate
    }

    /// Who wins, where that is proven.
    pub fn winner(&self) -> Option<Winner> {
        self.bounds.winner(self.mover)
    }

    /// The best move found. Whatever limit struck, there is one unless the game is over or the
    /// request was for the value only. In an exact answer it keeps the value, and in an answer of
    /// [`solve`](crate::Solver::solve) it is proven to get the mover's lower bound.
    pub fn best(&self) -> Option<&M> {
        self.best.as_ref()
    }

    /// Best play. If the answer is exact and no limit struck, it runs to the end of the game or
    /// until a position returns.
    pub fn line(&self) -> Option<&[M]> {
        self.line.as_deref()
    }

    /// How many moves remain under best play, where that is proven.
    pub fn plies(&self) -> Option<u32> {
        self.plies
    }

    /// After analysis, every legal move, best first.
    pub fn moves(&self) -> &[MoveValue<M>] {
        &self.moves
    }

    /// How many plies ahead the estimates look, if there are any.
    pub fn depth(&self) -> Option<u32> {
        self.depth
    }

    /// How many positions were searched.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How many of the [`nodes`](Answer::nodes) went into the move and the line, once the value
    /// was known.
    pub fn line_nodes(&self) -> u64 {
        self.value_nodes.map_or(0, |before| self.nodes.saturating_sub(before))
    }

    /// Whether a stored answer was used: that of a [`Book`](crate::Book) or a [`Proof`](crate::Proof).
    pub fn is_from_book(&self) -> bool {
        self.is_from_book
    }

    /// The limit that struck, if one did.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    /// For the watcher of a solve, a rough guess at how much of the proof under way is done, from 0
    /// to 1. It can fall, and an exact value takes several proofs.
    pub fn progress(&self) -> Option<f64> {
        self.progress.map(|millionths| f64::from(millionths) / 1e6)
    }
}

impl Answer<usize> {
    /// The same answer, with each move's number looked up in `moves`.
    pub(crate) fn with_moves<M: Clone>(&self, moves: &[M]) -> Answer<M> {
        let line = |line: &Vec<usize>| line.iter().map(|&place| moves[place].clone()).collect();
        let each = |&MoveValue { played, bounds, estimate, plies, line: ref own }: &MoveValue<
            usize,
        >| {
            MoveValue { played: moves[played].clone(), bounds, estimate, plies, line: line(own) }
        };
        let &Answer {
            mover,
            over,
            bounds,
            estimate,
            plies,
            depth,
            nodes,
            value_nodes,
            stopped,
            progress,
            is_from_book,
            ..
        } = self;
        Answer {
            best: self.best.map(|place| moves[place].clone()),
            line: self.line.as_ref().map(line),
            moves: self.moves.iter().map(each).collect(),
            mover,
            over,
            bounds,
            estimate,
            plies,
            depth,
            nodes,
            value_nodes,
            stopped,
            progress,
            is_from_book,
        }
    }
}

/// What analysis found for one move, as the player who makes it sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveValue<M> {
    pub(crate) played: M,
    pub(crate) bounds: Bounds,
    pub(crate) estimate: Option<Estimate>,
    pub(crate) plies: Option<u32>,
    pub(crate) line: Vec<M>,
}

impl<M> MoveValue<M> {
    /// The move.
    pub fn played(&self) -> &M {
        &self.played
    }

    /// The proven score after the move.
    pub fn score(&self) -> Option<Score> {
        self.bounds.exact()
    }

    /// What is proven about [`score`](MoveValue::score).
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// A guess at [`score`](MoveValue::score), where that is not proven.
    pub fn estimate(&self) -> Option<Estimate> {
        self.estimate
    }

    /// How many moves remain, this one included, where that is proven.
    pub fn plies(&self) -> Option<u32> {
        self.plies
    }

    /// The move and the expected play after it. Of the proven moves, only the best has more than
    /// the move itself here; solve the position after any other for its line.
    pub fn line(&self) -> &[M] {
        &self.line
    }
}
