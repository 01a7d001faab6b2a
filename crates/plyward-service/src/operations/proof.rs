//! What `prove` and `verify` tell of a proof.

use plyward::any::AnyPosition;
use plyward::{Message, Player, Proof, Winner};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::figures;

/// What a proof claims, with the fields of the JSON.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Claimed {
    game: String,
    position: String,
    bounds: [Option<Box<RawValue>>; 2],
    winner: Option<&'static str>,
    /// The nodes of its strategies.
    size: usize,
    /// The same for people: `Red wins, and the value for Red is +18`.
    #[serde(skip)]
    pub words: Message,
}

impl Claimed {
    /// The claim of a proof about `position`.
    pub fn new(proof: &Proof, position: &AnyPosition) -> Claimed {
        let (bounds, description) = (proof.bounds(), position.description());
        let name = |player| description.side(player).name.clone();
        let range = figures::range(&bounds).unwrap_or_else(|| Message::text(""));
        let value = message!("claim-value", player = name(Player::First), range = range);
        let words = match proof.winner() {
            _ if position.written().is_some() => value,
            Some(Winner::Draw) => message!("claim-draw"),
            Some(Winner::First) => {
                message!("claim-wins", player = name(Player::First), value = value)
            }
            Some(Winner::Second) => {
                message!("claim-wins", player = name(Player::Second), value = value)
            }
            None => value,
        };
        Claimed {
            game: proof.game().to_owned(),
            position: proof.position().to_owned(),
            bounds: bounds.map(|end| RawValue::from_string(end?.to_string()).ok()),
            winner: proof.winner().map(Winner::name),
            size: proof.nodes(),
            words,
        }
    }
}
