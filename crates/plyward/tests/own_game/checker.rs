//! The checker finds each kind of fault, in games small and large.

use plyward::games::{ConnectFour, ConnectFourPosition};
use plyward::{
    Bounds, CancelToken, Checker, Fault, FaultKind, Game, Outcome, Player, Score, check,
    check_with_notation,
};

use crate::broken::{Coins, Flaw};

/// Each flaw, the kind that it is reported as, and words of the message.
const FLAWS: [(Flaw, FaultKind, &str); 19] = [
    (Flaw::KeyMergesPositions, FaultKind::Key, "share the key"),
    (Flaw::KeyLeavesOutMover, FaultKind::Key, "leave out the mover"),
    (Flaw::FalseSymmetry, FaultKind::Key, "the symmetry is false"),
    (Flaw::KeyTooWide, FaultKind::KeyWidth, "`key_bits` is 8"),
    (Flaw::BankedForFirstPlayer, FaultKind::Key, "the mover's lead"),
    (Flaw::BankedWithoutMaxMargin, FaultKind::Banked, "set `max_margin`"),
    (Flaw::FalseBound, FaultKind::Bounds, "but it is"),
    (Flaw::FalseBoundAtOneTarget, FaultKind::Bounds, "at least"),
    (Flaw::DropsBestMove, FaultKind::Candidates, "drops"),
    (Flaw::OffersIllegalMove, FaultKind::Candidates, "illegal Nothing"),
    (Flaw::OffersNothing, FaultKind::Candidates, "offers no move"),
    (Flaw::FalseForcedMove, FaultKind::ForcedMove, "drops Right"),
    (Flaw::Stuck, FaultKind::NoMoves, "no moves and no outcome"),
    (Flaw::Passes, FaultKind::Cycle, "comes back after Nothing Nothing"),
    (Flaw::SmallMaxMargin, FaultKind::Margin, "`max_margin` is 5"),
    (Flaw::BareWin, FaultKind::Margin, "bare win"),
    (Flaw::WrongPliesLeft, FaultKind::PliesLeft, "best play can take 3"),
    (Flaw::PositionLosesLead, FaultKind::Notation, "reads back as"),
    (Flaw::MovesShareName, FaultKind::Notation, "the move Right"),
];

fn fault_of(flaw: Flaw) -> Fault {
    check_with_notation(&Coins::short(flaw)).unwrap_err()
}

#[test]
fn a_small_sound_game_is_checked_in_every_position() {
    let checked = check_with_notation(&Coins::short(Flaw::None)).unwrap();
    assert!(checked.is_complete());
    assert_eq!(checked.solved(), checked.positions());
}

#[test]
fn every_flaw_is_named_in_a_small_game() {
    for (flaw, kind, words) in FLAWS {
        let fault = fault_of(flaw);
        assert_eq!(fault.kind(), kind, "{flaw:?}: {fault}");
        assert!(fault.to_string().contains(words), "{flaw:?}: {fault}");
    }
}

#[test]
fn every_flaw_is_found_in_a_game_too_large_to_list() {
    let checker = Checker::new().positions(10_000);
    assert!(!checker.check_with_notation(&Coins::long(Flaw::None)).unwrap().is_complete());
    // A bare win needs a lead that random play in the long row does not reach.
    for (flaw, kind, _) in FLAWS.into_iter().filter(|case| case.0 != Flaw::BareWin) {
        let fault = checker.check_with_notation(&Coins::long(flaw));
        assert_eq!(fault.map_err(|fault| fault.kind()), Err(kind), "{flaw:?}");
    }
}

#[test]
fn a_false_claim_is_shown_with_the_least_play_left() {
    let coins_left = |flaw| 7 - fault_of(flaw).moves().len();
    assert_eq!(coins_left(Flaw::FalseSymmetry), 1);
    assert_eq!(coins_left(Flaw::KeyLeavesOutMover), 1);
    assert_eq!(coins_left(Flaw::FalseBoundAtOneTarget), 1);
    assert_eq!(coins_left(Flaw::DropsBestMove), 2);
    assert_eq!(coins_left(Flaw::WrongPliesLeft), 3);
}

