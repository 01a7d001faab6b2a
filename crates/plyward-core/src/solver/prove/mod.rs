//! Writing a proof: first the value, and then a strategy for each claim that it takes.

mod draft;
mod moves;
mod writer;

use std::cell::{Cell, RefCell};

pub(super) use self::draft::Draft;
use self::writer::Writer;
use super::bench::Bench;
use super::prover::Prover;
use super::seam::{ROOT, Searches};
use super::{Headway, Solver};
use crate::look::Scoring;
use crate::proof::{Claim, Proof};
use crate::search::apart::Apart;
use crate::search::meter::{Limits, Meter};
use crate::search::on_checked_stack;
use crate::search::tuned::Guest;
use crate::{Error, Game, Notation, Player, Request, Score};

impl<G: Notation> Solver<G> {
    /// A proof of the exact value or, if the request is [`weak`](Request::weak), of who wins. That of
    /// a bare win does not cover its distance.
    ///
    /// A limit gives [`Error::Stopped`], and the next call about the same position goes on from there.
    pub fn prove(&mut self, position: &G::Position, request: &Request) -> Result<Proof, Error> {
        self.prove_watched(position, request, &mut drop)
    }

    /// Proves, and tells `watcher` how far it has come about every 50 ms, and at the end.
    pub fn prove_watched(
        &mut self,
        position: &G::Position,
        request: &Request,
        watcher: &mut dyn FnMut(Headway),
    ) -> Result<Proof, Error> {
        let (rules, knowledge) = (&*self.game, &mut self.knowledge);
        let (game, room) = (&Apart::new(rules, self.weights.as_deref()), knowledge.memory / 2);
        if !game.is_enumerable()
            && !knowledge.begin_tuned(rules, position).give_up(Guest::Proof, room)
        {
            (knowledge.tuned, knowledge.deep) = (None, None);
            knowledge.begin_tuned(rules, position).give_up(Guest::Proof, room);
        }
        let (positions, watcher) = (Cell::new(0), RefCell::new(watcher));
        let report = |nodes, _| {
            watcher.borrow_mut()(Headway { nodes, positions: positions.get(), total: None })
        };
        let (limits, edges) = (Limits::new(request).within(knowledge.memory), RefCell::default());
        let mut bench = Bench::new(game, knowledge, position, &edges);
        let algorithm = bench.begin(Default::default())?;
        let mut prover =
            Prover::new(&mut bench, Meter::new(&limits).reporting(Some(&report)), algorithm);
        let floors = on_checked_stack(|| floors(&mut prover, request.weak));
        drop(prover);
        let (work, mut meter) =
            (bench.work(ROOT).unwrap_or(0), Meter::new(&limits).reporting(Some(&report)));

        let result = floors.and_then(|floors| {
            let has_one_win =
                rules.description().scoring == Scoring::Winner && game.max_margin() == Some(1);
            let claim = |(player, floor): (Player, Score)| match floor {
                _ if floor >= Score::WIN || has_one_win && floor > Score::DRAW => Claim::Win,
                _ => Claim::Value(rules.write_margin(player.view(floor.points()))),
            };
            let mut claims: Vec<_> = floors.into_iter().map(|it| (it.0, it.1, claim(it))).collect();
            if let Some(winning) = claims.iter().position(|it| it.2 == Claim::Win) {
                claims = vec![claims.swap_remove(winning)];
            }
            let earlier =
                bench.knowledge.draft.take().filter(|draft| draft.is_of(position, &claims));
            let mut draft = earlier.unwrap_or_else(|| Box::new(Draft::new(rules, position)));
            let result =
                claims.into_iter().skip(draft.finished()).try_for_each(|(player, floor, claim)| {
                    let strategy = draft.take_up(player, claim);
                    let asked = writer::Asked { algorithm, floor, work, room: room + (4 << 20) };
                    Writer::new(
                        game, &mut bench, &mut meter, &mut draft, &strategy, asked, &positions,
                    )
                    .write(position)
                });
            match result {
                Ok(()) => return Ok(draft.proof),
                Err(Error::Stopped(_)) => bench.knowledge.draft = Some(draft),
                Err(_) => {}
            }
            Err(result.expect_err("success has returned"))
        });
        report(meter.nodes(), 0.0);
        result
    }
}

/// The least that a strategy must get its player, for each one that the proof needs.
fn floors(prover: &mut Prover, weak: bool) -> Result<Vec<(Player, Score)>, Error> {
    let (mover, mut bounds) = (prover.game.to_move(ROOT), prover.known(ROOT)?);
    let is_bare = |bounds: crate::Bounds| bounds.low >= Score::WIN || bounds.high <= Score::LOSS;
    // Where there can be bare wins, the search for the shortest must not begin.
    if weak || !bounds.low.is_margin() || !bounds.high.is_margin() {
        prover.narrow(ROOT, &mut bounds, true, &drop)?;
    }
    if !weak && !is_bare(bounds) {
        prover.narrow(ROOT, &mut bounds, false, &drop)?;
    }
    let bounds = mover.view(bounds);
    let all = [(Player::First, bounds.low), (Player::Second, -bounds.high)];
    Ok(match all.into_iter().find(|&(_, floor)| floor > Score::DRAW) {
        Some((winner, _)) if is_bare(bounds) => vec![(winner, Score::WIN)],
        Some((winner, _)) if weak => vec![(winner, Score::margin(1))],
        _ => all.into(),
    })
}
