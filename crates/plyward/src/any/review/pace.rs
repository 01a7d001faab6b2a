//! How a review shares its time among the positions of a game.

use std::time::Duration;

use crate::Request;
use crate::any::report::Report;

/// With no limit given, the seconds for all proofs and for all estimates.
const PROOF_SECONDS: f64 = 6.0;
const ESTIMATE_SECONDS: f64 = 2.5;
/// A proof is given up when it has taken this long and so many times as long as any before it.
const PATIENCE_SECONDS: f64 = 2.0;
const PATIENCE_FACTOR: f64 = 8.0;
const LONGEST_ESTIMATE_SECONDS: f64 = 0.25;

pub(super) struct Pace {
    request: Request,
    has_limits: bool,
    /// Earlier positions are harder, so after one proof fails no other is tried.
    tries_proofs: bool,
    proof_seconds: f64,
    slowest_proof: f64,
    /// How many positions were left when the estimates began.
    estimates: std::cell::OnceCell<usize>,
}

impl Pace {
    pub fn new(request: &Request) -> Pace {
        let (time, nodes, depth) =
            (request.time_limit(), request.node_limit(), request.depth_limit());
        Pace {
            request: request.clone().weak(false).algorithm(Default::default()),
            has_limits: time.is_some() || nodes.is_some() || depth.is_some(),
            tries_proofs: depth.is_none(),
            proof_seconds: 0.0,
            slowest_proof: 0.0,
            estimates: Default::default(),
        }
    }

    fn within(&self, seconds: f64) -> Request {
        let request = self.request.clone();
        if self.has_limits { request } else { request.time(Duration::from_secs_f64(seconds)) }
    }

    /// The move of a position that is solved already costs little, so it always gets a moment.
    /// With no search at all, a book may still know a position.
    pub fn for_proof(&self, is_solved: bool) -> Request {
        let patience = PATIENCE_SECONDS.max(PATIENCE_FACTOR * self.slowest_proof);
        let least = if is_solved { LONGEST_ESTIMATE_SECONDS } else { 0.0 };
        let seconds = patience.min(PROOF_SECONDS - self.proof_seconds).max(least);
        if self.tries_proofs { self.within(seconds) } else { self.request.clone().nodes(0) }
    }

    pub fn note_proof(&mut self, report: &Report) {
        self.tries_proofs &= report.exact;
        self.proof_seconds += report.seconds;
        self.slowest_proof = self.slowest_proof.max(report.seconds);
    }

    pub fn for_analysis(&self, positions_left: usize) -> Request {
        let share = ESTIMATE_SECONDS / *self.estimates.get_or_init(|| positions_left) as f64;
        self.within(share.min(LONGEST_ESTIMATE_SECONDS))
    }
}
