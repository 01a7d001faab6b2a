//! One game, turn by turn.

use std::ops::ControlFlow;

use plyward::any::{AnyPosition, AnySolver};
use plyward::{Level, Player, Request, Winner};
use plyward_explain::{Explanation, Format, Language, Options};

use super::keyboard::Keyboard;
use crate::interrupt;
use crate::job::Goal;
use crate::terminal::style::{BAD, Paint, STRONG};
use crate::terminal::{Output, printable};
use crate::view::{View, draw, player_name, words};

/// Advice has a budget of nodes, not of time, so that one seed gives one session.
const ADVICE_NODES: u64 = 2_000_000;
/// A move and the reply: as much of a search as fits on a screen.
const WHY_DEPTH: u32 = 2;

const HELP: &str = "\
Type a move, or:
  hint   the best move, and who wins
  why    how the search weighs the moves here, and what it can skip
  undo   take back your last move
  moves  list the legal moves
  quit   end the game and print its record
";

pub struct Session {
    position: AnyPosition,
    /// The positions from which the user moved.
    earlier: Vec<AnyPosition>,
    user: Player,
    level: Level,
    seed: u64,
    adviser: AnySolver,
    paint: Paint,
}

impl Session {
    pub fn new(position: AnyPosition, user: Player, level: Level, seed: u64) -> Session {
        let (adviser, paint) = (AnySolver::new().memory(64 << 20), Output::new().paint());
        Session { position, earlier: Vec::new(), user, level, seed, adviser, paint }
    }

    /// Plays until the game is over or the user leaves.
    pub fn play(&mut self, keyboard: &mut Keyboard) -> anyhow::Result<()> {
        let Session { level, seed, .. } = *self;
        let name = player_name(&self.position, self.user);
        say(format!("You play {name} against level {level} (seed {seed}). Type help for help."))?;
        while !interrupt::token().is_cancelled() {
            if let Some(outcome) = self.position.outcome() {
                return self.announce(outcome.winner());
            }
            if self.position.to_move() != self.user {
                self.reply()?;
            } else if self.take_turn(keyboard)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Prints the command that solves the position reached, with the moves that led to it.
    pub fn print_record(&self, game: &str, flags: &str) -> anyhow::Result<()> {
        let (game, record) = (words::quoted(game), words::quoted(&self.position.transcript()));
        say(format!("\nThe game, as solve reads it:\n  plyward solve {game} {record}{flags}"))
    }

    fn reply(&mut self) -> anyhow::Result<()> {
        let chosen = self.position.choose(self.level, self.seed, interrupt::token())?;
        let Some(chosen) = chosen.filter(|_| !interrupt::happened()) else { return Ok(()) };
        self.position = self.position.play(&chosen)?;
        let name = player_name(&self.position, self.user.other());
        say(format!("{name} plays {}.", self.paint.with(STRONG, printable(&chosen))))
    }

    /// Asks until the position changes or the user leaves.
    fn take_turn(&mut self, keyboard: &mut Keyboard) -> anyhow::Result<ControlFlow<()>> {
        say(format!("\n{}", draw(&self.position, self.paint)))?;
        let moves = self.position.moves();
        if moves == ["pass"] {
            say("You have no move; type pass.")?;
        }
        let prompt = format!("{} to move> ", player_name(&self.position, self.user));
        while !interrupt::happened()
            && let Some(line) = keyboard.ask(&prompt)?
        {
            let line = line.trim();
            // A state of a graph may have a command's name.
            let is_move = moves.iter().any(|name| name == line);
            match if is_move { "move".into() } else { line.to_lowercase() }.as_str() {
                "" => {}
                "quit" | "exit" | "q" => break,
                "help" | "?" => Output::print(HELP)?,
                "moves" => {
                    Output::print(words::labelled("Legal moves", &printable(&moves.join(" "))))?
                }
                "hint" => self.hint()?,
                "why" => self.why()?,
                "undo" => match self.earlier.pop() {
                    Some(position) => {
                        self.position = position;
                        return Ok(ControlFlow::Continue(()));
                    }
                    None => say("You have made no move to take back.")?,
                },
                _ => match self.position.play(line) {
                    Ok(next) => {
                        self.earlier.push(std::mem::replace(&mut self.position, next));
                        return Ok(ControlFlow::Continue(()));
                    }
                    Err(fault) => {
                        let fault = self.paint.with(BAD, printable(&fault.to_string()));
                        say(format!("{fault}\nTry again, or type moves or help."))?;
                    }
                },
            }
        }
        Ok(ControlFlow::Break(()))
    }

    fn advice(&mut self) -> Result<plyward::any::Report, plyward::Error> {
        let request = Request::new().nodes(ADVICE_NODES).cancel(interrupt::token());
        self.adviser.analyze(&self.position, &request)
    }

    fn hint(&mut self) -> anyhow::Result<()> {
        let report = self.advice()?;
        let best = self.paint.with(STRONG, printable(report.best.as_deref().unwrap_or_default()));
        let outlook = match &report.score {
            Some(guess) if report.winner.is_none() => {
                format!("Not proven; the estimate is {} for you.", words::signed(guess, false))
            }
            _ => View::new(&self.position, &report, Goal::Analyze, self.paint).verdict(),
        };
        say(format!("Try {best}. {outlook}"))
    }

    fn why(&mut self) -> anyhow::Result<()> {
        let options = Options::new().depth(WHY_DEPTH).fit(true).cancel(interrupt::token());
        let format = if self.paint.0 { Format::Ansi } else { Format::Text };
        match Explanation::record(&self.position, &options) {
            Ok(explanation) => say(explanation.render(format, Language::English))?,
            Err(fault) => say(printable(&fault.to_string()))?,
        }
        let report = self.advice()?;
        let moves = View::new(&self.position, &report, Goal::Analyze, self.paint).moves(7);
        say(format!(
            "That looks only a move and a reply ahead. A deeper search ranks these first:\n\n{}",
            moves.unwrap_or_default()
        ))
    }

    fn announce(&mut self, winner: Winner) -> anyhow::Result<()> {
        let report = self.adviser.solve(&self.position, &Request::new())?;
        let verdict = View::new(&self.position, &report, Goal::Solve, self.paint).verdict();
        let yours = match winner {
            Winner::Draw => "",
            winner if winner == self.user.into() => " You win!",
            _ => " You lose.",
        };
        say(format!("\n{}\n{verdict}{yours}", draw(&self.position, self.paint)))
    }
}

fn say(text: impl std::fmt::Display) -> anyhow::Result<()> {
    Output::print(format_args!("{text}\n"))
}
