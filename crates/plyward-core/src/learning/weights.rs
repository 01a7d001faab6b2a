//! A learned estimate, and its file.

use std::fmt;

use serde_json::{Value, json};

use super::features::{Features, STAGES};
use super::listing::fingerprint;
use super::row::{HIDDEN, Row};
use crate::cpu::{Cpu, Fast};
use crate::{Error, Estimate, Game, ReadError, on_cpu, refuse};

const MAGIC: &[u8] = b"plyward weights\n";
const VERSION: u64 = 1;
/// What 1.0 is in the output weights.
pub(super) const OUTPUT_ONE: i32 = 1024;

/// What the network's output stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    /// The mover's prospects, within ±1.
    Prospects,
    /// What the mover will yet gain, in units of so many points.
    Points(i32),
}

/// What the weights are of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub game: String,
    pub fingerprint: u64,
    pub unit: Unit,
    pub games: u64,
}

/// An estimate that [`train`](crate::train) has learned: a small network over the game's
/// [`features`](Game::features).
///
/// Give it to [`Solver::weights`](crate::Solver::weights), or call [`estimate`](Weights::estimate)
/// from the game's own hook. Its arithmetic is in integers, so every processor gets the same result.
#[derive(Clone)]
pub struct Weights {
    pub(super) origin: Origin,
    /// One for each feature, and 64 of zeros, so that no word of bits reaches past the end.
    pub(super) rows: Vec<Row>,
    pub(super) bias: Row,
    pub(super) outputs: Box<[Row; STAGES]>,
    pub(super) output_bias: [i16; STAGES],
    fast: Option<Fast>,
}

impl Weights {
    pub(super) fn zeros(origin: Origin, features: usize) -> Weights {
        const ZEROS: Row = Row([0; HIDDEN]);
        Weights {
            origin,
            rows: vec![ZEROS; features + 64],
            bias: ZEROS,
            outputs: Box::new([ZEROS; STAGES]),
            output_bias: [0; STAGES],
            fast: Fast::detect(),
        }
    }

    pub(super) fn features(&self) -> usize {
        self.rows.len() - 64
    }

    /// The name that training was given for the game.
    pub fn game(&self) -> &str {
        &self.origin.game
    }

    /// How many games they were learned from.
    pub fn games(&self) -> u64 {
        self.origin.games
    }

    /// Refuses a game with other rules or features than the one that they were learned on.
    pub fn check<G: Game>(&self, game: &G) -> Result<(), Error> {
        match fingerprint(game) {
            Ok(own) if own == self.origin.fingerprint => Ok(()),
            _ => Err(Error::WrongWeights { game: self.origin.game.clone() }),
        }
    }

    /// The mover's score in an unfinished position. Where margins only tell how soon the game is
    /// won, or there are none, it stays inside ±1.
    #[inline(always)]
    pub fn estimate<G: Game>(&self, game: &G, position: &G::Position) -> Estimate {
        let output = on_cpu!(self.fast, |cpu| cpu.call(
            #[inline(always)]
            move || {
                let mut features = Features::summing(&self.rows, self.bias, game.to_move(position));
                game.features(position, &mut features);
                self.output(&features)
            }
        ));
        let scaled =
            |points: i32| i64::from(output) * 100 * i64::from(points) / i64::from(OUTPUT_ONE);
        let (hundredths, most) = match self.origin.unit {
            Unit::Prospects => (scaled(1), 99),
            Unit::Points(unit) => {
                (scaled(unit) + 100 * i64::from(game.banked(position)), Estimate::LIMIT.into())
            }
        };
        Estimate::from_hundredths(hundredths.clamp(-most, most) as i32)
    }

    /// Each stage has its own output weights.
    #[inline(always)]
    fn output(&self, features: &Features) -> i32 {
        let stage = features.stage % STAGES;
        features.sum.activate(&self.outputs[stage]) / 4096 + i32::from(self.output_bias[stage])
    }

    /// The contents of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Origin { game, fingerprint, unit, games } = &self.origin;
        let header = json!({
            "version": VERSION,
            "game": game,
            "fingerprint": format!("{fingerprint:016x}"),
            "points": if let Unit::Points(points) = unit { Some(points) } else { None },
            "features": self.features(),
            "games": games,
        });
        let rows = self.rows[..self.features()].iter().chain([&self.bias]).chain(&*self.outputs);
        let numbers = rows.flat_map(|row| row.0).chain(self.output_bias);
        let mut bytes = [MAGIC, format!("{header}\n").as_bytes()].concat();
        bytes.extend(numbers.flat_map(i16::to_le_bytes));
        bytes
    }

    /// Reads what [`to_bytes`](Weights::to_bytes) wrote, in this release or an earlier one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, ReadError> {
        let Some(bytes) = bytes.strip_prefix(MAGIC) else { refuse!("not-weights") };
        let end = bytes.iter().position(|&byte| byte == b'\n').map_or(bytes.len(), |end| end + 1);
        let (header, numbers) = bytes.split_at(end);
        let header: Value = serde_json::from_slice(header).unwrap_or_default();
        if let Some(version) = header["version"].as_u64().filter(|&version| version > VERSION) {
            refuse!("weights-too-new", version = version);
        }
        let Some(mut weights) = Weights::described_by(&header) else { refuse!("weights-damaged") };
        let features = weights.features();
        let (rows, output_bias) = numbers.as_chunks::<{ 2 * HIDDEN }>();
        if rows.len() != features + 1 + STAGES || output_bias.len() != 2 * STAGES {
            refuse!("weights-damaged");
        }
        let fill = |numbers: &mut [i16], bytes: &[u8]| {
            for (number, &pair) in numbers.iter_mut().zip(bytes.as_chunks().0) {
                *number = i16::from_le_bytes(pair);
            }
        };
        let own = weights.rows[..features]
            .iter_mut()
            .chain([&mut weights.bias])
            .chain(&mut *weights.outputs);
        own.zip(rows).for_each(|(row, bytes)| fill(&mut row.0, bytes));
        fill(&mut weights.output_bias, output_bias);
        Ok(weights)
    }

    fn described_by(header: &Value) -> Option<Weights> {
        let origin = Origin {
            game: header["game"].as_str()?.to_owned(),
            fingerprint: u64::from_str_radix(header["fingerprint"].as_str()?, 16).ok()?,
            unit: match header.get("points")? {
                Value::Null => Unit::Prospects,
                points => Unit::Points(
                    points.as_i64().filter(|it| (1..=MOST_POINTS.into()).contains(it))? as i32,
                ),
            },
            games: header["games"].as_u64().filter(|&games| games < 1 << 48)?,
        };
        let features =
            header["features"].as_u64().filter(|&count| count <= Features::LIMIT as u64)?;
        (header["version"] == VERSION).then(|| Weights::zeros(origin, features as usize))
    }
}

/// No estimate is larger.
pub(super) const MOST_POINTS: i32 = Estimate::LIMIT / 100;

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").field("game", &self.origin.game).finish_non_exhaustive()
    }
}
