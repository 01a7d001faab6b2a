//! NBoard's protocol, version 2, as Chris Welty's page for Ntest describes it.

use std::time::Duration;

use anyhow::Context;
use plyward::any::AnyPosition;
use plyward::{CancelToken, Number};

use super::clock;
use super::inbox::{Inbox, say};
use super::mind::{Limits, Mind, cause};
use crate::protocol::{PASS, split};

/// Up to this depth every line is searched. A deeper search is selective, and ends as it gets there.
const PLAIN_UP_TO: u32 = 6;

struct Nboard {
    mind: Mind,
    inbox: Inbox,
    position: Option<AnyPosition>,
    depth: Option<u32>,
    /// What each player has left, if the game has a clock.
    clocks: Option<[Duration; 2]>,
}

pub fn speak(mind: Mind, inbox: Inbox) -> anyhow::Result<()> {
    let mut nboard =
        Nboard { position: mind.read("start").ok(), mind, inbox, depth: None, clocks: None };
    while let Some(command) = nboard.inbox.next() {
        if let Err(error) = nboard.obey(&command.line, &command.stop) {
            say(format!("status error: {}", cause(&error)))?;
        }
    }
    Ok(())
}

/// GGF's `d.h:m:s`, in which the first parts may be left out.
fn duration(text: &str) -> Option<Duration> {
    let (days, rest) = text.split_once('.').filter(|it| it.1.contains(':')).unwrap_or(("0", text));
    let seconds =
        rest.split(':').try_fold(0.0, |all, part| Some(60.0 * all + part.parse::<f64>().ok()?));
    Duration::try_from_secs_f64(86_400.0 * days.parse::<f64>().ok()? + seconds?).ok()
}

/// The time in `move/evaluation/time`.
fn spent(played: &str) -> Duration {
    played.split('/').nth(2).and_then(duration).unwrap_or_default()
}

/// The record's time for each player, less what their moves took.
fn clocks(record: &str) -> Option<[Duration; 2]> {
    let values = |name| record.split(']').filter_map(move |it| it.trim().strip_prefix(name));
    let whole =
        duration(values("TI[").next()?.split('/').next()?).filter(|whole| !whole.is_zero())?;
    Some(["B[", "W["].map(|name| values(name).map(spent).fold(whole, Duration::saturating_sub)))
}

fn evaluation(score: Option<&Number>) -> String {
    format!("{:.2}", score.map_or(0.0, Number::to_f64))
}

impl Nboard {
    /// A command that it does not know is ignored, as the protocol asks.
    fn obey(&mut self, line: &str, stop: &CancelToken) -> anyhow::Result<()> {
        let (word, rest) = split(line);
        match (word, split(rest)) {
            ("nboard", _) => say("set myname plyward")?,
            ("set", ("depth", depth)) => self.depth = depth.parse().ok(),
            ("set", ("game", record)) => {
                (self.position, self.clocks) = (None, clocks(record));
                self.position = Some(self.mind.read(record)?);
            }
            ("move", _) => {
                let position = self.position.take().context(message!("no-position-set"))?;
                if let Some(left) =
                    self.clocks.as_mut().map(|both| &mut both[position.to_move() as usize])
                {
                    *left = left.saturating_sub(spent(rest));
                }
                self.position = Some(position.play(&self.mind.dialect.read(rest)?)?);
            }
            ("go", _) => self.go(stop)?,
            ("hint", (count, _)) => self.hint(count.parse().unwrap_or(1), stop)?,
            ("ping", _) => say(format!("pong {rest}"))?,
            ("learn", _) => say("learned")?,
            _ => {}
        }
        Ok(())
    }

    fn limits(&self) -> Limits {
        Limits { depth: self.depth.filter(|&depth| depth <= PLAIN_UP_TO), ..Limits::default() }
    }

    fn go(&mut self, stop: &CancelToken) -> anyhow::Result<()> {
        let position = self.position.clone().context(message!("no-position-set"))?;
        let time =
            self.clocks.map(|both| clock::share(both[position.to_move() as usize], Duration::ZERO));
        let (request, depth) =
            (self.mind.request(Limits { time, ..self.limits() }, stop), self.depth);
        let report = self.mind.think(&position, &request, &mut self.inbox, stop, |report, _| {
            depth.is_none() || report.depth < depth
        })?;
        let best = self.mind.dialect.write(report.best.as_deref().unwrap_or(PASS));
        say(format!("nodestats {} {:.3}", report.nodes, report.seconds))?;
        say(format!("=== {best}/{}/{:.3}", evaluation(report.score.as_ref()), report.seconds))
    }

    fn hint(&mut self, count: usize, stop: &CancelToken) -> anyhow::Result<()> {
        let position = self.position.clone().context(message!("no-position-set"))?;
        let request = self.mind.request(self.limits(), stop);
        let report = self.mind.solver.analyze(&position, &request)?;
        for found in report.moves.iter().flatten().take(count) {
            let line: Vec<_> =
                found.line.iter().map(|name| self.mind.dialect.write(name)).collect();
            let depth =
                if found.exact { "100%".into() } else { report.depth.unwrap_or(0).to_string() };
            say(format!(
                "search {} {} 0 {depth}",
                line.join("-"),
                evaluation(found.score.as_ref())
            ))?;
        }
        say("status")
    }
}

#[cfg(test)]
mod tests {
    use super::duration;

    #[test]
    fn a_point_follows_the_days_or_the_whole_seconds() {
        let seconds =
            ["1.02:00:00", "15:00", "1:00.5", "1.5"].map(|it| duration(it).unwrap().as_secs_f64());
        assert_eq!(seconds, [93_600.0, 900.0, 60.5, 1.5]);
    }
}
