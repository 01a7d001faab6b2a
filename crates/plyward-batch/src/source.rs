//! Where rows come from.

use std::collections::VecDeque;
use std::iter::Fuse;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

use crate::lock;

/// A stream of rows that can be asked without being waited for.
pub trait Source<T>: Send {
    /// Appends up to `most` rows, waiting at most `patience` for the first. Returns `false` once
    /// there will be no more.
    fn fill(&mut self, rows: &mut VecDeque<T>, most: usize, patience: Duration) -> bool;
}

/// Rows that are always at hand, as in a list or a file on disk. The workers read them in turn.
pub struct Ready<I>(Fuse<I>);

impl<I: Iterator> Ready<I> {
    /// The rows of an iterator that never waits long.
    pub fn new(rows: impl IntoIterator<IntoIter = I>) -> Ready<I> {
        Ready(rows.into_iter().fuse())
    }
}

impl<I: Iterator + Send> Source<I::Item> for Ready<I> {
    fn fill(&mut self, rows: &mut VecDeque<I::Item>, most: usize, _: Duration) -> bool {
        let wanted = rows.len() + most;
        rows.extend(self.0.by_ref().take(most));
        rows.len() == wanted
    }
}

/// Rows that may keep us waiting, as from a pipe or a keyboard. A thread of their own reads them,
/// so that waiting holds up neither finished results nor cancelling.
pub struct Live<T>(Arc<Tray<T>>);

struct Tray<T> {
    contents: Mutex<Contents<T>>,
    changed: Condvar,
}

struct Contents<T> {
    rows: VecDeque<T>,
    /// Follows demand, so that few slow rows, which may be large, are read ahead.
    capacity: usize,
    /// Either end has gone.
    closed: bool,
}

impl<T: Send + 'static> Live<T> {
    /// Starts reading. Once this is dropped, the thread ends after the row that it is waiting for.
    pub fn spawn(rows: impl Iterator<Item = T> + Send + 'static) -> io::Result<Live<T>> {
        let contents = Mutex::new(Contents { rows: VecDeque::new(), capacity: 16, closed: false });
        let tray = Arc::new(Tray { contents, changed: Condvar::new() });
        let feeding_end = Live(tray.clone());
        thread::Builder::new().spawn(move || feeding_end.feed(rows))?;
        Ok(Live(tray))
    }

    fn feed(&self, rows: impl Iterator<Item = T>) {
        let Tray { contents, changed } = &*self.0;
        for row in rows {
            let full = |tray: &mut Contents<T>| !tray.closed && tray.rows.len() >= tray.capacity;
            let mut tray =
                changed.wait_while(lock(contents), full).unwrap_or_else(PoisonError::into_inner);
            if tray.closed {
                return;
            }
            tray.rows.push_back(row);
            if tray.rows.len() == 1 {
                changed.notify_all();
            }
        }
    }
}

impl<T: Send> Source<T> for Live<T> {
    fn fill(&mut self, rows: &mut VecDeque<T>, most: usize, patience: Duration) -> bool {
        let Tray { contents, changed } = &*self.0;
        let empty = |tray: &mut Contents<T>| !tray.closed && tray.rows.is_empty();
        let (mut tray, _) = changed
            .wait_timeout_while(lock(contents), patience, empty)
            .unwrap_or_else(PoisonError::into_inner);
        let count = most.min(tray.rows.len());
        rows.extend(tray.rows.drain(..count));
        tray.capacity = 4 * most.max(1);
        changed.notify_all();
        !(tray.closed && tray.rows.is_empty())
    }
}

impl<T> Drop for Live<T> {
    fn drop(&mut self) {
        lock(&self.0.contents).closed = true;
        self.0.changed.notify_all();
    }
}
