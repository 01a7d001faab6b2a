//! A position of one known game, behind the operations that any game has.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use crate::clock::Instant;

use super::job::{Goal, Job, Workshop};
use super::naming::{Naming, corners};
use super::position::{AnyPosition, Erased};
use super::report::{Report, Subject};
use super::stored::Stored;
use super::written;
use crate::alphabeta::{AlphaBeta, Found, Observer};
use crate::look::{Description, Diagram};
use crate::notation::Cells;
use crate::{
    Answer, Board, CancelToken, Error, Level, Message, Notation, Number, Opponent, Outcome, Player,
    ReadError, Record, Request, Written, legal_moves, quoted, refuse,
};

impl AnyPosition {
    /// Wraps a position. An [`AnySolver`](super::AnySolver) keeps its table while positions share one `game`.
    pub fn new<G: Notation + Send + 'static>(
        name: Arc<str>,
        game: Arc<G>,
        position: G::Position,
    ) -> AnyPosition {
        AnyPosition::recorded(name, game, (position, None), false)
    }

    pub(super) fn recorded<G: Notation + Send + 'static>(
        name: Arc<str>,
        game: Arc<G>,
        (position, moves): Record<G>,
        o_first: bool,
    ) -> AnyPosition {
        let origin = moves.is_none().then(|| position.clone());
        let (played, text) = (moves.unwrap_or_default(), OnceLock::new());
        let (naming, passed_over) = (None, Vec::new());
        AnyPosition(Arc::new(Typed {
            name,
            game,
            position,
            origin,
            played,
            o_first,
            naming,
            passed_over,
            text,
        }))
    }

    /// The game and the position inside, if the game is a `G`.
    pub fn downcast<G: Notation + Send + 'static>(&self) -> Option<(&G, &G::Position)> {
        let typed: &Typed<G> = (&*self.0 as &dyn Any).downcast_ref()?;
        Some((&typed.game, &typed.position))
    }
}

pub(super) struct Typed<G: Notation> {
    pub name: Arc<str>,
    pub game: Arc<G>,
    pub position: G::Position,
    /// Where `played` begins, unless that is the start.
    origin: Option<G::Position>,
    played: Vec<G::Move>,
    pub o_first: bool,
    /// The user's names for the cells, where they are not the game's.
    naming: Option<Arc<Naming>>,
    passed_over: Vec<Message>,
    text: OnceLock<Arc<str>>,
}

impl<G: Notation + Send + 'static> Typed<G> {
    /// One copy of the game's `play` serves this whole layer.
    #[inline(never)]
    fn play_from(&self, position: &G::Position, chosen: &G::Move) -> G::Position {
        self.game.play(position, chosen)
    }

    /// Another position of the same game.
    #[inline(never)]
    fn moved_to(&self, position: G::Position, played: Vec<G::Move>) -> Typed<G> {
        Typed {
            name: self.name.clone(),
            game: self.game.clone(),
            position,
            origin: self.origin.clone(),
            played,
            o_first: self.o_first,
            naming: self.naming.clone(),
            passed_over: Vec::new(),
            text: OnceLock::new(),
        }
    }

    fn after(&self, chosen: &G::Move) -> AnyPosition {
        let played = self.played.iter().chain([chosen]).cloned().collect();
        AnyPosition(Arc::new(self.moved_to(self.play_from(&self.position, chosen), played)))
    }

    /// Every move that leaves this layer is named here.
    fn write_move(&self, position: &G::Position, chosen: &G::Move) -> String {
        let name = self.game.write_move(position, chosen);
        match &self.naming {
            Some(naming) => naming.for_user(name),
            None => name,
        }
    }

    fn read_move(&self, name: &str) -> Result<G::Move, ReadError> {
        let Some(naming) = &self.naming else { return self.game.read_move(&self.position, name) };
        // The game's own words would name cells that are not the user's.
        self.game
            .read_move(&self.position, &naming.for_game(name)?)
            .or_else(|_| refuse!("illegal-here", name = quoted(name)))
    }

    /// The names of moves that are played one after another.
    fn names(&self, mut position: G::Position, moves: &[G::Move]) -> Vec<String> {
        let name = |chosen| {
            let name = self.write_move(&position, chosen);
            position = self.play_from(&position, chosen);
            name
        };
        moves.iter().map(name).collect()
    }

    /// Whether the first player has O's pieces.
    fn has_sides_exchanged(&self) -> bool {
        self.o_first && self.game.cells().is_some()
            || matches!(self.board(), Some(Board::Grid(grid)) if grid.o_first)
    }

    pub fn report(&self, answer: &Answer<G::Move>, request: &Request, goal: Goal) -> Report {
        let subject = Subject {
            game: &self.name,
            position: self.text(),
            mover: self.to_move(),
            is_weak: request.is_weak() && goal == Goal::Solve,
            write_margin: &|margin| self.game.write_margin(margin),
        };
        let names = |line: &[G::Move]| self.names(self.position.clone(), line);
        let mut report = Report::new(&subject, answer, goal, &names);
        written::forget_distances(&*self.game, &self.position, answer, &mut report);
        report
    }

    #[inline(never)]
    fn first_position(&self) -> G::Position {
        self.origin.clone().unwrap_or_else(|| self.game.start())
    }

    fn moves_from_start(&self) -> Option<&[G::Move]> {
        self.origin.is_none().then_some(&self.played)
    }

    fn write(&self) -> String {
        let text = self.game.write_record(&self.position, self.moves_from_start());
        if !(self.o_first && self.has_sides_exchanged()) {
            return text;
        }
        let exchange = |mark| match mark {
            'X' => 'O',
            'O' => 'X',
            other => other,
        };
        text.chars().map(exchange).collect()
    }
}

