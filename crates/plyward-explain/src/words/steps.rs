//! What happens in each step of a search.

use plyward::{Message, Player, message};

use super::names::{Words, role};
use crate::options::{Form, Returns};
use crate::recording::{Action, Cause, Relation, Step, Visit};
use crate::source::Reason;
use crate::value::Value;

impl Words<'_> {
    pub fn step(&self, step: &Step) -> String {
        let id = step.node;
        let Some(visit) = self.node(id).visit.as_deref() else { return String::new() };
        match (&step.action, &visit.cutoff) {
            (Action::Enter, _) => self.join(self.enter(id, visit)),
            (Action::Read, _) => self.join(self.read(id, visit)),
            (Action::Update { child, best, improved, narrowed }, _) => {
                self.say(self.update(step, *child, best, *improved, *narrowed))
            }
            (Action::Cut, Some(cutoff)) if cutoff.skipped > 0 => {
                let kind = message!("kind-of-cut", end = self.cut_end(id, cutoff));
                self.join([self.cut(id, cutoff).into(), kind])
            }
            (Action::Cut, Some(cutoff)) => self.cut(id, cutoff),
            _ => self.join(self.leave(id, visit)),
        }
    }

    /// How a node's value stands to what it returned, as its viewer sees it.
    pub fn relation(&self, id: usize, visit: &Visit) -> Relation {
        self.viewer(id).view(visit.relation())
    }

    /// Whether the node wants a high value, as its viewer sees it.
    fn maximises(&self, id: usize) -> bool {
        self.node(id).player == self.viewer(id)
    }

    fn enter(&self, id: usize, visit: &Visit) -> Vec<Message> {
        let (name, role, window) =
            (self.name(id), self.role(id), self.window(id, &visit.first.window));
        if !self.has_window(id) {
            return vec![message!("arrives", name = name, role = role)];
        }
        let Some(above) = self.node(id).parent else {
            return vec![message!("starts", name = name, role = role, window = window)];
        };
        let parent = self.name(above);
        let arrival = match self.recording().is_chance(above) {
            true if self.has_window(above) => {
                message!("under-chance", name = name, role = role, parent = parent, window = window)
            }
            true => message!("opens", name = name, role = role, parent = parent, window = window),
            false if self.viewer(id) != self.viewer(above) => {
                message!(
                    "inherits-negated",
                    name = name,
                    role = role,
                    parent = parent,
                    window = window
                )
            }
            false => {
                message!("inherits", name = name, role = role, parent = parent, window = window)
            }
        };
        let mut causes = [visit.first.alpha_cause, visit.first.beta_cause];
        causes.rotate_left(usize::from(self.viewer(id) == Player::Second));
        let sources = ['α', 'β'].into_iter().zip(causes).filter_map(|(end, cause)| match cause {
            Cause::Move { ancestor, through } => Some(message!(
                "was-set",
                end = end,
                ancestor = self.name(ancestor),
                through = self.name(through)
            )),
            _ => None,
        });
        [arrival].into_iter().chain(sources).collect()
    }

    fn read(&self, id: usize, visit: &Visit) -> Vec<Message> {
        let (name, value) = (self.full_name(id), self.leaf(id));
        let reading = match self.node(id).leaf.as_ref().map(|leaf| &leaf.reason) {
            Some(Reason::Horizon) => message!("reads-estimate", name = name, value = value),
            Some(Reason::Repetition) => message!("reads-repetition", name = name, value = value),
            _ => message!("reads-leaf", name = name, value = value),
        };
        let negated = (self.viewer(id) == Player::Second)
            .then(|| message!("for-min", value = self.value(id, &visit.value)));
        [reading].into_iter().chain(negated).collect()
    }

    fn update(
        &self,
        step: &Step,
        child: usize,
        best: &Value,
        improved: bool,
        narrowed: bool,
    ) -> Message {
        let (id, node) = (step.node, self.node(child));
        let (name, best, role) = (self.name(id), self.value(id, best), role(self.node(id).player));
        let told = node.visit.as_ref().map(|visit| &visit.value);
        let (got, mut from) = (told.map(|told| self.value(id, told)), self.name(child));
        if let Some(told) = told.filter(|_| self.viewer(id) != self.viewer(child)) {
            from = self.say(message!("negated", name = from, value = self.value(child, told)));
        }
        let [alpha, beta] = self.ends(id, &step.window);
        let (end, held) = if self.maximises(id) { ('α', alpha) } else { ('β', beta) };
        let effect = match &node.probability {
            Some(share) => message!("weighs", probability = share.clone(), sum = best),
            None if narrowed && end == 'α' => message!("alpha-rises", best = best),
            None if narrowed => message!("beta-falls", best = best),
            None if !improved => message!("no-better", role = role, best = best),
            None if self.has_window(id) => {
                message!("window-stays", role = role, end = end, held = held)
            }
            None => message!("best-so-far"),
        };
        message!("gets", name = name, got = got.unwrap_or_default(), from = from, effect = effect)
    }

    fn leave(&self, id: usize, visit: &Visit) -> Vec<Message> {
        let (name, value) = (self.name(id), self.value(id, &visit.value));
        let seen = visit.best.and_then(|best| self.node(best).visit.as_ref());
        let seen =
            seen.filter(|seen| seen.value != visit.value).map(|seen| self.value(id, &seen.value));
        let returns = match seen {
            Some(seen) if self.round.options().returns == Returns::OwnEnd => {
                let end = if self.maximises(id) { 'α' } else { 'β' };
                message!("returns-own-end", name = name, seen = seen, end = end, value = &value)
            }
            Some(seen) => message!("returns-end", name = name, seen = seen, value = &value),
            None if visit.best.is_some() && self.maximises(id) => {
                message!("returns-highest", name = name, value = &value)
            }
            None if visit.best.is_some() => message!("returns-lowest", name = name, value = &value),
            None if visit.relation() == Relation::Exact => {
                message!("returns-mean", name = name, value = &value)
            }
            None => message!("returns", name = name, value = &value),
        };
        let meaning = match self.relation(id, visit) {
            Relation::Exact if visit.value.is_estimate => Some(message!("rests-on-estimate")),
            Relation::Exact if self.round.options().form == Form::Minimax => None,
            Relation::Exact if self.round.meets_horizon => Some(message!("is-value-at-depth")),
            Relation::Exact => Some(message!("is-exact")),
            Relation::AtMost => Some(message!("is-upper-bound", value = value)),
            Relation::AtLeast => Some(message!("is-lower-bound", value = value)),
        };
        [returns].into_iter().chain(meaning).collect()
    }
}
