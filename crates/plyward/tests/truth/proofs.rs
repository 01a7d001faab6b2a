//! Every proof that is written holds, and none holds that claims too much.

use fastrand::Rng;
use plyward::{Error, Game, Number, Proof, Request, Score, Solver};
use serde_json::{Value, json};

use crate::answer::winner;
use crate::game::RandomGame;
use crate::rules::{ending, pick};
use crate::{Context, seeds};

fn value(game: &RandomGame, state: usize) -> Score {
    game.to_move(&state).view(game.rules.scores[state])
}

fn assert_true(proof: &Proof, value: Score) {
    let ([low, high], points) = (proof.bounds(), Number::from(value.points()));
    assert!(low.is_none_or(|low| low <= points) && high.is_none_or(|high| points <= high));
    assert!(proof.winner().is_none_or(|told| told == winner(value)));
}

/// A proof that was stopped every few nodes, and that now and then went on in another solver.
fn proof_in_slices(game: &RandomGame, request: &Request, random: &mut Rng) -> Proof {
    let memory = pick(random, &[64 * game.rules.states.len(), 8 << 20]);
    let new = || Solver::new(game.clone()).memory(memory).threads(1);
    let (mut solver, mut limit) = (new(), pick(random, &[1, 1 << 30]));
    loop {
        match solver.prove(&0, &request.clone().nodes(limit)) {
            Err(Error::Stopped(_)) => limit += 1 + limit / 4,
            result => return Proof::from_bytes(&result.unwrap().to_bytes()).unwrap(),
        }
        if random.bool() {
            let checkpoint = solver.checkpoint(&0);
            solver = new();
            solver.resume(&0, &checkpoint).unwrap();
        }
    }
}

#[test]
fn every_proof_holds_and_claims_the_value() {
    for seed in seeds(0..4000) {
        let random = &mut Rng::with_seed(seed);
        let most = pick(random, &[12, 12, 60]);
        let game = RandomGame::new(random.usize(2..most), random);
        let (is_weak, value) = (random.usize(..3) == 0, value(&game, 0));
        let _context = Context(|| format!("seed {seed}, {is_weak}: {game:?}"));
        let proof = proof_in_slices(&game, &Request::new().weak(is_weak), random);
        let _context = Context(|| String::from_utf8(proof.to_bytes()).unwrap());
        proof.verify(&game, &0, &Request::new()).unwrap();
        assert_true(&proof, value);
        assert_eq!(proof.winner(), Some(winner(value)));
        assert!(is_weak || proof.bounds() == [(); 2].map(|()| Some(value.points().into())));
    }
}

#[test]
fn a_strategy_gets_its_claim_against_any_play() {
    for seed in seeds(0..1500) {
        let random = &mut Rng::with_seed(seed);
        let game = RandomGame::new(random.usize(4..40), random);
        let proof = Solver::new(game.clone()).prove(&0, &Request::new()).unwrap();
        let player = pick(random, &proof.players().collect::<Vec<_>>());
        let (mut line, due) = (vec![0], player.view(value(&game, 0)).min(Score::WIN));
        let mut got = Score::DRAW;
        while line.len() < 200 {
            let state = line[line.len() - 1];
            if let Some(outcome) = game.outcome(&state) {
                got = player.view(ending(outcome, 0));
                break;
            }
            let mut nth = random.usize(..game.rules.states[state].moves.len());
            if game.to_move(&state) == player {
                let answer = proof.choose(&game, &0, &line, &Request::new()).unwrap();
                assert!(answer.bounds().contains(value(&game, state)), "seed {seed}");
                nth = *answer.best().unwrap();
            }
            line.push(game.play(&state, &nth));
        }
        assert!(got >= due, "seed {seed}");
    }
}

/// Changes a claim, a move or a link, or drops a reply.
fn tamper(lines: &mut [Value], random: &mut Rng) {
    let (header, nodes) = lines.split_first_mut().unwrap();
    let strategies = header["strategies"].as_array_mut().unwrap();
    let nth = random.usize(..strategies.len());
    let (strategy, other) = (&mut strategies[nth], json!(random.usize(..nodes.len())));
    let parts = nodes[random.usize(..nodes.len())].as_array_mut().unwrap();
    let place = random.usize(..parts.len().max(1));
    match random.usize(..8) {
        0 => strategy["claim"] = json!("win"),
        1..3 => {
            let step = pick(random, &[-1, 1]);
            strategy["claim"] = json!(strategy["claim"].as_i64().unwrap_or(0) + step);
        }
        3 => strategy["player"] = json!(pick(random, &["first", "second"])),
        4 => parts.truncate(place),
        5 => parts.push(other),
        _ if parts.is_empty() => strategy["node"] = other,
        _ if parts[place].is_string() => parts[place] = json!(random.usize(..4).to_string()),
        _ => parts[place] = other,
    }
}

#[test]
fn no_false_proof_passes() {
    let (mut passed, mut refused) = (0, 0);
    for seed in seeds(0..3000) {
        let random = &mut Rng::with_seed(seed);
        let games = [(); 2].map(|()| RandomGame::new(random.usize(3..14), random));
        let bytes = Solver::new(games[0].clone()).prove(&0, &Request::new()).unwrap().to_bytes();
        assert!(Proof::from_bytes(&bytes[..random.usize(..bytes.len() - 1)]).is_err());
        let lines = str::from_utf8(&bytes).unwrap().lines();
        let mut lines: Vec<Value> = lines.map(|line| line.parse().unwrap()).collect();
        for _ in 0..12 {
            tamper(&mut lines, random);
            let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
            let Ok(proof) = Proof::from_bytes(text.as_bytes()) else { continue };
            for game in &games {
                let state = pick(random, &[0, 0, 0, 1]);
                let _context = Context(|| format!("seed {seed}, state {state}: {text}{game:?}"));
                match proof.verify(game, &state, &Request::new()) {
                    Err(Error::Flawed(_)) => refused += 1,
                    result => {
                        result.unwrap();
                        assert_true(&proof, value(game, state));
                        passed += 1;
                    }
                }
            }
        }
    }
    assert!(passed > 100 && refused > 100);
}
