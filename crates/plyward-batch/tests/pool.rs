//! Order, fairness and bounded memory. The tests wait on events, so a fault shows as a timeout.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use plyward::CancelToken;
use plyward::any::AnySolver;
use plyward_batch::{Live, Pool, Ready, Sink, Source};

fn map(threads: usize, rows: impl Source<usize>, work: impl Fn(usize) + Sync) -> Vec<usize> {
    let mut results = Vec::new();
    let worker = || {
        |_: &mut AnySolver, row| {
            work(row);
            row
        }
    };
    Pool::new(threads, 0).run(rows, worker, &mut results, &CancelToken::new());
    results
}

fn wait_until(condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(60), "waited in vain");
        sleep(Duration::from_millis(1));
    }
}

#[test]
fn every_result_comes_once_and_in_order() {
    let uneven = |row| sleep(Duration::from_millis(if row % 9973 == 5 { 10 } else { 0 }));
    for threads in [1, 2, 7] {
        for count in [0, 1, 2, 7, 8, 300, 50_000] {
            let expected: Vec<_> = (0..count).collect();
            assert_eq!(map(threads, Ready::new(0..count), uneven), expected);
            assert_eq!(map(threads, Live::spawn(0..count).unwrap(), uneven), expected);
        }
    }
}

#[test]
fn a_slow_row_does_not_hold_up_the_rows_read_with_it() {
    let done = AtomicUsize::new(0);
    let results = map(2, Ready::new(0..5000), |row| {
        if row == 3000 {
            wait_until(|| done.load(SeqCst) == 4999);
        }
        done.fetch_add(1, SeqCst);
    });
    assert_eq!(results.len(), 5000);
}

#[test]
fn reading_stops_a_bounded_way_past_a_slow_row() {
    let read = AtomicUsize::new(0);
    let rows = (0..100_000).inspect(|_| _ = read.fetch_add(1, SeqCst));
    map(2, Ready::new(rows), |row| {
        if row == 0 {
            wait_until(|| read.load(SeqCst) > 16_000);
            sleep(Duration::from_millis(100));
            assert!(read.load(SeqCst) < 20_000);
        }
    });
}

/// Sends the next row only when it has the answer to the last, and never closes the stream.
struct Conversation(mpsc::Sender<usize>, CancelToken, Vec<usize>);

impl Sink<usize> for Conversation {
    fn accept(&mut self, result: usize) {
        self.2.push(result);
        if result == 20 { self.1.cancel() } else { self.0.send(result + 1).unwrap() }
    }
}

#[test]
fn a_live_source_is_answered_row_by_row_and_can_be_cancelled_while_silent() {
    let (sender, rows) = mpsc::channel();
    sender.send(0).unwrap();
    let stop = CancelToken::new();
    let mut sink = Conversation(sender, stop.clone(), Vec::new());
    let rows = Live::spawn(rows.into_iter()).unwrap();
    Pool::new(3, 0).run(rows, || |_: &mut AnySolver, row| row, &mut sink, &stop);
    assert_eq!(sink.2, (0..=20).collect::<Vec<_>>());
}

#[test]
#[should_panic(expected = "a scoped thread panicked")]
fn a_panic_in_one_worker_ends_an_endless_run() {
    map(2, Ready::new(0..), |row| assert_ne!(row, 1000));
}
