//! The reasons in the game's own words. They claim only what is proven.

use plyward::Message;

use super::{Branch, Reasons};
use crate::verdict::Verdict;

/// In a position with more moves than this, those that fare alike are told together.
const MOST_ROWS: usize = 12;
const NAMED_MOVES: usize = 8;
const LINE_MOVES: usize = 12;

/// A move, or several that get the same answer and result.
pub(super) struct Row {
    /// Of the first among the report's moves.
    pub rank: usize,
    pub names: String,
    /// `Yellow answers 5. Yellow wins in 4 moves`
    pub text: String,
    /// The start of the play that follows, if it says more than the answer.
    pub line: String,
}

impl Reasons {
    fn word(&self, message: Message) -> String {
        message.word(self.language)
    }

    pub(super) fn rows(&self, branch: &Branch) -> Vec<Row> {
        let (position, moves) = (&branch.position, branch.moves());
        let opponent = position.description().side(position.to_move().other()).name.clone();
        let mut groups: Vec<(String, Vec<usize>)> = Vec::new();
        for (rank, result) in
            Verdict::new(position, &branch.report, false).move_headlines().into_iter().enumerate()
        {
            let text = self.word(match branch.answer(&moves[rank]) {
                Some(answer) => {
                    message!("why-answered", player = &opponent, answer = answer, result = result)
                }
                None if moves[rank].winner.is_some() => message!("why-result", result = result),
                None if moves[rank].score.is_some() => message!("why-guessed", result = result),
                None => message!("why-result", result = result),
            });
            let alike = groups.iter_mut().skip(1).take(4 * MOST_ROWS).find(|group| group.0 == text);
            match alike.filter(|_| moves.len() > MOST_ROWS) {
                Some(group) => group.1.push(rank),
                None => groups.push((text, vec![rank])),
            }
        }
        let row = |(text, ranks): (String, Vec<usize>)| {
            let names = ranks.iter().take(NAMED_MOVES).map(|&rank| &moves[rank].name);
            let mut names = Message::joined(message!("why-comma"), names);
            if let Some(more @ 1..) = ranks.len().checked_sub(NAMED_MOVES) {
                names = message!("why-and-more", moves = names, count = more);
            }
            let found = &moves[ranks[0]];
            let shown = if found.line.len() > 2 && found.winner.is_some() {
                found.line.len().min(LINE_MOVES)
            } else {
                0
            };
            let rest = if shown > 0 && shown < found.line.len() { " …" } else { "" };
            Row {
                rank: ranks[0],
                names: self.word(names),
                text,
                line: found.line[..shown].join(" ") + rest,
            }
        };
        groups.into_iter().map(row).collect()
    }

    /// Who wins and by what.
    pub(super) fn verdict(&self, branch: &Branch) -> String {
        self.word(Verdict::new(&branch.position, &branch.report, false).sentence())
    }

    /// What is proven of the first move, unless the game is over.
    pub(super) fn choice(&self) -> Option<String> {
        let (root, report) = (&self.branches[0], &self.branches[0].report);
        let (best, mover) = (root.moves().first()?, report.to_move?);
        let (name, player) = (&best.name, root.position.description().side(mover).name.clone());
        Some(self.word(match report.winner {
            Some(winner) if winner == mover.into() && !report.exact => {
                message!("why-wins", name = name)
            }
            Some(winner) if winner == mover.other().into() && root.position.written().is_none() => {
                match report.exact {
                    true => message!("why-resists", name = name, player = player),
                    false => message!("why-all-lose", player = player),
                }
            }
            Some(_) => message!("why-best", name = name),
            None => message!("why-looks-best", name = name),
        }))
    }

    /// What stands above the opponent's moves after the best one.
    pub(super) fn defence_title(&self, defence: &Branch) -> String {
        let (root, defender) = (&self.branches[0], defence.position.to_move());
        let played = defence.position.history().split_off(root.position.history().len()).join(" ");
        let player = root.position.description().side(defender).name.clone();
        self.word(message!("why-defences", played = played, player = player))
    }

    /// For a terminal: the verdict, each defence against the best move, and each other move.
    pub fn lines(&self) -> Vec<String> {
        let root = &self.branches[0];
        let mut lines = vec![self.verdict(root)];
        lines.extend(self.choice());
        let mut add = |title: String, rows: &[Row]| {
            let width = rows
                .iter()
                .map(|row| row.names.chars().count())
                .filter(|&it| it < 12)
                .max()
                .unwrap_or(0);
            lines.extend(rows.first().map(|_| [String::new(), title]).into_iter().flatten());
            for Row { names, text, line, .. } in rows {
                let line = if line.is_empty() { String::new() } else { format!("  ({line})") };
                lines.push(format!("  {names:width$}  {text}{line}"));
            }
        };
        let rows = self.rows(root);
        match self.defence.map(|place| &self.branches[place]) {
            Some(defence) => add(self.defence_title(defence), &self.rows(defence)),
            None => add(self.word(message!("why-first-move")), &rows[..rows.len().min(1)]),
        }
        add(self.word(message!("why-others")), rows.get(1..).unwrap_or_default());
        lines
    }
}
