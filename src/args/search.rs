//! What a search may spend.

use std::num::NonZeroUsize;
use std::time::Duration;

use plyward::Request;
use plyward::any::AnySolver;

use super::units;
use crate::interrupt;

const MAX_THREADS: i64 = 1024;

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct SearchArgs {
    /// The most time for each position: 100ms, 2s, 5m
    #[arg(long, value_name = "T", value_parser = units::duration)]
    pub time: Option<Duration>,
    /// The most nodes for each position: 50000, 2M
    #[arg(long, value_name = "N", value_parser = units::count)]
    pub nodes: Option<u64>,
    /// How many threads to use [default: every core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// The most that the table may take: 64MB, 1GB [default: grows with the job, up to 1GB]
    #[arg(long, value_name = "SIZE", value_parser = units::size)]
    memory: Option<usize>,
}

impl SearchArgs {
    pub fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }

    pub fn memory(&self) -> usize {
        self.memory.unwrap_or(1 << 30)
    }

    pub fn solver(&self) -> AnySolver {
        AnySolver::new().threads(self.threads()).memory(self.memory())
    }

    /// A request with these limits, which Ctrl-C cancels.
    pub fn request(&self) -> Request {
        let request = Request::new().cancel(interrupt::token());
        let request = self.time.into_iter().fold(request, Request::time);
        self.nodes.into_iter().fold(request, Request::nodes)
    }
}