impl<G: Notation + Send + 'static> Erased for Typed<G> {
    fn game_name(&self) -> &str {
        &self.name
    }

    fn text(&self) -> Arc<str> {
        self.text.get_or_init(|| self.write().into()).clone()
    }

    fn equals(&self, other: &dyn Any) -> bool {
        // Two trees have one name and number their nodes alike, so only the text tells them apart.
        other.downcast_ref::<Typed<G>>().is_some_and(|other| {
            let text = |typed: &Typed<G>| typed.game.write_record(&typed.position, None);
            self.position == other.position
                && (Arc::ptr_eq(&self.game, &other.game) || text(self) == text(other))
        })
    }

    fn hash_into(&self, mut state: &mut dyn Hasher) {
        self.position.hash(&mut state);
    }

    fn move_count(&self) -> usize {
        legal_moves(&*self.game, &self.position).len()
    }

    fn play_nth(&self, place: usize) -> Option<AnyPosition> {
        legal_moves(&*self.game, &self.position).get(place).map(|legal| self.after(legal))
    }

    fn origin(&self) -> AnyPosition {
        AnyPosition(Arc::new(self.moved_to(self.first_position(), Vec::new())))
    }

    fn history(&self) -> Vec<String> {
        self.names(self.first_position(), &self.played)
    }

    fn positions(&self) -> Vec<AnyPosition> {
        let (mut position, mut all) = (self.first_position(), vec![self.origin()]);
        for (ply, chosen) in self.played.iter().enumerate() {
            position = self.play_from(&position, chosen);
            let moved = self.moved_to(position.clone(), self.played[..=ply].to_vec());
            all.push(AnyPosition(Arc::new(moved)));
        }
        all
    }

    fn write_moves(&self) -> Option<String> {
        match self.moves_from_start()? {
            [] => Some("start".to_owned()),
            moves => self.game.write_moves(moves),
        }
    }

    fn with_writing(&self, cells: Option<Cells>, passed_over: Vec<Message>) -> AnyPosition {
        let mut same = self.moved_to(self.position.clone(), self.played.clone());
        if let Some((own, user)) = self.game.cells().zip(cells) {
            same.naming = Naming::between(own, user).map(Arc::new);
        }
        AnyPosition(Arc::new(Typed { passed_over, ..same }))
    }

    fn labels(&self) -> Option<String> {
        self.naming.as_ref().map(|naming| corners(naming.user))
    }

    fn passed_over(&self) -> &[Message] {
        &self.passed_over
    }

    fn symbol(&self, player: Player) -> char {
        if (player == Player::First) == self.o_first { 'O' } else { 'X' }
    }

    fn read_margin(&self, text: &str) -> Result<i32, ReadError> {
        self.game.read_margin(text)
    }

    fn to_move(&self) -> Player {
        self.game.to_move(&self.position)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome(&self.position)
    }

    fn moves(&self) -> Vec<String> {
        let moves = legal_moves(&*self.game, &self.position);
        moves.iter().map(|legal| self.write_move(&self.position, legal)).collect()
    }

    fn children(&self) -> Vec<AnyPosition> {
        legal_moves(&*self.game, &self.position).iter().map(|legal| self.after(legal)).collect()
    }

    fn play(&self, name: &str) -> Result<AnyPosition, ReadError> {
        if self.outcome().is_some() {
            refuse!("already-over");
        }
        Ok(self.after(&self.read_move(name)?))
    }

    fn board(&self) -> Option<Board> {
        let mut board = self.game.board(&self.position)?;
        if let Board::Grid(grid) = &mut board {
            grid.o_first |= self.o_first;
        }
        Some(board)
    }

    fn description(&self) -> Description {
        let mut description = self.game.description();
        if description.title == Message::text("") {
            description.title = Message::text(&*self.name);
        }
        if self.has_sides_exchanged() {
            description.sides.reverse();
        }
        description
    }

    fn diagram(&self) -> Option<Diagram> {
        let mut diagram = self.game.diagram(&self.position)?;
        if self.has_sides_exchanged() {
            diagram.marks = ['O', 'X'];
        }
        if let Some(naming) = &self.naming {
            let (columns, rows) = naming.labels();
            diagram = diagram.labels(columns, rows);
            diagram.moves.iter_mut().for_each(|(name, _)| *name = naming.for_user(name.clone()));
        }
        Some(diagram.complete(self.description().sides, self.to_move(), &self.moves()))
    }

    fn label(&self) -> Option<String> {
        self.game.label(&self.position)
    }

    fn written(&self) -> Option<Written<AnyPosition>> {
        let wrap = |child| AnyPosition::new(self.name.clone(), self.game.clone(), child);
        Some(self.game.written(&self.position)?.map(wrap))
    }

    fn estimates_are_margins(&self) -> bool {
        self.game.estimates_are_margins()
    }

    fn write_margin(&self, margin: i32) -> Number {
        self.game.write_margin(margin)
    }

    fn alpha_beta(&self, search: &AlphaBeta, observer: &mut dyn Observer) -> Result<Found, Error> {
        search.search(&*self.game, &self.position, observer)
    }

    fn choose(
        &self,
        level: Level,
        seed: u64,
        cancel: &CancelToken,
        workshop: &Workshop,
    ) -> Result<Option<String>, Error> {
        let opponent = Opponent::sharing(self.game.clone(), level).seed(seed).cancel(cancel);
        let opponent = opponent.own_book(workshop.own_book);
        let opponent = workshop.memory.into_iter().fold(opponent, Opponent::memory);
        let opponent =
            workshop.weights.clone().into_iter().try_fold(opponent, Opponent::weights)?;
        let chosen = opponent.choose(&self.position)?;
        Ok(chosen.map(|chosen| self.write_move(&self.position, &chosen)))
    }

    fn stored(&self) -> &dyn Stored {
        // Saying so keeps a copy for each game out of the page's download.
        if cfg!(plyward_page) {
            unreachable!("no route of the page counts positions, or makes or checks a file");
        }
        self
    }

    fn run(&self, workshop: &mut Workshop, job: Job<Report>) -> Result<Report, Error> {
        let Job { request, goal, watcher } = job;
        let (position, started) = (&self.position, Instant::now());
        let report = |answer: &Answer<G::Move>| Report {
            seconds: started.elapsed().as_secs_f64(),
            ..self.report(answer, request, goal)
        };
        let watcher = watcher.map(|watch| move |answer: &Answer<G::Move>| watch(&report(answer)));
        let answer = workshop.with_solver(&self.game, |solver| match (goal, watcher) {
            (Goal::Solve, None) => solver.solve_with(position, request),
            (Goal::Solve, Some(watcher)) => solver.solve_watched(position, request, watcher),
            (Goal::Analyze, None) => solver.analyze(position, request),
            (Goal::Analyze, Some(watcher)) => solver.analyze_watched(position, request, watcher),
            (Goal::Choose, None) => solver.choose(position, request),
            (Goal::Choose, Some(watcher)) => solver.choose_watched(position, request, watcher),
        });
        if goal != Goal::Solve || answer.is_err() {
            written::refuse_unknowns(&*self.game, position, goal != Goal::Solve)?;
        }
        Ok(report(&answer?))
    }
}
