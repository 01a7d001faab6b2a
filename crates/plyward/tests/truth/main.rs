//! Nothing false is called proven: every search, on seeded random games that use every hook, with
//! tiny and warm tables, threads, and a stop at every node count.
//!
//! `PLYWARD_GAMES=0..1000000 cargo test --release --test truth small` tries other seeds.

mod answer;
mod faults;
mod game;
mod play;
mod printed;
mod proofs;
mod review;
mod rules;
mod stored;

use std::ops::Range;
use std::sync::Arc;

use fastrand::Rng;
use plyward::any::{AnyPosition, AnySolver};
use plyward::{Algorithm, Checker, Game, Language, Request, Solver};
use plyward_service::Verdict;

use answer::Case;
use game::RandomGame;
use rules::pick;

/// Beyond this, the node counts at which a search is stopped lie ever further apart.
const EVERY_COUNT_UP_TO: u64 = 48;

#[derive(Clone, Copy, Debug)]
enum Search {
    Solve(Algorithm),
    Analyze(Option<u32>),
    Choose(Option<u32>),
}

/// Asks through the typed solver, or through the one whose reports are printed.
enum Asker {
    Typed(Box<Solver<RandomGame>>),
    Printed(AnySolver),
}

/// One game, and how it is searched.
struct Trial {
    game: Arc<RandomGame>,
    random: Rng,
    memory: usize,
    threads: usize,
    is_printed: bool,
}

impl Trial {
    fn asker(&self) -> Asker {
        let Trial { memory, threads, .. } = *self;
        match self.is_printed {
            true => Asker::Printed(AnySolver::new().memory(memory).threads(threads)),
            false => Asker::Typed(Box::new(
                Solver::sharing(self.game.clone()).memory(memory).threads(threads),
            )),
        }
    }

    /// Stops a search at one node count after another, until it is done. Gives the answers checked.
    fn stop_everywhere(&mut self, search: Search) -> u64 {
        let (rules, random) = (&self.game.rules, &mut self.random);
        let solves = matches!(search, Search::Solve(_));
        let (is_weak, value_only) =
            (solves && random.usize(..4) == 0, solves && random.usize(..8) == 0);
        let state = random.usize(..rules.states.len().div_ceil(3));
        let (has_one_scale, stays_warm) = (self.game.estimates_are_margins(), random.bool());
        let case = Case { rules, state, is_weak, wants_move: !value_only, has_one_scale };
        let request = match search {
            Search::Solve(algorithm) => Request::new().algorithm(algorithm),
            Search::Analyze(depth) | Search::Choose(depth) => {
                depth.into_iter().fold(Request::new(), Request::depth)
            }
        };
        let request = request.weak(is_weak).value_only(value_only);

        let mut asker = self.asker();
        if stays_warm {
            let other = Case { state: self.random.usize(..rules.states.len()), ..case };
            self.ask(&mut asker, other, &request, search);
        }
        let (mut limit, mut answers) = (0, 1);
        while self.ask(&mut asker, case, &request.clone().nodes(limit), search) {
            limit += if limit < EVERY_COUNT_UP_TO { 1 } else { self.random.u64(1..=limit / 2) };
            answers += 1;
            if !stays_warm {
                asker = self.asker();
            }
        }
        answers
    }

    /// Checks one answer, and tells whether the node limit struck.
    fn ask(&self, asker: &mut Asker, case: Case, request: &Request, search: Search) -> bool {
        let _context = Context(|| format!("state {}, {request:?}, {search:?}", case.state));
        let stopped = match asker {
            Asker::Typed(solver) => {
                let run = match search {
                    Search::Solve(_) => Solver::solve_with,
                    Search::Analyze(_) => Solver::analyze,
                    Search::Choose(_) => Solver::choose,
                };
                let answer = run(solver, &case.state, request).unwrap();
                let _context = Context(|| format!("{answer:?}"));
                case.check_answer(&answer);
                answer.stopped()
            }
            Asker::Printed(solver) => {
                let position = AnyPosition::new("random".into(), self.game.clone(), case.state);
                let run = match search {
                    Search::Solve(_) => AnySolver::solve,
                    Search::Analyze(_) => AnySolver::analyze,
                    Search::Choose(_) => AnySolver::choose,
                };
                let report = run(solver, &position, request).unwrap();
                let _context = Context(|| report.to_json());
                case.check_json(&serde_json::from_str(&report.to_json()).unwrap());
                case.check_words(
                    &Verdict::new(&position, &report, case.is_weak).words(Language::English),
                );
                report.stopped
            }
        };
        stopped == Some(plyward::Stop::Nodes)
    }
}

