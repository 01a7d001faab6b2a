//! The page that steps through a search, and the printable sheet.
//!
//! The page's script only replays the steps that it is given here.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::board::Drawing;
use super::markup::{escape, script_safe};
use super::svg;
use crate::Language;
use crate::fold::{Folded, Item, Room};
use crate::picture::Picture;
use crate::recording::{Action, Relation, SMALL_TREE, Step, Visit};
use crate::words::Words;

const PAGE: Room = Room { whole: SMALL_TREE as u64, items: 1200, row: 600, fan: 20, depth: 80 };
/// With what goes with it, a card takes about this many bytes, besides its board.
const CARD_BYTES: usize = 1000;
const PAGE_BYTES: usize = 1_500_000;

/// The script's modules, each after those that it imports.
const MODULES: [&str; 7] = [
    include_str!("../../assets/data.js"),
    include_str!("../../assets/phrases.js"),
    include_str!("../../assets/camera.js"),
    include_str!("../../assets/tree.js"),
    include_str!("../../assets/player.js"),
    include_str!("../../assets/practice.js"),
    include_str!("../../assets/main.js"),
];

/// `assets/data.js` describes the same types.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data {
    picture: Picture,
    details: Vec<Detail>,
    steps: Vec<PageStep>,
    cut_rule: &'static str,
    is_whole: bool,
}

/// What the page needs to know about a card, beyond what is printed on it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Detail {
    title: String,
    board: Option<String>,
    /// The note for when the card is folded.
    leaves: String,
    is_open: bool,
}

#[derive(Serialize)]
struct PageStep {
    action: &'static str,
    card: usize,
    alpha: String,
    beta: String,
    say: String,
    /// The best value so far, or the value returned.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
    /// The signs that a student may write before a returned value.
    #[serde(skip_serializing_if = "Option::is_none")]
    signs: Option<String>,
    /// The card that caused a cut.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<usize>,
}

pub fn page(words: Words, first_view: Room) -> String {
    let explanation = words.explanation;
    let board = explanation.position().board();
    let board_bytes = board.map_or(0, |board| Drawing::new(&board).element("").len());
    let items = PAGE.items.min(PAGE_BYTES / (CARD_BYTES + 2 * board_bytes));
    let folded = Folded::new(explanation, Room { items, ..PAGE });
    let first_view = Folded::new(explanation, first_view);
    let open = first_view.items.iter().filter(|item| !item.children.is_empty());
    let open: HashSet<_> = open.map(|item| item.nodes.start).collect();

    let data = Data {
        picture: Picture::new(words, &folded),
        details: folded.items.iter().map(|item| detail(words, item, &open)).collect(),
        steps: steps(words, &folded),
        cut_rule: words.cut_rule(),
        is_whole: folded.is_whole,
    };
    let json = serde_json::to_string(&data).expect("strings and numbers always serialise");
    // Joined into one module, the files see each other's names without their imports.
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let script: Vec<_> = lines.filter(|line| !line.starts_with("import ")).collect();
    let body = format!(
        "{}<script type=\"application/json\" id=\"data\">{}</script>\n\
         <script type=\"module\">\n{}\n</script>\n",
        include_str!("../../assets/page.html"),
        script_safe(&json),
        script.join("\n")
    );
    document(&data.picture.title, include_str!("../../assets/page.css"), &body, words.language)
}

pub fn sheet(title: &str, note: &str, pictures: &[Picture], language: Language) -> String {
    let mut body = format!("<h1>{}</h1>\n<p>{}</p>\n", escape(title), escape(note));
    body.extend(pictures.chunks(1).map(|picture| svg::draw(&[], picture, language)));
    document(title, include_str!("../../assets/sheet.css"), &body, language)
}

fn document(title: &str, style: &str, body: &str, language: Language) -> String {
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{style}</style>\n</head>\n<body>\n{body}</body>\n</html>\n",
        language.tag(),
        escape(title)
    )
}

fn detail(words: Words, item: &Item, open: &HashSet<usize>) -> Detail {
    let id = item.nodes.start;
    let node = &words.explanation.recording.nodes[id];
    let board = node.position.board().filter(|_| item.nodes.len() == 1);
    let leaves = node.visit.map(|visit| visit.leaves_read).or(node.leaves);
    Detail {
        title: words.full_name(id),
        board: board.map(|board| Drawing::new(&board).element("")),
        leaves: leaves.map(|leaves| words.leaves(leaves)).unwrap_or_default(),
        is_open: open.contains(&id),
    }
}

/// The steps at the cards that are on the page. A run of moves is one step.
fn steps(words: Words, folded: &Folded) -> Vec<PageStep> {
    let recording = &words.explanation.recording;
    let cards = folded.items.iter().enumerate();
    let card_of: HashMap<_, _> =
        cards.flat_map(|(card, item)| item.nodes.clone().map(move |node| (node, card))).collect();
    let mut steps = Vec::new();
    for step in &recording.steps {
        let Some(&card) = card_of.get(&step.node) else { continue };
        let (item, node) = (&folded.items[card], &recording.nodes[step.node]);
        let is_shown = match step.action {
            _ if item.nodes.len() > 1 => false,
            Action::Enter => node.leaf.is_none(),
            Action::Update { .. } | Action::Cut(_) => !item.children.is_empty(),
            Action::Read(_) | Action::Return => true,
        };
        if !is_shown {
            continue;
        }
        let Action::Update { child, .. } = step.action else {
            steps.push(page_step(words, step, card, &card_of));
            continue;
        };
        let run = &folded.items[card_of[&child]].nodes;
        let last = if words.explanation.options.right_to_left { run.start } else { run.end - 1 };
        if run.len() == 1 {
            steps.push(page_step(words, step, card, &card_of));
        } else if child == last {
            let (count, name) = (run.len(), &node.name);
            let say = say!(
                words.language,
                "{count} more moves of {name} are searched. None of them is its best.",
                "又搜索了 {name} 的 {count} 个走法，其中没有它的最佳走法。",
            );
            let update = page_step(words, step, card, &card_of);
            steps.push(PageStep { action: "run", card: card_of[&child], say, ..update });
        }
    }
    steps
}

fn page_step(words: Words, step: &Step, card: usize, card_of: &HashMap<usize, usize>) -> PageStep {
    let visit = words.explanation.recording.nodes[step.node].visit;
    let (alpha, beta) = (words.value(step.window.alpha), words.value(step.window.beta));
    let say = words.step(step);
    let plain =
        PageStep { action: "enter", card, alpha, beta, say, value: None, signs: None, cause: None };
    match (step.action, visit) {
        (Action::Read(_), _) => PageStep { action: "read", ..plain },
        (Action::Update { best, .. }, _) => {
            PageStep { action: "update", value: Some(words.value(best)), ..plain }
        }
        (Action::Cut(cutoff), _) => {
            let cause = cutoff.source.and_then(|source| card_of.get(&source.ancestor).copied());
            PageStep { action: "cut", cause, ..plain }
        }
        (Action::Return, Some(visit)) => {
            let value = Some(words.value(visit.value));
            PageStep { action: "return", value, signs: Some(signs(&visit)), ..plain }
        }
        _ => plain,
    }
}

/// Many courses call any value outside the window a bound, even when every leaf under it was read.
fn signs(visit: &Visit) -> String {
    let mut relations = vec![visit.relation()];
    if visit.relation() == Relation::Exact {
        relations.extend((visit.value <= visit.first_window.alpha).then_some(Relation::AtMost));
        relations.extend((visit.value >= visit.first_window.beta).then_some(Relation::AtLeast));
    }
    relations.into_iter().map(Relation::sign).collect()
}
