//! What a search may spend.

use std::num::NonZeroUsize;
use std::time::Duration;

use plyward::any::AnySolver;
use plyward_service::units::DEFAULT_MEMORY;
use plyward_service::{Query, Task};

use super::weights::WeightsArg;
use super::{BookArg, units};
use crate::app::App;

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct SearchArgs {
    /// The most time for each position: 100ms, 2s, 5m
    #[arg(long, value_name = "T", value_parser = units::duration)]
    time: Option<Duration>,
    /// The most nodes for each position: 50000, 2M
    #[arg(long, value_name = "N", value_parser = units::count)]
    nodes: Option<u64>,
    /// The most threads to use [default: every core]
    #[arg(long, value_name = "N", value_parser = units::threads)]
    threads: Option<usize>,
    /// The most that the table may take: 64MB, 1GB [default: grows with the job, up to 1GB]
    #[arg(long, value_name = "SIZE", value_parser = units::size)]
    memory: Option<usize>,
    #[command(flatten)]
    weights: WeightsArg,
    #[command(flatten)]
    pub book: BookArg,
}

impl SearchArgs {
    pub fn threads(&self) -> usize {
        self.threads.unwrap_or_else(cores)
    }

    pub fn memory(&self) -> usize {
        self.memory.unwrap_or(DEFAULT_MEMORY)
    }

    pub fn solver(&self) -> AnySolver {
        AnySolver::new().threads(self.threads()).memory(self.memory())
    }

    /// The query as a task with these limits, weights and book.
    pub fn task(&self, app: &App, mut query: Query) -> anyhow::Result<Task> {
        query.search.time = self.time.map(Into::into);
        query.search.nodes = self.nodes.map(Into::into);
        self.book.ask_in(&mut query);
        self.book.give_to(self.weights.give_to(app.task(query)?)?)
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}
