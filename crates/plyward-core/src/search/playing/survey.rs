//! A first look at a position, by a few random games.

use fastrand::Rng;

use super::order::is_guided;
use crate::Error;
use crate::search::line::{Line, Moves};
use crate::search::meter::Meter;

const GAMES: usize = 3;
const LONGEST: usize = 200;
/// No proof is in reach of a tree this large, so there the look ends.
const VAST: f64 = 1e36;
/// How much larger a proof is where the game gives its moves no order.
const UNGUIDED: f64 = 1e3;

pub(crate) struct Survey {
    /// Very roughly, the nodes of a proof: alpha-beta reads the square root of the tree's leaves.
    pub proof_nodes: f64,
    pub has_estimate: bool,
}

impl Survey {
    pub fn of(line: &mut dyn Line, meter: &mut Meter) -> Result<Survey, Error> {
        let (mut random, mut most, mut has_estimate) = (Rng::with_seed(0), 1.0_f64, false);
        let (mut listed, mut has_order) = (Vec::new(), false);
        for _ in 0..GAMES {
            let mut leaves = 1.0;
            for ply in 0..LONGEST {
                meter.count()?;
                has_estimate = has_estimate || line.estimate(ply) != 0;
                let count = line.list(ply, Moves::Candidates)?;
                if !has_order {
                    line.copy_list(ply, &mut listed);
                    has_order = is_guided(&listed);
                }
                leaves *= count as f64;
                if leaves > VAST {
                    break;
                } else if let Some(score) = line.play(ply, random.usize(..count))?.bounds.exact() {
                    // Random play blunders into a bare loss long before good play would.
                    leaves *= if score.is_margin() { 1.0 } else { leaves.sqrt() };
                    break;
                }
            }
            most = most.max(leaves);
            if most > VAST && has_estimate {
                break;
            }
        }
        Ok(Survey {
            proof_nodes: most.sqrt() * if has_order { 1.0 } else { UNGUIDED },
            has_estimate,
        })
    }
}