#[test]
fn a_fault_of_form_is_shown_nearest_the_start() {
    assert_eq!(fault_of(Flaw::MovesShareName).position(), "0 7 0 first");
    assert_eq!(fault_of(Flaw::KeyTooWide).moves(), ["Left", "Left"]);
}

#[test]
fn a_cancelled_check_is_not_complete() {
    let token = CancelToken::new();
    token.cancel();
    let checked = Checker::new().cancel(&token).check(&Coins::short(Flaw::None)).unwrap();
    assert!(!checked.is_complete());
}

/// Connect Four in which a win in the first column counts double, with a key that still takes
/// mirror images for equal.
struct Lopsided(ConnectFour);

impl Game for Lopsided {
    /// With the column played last.
    type Position = (ConnectFourPosition, u8);
    type Move = u8;

    fn start(&self) -> Self::Position {
        (self.0.start(), 3)
    }
    fn to_move(&self, (board, _): &Self::Position) -> Player {
        self.0.to_move(board)
    }
    fn moves(&self, (board, _): &Self::Position, columns: &mut Vec<u8>) {
        self.0.moves(board, columns);
    }
    fn play(&self, (board, _): &Self::Position, column: &u8) -> Self::Position {
        (self.0.play(board, column), *column)
    }
    fn outcome(&self, (board, last): &Self::Position) -> Option<Outcome> {
        self.0.outcome(board).map(|outcome| match outcome {
            Outcome::Margin(margin) if *last == 0 => Outcome::Margin(2 * margin),
            other => other,
        })
    }
    fn key_bits(&self) -> Option<u32> {
        Some(84)
    }
    fn key(&self, (board, _): &Self::Position) -> u128 {
        let key = |columns: [usize; 7]| {
            let cells = columns.into_iter().flat_map(|x| (0..6).map(move |y| (x, y)));
            let owners = cells.map(|(x, y)| self.0.owner(board, x, y));
            owners.fold(0, |key, owner| key << 2 | owner.map_or(0, |player| 1 + player as u128))
        };
        key([0, 1, 2, 3, 4, 5, 6]).min(key([6, 5, 4, 3, 2, 1, 0]))
    }
}

#[test]
fn a_false_symmetry_is_found_where_random_games_never_mirror_each_other() {
    let fault = Checker::new().positions(20_000).check(&Lopsided(ConnectFour::standard()));
    assert_eq!(fault.unwrap_err().kind(), FaultKind::Key);
}

/// A counter that each player moves up or down, for ever. Reaching 3 wins.
struct Endless {
    claim: Bounds,
}

impl Game for Endless {
    type Position = (i64, Player);
    type Move = i64;

    fn start(&self) -> (i64, Player) {
        (0, Player::First)
    }
    fn to_move(&self, position: &(i64, Player)) -> Player {
        position.1
    }
    fn moves(&self, _: &(i64, Player), steps: &mut Vec<i64>) {
        steps.extend([-2, 1]);
    }
    fn play(&self, &(count, player): &(i64, Player), step: &i64) -> (i64, Player) {
        (count + step, player.other())
    }
    fn outcome(&self, &(count, player): &(i64, Player)) -> Option<Outcome> {
        (count == 3).then_some(Outcome::Win(player.other()))
    }
    fn bounds(&self, _: &(i64, Player), _: Score) -> Bounds {
        self.claim
    }
}

#[test]
fn a_game_with_endless_positions_is_held_to_what_can_be_proven() {
    assert!(!check(&Endless { claim: Bounds::at_least(Score::DRAW) }).unwrap().is_complete());
    let fault = check(&Endless { claim: Bounds::at_most(Score::DRAW) }).unwrap_err();
    assert_eq!((fault.kind(), fault.position()), (FaultKind::Bounds, "(2, First)"));
}