/// Says what was going on if a check fails.
struct Context<F: Fn() -> String>(F);

impl<F: Fn() -> String> Drop for Context<F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("  in: {}", self.0());
        }
    }
}

fn seeds(usual: Range<u64>) -> Range<u64> {
    let Ok(text) = std::env::var("PLYWARD_GAMES") else { return usual };
    let (from, to) = text.split_once("..").expect("PLYWARD_GAMES is a range such as 0..1000");
    from.parse().unwrap()..to.parse().unwrap()
}

fn try_games(seeds: Range<u64>, sizes: Range<usize>, searches: impl Fn(&mut Rng) -> Vec<Search>) {
    let mut answers = 0;
    for seed in seeds.clone() {
        let mut random = Rng::with_seed(seed);
        let game = Arc::new(RandomGame::new(random.usize(sizes.clone()), &mut random));
        let _context = Context(|| format!("seed {seed}: {:.4000}", format!("{game:?}")));
        let searches = searches(&mut random);
        // With less than an entry a state, a large game would be searched as a tree.
        let least = if sizes.end < 20 { 0 } else { 64 * sizes.end };
        let mut trial = Trial {
            memory: pick(&mut random, &[least, least + 256, least + 4096, 8 << 20]),
            threads: pick(&mut random, &[1, 2, 3]),
            is_printed: random.usize(..5) == 0,
            game: game.clone(),
            random,
        };
        answers += searches.into_iter().map(|search| trial.stop_everywhere(search)).sum::<u64>();
    }
    println!("{} games, {answers} answers", seeds.end - seeds.start);
    assert!(answers > seeds.end - seeds.start);
}

fn analysis(random: &mut Rng) -> Search {
    Search::Analyze(pick(random, &[None, None, Some(1), Some(2), Some(5)]))
}

fn choice(random: &mut Rng) -> Search {
    Search::Choose(pick(random, &[None, None, None, Some(1), Some(3)]))
}

#[test]
fn every_answer_is_true_in_small_games() {
    let algorithms = [
        Algorithm::Minimax,
        Algorithm::AlphaBeta,
        Algorithm::Retrograde,
        Algorithm::Tuned,
        Algorithm::Tuned,
    ];
    // The later ranges have games with a cycle, a bare loss and a known length together, which is rare.
    for seeds in [seeds(0..28_000), 632_520..632_530, 763_400..763_410] {
        try_games(seeds, 2..12, |random| {
            let others = [analysis(random), choice(random)];
            vec![pick(random, &[&algorithms.map(Search::Solve)[..], &others].concat())]
        });
    }
}

#[test]
fn every_answer_is_true_in_games_that_overflow_the_table() {
    try_games(seeds(0..400), 20..70, |random| {
        vec![
            Search::Solve(Algorithm::Tuned),
            Search::Solve(Algorithm::Retrograde),
            analysis(random),
            choice(random),
        ]
    });
}

#[test]
fn every_answer_is_true_in_games_long_enough_for_threads() {
    try_games(seeds(0..24), 4000..6000, |_| {
        vec![Search::Solve(Algorithm::Tuned), Search::Choose(None)]
    });
}

#[test]
fn the_checker_finds_no_fault_in_true_claims() {
    for seed in seeds(0..2000) {
        let mut random = Rng::with_seed(seed);
        let game = RandomGame::new(random.usize(2..30), &mut random);
        assert!(Checker::new().check_with_notation(&game).unwrap().is_complete(), "seed {seed}");
    }
}
