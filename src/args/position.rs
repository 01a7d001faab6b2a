//! Which game, which positions, and how to read them.

use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::PossibleValuesParser;
use plyward::any::{AnyGame, AnyPosition};
use plyward::{ReadError, ReadOptions};

/// Flags that settle input which can be read two ways.
#[derive(clap::Args)]
#[command(next_help_heading = "Reading positions")]
pub struct ReadArgs {
    /// The layout of the input, where it fits more than one
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(ReadOptions::FORMATS))]
    format: Option<String>,
    /// Columns and pits in the input count from 0
    #[arg(long)]
    zero_based: bool,
    /// Who started, in a grid game
    #[arg(long, value_name = "MARK", default_value = "x", ignore_case = true)]
    first: Mark,
    /// Who moves first in a tree
    #[arg(long, value_name = "PLAYER", default_value = "max", ignore_case = true)]
    root: Root,
    /// Numbers from other flags that a tree must be able to compare with its leaves.
    #[arg(skip)]
    pub numbers: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Mark {
    X,
    O,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Root {
    Max,
    Min,
}

impl ReadArgs {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format.clone_from(&self.format);
        options.numbers.clone_from(&self.numbers);
        options.zero_based = self.zero_based;
        options.o_first = self.first == Mark::O;
        options.min_root = self.root == Root::Min;
        options
    }

    /// The flags that a printed position needs in order to be read back, each after a space.
    pub fn flags(&self) -> String {
        let first = if self.first == Mark::O { " --first o" } else { "" };
        [first, if self.root == Root::Min { " --root min" } else { "" }].concat()
    }
}

/// `GAME [POSITION]`
#[derive(clap::Args)]
pub struct PositionArgs {
    /// The game, such as connect4 or mnk:4x4x3; `plyward games` lists them
    pub game: String,
    /// The position; the start if left out
    // An Othello board may begin with dashes.
    #[arg(allow_hyphen_values = true, value_parser = position_text)]
    pub position: Option<String>,
    #[command(flatten)]
    pub read: ReadArgs,
}

impl PositionArgs {
    pub fn game(&self) -> Result<AnyGame, ReadError> {
        AnyGame::from_name(&self.game)
    }

    pub fn position(&self) -> Result<AnyPosition, ReadError> {
        self.game()?.read(self.position.as_deref().unwrap_or("start"), &self.read.options())
    }
}

/// `GAME [POSITION]` or `GAME --file F`, and `--json`
#[derive(clap::Args)]
pub struct InputArgs {
    /// Read the positions from a file, or with - from standard input
    #[arg(long, value_name = "F", conflicts_with = "position")]
    pub file: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub one: PositionArgs,
}

/// Takes a board that begins with dashes, but not a mistyped flag.
pub fn position_text(text: &str) -> Result<String, String> {
    let in_no_board = |c: char| c.is_ascii_alphabetic() && !"xobw".contains(c.to_ascii_lowercase());
    let word = text.split([' ', ';', '=', '\n']).next().unwrap_or_default();
    if word.starts_with('-') && word.contains(in_no_board) {
        return Err("there is no such flag".into());
    }
    Ok(text.into())
}
