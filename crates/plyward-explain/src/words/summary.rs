//! The words above and below a tree.

use plyward::{Message, Number, message};

use super::names::{Words, label, thousands};
use crate::cases::Case;
use crate::names::{printable, printable_within};
use crate::options::{Form, Returns};
use crate::order::Ordered;
use crate::recording::Recording;
use crate::value::Window;

/// A position that takes more columns than this is left out of the title.
const SHORT_POSITION: usize = 60;
const TITLE_COLUMNS: usize = 200;
/// How many nodes a sentence names.
const MAX_LISTED: usize = 40;

impl Words<'_> {
    /// Empty if there is to be none.
    pub fn title(&self) -> String {
        let (options, position) = (self.round.options(), &self.round.source.root);
        let method = match options.form {
            Form::AlphaBeta => message!("alpha-beta"),
            Form::Minimax => message!("minimax"),
            Form::Negamax => message!("negamax"),
        };
        let usual = || match self.round.source.is_written {
            _ if options.tree_only => String::new(),
            true => self.say(message!("title-of-tree", method = method)),
            false => {
                let text = Some(position.to_string()).filter(|text| text.len() <= SHORT_POSITION);
                let subject = format!("{} {}", position.game_name(), text.unwrap_or_default());
                self.say(message!("title", method = method, subject = subject.trim_end()))
            }
        };
        let title = printable_within(&options.title.clone().unwrap_or_else(usual), TITLE_COLUMNS);
        let depth = options.depth.filter(|_| options.deepen);
        let depth = depth.map(|depth| self.say(message!("round", depth = depth)));
        let parts = [title].into_iter().chain(depth).filter(|part| !part.is_empty());
        parts.collect::<Vec<_>>().join(" · ")
    }

    /// The conventions of the search.
    pub fn conventions(&self) -> String {
        let (options, source) = (self.round.options(), &self.round.source);
        let mut parts = vec![
            message!("at-root", role = self.role(0)),
            if options.right_to_left {
                message!("right-to-left")
            } else {
                message!("left-to-right")
            },
        ];
        if !source.is_written {
            let [first, second] =
                source.root.description().sides.map(|side| printable(&self.say(side.name)));
            parts.insert(0, message!("players-are", first = first, second = second));
        }
        if options.form != Form::Minimax {
            parts.push(message!("cut-when", rule = self.cut_rule()));
            parts.push(match options.returns {
                Returns::Best => Message::text("fail-soft"),
                Returns::NearerEnd => Message::text("fail-hard"),
                Returns::OwnEnd if self.round.is_negamax() => message!("each-returns-alpha"),
                Returns::OwnEnd => message!("each-returns-own-end"),
            });
        }
        parts.extend(self.round.is_negamax().then(|| message!("for-the-mover")));
        let first = &self.recording().root().first.window;
        let window = self.window(0, first);
        parts
            .extend((*first != Window::open()).then(|| message!("starting-with", window = window)));
        parts.extend(source.range.as_ref().map(|range| {
            message!("leaves-within", low = range.alpha.number(), high = range.beta.number())
        }));
        parts.extend(options.depth.map(|depth| message!("depth", depth = depth)));
        parts.extend(match self.round.ordered {
            Ordered::Given => None,
            Ordered::FewestLeaves => Some(message!("ordered-for-most-cuts")),
            Ordered::MostLeaves => Some(message!("ordered-for-fewest-cuts")),
            Ordered::BestFirst => Some(message!("best-first")),
            Ordered::WorstFirst => Some(message!("worst-first")),
            Ordered::Previous => Some(message!("ordered-by-previous")),
        });
        parts.extend(source.assumed.as_ref().map(|(name, value)| {
            message!("drawn-for", name = printable(name), value = value.clone())
        }));
        self.say(Message::joined(" · ", parts))
    }

    /// The root's value and the line of best play.
    pub fn result(&self) -> String {
        let (round, root) = (self.round, self.recording().root());
        let (sign, value) = (self.relation(0, root).sign(), self.value(0, &root.value));
        let mut result = vec![message!("value", sign = sign, value = value)];
        result.extend(round.meets_horizon.then(|| message!("stopped-at-depth")));
        result.extend(match round.line[..] {
            [] => Some(message!("only-a-bound")),
            [_] if self.recording().is_chance(0) => None,
            [_] => Some(message!("no-move")),
            [.., end] => {
                let line = match round.source.is_written {
                    true => self.listed(self.recording(), &round.line, " → ".into()),
                    false => printable(&self.recording().path(end).join(" ")).into(),
                };
                Some(match self.recording().is_chance(end) {
                    true => message!("best-play-to-chance", line = line),
                    false if round.meets_horizon && !round.source.is_written => {
                        message!("guessed-play", line = line)
                    }
                    false => message!("best-play", line = line),
                })
            }
        });
        result.extend(
            round.better_move.as_deref().map(|name| message!("overruled", name = printable(name))),
        );
        self.join(result)
    }

    /// The result, the leaves that are read and skipped, and the cases of an unknown leaf.
    pub fn summary(&self) -> Vec<String> {
        let (round, read) = (self.round, thousands(self.recording().root().leaves_read));
        let all = self.node(0).leaf_count().map(thousands);
        let counts = match (all, round.best_order.map(thousands)) {
            _ if round.options().form == Form::Minimax => message!("minimax-reads", read = read),
            (Some(all), Some(fewest)) => {
                message!("each-reads", all = all, read = read, fewest = fewest)
            }
            (Some(all), None) => message!("both-read", all = all, read = read),
            (None, _) => message!("uncounted-reads", read = read),
        };
        let skipped = self.skipped(self.recording()).filter(|_| round.source.is_written);
        let skipped = skipped.map(|leaves| message!("skipped-leaves", leaves = leaves));
        let lines = skipped.into_iter().chain([counts]).map(|line| self.say(line));
        let cases = round.cases.iter().map(|case| self.case(case));
        [self.result()].into_iter().chain(lines).chain(cases).collect()
    }

    pub fn case(&self, case: &Case) -> String {
        let name = self.round.source.assumed.as_ref().map(|(name, _)| printable(name));
        let name = name.unwrap_or_default();
        let (sign, value) = (case.relation().sign(), formula(case, &name));
        let skipped = match self.skipped(&case.recording) {
            Some(leaves) => message!("case-skips", leaves = leaves),
            None => message!("case-skips-nothing"),
        };
        self.say(match condition(case, &name) {
            Some(when) => {
                message!("case", when = when, sign = sign, value = value, skipped = skipped)
            }
            None => {
                message!("every-case", name = name, sign = sign, value = value, skipped = skipped)
            }
        })
    }

    fn skipped(&self, recording: &Recording) -> Option<Message> {
        let leaves = recording.skipped_leaves().filter(|leaves| !leaves.is_empty())?;
        Some(self.listed(recording, &leaves, message!("list-gap")))
    }

    fn listed(&self, recording: &Recording, ids: &[usize], gap: Message) -> Message {
        let labels = ids.iter().take(MAX_LISTED).map(|&id| label(&recording.nodes[id]));
        Message::joined(gap, labels.chain((ids.len() > MAX_LISTED).then(|| "…".into())))
    }

    /// Explains the notation of the values that occur.
    pub fn legend(&self) -> Vec<String> {
        let mut leaves =
            self.recording().nodes.iter().filter_map(|node| node.leaf.as_ref()?.value.as_ref());
        let score = printable(&self.say(self.round.source.root.description().score));
        let legend = [
            (!self.round.source.is_written && !score.is_empty())
                .then(|| message!("legend-score", score = score)),
            (self.round.options().form != Form::Minimax).then(|| match self.round.meets_horizon {
                true => message!("legend-values-at-depth"),
                false => message!("legend-values"),
            }),
            self.round.meets_horizon.then(|| {
                match self.round.source.root.estimates_are_margins() {
                    true => message!("legend-estimates"),
                    false => message!("legend-estimates-and-endings"),
                }
            }),
            leaves.any(|leaf| leaf.is_bare_win_or_loss()).then(|| match self.round.is_negamax() {
                true => message!("legend-own-wins"),
                false => message!("legend-wins"),
            }),
        ];
        legend.into_iter().flatten().map(|line| self.say(line)).collect()
    }
}

