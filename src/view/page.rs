//! A report in full: the board, the verdict, the facts, and after analysis every move.

use console::{Alignment, measure_text_width, pad_str};
use plyward::any::MoveReport;
use plyward::{Player, Winner};

use super::{View, draw, family, words};
use crate::job::Goal;
use crate::terminal::printable;
use crate::terminal::style::{BAD, FAINT, GOOD, GUESS, STRONG};

/// How much of each move's line the table shows.
const LINE_MOVES: usize = 10;

impl View<'_> {
    pub fn page(&self) -> String {
        let mut parts = vec![draw(self.position, self.paint), self.verdict() + "\n", self.facts()];
        parts.extend(self.moves(usize::MAX));
        parts.join("\n")
    }

    /// One sentence on who wins.
    pub fn verdict(&self) -> String {
        let report = self.report;
        let cause = report.stopped.map_or("the search ended", words::why_stopped);
        if !report.exact {
            let sentence = match self.victor() {
                Some(victor) => {
                    format!("{} wins, but {cause} before the rest was proven.", self.name(victor))
                }
                None => format!("Not proven: {cause}."),
            };
            return self.paint.with(GUESS, sentence);
        }
        let sentence = match (self.victor(), &report.value, report.to_move) {
            (_, Some(value), _) if family(self.position) == "tree" && self.goal != Goal::Weak => {
                format!("The value of the tree is {value}.")
            }
            (None, _, None) => "The game is over: a draw.".into(),
            (None, ..) => "A draw with best play.".into(),
            (Some(victor), _, None) => {
                format!("The game is over: {} has won{}.", self.name(victor), self.margin(victor))
            }
            (Some(victor), ..) => {
                let when =
                    report.plies.map(|plies| format!(" in {}", words::counted(plies, "move")));
                let (name, margin) = (self.name(victor), self.margin(victor));
                format!("{name} wins{}{margin}.", when.unwrap_or_default())
            }
        };
        self.paint.with(STRONG, sentence)
    }

    fn margin(&self, victor: Player) -> String {
        let Some(lead) = self.report.value.clone().map(|value| victor.view(value)) else {
            return String::new();
        };
        match family(self.position) {
            _ if self.goal == Goal::Weak => String::new(),
            "graph" => String::new(),
            "othello" => format!(", {lead} discs ahead"),
            "kalah" => format!(", {} ahead", words::counted(lead.to_f64() as u64, "seed")),
            _ => format!(", with a score of {lead}"),
        }
    }

    fn facts(&self) -> String {
        let report = self.report;
        let mut facts = String::new();
        let mut add = |label: &str, text: &str| {
            facts += &words::labelled(&self.paint.with(FAINT, label), text);
        };
        let [first, second] = [Player::First, Player::Second].map(|player| self.name(player));
        if let Some(mover) = report.to_move {
            add("To move", self.name(mover));
        }
        if let Some(value) = &report.value {
            let [ours, theirs] = [value, &-value.clone()].map(|v| words::signed(v, report.exact));
            let text = format!("{ours} for {first}, {theirs} for {second}");
            match report.depth {
                _ if report.exact => add("Value", &format!("{text} (proven)")),
                Some(depth) => {
                    add(
                        "Estimate",
                        &format!("{text}, looking {} ahead", words::counted(depth, "move")),
                    );
                }
                None => add("Estimate", &text),
            }
        }
        if let Some(range) = words::range(&report.bounds).filter(|_| !report.exact) {
            add("Proven", &format!("{range} for {first}"));
        }
        if let Some(best) = &report.best {
            let settled = report.exact && (report.stopped.is_none() || self.goal == Goal::Analyze);
            add(if settled { "Best move" } else { "Best so far" }, &printable(best));
        }
        if let Some(line) = report.line.as_ref().filter(|line| !line.is_empty()) {
            add(if report.exact { "Line" } else { "Likely line" }, &moves_text(line, 400));
        }
        if report.to_move.is_some() {
            let nodes = words::counted(report.nodes, "node");
            let stop = report.stopped.filter(|_| report.exact).map(words::why_stopped);
            let stop = stop.map(|stop| format!(", when {stop}")).unwrap_or_default();
            add("Searched", &format!("{nodes} in {}{stop}", words::duration(report.seconds)));
        }
        facts
    }

    /// The table of the best `most` moves, if the report is of an analysis.
    pub fn moves(&self, most: usize) -> Option<String> {
        let (moves, mover) = (self.report.moves.as_ref()?, self.report.to_move?);
        let heading = ["Move", &format!("For {}", self.name(mover)), "Result", "Line"];
        let mut table = vec![heading.map(|title| self.paint.with(FAINT, title))];
        table.extend(moves.iter().take(most).map(|found| self.move_cells(found, mover)));
        let width = |column: usize| {
            table.iter().map(|cells| measure_text_width(&cells[column])).max().unwrap_or(0)
        };
        let widths = [0, 1, 2].map(width);
        let lines = table.iter().map(|[name, score, result, line]| {
            let name = pad_str(name, widths[0], Alignment::Left, None);
            let score = pad_str(score, widths[1], Alignment::Right, None);
            let result = pad_str(result, widths[2], Alignment::Left, None);
            format!("  {name}  {score}  {result}  {line}").trim_end().to_owned() + "\n"
        });
        Some(lines.collect())
    }

    fn move_cells(&self, found: &MoveReport, mover: Player) -> [String; 4] {
        let when = found.plies.map(|plies| format!(" in {plies}")).unwrap_or_default();
        let result = match found.winner {
            Some(_) if found.exact && family(self.position) == "tree" => "proven".into(),
            Some(Winner::Draw) => "proven draw".into(),
            Some(winner) if winner == mover.into() => {
                self.paint.with(GOOD, format!("proven win{when}"))
            }
            Some(_) => self.paint.with(BAD, format!("proven loss{when}")),
            None if found.score.is_none() => self.paint.with(GUESS, "unknown"),
            None => self.paint.with(GUESS, "estimate"),
        };
        let score = found.score.as_ref().map_or("?".into(), |s| words::signed(s, found.exact));
        let score = if found.exact { score } else { self.paint.with(GUESS, score) };
        let name = words::shortened(&found.name, 20).into_owned();
        // A line of one move would only repeat the name.
        let line = if found.line.len() > 1 { &found.line[..] } else { &[] };
        [name, score, result, moves_text(line, LINE_MOVES)]
    }
}

fn moves_text(line: &[String], most: usize) -> String {
    let names: Vec<_> = line.iter().take(most).map(|name| printable(name)).collect();
    names.join(" ") + if line.len() > most { " …" } else { "" }
}
