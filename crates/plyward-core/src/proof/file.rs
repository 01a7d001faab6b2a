//! A proof as JSON Lines: a header, and then one node a line.

use std::io::BufRead;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::graph::{Graph, Id, Node};
use super::{Claim, Proof, Strategy};
use crate::{Message, Number, Player, ReadError, message, refuse};

const FORMAT: &str = "plyward proof";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
    game: String,
    position: String,
    to_move: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    o_first: bool,
    strategies: Vec<Stated>,
    nodes: Id,
}

#[derive(Serialize, Deserialize)]
struct Stated {
    player: String,
    /// An integer, or else text: `win`, or the whole form of a number.
    claim: Value,
    node: Id,
}

fn player(name: &str) -> Option<Player> {
    [Player::First, Player::Second].into_iter().find(|player| player.name() == name)
}

impl Stated {
    fn of(&Strategy { player, ref claim, node }: &Strategy) -> Stated {
        let claim = match claim {
            Claim::Win => "win".into(),
            Claim::Value(value) => {
                value.to_integer().map_or_else(|| format!("{value:#}").into(), Value::from)
            }
        };
        Stated { player: player.name().into(), claim, node }
    }

    fn read(&self, nodes: Id) -> Option<Strategy> {
        let claim = match &self.claim {
            Value::String(text) if text == "win" => Claim::Win,
            Value::String(text) => Claim::Value(Number::read_whole(text).ok()?),
            number => Claim::Value(number.as_i64()?.to_string().parse().ok()?),
        };
        (self.node < nodes).then_some(Strategy {
            player: player(&self.player)?,
            claim,
            node: self.node,
        })
    }
}

impl Proof {
    /// The contents of a proof's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = Header {
            format: FORMAT.into(),
            version: VERSION,
            game: self.game.clone(),
            position: self.position.clone(),
            to_move: self.mover.name().into(),
            o_first: self.o_first,
            strategies: self.strategies.iter().map(Stated::of).collect(),
            nodes: self.graph.len() as Id,
        };
        let names: Vec<_> =
            self.graph.names.iter().map(|name| Value::from(&**name).to_string()).collect();
        let mut text = serde_json::to_string(&header).expect("every key is text") + "\n";
        for id in 0..header.nodes {
            let Node { links, otherwise } = self.graph.node(id);
            let links =
                links.iter().map(|(name, next)| format!("{},{next}", names[*name as usize]));
            let parts: Vec<_> = links.chain(otherwise.map(|next| next.to_string())).collect();
            text.extend(["[", &parts.join(","), "]\n"]);
        }
        text.into_bytes()
    }

    /// Reads what [`to_bytes`](Proof::to_bytes) wrote, in this release or an earlier one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Proof, ReadError> {
        Proof::read(bytes, usize::MAX)
    }

    /// Reads a file, unless its nodes need more than so many bytes.
    pub fn read(file: impl BufRead, memory: usize) -> Result<Proof, ReadError> {
        let mut lines =
            Lines { file, text: Vec::new(), number: 0, longest: memory / 16 + (1 << 20) };
        let first = lines.next()?.unwrap_or_default();
        let first = first.strip_prefix("\u{feff}".as_bytes()).unwrap_or(first);
        let header: Value = serde_json::from_slice(first).unwrap_or_default();
        if header["format"] != FORMAT {
            refuse!("not-a-proof");
        } else if let Some(version) = header["version"].as_u64().filter(|&it| it > VERSION) {
            refuse!("proof-too-new", version = version);
        }
        let (mut proof, nodes) = Proof::described_by(header).ok_or(message!("proof-header"))?;
        while let Some(line) = lines.next()? {
            let parts = serde_json::from_slice(line).ok();
            if parts.and_then(|parts| add_node(&mut proof.graph, parts, nodes)).is_none() {
                refuse!("proof-line", line = lines.number, nodes = nodes);
            } else if proof.graph.bytes() > memory / 2 + (4 << 20) {
                return Err(crate::Error::ProofTooLarge.message().into());
            }
        }
        if proof.graph.len() != nodes as usize {
            refuse!("proof-cut-short", found = proof.graph.len(), nodes = nodes);
        }
        Ok(proof)
    }

    fn described_by(header: Value) -> Option<(Proof, Id)> {
        let Header { version, game, position, to_move, o_first, strategies, nodes, .. } =
            serde_json::from_value(header).ok()?;
        let strategies: Vec<_> =
            strategies.iter().map(|it| it.read(nodes)).collect::<Option<_>>()?;
        let is_one_each = match &strategies[..] {
            [_] => true,
            [one, other] => one.player != other.player,
            _ => false,
        };
        let (mover, graph) = (player(&to_move)?, Graph::default());
        let proof = Proof { game, position, mover, o_first, strategies, graph };
        (version == VERSION && is_one_each).then_some((proof, nodes))
    }
}

fn add_node(graph: &mut Graph, parts: Vec<Value>, nodes: Id) -> Option<Id> {
    let id = |part: &Value| part.as_u64().filter(|&id| id < nodes.into()).map(|id| id as Id);
    let (pairs, rest) = parts.as_chunks();
    let link = |[name, next]: &[Value; 2]| Some((graph.name(name.as_str()?.into()), id(next)?));
    let links: Vec<_> = pairs.iter().map(link).collect::<Option<_>>()?;
    let otherwise = rest.first().map_or(Some(None), |part| id(part).map(Some))?;
    (graph.len() < nodes as usize).then(|| graph.add(Node { links: &links, otherwise }))
}

/// The lines that are not blank.
struct Lines<R> {
    file: R,
    text: Vec<u8>,
    number: u64,
    longest: usize,
}

impl<R: BufRead> Lines<R> {
    fn next(&mut self) -> Result<Option<&[u8]>, Message> {
        loop {
            self.text.clear();
            self.number += 1;
            let mut rest = std::io::Read::take(&mut self.file, self.longest as u64);
            match rest.read_until(b'\n', &mut self.text).map_err(|error| error.to_string())? {
                0 => return Ok(None),
                length if length == self.longest => {
                    return Err(message!("proof-long-line", line = self.number));
                }
                _ if self.text.trim_ascii().is_empty() => {}
                _ => return Ok(Some(&self.text)),
            }
        }
    }
}
