//! The flags that name a book, a proof or a checkpoint.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use plyward_service::units::DEFAULT_MEMORY;
use plyward_service::{Query, Task};

use crate::stored;

#[derive(clap::Args)]
pub struct BookArg {
    /// Look positions up in the file that the book command wrote; "own" is the game's own book, and "none" is no book
    #[arg(long, value_name = "F")]
    book: Option<PathBuf>,
}

impl BookArg {
    pub fn file(&self) -> Option<&Path> {
        self.book.as_deref().filter(|path| !["own", "none"].map(Path::new).contains(path))
    }

    pub fn ask_in(&self, query: &mut Query) {
        query.search.book =
            self.book.as_ref().map(|path| path == Path::new("own")).or(query.search.book);
    }

    pub fn give_to(&self, task: Task) -> anyhow::Result<Task> {
        let Some(path) = self.file() else { return Ok(task) };
        let (game, book) = (task.game()?, Arc::new(stored::read_book(path)?));
        task.with_book(book, &game).with_context(|| stored::cannot_use(path))
    }
}

#[derive(clap::Args)]
pub struct ProofArg {
    /// Play the strategy that the prove command wrote to this file, with no search
    #[arg(long, value_name = "F")]
    proof: Option<PathBuf>,
}

impl ProofArg {
    pub fn give_to(&self, task: Task) -> anyhow::Result<Task> {
        let Some(path) = &self.proof else { return Ok(task) };
        let game = task.game()?;
        let give =
            || anyhow::Ok(task.with_proof(stored::read_proof(path, DEFAULT_MEMORY)?, &game)?);
        give().with_context(|| stored::cannot_use(path))
    }
}

#[derive(clap::Args)]
pub struct CheckpointArg {
    /// Keep the work in this file, also when it is stopped, and go on from the file if it exists
    #[arg(long, value_name = "F")]
    checkpoint: Option<PathBuf>,
}

impl CheckpointArg {
    pub fn file(&self) -> Option<&Path> {
        self.checkpoint.as_deref()
    }
}
