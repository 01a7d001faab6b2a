//! The searches. None of them knows a game by name.

pub mod alphabeta;
pub(crate) mod apart;
mod crew;
pub(crate) mod deep;
mod gauge;
pub(crate) mod guess;
pub(crate) mod line;
pub(crate) mod meter;
pub(crate) mod minimax;
mod perft;
pub(crate) mod playing;
pub(crate) mod retrograde;
pub(crate) mod step;
mod trail;
pub(crate) mod tuned;
pub(crate) mod windowed;

use std::sync::LazyLock;

pub use perft::perft;

/// The longest line of play that a depth-first search follows.
const MAX_PLIES: u32 = 1_000_000;

/// In a proof, a position counts as one more node for each move beyond these.
const ORDINARY_WIDTH: usize = 32;

/// Of very many moves that have priorities, a search to a depth tries only so many, so that it sees
/// far enough in a wide game.
const WIDEST: usize = 16;

/// Runs the search of a node `ply` deep, on a new stretch of stack if this one is running out.
#[inline(always)]
pub(crate) fn with_stack<T>(ply: u32, search: impl FnOnce() -> T) -> T {
    if ply % 32 == 31 { on_checked_stack(search) } else { search() }
}

#[inline(never)]
pub(crate) fn on_checked_stack<T>(search: impl FnOnce() -> T) -> T {
    /// Not generic, so that it is compiled once.
    fn check(work: &mut dyn FnMut()) {
        stacker::maybe_grow(512 << 10, 8 << 20, work);
    }
    let (mut search, mut result) = (Some(search), None);
    check(&mut || result = search.take().map(|search| search()));
    result.expect("the work was called")
}

/// Threads far beyond the cores gain nothing, and each takes address space for its stack.
pub(crate) fn usable(threads: usize) -> usize {
    static MOST: LazyLock<usize> =
        LazyLock::new(|| 2 * std::thread::available_parallelism().map_or(1, usize::from));
    if threads <= 4 { threads } else { threads.min(*MOST).max(4) }
}
