//! The referee's side of each protocol.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use anyhow::Context;
use plyward::any::AnyPosition;
use plyward::{Board, CancelToken, Message, Player, quoted};

use super::entry::Entry;
use super::pipe::Pipe;
use crate::protocol::{Dialect, PASS, Protocol, split};

/// NBoard's protocol has no time for a move, but a depth and a clock for the game.
const NBOARD_DEPTH: u32 = 60;
const NBOARD_MOVES: u32 = 16;

/// Some engines drop a command that comes right after their move.
const GOMOCUP_REST: Duration = Duration::from_millis(10);

pub struct Outsider<'a> {
    entry: &'a Entry,
    dialect: Dialect,
    pipe: Pipe<'a>,
    patience: Duration,
    is_greeted: bool,
    /// How many of this game's moves the engine knows, once it knows of the game.
    known: Option<usize>,
    answered: Instant,
}

/// Each move of the game so far, with its player.
fn moves(position: &AnyPosition) -> Vec<(Player, String)> {
    position.positions().iter().map(AnyPosition::to_move).zip(position.history()).collect()
}

fn colour(player: Player) -> char {
    if player == Player::First { 'B' } else { 'W' }
}

impl<'a> Outsider<'a> {
    pub fn start(
        entry: &'a Entry,
        dialect: Dialect,
        command: &[OsString],
        patience: Duration,
        stop: &'a CancelToken,
    ) -> anyhow::Result<Self> {
        let pipe = Pipe::open(command, stop)
            .with_context(|| message!("engine-not-started", name = command[0].to_string_lossy()))?;
        Ok(Outsider {
            entry,
            dialect,
            pipe,
            patience,
            is_greeted: false,
            known: None,
            answered: Instant::now(),
        })
    }

    pub fn forget_game(&mut self) {
        self.known = None;
    }

    /// The name of the engine's move, or why it has forfeited.
    pub fn reply(&mut self, position: &AnyPosition) -> Result<String, Message> {
        let text = match self.dialect.protocol {
            Protocol::Ugi => self.by_ugi(position),
            Protocol::Gomocup => self.by_gomocup(position),
            Protocol::Nboard => self.by_nboard(position),
            Protocol::Gtp => self.by_gtp(position),
        }?;
        (self.is_greeted, self.known) = (true, Some(position.history().len() + 1));
        self.answered = Instant::now();
        let name = self.dialect.read(&text).and_then(|name| position.play(&name).map(|_| name));
        name.map_err(|fault| {
            message!("engine-illegal", text = quoted(&text), cause = fault.message())
        })
    }

    fn time_to_move(&self) -> Duration {
        self.entry.time.unwrap_or_default().saturating_add(self.patience)
    }

    fn ask(&self, command: &str, answer: &str) -> Result<(), Message> {
        self.pipe.send(command);
        self.pipe.expect(self.patience, |line| line.eq_ignore_ascii_case(answer).then_some(()))
    }

    fn by_ugi(&self, position: &AnyPosition) -> Result<String, Message> {
        if !self.is_greeted {
            self.ask("ugi", "ugiok")?;
            self.pipe.send("setoption name threads value 1");
        }
        if self.known.is_none() {
            self.pipe.send("uginewgame");
            self.ask("isready", "readyok")?;
        }
        let Entry { time, nodes, depth, .. } = self.entry;
        let limits = [
            time.map(|time| format!(" movetime {}", time.as_millis().max(1))),
            nodes.map(|nodes| format!(" nodes {nodes}")),
            depth.map(|depth| format!(" depth {depth}")),
        ];
        self.pipe.send(match position.history().join(" ").as_str() {
            "" => "position startpos".into(),
            played => format!("position startpos moves {played}"),
        });
        self.pipe.send(format!("go{}", limits.into_iter().flatten().collect::<String>()));
        let best =
            |line: &str| (split(line).0 == "bestmove").then(|| split(split(line).1).0.to_owned());
        self.pipe.expect(self.time_to_move(), best)
    }

