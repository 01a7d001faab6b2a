//! The sentences of an explanation.

use plyward::alphabeta::{Cut, Fail, Leaf, Window};
use plyward::{Number, Player, Value};

use crate::names::printable;
use crate::recording::{Action, Cutoff, Node, Relation, Source, Step};
use crate::{Explanation, Language};

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub explanation: &'a Explanation,
    pub language: Language,
}

pub fn role(player: Player) -> &'static str {
    if player == Player::First { "MAX" } else { "MIN" }
}

/// A count with its thousands set off.
pub fn thousands(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", thousands(count / 1000), count % 1000),
    }
}

impl Words<'_> {
    fn node(&self, id: usize) -> &Node {
        &self.explanation.recording.nodes[id]
    }

    /// `5`, `+∞`, `0.25*` for an estimate, `W3` and `L3` for a bare win and loss three plies down.
    pub fn value(&self, value: Value) -> String {
        match value {
            Value::Estimate(estimate) => format!("{}*", Number::from(estimate)),
            Value::Score(score) if score.is_margin() => {
                self.explanation.position().write_margin(score.points()).to_string()
            }
            Value::Score(score) => match (score.plies(), score.points() > 0) {
                (Some(plies), true) => format!("W{plies}"),
                (Some(plies), false) => format!("L{plies}"),
                (None, true) => "+∞".into(),
                (None, false) => "-∞".into(),
            },
        }
    }

    fn window(&self, window: Window) -> String {
        let (alpha, beta) = (self.value(window.alpha), self.value(window.beta));
        say!(self.language, "α = {alpha}, β = {beta}", "α = {alpha}，β = {beta}")
    }

    /// A node's name, or else the move that leads to it.
    pub fn name(&self, id: usize) -> String {
        let Node { name, move_name, parent, .. } = self.node(id);
        let move_name = printable(move_name);
        match parent {
            _ if !name.is_empty() => name.clone(),
            Some(_) => say!(self.language, "move {move_name}", "走法 {move_name}"),
            None => say!(self.language, "the root", "根节点"),
        }
    }

    /// A name that needs no context, such as "move 2 of C".
    pub fn full_name(&self, id: usize) -> String {
        match self.node(id) {
            Node { name, parent: Some(parent), .. } if name.is_empty() => {
                let (name, parent) = (self.name(id), self.name(*parent));
                say!(self.language, "{name} of {parent}", "{parent} 的{name}")
            }
            _ => self.name(id),
        }
    }

    pub fn leaves(&self, count: u64) -> String {
        let digits = thousands(count);
        match count {
            1 => say!(self.language, "1 leaf", "1 个叶子"),
            _ => say!(self.language, "{digits} leaves", "{digits} 个叶子"),
        }
    }

    /// `α ≥ β` or `α > β`.
    pub fn cut_rule(&self) -> &'static str {
        if self.explanation.options.cut == Cut::OnEqual { "α ≥ β" } else { "α > β" }
    }

    /// Why a window closed, and what was skipped.
    pub fn cut(&self, id: usize, cutoff: Cutoff) -> String {
        let (language, node, name) = (self.language, self.node(id), self.name(id));
        let (reached, limit) = (self.value(cutoff.reached), self.value(cutoff.limit));
        let rival = role(node.player.other());
        let worth = match node.player {
            Player::First => say!(language, "at least {reached}", "至少为 {reached}"),
            Player::Second => say!(language, "at most {reached}", "至多为 {reached}"),
        };
        let cause = match cutoff.source {
            Some(Source { ancestor, through }) => {
                let (ancestor, through) = (self.name(ancestor), self.name(through));
                say!(
                    language,
                    "{rival} already has {limit} at {ancestor} through {through}",
                    "{rival} 在 {ancestor} 处经由 {through} 已能得到 {limit}",
                )
            }
            None => say!(
                language,
                "the starting window already gives {rival} {limit}",
                "初始窗口已保证 {rival} 得到 {limit}",
            ),
        };
        let result = match cutoff.skipped {
            0 => say!(language, "but {name} has no move left to skip", "但 {name} 已没有走法可剪"),
            1 => say!(
                language,
                "so {name}'s other move is skipped",
                "所以剪去 {name} 余下的 1 个走法"
            ),
            count => say!(
                language,
                "so {name}'s other {count} moves are skipped",
                "所以剪去 {name} 余下的 {count} 个走法",
            ),
        };
        let sentence = say!(
            language,
            "{name} is worth {worth}, and {cause}, {result}.",
            "{name} 的值{worth}，而 {cause}，{result}。",
        );
        let deep = cutoff.source.filter(|_| node.has_deep_cut()).map(|source| {
            let ancestor = self.name(source.ancestor);
            let levels = node.depth - self.node(source.ancestor).depth;
            say!(
                language,
                "This is a deep cut: {ancestor} is {levels} levels above {name}.",
                "这是深层剪枝：{ancestor} 比 {name} 高 {levels} 层。",
            )
        });
        language.join([sentence].into_iter().chain(deep))
    }

    /// What happens in one step.
    pub fn step(&self, step: &Step) -> String {
        match step.action {
            Action::Enter => self.enter(step),
            Action::Read(leaf) => self.read(step.node, leaf),
            Action::Update { child, best, improved, narrowed } => {
                self.update(step, child, best, improved, narrowed)
            }
            Action::Cut(cutoff) => self.cut(step.node, cutoff),
            Action::Return => self.leave(step.node),
        }
    }

    fn enter(&self, step: &Step) -> String {
        let (language, node) = (self.language, self.node(step.node));
        let (name, role) = (self.name(step.node), role(node.player));
        let window = self.window(step.window);
        let (Some(parent), Some(visit)) = (node.parent, node.visit) else {
            return say!(
                language,
                "The search starts at {name} ({role}) with {window}.",
                "搜索从 {name}（{role}）开始，{window}。",
            );
        };
        let parent = self.name(parent);
        let inherits = say!(
            language,
            "{name} ({role}) inherits {parent}'s window: {window}.",
            "{name}（{role}）继承 {parent} 当前的窗口：{window}。",
        );
        let ends = [('α', visit.alpha_source), ('β', visit.beta_source)];
        let sources = ends.into_iter().filter_map(|(end, source)| {
            let (ancestor, through) = (self.name(source?.ancestor), self.name(source?.through));
            Some(say!(
                language,
                "{end} was set at {ancestor} through {through}.",
                "{end} 是在 {ancestor} 处经由 {through} 得到的。",
            ))
        });
        language.join([inherits].into_iter().chain(sources))
    }

    fn read(&self, id: usize, leaf: Leaf) -> String {
        let name = self.full_name(id);
        let value = self.node(id).leaf.map(|value| self.value(value)).unwrap_or_default();
        match leaf {
            Leaf::Horizon => say!(
                self.language,
                "The depth limit is reached at {name}, and the estimate is {value}.",
                "{name} 已到深度上限，估值为 {value}。",
            ),
            Leaf::Repetition => say!(
                self.language,
                "The position repeats at {name}, which counts as a draw: {value}.",
                "{name} 重复了先前的局面，按和棋计：{value}。",
            ),
            _ => say!(
                self.language,
                "The leaf at {name} is read: {value}.",
                "读取叶子（{name}）：{value}。",
            ),
        }
    }

    fn update(&self, step: &Step, child: usize, best: Value, better: bool, moved: bool) -> String {
        let (language, player) = (self.language, self.node(step.node).player);
        let (name, from, best) = (self.name(step.node), self.name(child), self.value(best));
        let got = self.node(child).visit.map(|visit| self.value(visit.value)).unwrap_or_default();
        let role = role(player);
        let (end, held) = match player {
            Player::First => ('α', self.value(step.window.alpha)),
            Player::Second => ('β', self.value(step.window.beta)),
        };
        let effect = match player {
            Player::First if moved => {
                say!(
                    language,
                    "its best so far, so α rises to {best}",
                    "是目前最好的，α 升到 {best}"
                )
            }
            Player::Second if moved => {
                say!(
                    language,
                    "its best so far, so β falls to {best}",
                    "是目前最好的，β 降到 {best}"
                )
            }
            _ if better => say!(
                language,
                "its best so far, but no better for {role} than {end} = {held}, so the window stays",
                "是目前最好的，但对 {role} 来说不优于 {end} = {held}，窗口不变",
            ),
            _ => say!(
                language,
                "no better for {role} than the {best} that it has, so nothing changes",
                "对 {role} 来说不优于已有的 {best}，一切不变",
            ),
        };
        say!(
            language,
            "{name} gets {got} from {from}: {effect}.",
            "{name} 从 {from} 得到 {got}，{effect}。"
        )
    }

    fn leave(&self, id: usize) -> String {
        let (language, node, name) = (self.language, self.node(id), self.name(id));
        let Some(visit) = node.visit else { return String::new() };
        let value = self.value(visit.value);
        let seen = visit.best.and_then(|best| self.node(best).visit).map(|best| best.value);
        let returns = match seen.filter(|&seen| seen != visit.value).map(|seen| self.value(seen)) {
            Some(seen) => say!(
                language,
                "{name}'s best, {seen}, lies outside its window, so fail-hard returns {value}.",
                "{name} 的最好结果 {seen} 在窗口之外，fail-hard 返回窗口的端点 {value}。",
            ),
            None if node.player == Player::First => say!(
                language,
                "{name} returns {value}, the highest value that it got.",
                "{name} 返回它得到的最大值 {value}。",
            ),
            None => say!(
                language,
                "{name} returns {value}, the lowest value that it got.",
                "{name} 返回它得到的最小值 {value}。",
            ),
        };
        let meaning = match visit.relation() {
            Relation::Exact => say!(language, "That is its exact value.", "这是它的准确值。"),
            Relation::AtMost => say!(
                language,
                "That is only a bound: it is worth at most {value}.",
                "这只是上界：它的值至多为 {value}。",
            ),
            Relation::AtLeast => say!(
                language,
                "That is only a bound: it is worth at least {value}.",
                "这只是下界：它的值至少为 {value}。",
            ),
        };
        language.join([returns, meaning])
    }

    pub fn title(&self) -> String {
        let position = self.explanation.position();
        let (game, text) = (printable(position.game_name()), printable(&position.to_string()));
        say!(self.language, "Alpha-beta on {game} {text}", "Alpha-beta 剪枝：{game} {text}")
    }

    /// The conventions of the search.
    pub fn conventions(&self) -> String {
        let (language, options) = (self.language, &self.explanation.options);
        let (root, rule) = (role(self.node(0).player), self.cut_rule());
        let mut parts = vec![
            say!(language, "{root} at the root", "根节点为 {root}"),
            match options.right_to_left {
                true => say!(language, "right to left", "从右到左"),
                false => say!(language, "left to right", "从左到右"),
            },
            say!(language, "cut when {rule}", "{rule} 时剪枝"),
            if options.fail == Fail::Soft { "fail-soft" } else { "fail-hard" }.into(),
        ];
        if let Some(root) = self.node(0).visit.filter(|_| !options.numbers().is_empty()) {
            let window = self.window(root.first_window);
            parts.push(say!(language, "starting with {window}", "初始窗口 {window}"));
        }
        parts.extend(options.depth.map(|depth| say!(language, "depth {depth}", "深度 {depth}")));
        parts.join(" · ")
    }

    /// The result, and the leaves read by each search.
    pub fn summary(&self) -> Vec<String> {
        let (language, explanation) = (self.language, self.explanation);
        let (sign, value) = (explanation.relation().sign(), self.value(explanation.found.value));
        let mut result = vec![say!(language, "Value {sign} {value}.", "值 {sign} {value}。")];
        if explanation.meets_horizon {
            result.push(say!(
                language,
                "The search stopped at its depth limit.",
                "搜索止于深度上限。"
            ));
        }
        result.push(match explanation.line_moves() {
            Some(moves) if moves.is_empty() => {
                say!(language, "No move is searched.", "没有搜索任何走法。")
            }
            Some(moves) => {
                let line = printable(&moves.join(" "));
                say!(language, "Best play: {line}", "最佳路线：{line}")
            }
            None => say!(
                language,
                "It is only a bound, because the true value is not inside the starting window.",
                "真实值不在初始窗口之内，所以只得到一个界。",
            ),
        });

        let count = |count: Option<u64>| {
            count.map_or_else(|| say!(language, "too many to count", "多到无法计数"), thousands)
        };
        let (all, read) = (count(self.node(0).leaves), count(Some(explanation.leaves_read())));
        let fewest = match explanation.best_order {
            Some(fewest) => thousands(fewest),
            None => say!(language, "not counted, as the tree is too large", "因树太大而未计数"),
        };
        let counts = say!(
            language,
            "Leaves read: minimax {all}; alpha-beta {read}; alpha-beta in the best order {fewest}.",
            "读取的叶子数：minimax {all}；alpha-beta {read}；最佳顺序下的 alpha-beta {fewest}。",
        );
        vec![language.join(result), counts]
    }
}
