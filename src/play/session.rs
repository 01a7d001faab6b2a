//! One game, turn by turn.

use std::ops::ControlFlow;

use plyward::any::{AnyPosition, AnySolver};
use plyward::{Message, Player, Winner};
use plyward_service::{Answer, Task};

use super::advice::Adviser;
use super::keyboard::Keyboard;
use crate::interrupt;
use crate::terminal::style::{BAD, Paint, STRONG};
use crate::terminal::{Output, language, printable, word};
use crate::view::{draw, text};

pub struct Session {
    position: AnyPosition,
    /// The positions from which the user moved.
    earlier: Vec<AnyPosition>,
    user: Player,
    /// Chooses the replies.
    engine: Task,
    adviser: Adviser,
    paint: Paint,
}

impl Session {
    pub fn new(adviser: Adviser, engine: Task, position: AnyPosition, user: Player) -> Session {
        Session {
            position,
            earlier: Vec::new(),
            user,
            engine,
            adviser,
            paint: Output::new().paint(),
        }
    }

    pub fn position(&self) -> &AnyPosition {
        &self.position
    }

    /// Plays until the game is over or the user leaves.
    pub fn play(&mut self, keyboard: &mut Keyboard) -> anyhow::Result<()> {
        let asked = self.engine.query();
        let (level, seed) = (asked.level.unwrap_or_default(), asked.seed.unwrap_or_default());
        tell(&match self.engine.proof() {
            Some(_) => message!("you-play-proof", player = self.name(self.user)),
            None => message!("you-play", player = self.name(self.user), level = level, seed = seed),
        })?;
        self.engine.numbering().iter().try_for_each(tell)?;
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

    fn name(&self, player: Player) -> String {
        word(&self.position.description().side(player).name)
    }

    fn reply(&mut self) -> anyhow::Result<()> {
        let answer = self.engine.answer_for(&self.position, &mut AnySolver::new(), None)?;
        let Answer::Move(chosen) = answer else { unreachable!("the engine moves") };
        let Some(chosen) = chosen.name.filter(|_| !interrupt::happened()) else { return Ok(()) };
        self.position = self.position.play(&chosen)?;
        let (player, name) = (self.name(self.user.other()), printable(&chosen));
        say(message!("plays", player = player, name = self.paint.with(STRONG, name))
            .word(language()))
    }

    /// Asks until the position changes or the user leaves.
    fn take_turn(&mut self, keyboard: &mut Keyboard) -> anyhow::Result<ControlFlow<()>> {
        say(format!("\n{}", draw(&self.position, self.paint)))?;
        let moves = self.position.moves();
        if moves == ["pass"] {
            tell(&message!("must-pass"))?;
        }
        let prompt = word(&message!("prompt", player = self.name(self.user))) + "> ";
        while !interrupt::happened()
            && let Some(line) = keyboard.ask(&prompt)?
        {
            let line = line.trim();
            // A move may have a command's name.
            let is_move = moves.iter().any(|name| name == line);
            match if is_move { "move".into() } else { line.to_lowercase() }.as_str() {
                "" => {}
                "quit" | "exit" | "q" => break,
                "help" | "?" => say(message!("play-help").word(language()))?,
                "moves" => Output::print(text::labelled(
                    &word(&message!("legal-moves")),
                    &moves.join(" "),
                ))?,
                "hint" => say(self.adviser.hint(&self.position)?)?,
                "why" => say(self.adviser.why(&self.position)?)?,
                "undo" => match self.earlier.pop() {
                    Some(position) => {
                        self.position = position;
                        return Ok(ControlFlow::Continue(()));
                    }
                    None => tell(&message!("nothing-to-undo"))?,
                },
                _ => match self.position.play(line) {
                    Ok(next) => {
                        self.earlier.push(std::mem::replace(&mut self.position, next));
                        return Ok(ControlFlow::Continue(()));
                    }
                    Err(fault) => {
                        say(self.paint.with(BAD, word(&fault.message())))?;
                        tell(&message!("try-again"))?;
                    }
                },
            }
        }
        Ok(ControlFlow::Break(()))
    }

    fn announce(&mut self, winner: Winner) -> anyhow::Result<()> {
        let verdict = self.adviser.result(&self.position)?;
        let ending = match winner {
            Winner::Draw => verdict.into(),
            winner if winner == self.user.into() => message!("you-win", verdict = verdict),
            _ => message!("you-lose", verdict = verdict),
        };
        say(format!("\n{}\n{}", draw(&self.position, self.paint), ending.word(language())))
    }
}

fn tell(message: &Message) -> anyhow::Result<()> {
    say(word(message))
}

fn say(text: impl std::fmt::Display) -> anyhow::Result<()> {
    Output::print(format_args!("{text}\n"))
}
