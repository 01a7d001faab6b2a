//! The built-in games by name.

use super::catalogue::GAMES;
use super::{AnyGame, GameInfo};
use crate::games::{Capture, ConnectFour, Graph, Kalah, Mnk, Othello, SizeError, Tree};
use crate::notation::refuse;
use crate::notation::text::quoted;
use crate::{Notation, ReadError, plain_text};

/// Other names that people use, without their hyphens and spaces.
const ALIASES: &[(&str, &str)] = &[
    ("ttt", "tictactoe"),
    ("noughtsandcrosses", "tictactoe"),
    ("connectfour", "connect4"),
    ("c4", "connect4"),
    ("fourinarow", "connect4"),
    ("reversi", "othello"),
    ("mancala", "kalah"),
    ("fiveinarow", "gomoku"),
    ("井字棋", "tictactoe"),
    ("五子棋", "gomoku"),
    ("四子棋", "connect4"),
    ("黑白棋", "othello"),
];

pub(super) fn find(text: &str) -> Result<AnyGame, ReadError> {
    let name = plain_text(text).trim().to_ascii_lowercase().replace('×', "x");
    let name = name.replace("kalah,", "kalah:6x4,");
    let (family, options) = name.split_once(':').unwrap_or((&name, ""));
    let info = family_named(family)?;
    let misfit = || {
        let GameInfo { pattern, options, .. } = info;
        ReadError::new(format!("{} does not fit {pattern}. {options}", quoted(text)))
    };
    let (sizes, rule) = match options.strip_suffix("no-empty-capture") {
        Some(sizes) if info.family() == "kalah" => {
            (sizes.trim_end_matches(','), Capture::OnlyWithSeeds)
        }
        _ => (options, Capture::Always),
    };
    let sizes = sizes.split_terminator('x').map(|size| size.parse::<usize>());
    let sizes = sizes.collect::<Result<Vec<_>, _>>().map_err(|_| misfit())?;
    let name = format!("{}{}{options}", info.family(), if options.is_empty() { "" } else { ":" });
    let game = match (info.family(), &sizes[..]) {
        ("tictactoe", []) => mnk(&name, 3, 3, 3),
        ("gomoku", []) => mnk(&name, 15, 15, 5),
        ("mnk", &[width, height, k]) => mnk(&name, width, height, k),
        ("connect4", []) => connect_four(&name, 7, 6),
        ("connect4", &[width, height]) => connect_four(&name, width, height),
        ("othello", []) => erase(&name, Othello::new(8)),
        ("othello", &[size]) => erase(&name, Othello::new(size)),
        ("othello", &[size, height]) if size == height => erase(&name, Othello::new(size)),
        ("kalah", []) => kalah(&name, 6, 4, rule),
        ("kalah", &[pits, seeds]) => kalah(&name, pits, seeds, rule),
        ("tree", []) => Ok(AnyGame::written_out(&name, info.example.to_owned(), Tree::read)),
        ("tree", _) => return leaves(&name, sizes),
        ("graph", []) => {
            Ok(AnyGame::written_out(&name, info.example.to_owned(), |text, _| Graph::read(text)))
        }
        _ => return Err(misfit()),
    };
    game.map_err(|error| ReadError::new(error.to_string()))
}

fn family_named(name: &str) -> Result<&'static GameInfo, ReadError> {
    let bare: String = name.chars().filter(|letter| !"-_ ".contains(*letter)).take(40).collect();
    if let Some(info) = GAMES.iter().find(|info| info.family() == bare) {
        return Ok(info);
    }
    let known = GAMES.iter().map(|info| (info.family(), info.name)).chain(ALIASES.iter().copied());
    let likeness = known.map(|(spelling, name)| (strsim::jaro_winkler(spelling, &bare), name));
    let hint = match likeness.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((0.8.., name)) => format!("; did you mean {name}?"),
        _ => ".".to_owned(),
    };
    let patterns: Vec<_> = GAMES.iter().map(|info| info.family()).collect();
    refuse!("there is no game called {}{hint} The games are {}", quoted(name), patterns.join(", "))
}

fn erase<G: Notation + Send + 'static>(
    name: &str,
    game: Result<G, SizeError>,
) -> Result<AnyGame, SizeError> {
    Ok(AnyGame::new(name, game?))
}

// Each game takes the smallest board type that holds it. Every type compiles the search again, so
// there are few.

fn mnk(name: &str, width: usize, height: usize, k: usize) -> Result<AnyGame, SizeError> {
    erase(name, Mnk::<1>::new(width, height, k))
        .or_else(|_| erase(name, Mnk::<4>::new(width, height, k)))
        .or_else(|_| erase(name, Mnk::<6>::new(width, height, k)))
}

fn connect_four(name: &str, width: usize, height: usize) -> Result<AnyGame, SizeError> {
    erase(name, ConnectFour::<1>::new(width, height))
        .or_else(|_| erase(name, ConnectFour::<2>::new(width, height)))
        .or_else(|_| erase(name, ConnectFour::<6>::new(width, height)))
}

fn kalah(name: &str, pits: usize, seeds: usize, rule: Capture) -> Result<AnyGame, SizeError> {
    erase(name, Kalah::<8>::new(pits, seeds, rule))
        .or_else(|_| erase(name, Kalah::<64>::new(pits, seeds, rule)))
}

fn leaves(name: &str, branching: Vec<usize>) -> Result<AnyGame, ReadError> {
    let example = format!("a list of {} numbers", Tree::leaf_count(&branching)?);
    Ok(AnyGame::written_out(name, example, move |text, options| {
        Tree::read_leaves(text, &branching, options)
    }))
}
