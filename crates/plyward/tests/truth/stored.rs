//! Answers stay true when they rest on a checkpoint, a book or the work of a crew.

use fastrand::Rng;
use plyward::{Book, Crew, Errand, Error, Game, Request, Solver};

use crate::answer::Case;
use crate::game::RandomGame;
use crate::rules::pick;
use crate::{Context, seeds};

fn case(game: &RandomGame, state: usize) -> Case<'_> {
    let has_one_scale = game.estimates_are_margins();
    Case { rules: &game.rules, state, is_weak: false, wants_move: true, has_one_scale }
}

fn solver(game: &RandomGame) -> Solver<RandomGame> {
    Solver::new(game.clone()).memory(8 << 20).threads(1)
}

fn reread(book: &Book) -> Book {
    Book::from_bytes(&book.to_bytes()).unwrap()
}

#[test]
fn every_answer_after_a_checkpoint_is_true() {
    let mut kept = 0;
    for seed in seeds(0..300) {
        let random = &mut Rng::with_seed(seed);
        let game = RandomGame::new(pick(random, &[10, 300, 2000]), random);
        let _context = Context(|| format!("seed {seed}"));
        let (mut current, mut limit) = (solver(&game), 1);
        loop {
            let answer = current.solve_with(&0, &Request::new().nodes(limit)).unwrap();
            case(&game, 0).check_answer(&answer);
            if answer.stopped().is_none() {
                break;
            }
            let checkpoint = reread(&current.checkpoint(&0));
            (current, limit) = (solver(&game), 2 * limit);
            current.resume(&0, &checkpoint).unwrap();
            kept += checkpoint.positions() - 1;
        }
    }
    assert!(kept > 0);
}

#[test]
fn every_answer_from_a_book_is_true() {
    for seed in seeds(0..1500) {
        let random = &mut Rng::with_seed(seed);
        let game = RandomGame::new(random.usize(2..40), random);
        let _context = Context(|| format!("seed {seed}: {game:?}"));
        let (plies, mut book, mut limit) = (random.u32(..4), None, 0);
        while book.as_ref().is_none_or(|book: &Book| book.solved() < book.positions()) {
            let request = Request::new().nodes(limit);
            let made = solver(&game).make_book(plies, book.as_ref(), &request, drop).unwrap().0;
            let mut reader = solver(&game).book(&reread(&made)).unwrap();
            for run in [Solver::solve_with, Solver::analyze, Solver::choose] {
                let state = random.usize(..game.rules.states.len().div_ceil(3));
                let request = Request::new().nodes(pick(random, &[0, 5, 100_000]));
                case(&game, state).check_answer(&run(&mut reader, &state, &request).unwrap());
            }
            (book, limit) = (Some(made), 3 * limit + 4);
        }
    }
}

#[test]
fn a_damaged_book_or_one_of_other_rules_is_refused() {
    let games = [1, 2].map(|seed| RandomGame::new(40, &mut Rng::with_seed(seed)));
    let book = solver(&games[0]).make_book(3, None, &Request::new(), drop).unwrap().0;
    assert!(matches!(solver(&games[1]).book(&book), Err(Error::WrongBook { .. })));
    assert!(matches!(solver(&games[1]).resume(&0, &book), Err(Error::WrongBook { .. })));
    let bytes = book.to_bytes();
    for place in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[place] ^= 1 << (place % 8);
        assert!(Book::from_bytes(&changed).is_err() && Book::from_bytes(&bytes[..place]).is_err());
    }
}

/// Workers that take errands in any order, and give up on some after a few nodes.
struct Workers {
    solvers: [Solver<RandomGame>; 2],
    random: Rng,
    errands: usize,
}

impl Crew for Workers {
    fn exchange(&mut self, wanted: &[Errand]) -> Vec<(Errand, Book, u64)> {
        let random = &mut self.random;
        let errand = &wanted[random.usize(..wanted.len().min(3))];
        let nodes = if errand.is_whole { u64::MAX } else { pick(random, &[1, 4, 30]) };
        let worker = &mut self.solvers[random.usize(..2)];
        let (book, nodes) =
            worker.run_errand(&0, errand, &Request::new().nodes(nodes), &mut || ()).unwrap();
        self.errands += 1;
        vec![(errand.clone(), reread(&book), nodes)]
    }

    fn local_nodes(&self) -> u64 {
        1
    }
}

#[test]
fn every_answer_of_a_crew_is_true() {
    let mut errands = 0;
    for seed in seeds(0..2000) {
        let mut random = Rng::with_seed(seed);
        let game = RandomGame::new(random.usize(5..70), &mut random);
        let _context = Context(|| format!("seed {seed}"));
        let mut crew = Workers { solvers: [solver(&game), solver(&game)], random, errands: 0 };
        let answer = solver(&game).solve_with_crew(&0, &Request::new(), &mut crew);
        case(&game, 0).check_answer(&answer.unwrap());
        errands += crew.errands;
    }
    assert!(errands > 0);
}
