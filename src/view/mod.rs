//! Reports as text for people. An estimate always has a `~`, and a proof never does.

mod board;
mod page;
mod row;
pub mod words;

use plyward::any::{AnyPosition, Report};
use plyward::{Player, Winner};

pub use board::draw;
pub use row::row_heading;

use crate::job::Goal;
use crate::terminal::style::Paint;

/// One report, ready to be shown in several ways.
pub struct View<'a> {
    position: &'a AnyPosition,
    report: &'a Report,
    goal: Goal,
    paint: Paint,
}

impl<'a> View<'a> {
    pub fn new(position: &'a AnyPosition, report: &'a Report, goal: Goal, paint: Paint) -> Self {
        View { position, report, goal, paint }
    }

    fn name(&self, player: Player) -> &'static str {
        player_name(self.position, player)
    }

    /// Who wins, unless it is a draw or not proven.
    fn victor(&self) -> Option<Player> {
        self.report.winner.and_then(victor)
    }
}

fn victor(winner: Winner) -> Option<Player> {
    [Player::First, Player::Second].into_iter().find(|&player| winner == player.into())
}

/// The name of the game without its size or options.
fn family(position: &AnyPosition) -> &str {
    position.game_name().split(':').next().unwrap_or_default()
}

/// What the players of this game call each other.
pub fn player_name(position: &AnyPosition, player: Player) -> &'static str {
    let [first, second] = match family(position) {
        "othello" => ["Black", "White"],
        "tree" => ["MAX", "MIN"],
        "kalah" | "graph" => ["First", "Second"],
        _ if position.symbol(Player::First) == 'O' => ["O", "X"],
        _ => ["X", "O"],
    };
    if player == Player::First { first } else { second }
}
