//! A game's features as numbers, for training and for telling games apart.

use super::features::Features;
use crate::search::apart::Apart;
use crate::{Error, Game, legal_moves};

/// Replaces `listed` with a position's features, and gives its stage.
#[inline(never)]
pub(super) fn list<G: Game>(
    game: &G,
    position: &G::Position,
    listed: &mut Vec<usize>,
) -> Result<usize, Error> {
    listed.clear();
    let mut features = Features::listing(listed, game.to_move(position));
    game.features(position, &mut features);
    let stage = features.stage;
    match listed.iter().find(|&&feature| feature >= Features::LIMIT) {
        Some(&feature) => Err(Error::FeatureOutOfRange { feature }),
        None => Ok(stage),
    }
}

/// A number that other rules or other features would change, but no other order of the moves. It is
/// stored with weights, so it rests on nothing but the game and the arithmetic here.
pub(super) fn fingerprint<G: Game>(game: &G) -> Result<u64, Error> {
    let mix = |all: u64, more: u64| {
        ((all ^ all >> 29) ^ more).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    let (mut all, mut listed, mut has_features) = (0, Vec::new(), false);
    for _ in 0..3 {
        let mut position = game.start();
        for _ in 0..40 {
            let (moves, mut next) = (legal_moves(game, &position), None);
            for chosen in &moves {
                let child = Apart::new(game, None).play(&position, chosen);
                if game.outcome(&child).is_none() {
                    let stage = list(game, &child, &mut listed)? as u64;
                    has_features |= !listed.is_empty();
                    let each = listed.iter().map(|&feature| mix(mix(all, feature as u64), stage));
                    let mark = each.fold(0, u64::wrapping_add);
                    next = next.filter(|&(least, _)| least <= mark).or(Some((mark, child)));
                }
            }
            let Some((mark, child)) = next else { break };
            (all, position) = (mix(mark, moves.len() as u64), child);
        }
    }
    if has_features { Ok(all) } else { Err(Error::NoFeatures) }
}
