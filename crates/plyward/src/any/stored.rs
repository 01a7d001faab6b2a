//! Proofs, checkpoints, books and weights of any game. They carry the game's name and the position's text.

use std::any::Any;

use crate::clock::Instant;

use super::job::{Goal, Workshop};
use super::position::{AnyPosition, Erased};
use super::report::Report;
use super::solver::AnySolver;
use super::typed::Typed;
use super::written;
use crate::{
    Book, Crew, Errand, Error, Headway, Notation, Progress, Proof, Request, Stop, Training,
    Verified, Weights,
};

type Watcher<'a> = &'a mut dyn FnMut(Headway);

impl AnySolver {
    /// See [`Solver::prove_watched`](crate::Solver::prove_watched).
    pub fn prove(
        &mut self,
        position: &AnyPosition,
        request: &Request,
        mut watcher: impl FnMut(Headway),
    ) -> Result<Proof, Error> {
        position.0.stored().prove(&mut self.0, request, &mut watcher)
    }

    /// See [`Solver::checkpoint`](crate::Solver::checkpoint).
    pub fn checkpoint(&mut self, position: &AnyPosition) -> Result<Book, Error> {
        position.0.stored().checkpoint(&mut self.0)
    }

    /// See [`Solver::resume`](crate::Solver::resume).
    pub fn resume(&mut self, position: &AnyPosition, checkpoint: &Book) -> Result<(), Error> {
        position.0.stored().resume(&mut self.0, checkpoint)
    }

    /// See [`Solver::make_book`](crate::Solver::make_book). `game` is any position of the game.
    pub fn make_book(
        &mut self,
        game: &AnyPosition,
        plies: u32,
        earlier: Option<&Book>,
        request: &Request,
        mut watcher: impl FnMut(Headway),
    ) -> Result<(Book, Option<Stop>), Error> {
        game.0.stored().make_book(&mut self.0, plies, earlier, request, &mut watcher)
    }

    #[doc(hidden)]
    pub fn solve_with_crew(
        &mut self,
        position: &AnyPosition,
        request: &Request,
        crew: &mut dyn Crew,
    ) -> Result<Report, Error> {
        position.0.stored().solve_with_crew(&mut self.0, request, crew)
    }

    #[doc(hidden)]
    pub fn run_errand(
        &mut self,
        root: &AnyPosition,
        errand: &Errand,
        request: &Request,
        mut pulse: impl FnMut(),
    ) -> Result<(Book, u64), Error> {
        root.0.stored().run_errand(&mut self.0, errand, request, &mut pulse)
    }
}

impl AnyPosition {
    /// Checks a proof for this position. See [`Proof::verify_watched`].
    ///
    /// ```
    /// use plyward::any::{AnyGame, AnySolver};
    /// use plyward::{ReadOptions, Request};
    ///
    /// let position = AnyGame::from_name("connect4")?.read("4455", &ReadOptions::default())?;
    /// let proof = AnySolver::new().prove(&position, &Request::new().weak(true), |_| ())?;
    ///
    /// let read = AnyGame::from_name(proof.game())?.read(proof.position(), &proof.read_options())?;
    /// read.verify(&proof, &Request::new(), 1 << 30, |_, _| ())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verify(
        &self,
        proof: &Proof,
        request: &Request,
        memory: usize,
        mut watcher: impl FnMut(u64, f32),
    ) -> Result<Verified, Error> {
        self.0.stored().verify(proof, request, memory, &mut watcher)
    }

    /// The move that a proof about `root` makes here. See [`Proof::choose`].
    pub fn choose_by(
        &self,
        proof: &Proof,
        root: &AnyPosition,
        request: &Request,
    ) -> Result<Report, Error> {
        self.0.stored().choose_by(proof, root, request)
    }
}

/// The operations that the page does without.
pub(super) trait Stored {
    fn perft(&self, depth: u32, request: &Request) -> Result<u64, Error>;
    fn train(
        &self,
        training: &Training,
        watcher: &mut dyn FnMut(Progress),
    ) -> Result<Weights, Error>;
    fn prove(
        &self,
        workshop: &mut Workshop,
        request: &Request,
        watcher: Watcher,
    ) -> Result<Proof, Error>;
    fn verify(
        &self,
        proof: &Proof,
        request: &Request,
        memory: usize,
        watcher: &mut dyn FnMut(u64, f32),
    ) -> Result<Verified, Error>;
    fn choose_by(
        &self,
        proof: &Proof,
        root: &AnyPosition,
        request: &Request,
    ) -> Result<Report, Error>;
    fn checkpoint(&self, workshop: &mut Workshop) -> Result<Book, Error>;
    fn resume(&self, workshop: &mut Workshop, checkpoint: &Book) -> Result<(), Error>;
    fn make_book(
        &self,
        workshop: &mut Workshop,
        plies: u32,
        earlier: Option<&Book>,
        request: &Request,
        watcher: Watcher,
    ) -> Result<(Book, Option<Stop>), Error>;
    fn solve_with_crew(
        &self,
        workshop: &mut Workshop,
        request: &Request,
        crew: &mut dyn Crew,
    ) -> Result<Report, Error>;
    fn run_errand(
        &self,
        workshop: &mut Workshop,
        errand: &Errand,
        request: &Request,
        pulse: &mut dyn FnMut(),
    ) -> Result<(Book, u64), Error>;
}

