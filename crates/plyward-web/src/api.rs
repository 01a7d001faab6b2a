//! The routes, whatever carries them. `docs/web.md` describes them.

use std::time::Duration;

use plyward::any::{AnyGame, AnySolver};
use plyward::{Language, Message, ReadOptions, Surface};
use plyward_input::{Reader, fault_message};
use plyward_service::{Answer, Operation, Query, Refusal, Task};
use serde_json::{Map, Value, json};

/// No more games of a file are listed.
const MOST_GAMES: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Api {
    Setup,
    /// The games of a file, whose bytes are the letters of `position`.
    File,
    Work(Operation),
}

impl Api {
    pub fn named(name: &str) -> Option<Api> {
        Some(match name {
            "page" => Api::Setup,
            "file" => Api::File,
            "games" => Api::Work(Operation::Games),
            "positions" => Api::Work(Operation::Positions),
            "solve" => Api::Work(Operation::Solve),
            "analyze" => Api::Work(Operation::Analyze),
            "choose" => Api::Work(Operation::Choose),
            "move" => Api::Work(Operation::Move),
            "review" => Api::Work(Operation::Review),
            "why" => Api::Work(Operation::Why),
            "explain" => Api::Work(Operation::Explain),
            "quiz" => Api::Work(Operation::Quiz),
            _ => return None,
        })
    }

    pub fn operation(self) -> Operation {
        if let Api::Work(operation) = self { operation } else { Operation::Positions }
    }

    /// Whether its solver is worth keeping for the next position.
    pub fn keeps_table(self) -> bool {
        use Operation::{Analyze, Choose, Review, Solve, Why};
        matches!(self.operation(), Solve | Analyze | Choose | Review | Why)
    }

    pub fn streams(self, query: &Query) -> bool {
        query.stream && self.keeps_table() && self != Api::Work(Operation::Why)
    }

    /// The answer's body. `warm` is a kept solver, with the very game that has read its positions.
    pub fn answer(
        self,
        task: &Task,
        warm: Option<(&AnyGame, &mut AnySolver)>,
        memory: usize,
        report: &mut dyn FnMut(&Answer),
    ) -> Result<String, Refusal> {
        let watcher = self.streams(task.query()).then_some(report as _);
        Ok(match warm {
            _ if self == Api::File => games_in_file(task)?.to_string(),
            Some((game, solver)) => task.answer_for(&task.position(game)?, solver, watcher)?.body(),
            None => task.answer(&mut AnySolver::new().memory(memory), None)?.body(),
        })
    }
}

fn games_in_file(task: &Task) -> Result<Value, Refusal> {
    let letters = task.query().position.as_deref().unwrap_or_default().chars();
    let bytes: Vec<_> = letters
        .map(u8::try_from)
        .collect::<Result<_, _>>()
        .map_err(|_| plyward::message!("file-not-bytes"))?;
    let (game, options, mut games) = (task.game()?, task.read_options(), Vec::new());
    let mut rows = Reader::new(&game, &bytes[..], options);
    for row in rows.by_ref().take(MOST_GAMES) {
        let row = row.map_err(|fault| fault_message(&fault))?;
        games.push(match row.position(&game, options) {
            Ok(position) => {
                json!({"line": row.line, "position": position.transcript(), "columns": row.columns})
            }
            Err(fault) => json!({"line": row.line, "error": task.word(&fault.message())}),
        });
    }
    let mut notes: Vec<_> = rows.take_notes().iter().map(|note| task.word(&note.message)).collect();
    notes.extend(
        rows.next().map(|_| task.word(&plyward::message!("file-has-more", count = MOST_GAMES))),
    );
    Ok(json!({"games": games, "notes": notes}))
}

/// What the page needs in order to start, besides its games.
///
/// A message comes with `{$name}` in place of each argument, for the page to fill in. Since the
/// page cannot pick a plural, it gets the wording for a `$count` of one as well.
pub fn setup(language: Language, longest_time: Duration) -> Value {
    let words = crate::MESSAGES.ids().into_iter().filter_map(|id| {
        let wordings = [vec![], vec![("count", 1.into())]].map(|arguments| {
            Message::of(&crate::MESSAGES, id.clone(), arguments).word_for(language, Surface::Page)
        });
        Some((id.strip_prefix("page-")?.to_owned(), json!(wordings)))
    });
    json!({
        "words": words.collect::<Map<_, _>>(),
        "formats": ReadOptions::FORMATS,
        "time": longest_time.as_secs_f64(),
    })
}
