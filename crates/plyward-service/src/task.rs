//! A query whose options have been checked, and the way to its operation.

use std::sync::Arc;

use plyward::any::{AnyGame, AnyPosition, AnySolver, Report};
use plyward::{Book, CancelToken, Error, Message, Proof, ReadOptions, Request, Weights};

use crate::answer::Answer;
use crate::operations::positions::MAX_MOVES;
use crate::operations::quiz::{Exercises, Subject};
use crate::operations::review;
use crate::operations::search::{self, Found};
use crate::operations::{explain, games, level, perft, positions, why};
use crate::query::{Operation, Query};
use crate::refusal::Refusal;
use crate::service::Service;

/// Who is shown the answer so far, about every 50 ms, on the calling thread.
pub type Progress<'a> = Option<&'a mut dyn FnMut(&Answer)>;

/// A checked query. It can answer for any number of positions, on any number of threads.
#[derive(Clone)]
pub struct Task {
    pub(crate) service: Service,
    query: Query,
    read_options: ReadOptions,
    pub(crate) request: Request,
    cancel: CancelToken,
    weights: Option<Arc<Weights>>,
    book: Option<Arc<Book>>,
    /// A proof whose strategy is to be played, and the position that it is about.
    proof: Option<Arc<(Proof, AnyPosition)>>,
}

impl Service {
    /// Checks a query's options. Its work stops when `cancel` is cancelled.
    pub fn task(&self, query: Query, cancel: &CancelToken) -> Result<Task, Refusal> {
        if query.played.len() > MAX_MOVES {
            return Err(Refusal::usage(message!("too-many-played", most = MAX_MOVES)));
        }
        let (read_options, mut request) = (query.reading.options(), Request::new());
        let limited = |usual| query.search.request(query.depth, usual, self.longest_time);
        match query.operation {
            Operation::Solve | Operation::Perft => request = limited(None)?,
            Operation::Analyze | Operation::Why => request = limited(Some(search::DEFAULT_TIME))?,
            Operation::Choose => request = limited(Some(search::TIME_TO_CHOOSE))?,
            Operation::Review => {
                request = query
                    .search
                    .request(query.depth, None, None)?
                    .own_book(query.search.book != Some(false));
            }
            Operation::Move => _ = level::level(query.level)?,
            Operation::Explain => _ = query.explain.options(self, None, cancel)?,
            Operation::Quiz | Operation::Positions | Operation::Games => {}
        }
        let (request, cancel) = (request.cancel(cancel), cancel.clone());
        Ok(Task {
            service: self.clone(),
            query,
            read_options,
            request,
            cancel,
            weights: None,
            book: None,
            proof: None,
        })
    }
}

impl Task {
    /// Reads the query's game and position, if its operation has them, and answers.
    pub fn answer(&self, solver: &mut AnySolver, progress: Progress) -> Result<Answer, Refusal> {
        let Task { service, query, .. } = self;
        match query.operation {
            Operation::Games => Ok(Answer::Games(games::list(service, query.lang))),
            Operation::Quiz if query.game.is_none() => {
                let seed = query.seed.unwrap_or_else(|| service.fresh_seed());
                let root = query.reading.root.into();
                self.quiz(Subject::Random { count: query.count, seed, root }).map(Answer::Quiz)
            }
            _ => self.answer_for(&self.position(&self.game()?)?, solver, progress),
        }
    }

    /// Answers for a position that the caller already has, in place of the query's own.
    pub fn answer_for(
        &self,
        position: &AnyPosition,
        solver: &mut AnySolver,
        progress: Progress,
    ) -> Result<Answer, Refusal> {
        let Task { service, query, request, cancel, .. } = self;
        self.equip(solver);
        Ok(match query.operation {
            Operation::Solve | Operation::Analyze | Operation::Choose => {
                let answer =
                    |report| Answer::Found(Found::new(position, report, &query.search, query.lang));
                let mut watcher =
                    progress.map(|show| |report: &_| show(&answer(Clone::clone(report))));
                let watcher = watcher.as_mut().map(|watcher| watcher as _);
                answer(self.search(solver, position, watcher)?)
            }
            Operation::Review => {
                let asked = review::Asked {
                    fields: &query.search,
                    request,
                    longest: service.longest_time,
                    language: query.lang,
                    view: query.explain.view,
                };
                let mut watcher = progress.map(|show| |so_far| show(&Answer::Reviewed(so_far)));
                let watcher = watcher.as_mut().map(|watcher| watcher as _);
                Answer::Reviewed(review::run(solver, position, &asked, watcher)?)
            }
            Operation::Why => {
                let mut watcher = progress.map(|show| {
                    |report: &Report| {
                        show(&Answer::Found(Found::new(
                            position,
                            report.clone(),
                            &query.search,
                            query.lang,
                        )))
                    }
                });
                let watcher = watcher.as_mut().map(|watcher| watcher as _);
                Answer::Reasons(why::explore(solver, position, query, request, watcher)?)
            }
            Operation::Move if self.proof.is_some() => {
                Answer::Move(level::Chosen { name: self.search(solver, position, None)?.best })
            }
            Operation::Move => {
                solver.levels_use_own_book(query.search.book == Some(true));
                Answer::Move(level::choose(solver, position, query.level, query.seed, cancel)?)
            }
            Operation::Explain => {
                let Query { explain: fields, depth, lang, .. } = query;
                Answer::Explained(explain::record(
                    service,
                    fields,
                    (position, solver),
                    *depth,
                    cancel,
                    *lang,
                )?)
            }
            Operation::Quiz => Answer::Quiz(self.worksheet(std::slice::from_ref(position))?),
            Operation::Perft => Answer::Perft(perft::count(position, query.depth, request)?),
            Operation::Positions => {
                let (options, Query { ply, lang, .. }) = (&self.read_options, query);
                Answer::Positions(positions::replay(service, position, options, *ply, *lang)?)
            }
            Operation::Games => self.answer(solver, progress)?,
        })
    }