    fn by_gomocup(&self, position: &AnyPosition) -> Result<String, Message> {
        let (played, Entry { time, nodes, depth, .. }) = (moves(position), self.entry);
        std::thread::sleep(GOMOCUP_REST.saturating_sub(self.answered.elapsed()));
        if self.known.is_none() {
            match self.dialect.size().expect("the protocol fits the game") {
                (width, height) if width == height => self.ask(&format!("START {width}"), "OK")?,
                (width, height) => self.ask(&format!("RECTSTART {width},{height}"), "OK")?,
            }
            self.pipe.send("INFO rule 0\nINFO timeout_match 0\nINFO thread_num 1");
            self.pipe
                .send(format!("INFO timeout_turn {}", time.unwrap_or(self.patience).as_millis()));
            nodes.inspect(|nodes| self.pipe.send(format!("INFO max_node {nodes}")));
            depth.inspect(|depth| self.pipe.send(format!("INFO max_depth {depth}")));
        }
        match &played[self.known.unwrap_or(0)..] {
            [] => self.pipe.send("BEGIN"),
            [(_, last)] => self.pipe.send(format!("TURN {}", self.dialect.write(last))),
            _ => {
                self.pipe.send("BOARD");
                for (player, name) in &played {
                    let owner = if *player == position.to_move() { 1 } else { 2 };
                    self.pipe.send(format!("{},{owner}", self.dialect.write(name)));
                }
                self.pipe.send("DONE");
            }
        }
        let is_remark = |word: &str| {
            ["", "MESSAGE", "DEBUG", "OK"].contains(&word.to_ascii_uppercase().as_str())
        };
        self.pipe.expect(self.time_to_move(), |line| {
            (!is_remark(split(line).0)).then(|| line.to_owned())
        })
    }

    fn by_nboard(&self, position: &AnyPosition) -> Result<String, Message> {
        if !self.is_greeted {
            self.pipe
                .send(format!("nboard 2\nset depth {}", self.entry.depth.unwrap_or(NBOARD_DEPTH)));
        }
        let (Some(name), Some(Board::Grid(start))) =
            (self.dialect.ggf_name(), position.origin().board())
        else {
            unreachable!("the protocol fits the game")
        };
        let mark = |cell: &Option<Player>| cell.map_or('-', |owner| ['*', 'O'][owner as usize]);
        let (side, cells) = (start.width, start.cells.iter().map(mark).collect::<String>());
        let played = moves(position)
            .into_iter()
            .map(|(player, name)| format!("{}[{}]", colour(player), self.dialect.write(&name)));
        // In a GGF clock a point follows the days, so there are no fractions of a second.
        let clock = self.entry.time.map_or(Duration::MAX, |time| time.saturating_mul(NBOARD_MOVES));
        let seconds = clock.as_secs().clamp(1, 86_400);
        let clock = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        self.pipe.send(format!(
            "set game (;GM[{name}]PC[plyward]PB[b]PW[w]RE[?]TI[{clock}]TY[{side}]BO[{side} {cells} *]{};)",
            played.collect::<String>()
        ));
        self.ask("ping 1", "pong 1")?;
        self.pipe.send("go");
        self.pipe.expect(self.time_to_move(), |line| {
            (split(line).0 == "===").then(|| split(split(line).1).0.to_owned())
        })
    }

    /// The answer's first line, and whether it is a success.
    fn gtp(&self, command: String, time: Duration) -> Result<Result<String, Message>, Message> {
        self.pipe.send(&command);
        self.pipe.expect(time, |line| match line.split_at_checked(1)? {
            ("=", answer) => Some(Ok(answer.trim().to_owned())),
            ("?", cause) => Some(Err(message!(
                "engine-refused",
                command = quoted(&command),
                cause = quoted(cause.trim())
            ))),
            _ => None,
        })
    }

    fn by_gtp(&self, position: &AnyPosition) -> Result<String, Message> {
        let tell = |command: String| self.gtp(command, self.patience);
        if self.known.is_none() {
            match self.dialect.size() {
                Some((width, height)) if width == height => {
                    _ = tell(format!("boardsize {width}"))??
                }
                Some((width, height)) => _ = tell(format!("boardsize {width} {height}"))??,
                None => {}
            }
            tell("clear_board".into())??;
            // The protocol counts whole seconds, and an engine need not know the command.
            let clock =
                self.entry.time.map(|time| (1.0 / time.as_secs_f64().clamp(0.001, 1.0)).ceil());
            if let Some((time, moves)) = self.entry.time.zip(clock) {
                let _ = tell(format!("time_settings 0 {} {moves}", time.as_secs().max(1)))?;
            }
        }
        for (player, name) in &moves(position)[self.known.unwrap_or(0)..] {
            // Some engines make a forced pass by themselves, and refuse to be told of it.
            let answer = tell(format!("play {} {}", colour(*player), self.dialect.write(name)))?;
            answer.map(drop).or_else(|refusal| if name == PASS { Ok(()) } else { Err(refusal) })?;
        }
        self.gtp(format!("genmove {}", colour(position.to_move())), self.time_to_move())?
    }
}
