//! The seam between the searches, which are compiled for each game, and the code that turns their
//! results into answers, which is compiled once.

use std::ops::Range;

use super::mix::Depth;
use crate::search::line::{Code, Line};
use crate::search::meter::Meter;
use crate::search::playing::Playing;
use crate::search::step::Step;
use crate::table::Slot;
use crate::{Algorithm, Book, Bounds, Error, Estimate, Outcome, Player, Score};

/// A position that was met in this request, by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Node(pub usize);

/// A move that was listed in this request, by number.
pub(crate) type Edge = usize;

/// The position that the request is about.
pub(crate) const ROOT: Node = Node(0);

/// One game's rules, hooks and searches. All scores are those of the player to move.
pub(crate) trait Searches {
    fn to_move(&self, node: Node) -> Player;
    fn outcome(&self, node: Node) -> Option<Outcome>;
    /// The legal moves in the game's own order: none once the game is over, and else at least one.
    fn moves(&mut self, node: Node) -> Result<Range<Edge>, Error>;
    fn play(&mut self, node: Node, edge: Edge) -> Node;
    /// The places of the moves that were played to get there from the root.
    fn way(&self, node: Node) -> Vec<u32>;
    /// A number that equal positions share.
    fn identity(&mut self, node: Node) -> usize;
    fn contradiction(&self, node: Node) -> Error;

    fn can_repeat(&self) -> bool;
    fn estimate(&self, node: Node) -> Estimate;
    fn margin_as_estimate(&self, margin: i32) -> Estimate;
    fn estimates_are_margins(&self) -> bool;
    fn plies_left(&self, node: Node, margin: i32) -> Option<u32>;

    /// Makes ready for a request, and tells which algorithm will serve it.
    fn begin(&mut self, algorithm: Algorithm) -> Result<Algorithm, Error>;
    /// Lets this request use the game's own book.
    fn open_own_book(&mut self) -> Result<(), Error>;
    fn has_used_book(&self) -> bool;
    /// What the rules, the hooks, the table and the book know without a search.
    fn known(&mut self, node: Node) -> Result<Bounds, Error>;
    /// The binary digits of the most nodes that a search of it has taken, if it is a position for
    /// the main table.
    fn work(&self, node: Node) -> Option<u8>;
    /// Its place in the table, which it shares with its mirror images.
    fn slot(&self, node: Node) -> Option<Slot>;
    /// Gives the table what was proven elsewhere: of one position, or in a checkpoint of the root.
    fn remember(&mut self, node: Node, bounds: Bounds, nodes: u64);
    fn take_in(&mut self, book: &Book) -> Result<(), Error>;
    /// The moves that are worth searching, the likeliest first.
    fn promising(&mut self, node: Node) -> Result<Vec<Edge>, Error>;
    /// The tuned search: a bound that tells whether the score reaches `target`.
    fn test(&mut self, node: Node, target: Score, meter: &mut Meter) -> Result<Score, Error>;
    /// The search for wide margins: the score, which lies in `bounds`, unless it gives up.
    fn score_in_window(
        &mut self,
        node: Node,
        bounds: Bounds,
        meter: &mut Meter,
    ) -> Result<Option<Score>, Error>;
    /// The least score that the search for deep wins counts as a win.
    fn winning_score(&self) -> Score;
    fn depth(&self, node: Node) -> Depth;
    /// How many threads share a hard test.
    fn threads(&self) -> usize;
    /// The search for deep wins: what it proves about an unfinished position, unless it gives up.
    fn test_deeply(
        &mut self,
        node: Node,
        attacker: Player,
        meter: &mut Meter,
    ) -> Result<Option<Bounds>, Error>;
    /// The move by which the last test of `node` reached its target, with the score that it is
    /// proven to get. There is none if the table or the game's bounds settled that test. After a
    /// deep test that the mover failed, it is the move that resisted longest.
    fn witness(&mut self, node: Node) -> Option<(Edge, Score)>;
    /// The score by an algorithm that finds it in one go, and the place of a best move if that
    /// comes with it. Outside the window, alpha-beta gives only a bound.
    fn score(
        &mut self,
        node: Node,
        algorithm: Algorithm,
        window: Bounds,
        meter: &mut Meter,
    ) -> Result<(Score, Option<usize>), Error>;
    /// The estimate from which the tests begin, and whether the game trusts it to order moves.
    fn first_guess(&mut self, node: Node, meter: &mut Meter) -> Result<(Estimate, bool), Error>;

    /// The playing search, and a line from the root for it to follow.
    fn playing(&mut self) -> (&mut Playing, &mut dyn Line);
    /// The moves from `node` on that have these codes, as far as they are legal.
    fn decode(&mut self, node: Node, codes: &[Code]) -> Vec<Edge>;
    /// The hash by which the playing search knows an unfinished position.
    fn hash(&self, node: Node) -> u64;
    /// A hash that unfinished positions share if they are alike but for a mirror.
    fn likeness(&self, node: Node) -> u64;
    /// Whether the root is the position that was last [left](Searches::leave), or follows it by one
    /// turn of the opponent's.
    fn goes_on(&mut self) -> bool;
    fn leave(&mut self, node: Node);
}

impl dyn Searches + '_ {
    /// Plays a move, and gives the way from there back to here.
    pub fn step(&mut self, node: Node, edge: Edge) -> (Node, Step) {
        let child = self.play(node, edge);
        (child, Step::one_ply(self.to_move(node) != self.to_move(child)))
    }

    /// A player's score on the scale of estimates.
    pub fn as_estimate(&self, player: Player, score: Score) -> Estimate {
        player.view(self.margin_as_estimate(player.view(score.points())))
    }

    /// How many plies remain, if the mover's exact score tells.
    pub fn length(&self, node: Node, score: Score) -> Option<u32> {
        match self.outcome(node) {
            Some(_) => Some(0),
            None if score.is_margin() => self.plies_left(node, score.points()),
            None => score.plies(),
        }
    }
}
