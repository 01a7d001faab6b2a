//! The details under a verdict, each with a label.

use plyward::{Message, Player};

use super::findings::Standing;
use super::sentence::why_stopped;
use super::subject::Verdict;
use crate::figures;

/// How much of the line of best play is shown.
const LINE_MOVES: usize = 400;

pub(super) fn line(standing: &Standing, most: usize) -> String {
    let shown = &standing.line[..most.min(standing.line.len())];
    shown.join(" ") + if standing.line.len() > most { " …" } else { "" }
}

impl Verdict {
    /// Labels with their texts: whose turn it is, the value, the move, the line and the effort.
    pub fn facts(&self) -> Vec<[Message; 2]> {
        let (found, standing) = (&self.found, &self.found.standing);
        let mover = found.to_move.map(|mover| [message!("label-to-move"), self.terms.name(mover)]);
        let proven = figures::range(&standing.bounds).filter(|_| !standing.exact).map(|range| {
            let player = self.terms.name(Player::First);
            [message!("label-proven"), message!("range-for", range = range, player = player)]
        });
        let best = found.best.as_ref().map(|best| {
            let label =
                if standing.exact { message!("label-best") } else { message!("label-so-far") };
            [label, best.into()]
        });
        let line = (!standing.line.is_empty()).then(|| {
            let label =
                if standing.exact { message!("label-line") } else { message!("label-likely") };
            [label, line(standing, LINE_MOVES).into()]
        });
        let route = (!self.route.is_empty())
            .then(|| [message!("label-route"), self.route.join(" → ").into()]);
        let effort = found.to_move.map(|_| [message!("label-searched"), self.effort()]);
        [mover, self.value(), proven, best, line, route, effort].into_iter().flatten().collect()
    }

    fn value(&self) -> Option<[Message; 2]> {
        let standing = &self.found.standing;
        let value = standing.value.clone()?;
        let both = message!(
            "for-both",
            ours = figures::signed(&value, standing.exact),
            first = self.terms.name(Player::First),
            theirs = figures::signed(&-value, standing.exact),
            second = self.terms.name(Player::Second),
        );
        Some(match self.found.depth.map(figures::moves) {
            _ if standing.exact => [message!("label-value"), message!("value-proven", both = both)],
            Some(moves) => {
                [message!("label-estimate"), message!("value-ahead", both = both, moves = moves)]
            }
            None => [message!("label-estimate"), both],
        })
    }

    fn effort(&self) -> Message {
        let found = &self.found;
        let (nodes, time) = (figures::nodes(found.nodes), figures::duration(found.seconds));
        let mut effort = message!("effort", nodes = nodes, time = time);
        // The sentence gives the cause unless the value was proven in spite of it.
        if found.stopped.is_some() && found.standing.exact {
            effort =
                message!("effort-stopped", effort = effort, cause = why_stopped(found.stopped));
        }
        if found.is_from_book {
            effort = message!("effort-stored", effort = effort);
        }
        if self.line_nodes > 0 {
            let value = figures::grouped(found.nodes.saturating_sub(self.line_nodes));
            let line = figures::grouped(self.line_nodes);
            effort = message!("effort-split", effort = effort, value = value, line = line);
        }
        effort
    }
}