    fn search(
        &self,
        solver: &mut AnySolver,
        position: &AnyPosition,
        watcher: Option<&mut dyn FnMut(&Report)>,
    ) -> Result<Report, Error> {
        let request = &self.request;
        if let Some((proof, root)) = self.proof.as_deref().filter(|_| position.outcome().is_none())
        {
            return position.choose_by(proof, root, request);
        }
        match (self.query.operation, watcher) {
            (Operation::Analyze, None) => solver.analyze(position, request),
            (Operation::Analyze, Some(watcher)) => {
                solver.analyze_watched(position, request, watcher)
            }
            (Operation::Choose, None) => solver.choose(position, request),
            (Operation::Choose, Some(watcher)) => solver.choose_watched(position, request, watcher),
            (_, None) => solver.solve(position, request),
            (_, Some(watcher)) => solver.solve_watched(position, request, watcher),
        }
    }

    /// Makes every solver that it is handed estimate by these weights.
    #[must_use]
    pub fn with_weights(self, weights: Option<Arc<Weights>>) -> Task {
        Task { weights, ..self }
    }

    /// Makes every solver that it is handed use this book, unless that is of another game than `game`.
    pub fn with_book(self, book: Arc<Book>, game: &AnyGame) -> Result<Task, Refusal> {
        self.refuse_other_game(&book, game.name())?;
        let task = Task { book: Some(book), ..self };
        let mut solver = AnySolver::new();
        task.equip(&mut solver);
        solver.solve(&game.read("start", &ReadOptions::default())?, &Request::new().nodes(0))?;
        Ok(task)
    }

    /// Makes `choose` and `move` play a proof's strategy. `game` reads the position that it is about.
    pub fn with_proof(self, proof: Proof, game: &AnyGame) -> Result<Task, Refusal> {
        if !self.service.registry().is_same_game(proof.game(), game.name()) {
            return Err(
                message!("proof-of-other-game", game = plyward::quoted(proof.game())).into()
            );
        }
        let root = game.read(proof.position(), &proof.read_options())?;
        Ok(Task { proof: Some(Arc::new((proof, root))), ..self })
    }

    /// The proof that it plays, and the position that this is about.
    pub fn proof(&self) -> Option<&(Proof, AnyPosition)> {
        self.proof.as_deref()
    }

    pub(crate) fn refuse_other_game(&self, book: &Book, name: &str) -> Result<(), Error> {
        let is_same =
            book.game().is_empty() || self.service.registry().is_same_game(book.game(), name);
        if is_same { Ok(()) } else { Err(book.mismatch()) }
    }

    pub(crate) fn equip(&self, solver: &mut AnySolver) {
        self.weights.iter().for_each(|weights| solver.use_weights(weights));
        self.book.iter().for_each(|book| solver.use_book(book));
    }

    /// One worksheet with an exercise on each of these positions, by the query's conventions.
    pub fn worksheet(&self, positions: &[AnyPosition]) -> Result<Exercises, Refusal> {
        self.quiz(Subject::Given(positions))
    }

    fn quiz(&self, subject: Subject) -> Result<Exercises, Refusal> {
        let Task { service, query, cancel, .. } = self;
        let options = query.explain.options(service, query.depth, cancel)?;
        query.quiz.make(subject, options, query.explain.view, query.lang)
    }

    /// The query's game. A solver keeps its table only among positions that one such value read.
    pub fn game(&self) -> Result<AnyGame, Refusal> {
        let name = self.query.game.as_deref().ok_or_else(|| message!("no-game"))?;
        Ok(self.service.registry().find(name)?)
    }

    /// The query's position, after the moves that it plays.
    pub fn position(&self, game: &AnyGame) -> Result<AnyPosition, Refusal> {
        let text = self.query.position.as_deref().unwrap_or("start");
        let start = game.read(text, &self.read_options)?;
        self.query.played.iter().zip(1u32..).try_fold(start, |position, (name, number)| {
            let played = position.play(name);
            played.map_err(|error| {
                message!("bad-played", number = number, cause = error.message()).into()
            })
        })
    }

    /// What was asked.
    pub fn query(&self) -> &Query {
        &self.query
    }

    /// The query's limits and options, as the library takes them.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// How to read positions for [`answer_for`](Task::answer_for).
    pub fn read_options(&self) -> &ReadOptions {
        &self.read_options
    }

    /// The media type of the answer's [`body`](Answer::body).
    pub fn media_type(&self) -> &'static str {
        match self.query.operation {
            Operation::Explain | Operation::Quiz | Operation::Review | Operation::Why => {
                self.query.explain.view.media_type()
            }
            _ => "application/json",
        }
    }

    /// What a person must know in order to read the moves of the answer.
    pub fn numbering(&self) -> Option<Message> {
        self.query.reading.zero_based.then(|| message!("printed-from-one"))
    }

    /// A message in the query's language, as the service's front end says it.
    pub fn word(&self, message: &Message) -> String {
        message.word_for(self.query.lang, self.service.surface())
    }
}
