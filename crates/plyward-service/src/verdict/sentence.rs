//! Who wins, at three lengths.

use plyward::{Message, Player, Stop, Winner};

use super::findings::Standing;
use super::subject::Verdict;
use super::terms::Scale;
use crate::figures;

/// An estimate nearer to 0 than this favours nobody.
const EVEN: f64 = 0.25;

pub(crate) fn why_stopped(stop: Option<Stop>) -> Message {
    match stop {
        None => message!("stopped-ended"),
        Some(Stop::Time) => message!("stopped-time"),
        Some(Stop::Nodes) => message!("stopped-nodes"),
        Some(Stop::Depth) => message!("stopped-depth"),
        Some(_) => message!("stopped-cancelled"),
    }
}

impl Verdict {
    /// One sentence on who wins, after the move to play if that was asked for.
    pub fn sentence(&self) -> Message {
        let standing = &self.found.standing;
        let Some(best) = self.found.best.as_ref().filter(|_| self.is_choice) else {
            return self.who_wins();
        };
        let rest = match standing.exact || self.terms.victor(standing).is_some() {
            true if !standing.exact && self.found.stopped.is_none() => {
                message!("verdict-short", headline = self.headline())
            }
            true => self.who_wins(),
            false if self.found.is_from_book && standing.value.is_none() => Message::text(""),
            false => message!("verdict-guess", headline = self.headline()),
        };
        message!("verdict-choice", best = best, rest = rest)
    }

    fn who_wins(&self) -> Message {
        let (found, standing) = (&self.found, &self.found.standing);
        let victor = self
            .terms
            .victor(standing)
            .map(|victor| (self.terms.name(victor), self.margin(victor)));
        if !standing.exact {
            let cause = why_stopped(found.stopped);
            return match victor {
                Some((player, _)) => {
                    message!("verdict-wins-so-far", player = player, cause = cause)
                }
                None => message!("verdict-not-proven", cause = cause),
            };
        }
        if let Some(value) = self.terms.tree_value(standing) {
            return message!("verdict-tree", value = value.clone());
        }
        match (victor, found.to_move) {
            (None, None) => message!("verdict-drawn"),
            (None, _) => message!("verdict-draw"),
            (Some((player, margin)), None) => {
                message!("verdict-has-won", player = player, margin = margin)
            }
            (Some((player, margin)), _) => match standing.plies.map(figures::moves) {
                Some(moves) => {
                    message!("verdict-wins-in", player = player, moves = moves, margin = margin)
                }
                None => message!("verdict-wins", player = player, margin = margin),
            },
        }
    }

    /// The end of a sentence that gives the victor's lead, where the game has one to give.
    fn margin(&self, victor: Player) -> Message {
        let lead = self.found.standing.value.clone().map(|value| victor.view(value));
        match (lead, self.terms.scale(&self.found.standing)) {
            (Some(lead), Scale::Margin) => message!("margin-ahead", lead = self.terms.lead(&lead)),
            (Some(lead), Scale::Speed) => message!("margin-score", score = lead.to_string()),
            _ => Message::text(""),
        }
    }

    /// A few words on who wins or, failing a proof, on who looks better.
    pub fn headline(&self) -> Message {
        self.headline_of(&self.found.standing, self.found.to_move.is_none())
    }

    /// After analysis, the same for each move.
    pub(crate) fn move_headlines(&self) -> Vec<Message> {
        self.found
            .moves
            .iter()
            .flatten()
            .map(|(_, standing)| self.headline_of(standing, false))
            .collect()
    }

    fn headline_of(&self, standing: &Standing, over: bool) -> Message {
        if let Some(value) = self.terms.tree_value(standing) {
            return message!("headline-value", value = value.clone());
        }
        if let Some(victor) = self.terms.victor(standing) {
            let (player, extent) = (self.terms.name(victor), self.terms.extent(standing, victor));
            return match over {
                true => message!("headline-has-won", player = player, extent = extent),
                false => message!("headline-wins", player = player, extent = extent),
            };
        }
        match standing.value.as_ref().map(|value| value.to_f64()) {
            _ if standing.winner == Some(Winner::Draw) => message!("headline-draw"),
            None => message!("not-known"),
            Some(value) if value.abs() < EVEN => message!("headline-even"),
            Some(value) => {
                let ahead = if value > 0.0 { Player::First } else { Player::Second };
                message!("headline-better", player = self.terms.name(ahead))
            }
        }
    }

    /// The shortest form, for a column. Of the report, it rests only on `exact`, `winner`,
    /// `plies` and whether the game is over.
    pub fn result(&self) -> Message {
        let standing = &self.found.standing;
        match (self.terms.victor(standing).map(|victor| self.terms.name(victor)), standing.plies) {
            _ if self.terms.tree_value(standing).is_some() => message!("move-proven"),
            (Some(player), _) if self.found.to_move.is_none() => {
                message!("result-has-won", player = player)
            }
            (Some(player), Some(plies)) => {
                message!("result-wins-in", player = player, plies = plies)
            }
            (Some(player), None) => message!("result-wins", player = player),
            (None, _) if standing.winner == Some(Winner::Draw) => message!("result-draw"),
            (None, _) => message!("result-not-proven"),
        }
    }
}
