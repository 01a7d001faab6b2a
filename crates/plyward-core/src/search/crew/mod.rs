//! The threads that help with one request. They are kept from search to search, since waking one
//! takes far less time than starting one.
#![allow(unsafe_code)]

mod placement;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use self::placement::Core;
use super::meter::Meter;

type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

struct Helper {
    jobs: Sender<Job<'static>>,
    /// One for each job, sent once nothing of that job is left.
    endings: Receiver<thread::Result<()>>,
    thread: JoinHandle<()>,
}

impl Helper {
    fn start() -> Option<Helper> {
        let ((jobs, inbox), (outbox, endings)) = (channel::<Job>(), channel());
        let parent = Core::current();
        let life = move || {
            parent.leave();
            let _ = outbox.send(Ok(()));
            for job in inbox {
                let _ = outbox.send(catch_unwind(AssertUnwindSafe(job)));
            }
        };
        Some(Helper { jobs, endings, thread: thread::Builder::new().spawn(life).ok()? })
    }

    fn wait(&self) -> thread::Result<()> {
        self.endings.recv().unwrap_or(Ok(()))
    }
}

#[derive(Default)]
pub(super) struct Crew(Vec<Helper>);

impl Crew {
    /// Starts helpers until there are so many, or the system refuses one.
    fn hire(&mut self, count: usize) {
        let old = self.0.len();
        self.0.extend((old..count).map_while(|_| Helper::start()));
        // A helper that is queued on this core must run before it can leave.
        self.0[old..].iter().for_each(|helper| drop(helper.wait()));
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        let threads: Vec<_> = self.0.drain(..).map(|helper| helper.thread).collect();
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }
}

/// Runs `own` on this thread and each of `helps` on another, and gives their results once all have
/// ended. Those for which the system refuses a thread are left out.
pub(crate) fn together<'m, R, T: Send>(
    meter: &mut Meter<'m>,
    helps: impl ExactSizeIterator<Item = impl FnOnce(&mut Meter) -> T + Send>,
    own: impl FnOnce(&mut Meter<'m>) -> R,
) -> (R, Vec<T>) {
    let limits = meter.limits();
    let mut theirs: Vec<Option<T>> = (0..helps.len()).map(|_| None).collect();
    let jobs = helps.zip(&mut theirs).map(|(help, result)| -> Job {
        Box::new(move || *result = Some(help(&mut Meter::new(limits))))
    });
    let (mut own, mut result) = (Some(own), None);
    run(meter, jobs.collect(), &mut |meter| result = own.take().map(|own| own(meter)));
    (result.expect("the work was called"), theirs.into_iter().flatten().collect())
}

/// Not generic, so that it is compiled once.
fn run<'m>(meter: &mut Meter<'m>, mut jobs: Vec<Job>, own: &mut dyn FnMut(&mut Meter<'m>)) {
    let mut crew = std::mem::take(&mut meter.crew);
    crew.hire(jobs.len());
    jobs.truncate(crew.0.len());
    let busy = &crew.0[..jobs.len()];
    for (helper, job) in busy.iter().zip(jobs) {
        // SAFETY: only the lifetime changes. This call neither returns nor unwinds before every job
        // has ended: panics are caught below, and dropping the crew joins its threads in any case.
        let _ = helper.jobs.send(unsafe { std::mem::transmute::<Job<'_>, Job<'static>>(job) });
    }
    let own = catch_unwind(AssertUnwindSafe(|| own(meter)));
    if let Err(panic) = busy.iter().map(Helper::wait).fold(own, Result::and) {
        resume_unwind(panic);
    }
    meter.crew = crew;
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
    use std::time::Duration;

    use super::*;
    use crate::Request;
    use crate::search::meter::Limits;

    #[test]
    fn the_same_helpers_serve_every_search_of_a_request() {
        let limits = Limits::new(&Request::new());
        let mut meter = Meter::new(&limits);
        let mut ids = |count| {
            let helps = (0..count).map(|_| |_: &mut Meter| thread::current().id());
            together(&mut meter, helps, |_| thread::current().id())
        };
        let ((own, two), (_, three), (_, one)) = (ids(2), ids(3), ids(1));
        assert_eq!((&three[..2], &three[..1]), (&two[..], &one[..]));
        assert!(three.len() == 3 && !three.contains(&own));
    }

    #[test]
    fn a_panic_on_any_thread_reaches_the_caller_after_the_others_have_ended() {
        for culprit in 0..3 {
            let (limits, ended) =
                (Limits::new(&Request::new()), [0; 3].map(|_| AtomicBool::new(false)));
            let ended = &ended;
            let work = |number: usize| {
                move |_: &mut Meter| {
                    assert!(number != culprit, "the culprit");
                    thread::sleep(Duration::from_millis(20));
                    ended[number].store(true, SeqCst);
                }
            };
            let all = || together(&mut Meter::new(&limits), (1..3).map(work), work(0));
            let panic = catch_unwind(AssertUnwindSafe(all)).unwrap_err();
            assert_eq!(panic.downcast_ref(), Some(&"the culprit"));
            assert!((0..3).all(|number| ended[number].load(SeqCst) == (number != culprit)));
        }
    }
}