/// `x ≤ 3` or `3 < x < 4`; none if the case covers every number.
fn condition(case: &Case, name: &str) -> Option<String> {
    let (from, to) = (&case.from, &case.to);
    let [above, below] = [from, to].map(|edge| if edge.is_included { '≤' } else { '<' });
    Some(match (from.at.is_finite(), to.at.is_finite()) {
        (false, false) => return None,
        _ if case.is_point() => format!("{name} = {:#}", to.at),
        (true, true) => format!("{:#} {above} {name} {below} {:#}", from.at, to.at),
        (false, true) => format!("{name} {below} {:#}", to.at),
        (true, false) => {
            format!("{name} {} {:#}", if from.is_included { '≥' } else { '>' }, from.at)
        }
    })
}

/// `3`, `x` or `0.5·x + 3`.
fn formula(case: &Case, name: &str) -> String {
    let constant = case.value_at(&Number::ZERO).filter(|_| *case.slope() != Number::ZERO);
    let Some(constant) = constant.filter(|_| !case.is_point()) else {
        return case.recording.root().value.to_string();
    };
    let term = match case.slope().to_integer() {
        Some(1) => name.to_owned(),
        _ => format!("{:#}·{name}", case.slope()),
    };
    match constant.cmp(&Number::ZERO) {
        std::cmp::Ordering::Equal => term,
        std::cmp::Ordering::Greater => format!("{term} + {constant:#}"),
        std::cmp::Ordering::Less => format!("{term} - {:#}", -constant),
    }
}
