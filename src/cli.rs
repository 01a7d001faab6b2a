//! The subcommands, and the way from the arguments to one of them.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use plyward::Language;

use crate::app::App;
use crate::{examples, terminal};

const EXAMPLES: &str = "\
Examples:
  plyward solve {game} {position}
  plyward analyze {game} --time 1s
  plyward play {game} --level 4
  plyward explain {written}

`plyward COMMAND --help` has the flags and examples of each command.";

/// Tells who wins a two-player game position under best play, by how much, and why.
#[derive(Parser)]
#[command(name = "plyward", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of the output: en or zh [default: from the locale]
    #[arg(long, global = true, value_name = "LANG", value_parser = language, display_order = 900)]
    lang: Option<Language>,
}

// Building every command's flags would slow each start. See `complete`.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Solve(crate::solve::Args),
    Analyze(crate::analyze::Args),
    Choose(crate::choose::Args),
    Review(crate::review::Args),
    Why(crate::why::Args),
    Prove(crate::prove::Args),
    Verify(crate::verify::Args),
    Book(crate::book::Args),
    Explain(crate::explain::Args),
    Quiz(crate::quiz::Args),
    Play(crate::play::Args),
    Engine(crate::engine::Args),
    Match(crate::duel::Args),
    Train(crate::train::Args),
    Serve(crate::serve::Args),
    Csp(crate::csp::Args),
    Grade(crate::grade::Args),
    Perft(crate::perft::Args),
    Random(crate::random::Args),
    Games(crate::games::Args),
    Completions(crate::completions::Args),
}

pub fn run(app: &App, arguments: &[OsString]) -> anyhow::Result<()> {
    let parser = || Cli::command().bin_name(&app.program);
    // Help comes as an error. Only then is it worth making the games for its examples.
    let matches = parser().try_get_matches_from(arguments).or_else(|error| match error.kind() {
        ErrorKind::DisplayVersion => Err(error),
        _ => examples::fill(complete(parser()), app).try_get_matches_from(arguments),
    })?;
    let cli = Cli::from_arg_matches(&matches)?;
    terminal::speak(cli.lang);
    match cli.command {
        Command::Solve(args) => crate::solve::run(app, &args),
        Command::Analyze(args) => crate::analyze::run(app, &args),
        Command::Choose(args) => crate::choose::run(app, &args),
        Command::Engine(args) => crate::engine::run(app, &args),
        Command::Match(args) => crate::duel::run(app, &args),
        Command::Train(args) => crate::train::run(app, &args),
        Command::Review(args) => crate::review::run(app, &args),
        Command::Why(args) => crate::why::run(app, &args),
        Command::Prove(args) => crate::prove::run(app, &args),
        Command::Verify(args) => crate::verify::run(app, &args),
        Command::Book(args) => crate::book::run(app, &args),
        Command::Explain(args) => crate::explain::run(app, &args),
        Command::Quiz(args) => crate::quiz::run(app, args),
        Command::Play(args) => crate::play::run(app, &args),
        Command::Serve(args) => crate::serve::run(app, &args),
        Command::Csp(args) => crate::csp::run(&args),
        Command::Grade(args) => crate::grade::run(app, &args),
        Command::Perft(args) => crate::perft::run(app, &args),
        Command::Random(args) => crate::random::run(app, &args),
        Command::Games(args) => crate::games::run(app, &args),
        Command::Completions(args) => crate::completions::run(app, &args, complete(parser())),
    }
}

/// Builds all the commands, for help. The list under `help` is made first, so it needs their
/// descriptions beforehand.
fn complete(parser: clap::Command) -> clap::Command {
    let mut parser = parser.mut_subcommands(|command| {
        let mut built = command.clone();
        built.build();
        command.about(built.get_about().cloned().unwrap_or_default())
    });
    parser.build();
    parser
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("choose en or zh")
}
