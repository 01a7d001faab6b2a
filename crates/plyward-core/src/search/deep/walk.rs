//! One thread's depth-first proof-number search, and a team of them on shared nodes, after Kaneko.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::node::{Descent, Findings, Node, Numbers, Place, Shared};
use super::path::{Path, Proof};
use crate::search::crew::together;
use crate::search::meter::Meter;
use crate::search::with_stack;
use crate::{Error, Player, Zone};

/// A longer line is given up.
const LONGEST: usize = 2000;
/// Cheaper proofs are not worth a place in the table.
const LEAST_SHARED_WORK: u32 = 2;
/// From this much work on, an open node is marked in the table each time that its work doubles.
const MARKED_WORK: u32 = 15;
const NODES_A_CHECK: u64 = 32;
const REPLIES: usize = 1024;

/// Why a walk unwinds.
enum Halt {
    Failed(Error),
    /// The store is full, or another thread has stopped.
    Pause,
    /// Another thread has settled the node at this ply.
    Overtaken(usize),
}

struct Walk<'a, 'm> {
    path: &'a mut dyn Path,
    meter: &'a mut Meter<'m>,
    zone: Zone,
    nodes: Vec<Shared>,
    /// The move that last succeeded in reply to each move.
    replies: Vec<Option<Place>>,
    /// Set when any thread of the team stops.
    team: Option<&'a AtomicBool>,
    halt: Option<Halt>,
    shared: u64,
}

/// Searches until the root is settled, the store is full or a limit strikes. Gives how many proofs
/// went to the table.
pub(super) fn search(
    path: &mut dyn Path,
    attacker: Player,
    threads: usize,
    meter: &mut Meter,
) -> (Result<(), Error>, u64) {
    if threads == 1 {
        return Walk::run(path, attacker, None, meter);
    }
    let team = &AtomicBool::new(false);
    let walk = |_| {
        let mut path = path.fork();
        move |meter: &mut Meter| Walk::run(&mut *path, attacker, Some(team), meter)
    };
    let (own, theirs) = together(meter, (1..threads).map(walk), walk(0));
    theirs.into_iter().fold(own, |all, one| (all.0.and(one.0), all.1 + one.1))
}

/// When any thread leaves, even by a panic, the rest stop.
impl Drop for Walk<'_, '_> {
    fn drop(&mut self) {
        self.team.inspect(|stopped| stopped.store(true, Relaxed));
    }
}

impl Walk<'_, '_> {
    fn run(
        path: &mut dyn Path,
        attacker: Player,
        team: Option<&AtomicBool>,
        meter: &mut Meter,
    ) -> (Result<(), Error>, u64) {
        let mut walk = Walk {
            path,
            meter,
            zone: Zone::new(attacker),
            nodes: Vec::new(),
            replies: vec![None; REPLIES],
            team,
            halt: None,
            shared: 0,
        };
        walk.visit(0, None, |_| Numbers::BOUNDLESS);
        let result = match walk.halt.take() {
            Some(Halt::Failed(error)) => Err(error),
            _ => Ok(()),
        };
        (result, walk.shared)
    }

    /// Searches the position at `ply`, which `last` led to, until its numbers pass the limits for
    /// its mover. There is nothing to tell only if the walk halts before the node is made.
    fn visit(
        &mut self,
        ply: usize,
        last: Option<Place>,
        limits: impl Fn(Player) -> Numbers,
    ) -> Option<Findings> {
        let (node, is_new) = match self.path.find(ply) {
            Some(node) => {
                // Without a zone, to pass through a position is about as dear as to expand it.
                if !node.lock().is_zoned && ply > 0 {
                    _ = self.meter.count();
                }
                (node, false)
            }
            None => {
                self.count_node()?;
                let made = self.path.expand(ply, &mut self.zone);
                let mut node = made.map_err(|error| self.halt = Some(Halt::Failed(error))).ok()?;
                for _ in 0..std::mem::take(&mut self.zone.further_nodes) {
                    // A limit will strike again at the next node, when this one is safe.
                    if self.meter.count().is_err() {
                        break;
                    }
                }
                if ply > 0 && node.victor.is_some() {
                    // It is no dearer to settle again than to look up.
                    return Some(node.findings());
                }
                if let Some(reply) = last.and_then(|last| self.replies[last as usize % REPLIES]) {
                    node.favour(reply);
                }
                (self.path.keep(ply, node), true)
            }
        };
        if ply > LONGEST || (self.path.can_repeat() && self.nodes.iter().any(|it| it.is(&node))) {
            return Some(Node::given_up(self.zone.attacker()).findings());
        }
        let limits = limits(node.lock().mover);
        self.nodes.push(node.clone());
        // An old node is always entered, so that every visit gets somewhere whatever the numbers.
        let findings = with_stack(ply as u32, || self.work_on(&node, ply, last, limits, !is_new));
        self.nodes.pop();
        if matches!(self.halt, Some(Halt::Overtaken(at)) if at == ply) {
            self.halt = None;
        }
        Some(findings)
    }