impl<G: Notation + Send + 'static> Typed<G> {
    /// The same by whatever moves it was reached. That of a tree or a graph holds its rules too.
    fn plain_text(&self) -> String {
        self.game.write_record(&self.position, None)
    }
}

impl<G: Notation + Send + 'static> Stored for Typed<G> {
    fn perft(&self, depth: u32, request: &Request) -> Result<u64, Error> {
        crate::perft(&*self.game, &self.position, depth, request)
    }

    fn train(
        &self,
        training: &Training,
        watcher: &mut dyn FnMut(Progress),
    ) -> Result<Weights, Error> {
        training.run(self.game.clone(), watcher)
    }

    fn prove(
        &self,
        workshop: &mut Workshop,
        request: &Request,
        watcher: Watcher,
    ) -> Result<Proof, Error> {
        written::refuse_unknowns(&*self.game, &self.position, false)?;
        let proof = workshop
            .with_solver(&self.game, |it| it.prove_watched(&self.position, request, watcher))?;
        Ok(proof.about(&self.name, &self.text(), self.o_first))
    }

    fn verify(
        &self,
        proof: &Proof,
        request: &Request,
        memory: usize,
        watcher: &mut dyn FnMut(u64, f32),
    ) -> Result<Verified, Error> {
        written::refuse_unknowns(&*self.game, &self.position, false)?;
        proof.verify_watched(&*self.game, &self.position, request, memory, watcher)
    }

    fn choose_by(
        &self,
        proof: &Proof,
        root: &AnyPosition,
        request: &Request,
    ) -> Result<Report, Error> {
        let inside = |any: &AnyPosition| {
            Some((&*any.0 as &dyn Any).downcast_ref::<Self>()?.position.clone())
        };
        let (started, root) = (Instant::now(), inside(root).ok_or(Error::NotInProof)?);
        let so_far: Vec<_> = self.positions().iter().filter_map(inside).collect();
        let answer = proof.choose(&*self.game, &root, &so_far, request)?;
        Ok(Report {
            seconds: started.elapsed().as_secs_f64(),
            ..self.report(&answer, request, Goal::Choose)
        })
    }

    fn checkpoint(&self, workshop: &mut Workshop) -> Result<Book, Error> {
        let book =
            workshop.with_solver(&self.game, |solver| Ok(solver.checkpoint(&self.position)))?;
        Ok(book.about(&self.name, &self.plain_text()))
    }

    fn resume(&self, workshop: &mut Workshop, checkpoint: &Book) -> Result<(), Error> {
        let (own, other) = (self.plain_text(), checkpoint.position());
        if own != other && !own.is_empty() && !other.is_empty() {
            return Err(checkpoint.mismatch());
        }
        workshop.with_solver(&self.game, |solver| solver.resume(&self.position, checkpoint))
    }

    fn make_book(
        &self,
        workshop: &mut Workshop,
        plies: u32,
        earlier: Option<&Book>,
        request: &Request,
        watcher: Watcher,
    ) -> Result<(Book, Option<Stop>), Error> {
        let (book, stopped) = workshop
            .with_solver(&self.game, |it| it.make_book(plies, earlier, request, watcher))?;
        Ok((book.about(&self.name, &self.game.write_record(&self.game.start(), None)), stopped))
    }

    fn solve_with_crew(
        &self,
        workshop: &mut Workshop,
        request: &Request,
        crew: &mut dyn Crew,
    ) -> Result<Report, Error> {
        let started = Instant::now();
        let answer = workshop
            .with_solver(&self.game, |it| it.solve_with_crew(&self.position, request, crew))?;
        Ok(Report {
            seconds: started.elapsed().as_secs_f64(),
            ..self.report(&answer, request, Goal::Solve)
        })
    }

    fn run_errand(
        &self,
        workshop: &mut Workshop,
        errand: &Errand,
        request: &Request,
        pulse: &mut dyn FnMut(),
    ) -> Result<(Book, u64), Error> {
        workshop.with_solver(&self.game, |solver| {
            solver.run_errand(&self.position, errand, request, pulse)
        })
    }
}