    fn work_on(
        &mut self,
        shared: &Shared,
        ply: usize,
        last: Option<Place>,
        limits: Numbers,
        mut must_enter: bool,
    ) -> Findings {
        let mut node = shared.lock();
        let (mover, is_zoned, was_open) = (node.mover, node.is_zoned, node.victor.is_none());
        let earlier_work = node.work;
        while node.victor.is_none() && self.halt.is_none() {
            let numbers = node.numbers();
            let is_within = numbers.reach < limits.reach && numbers.miss < limits.miss;
            if !std::mem::take(&mut must_enter) && !is_within {
                break;
            }
            let Descent { place, limits } = node.descend(numbers, limits);
            self.meter.gauge.note_closed(ply, node.offered as usize, node.open_moves());
            drop(node);

            let nodes_before = self.meter.own_nodes();
            let findings = match place {
                Some(place) if self.path.play(ply, place, is_zoned) => {
                    self.visit(ply + 1, Some(place), |next| limits.seen(next != mover))
                }
                Some(_) => Some(Node::given_up(self.zone.attacker()).findings()),
                None => {
                    self.path.ask_thoroughly(ply, &mut self.zone);
                    None
                }
            };
            node = shared.lock();
            let (bytes, work) = (node.bytes(), self.meter.own_nodes() - nodes_before);
            node.work = node.work.saturating_add(work.try_into().unwrap_or(u32::MAX));
            match place {
                Some(place) => node.learn(place, findings.as_ref()),
                None => node.widen(&self.zone),
            }
            self.path.room().resize(bytes, node.bytes());
        }
        let findings = node.findings();
        if let Some(proof) = node.proof(self.zone.attacker()).filter(|_| was_open) {
            let success = node.best.filter(|_| proof.victor == mover);
            drop(node);
            self.note(ply, last, success, proof);
        } else if node.work.leading_zeros() < earlier_work.max(MARKED_WORK).leading_zeros() {
            self.shared += u64::from(self.path.share(ply, None, node.work));
        }
        findings
    }

    fn note(&mut self, ply: usize, last: Option<Place>, success: Option<Place>, proof: Proof) {
        if let Some(last) = last.filter(|_| success.is_some()) {
            self.replies[last as usize % REPLIES] = success;
        }
        if proof.work >= LEAST_SHARED_WORK {
            self.shared += u64::from(self.path.share(ply, Some(proof), proof.work));
        }
    }

    fn count_node(&mut self) -> Option<()> {
        self.halt = match self.meter.count() {
            Err(stop) => Some(Halt::Failed(stop.into())),
            Ok(()) if self.path.room().is_full() => Some(Halt::Pause),
            Ok(()) => self.news_from_team(),
        };
        self.halt.is_none().then_some(())
    }

    fn news_from_team(&self) -> Option<Halt> {
        if self.team?.load(Relaxed) {
            return Some(Halt::Pause);
        }
        let is_settled = |node: &Shared| node.lock().victor.is_some();
        let is_due = self.meter.own_nodes().is_multiple_of(NODES_A_CHECK);
        is_due.then(|| self.nodes.iter().position(is_settled).map(Halt::Overtaken))?
    }
}
