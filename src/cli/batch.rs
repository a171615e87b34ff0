//! Runs one job for each game, on all cores, and prints each answer when it and those before it are done.
//!
//! The thread that finishes the next answer in line prints it, so quick games do not wait for a printing thread.
//! These threads are not rayon's: one of those that waits inside a search takes up other work meanwhile, and so could
//! hold a finished game back behind a later, slow one.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::files::WriteError;
use super::output::Output;
use super::status::Status;
use crate::read::game::Entry;

/// While the answers that wait for an earlier one take up more than this, no further game is started.
const MOST_WAITING_BYTES: usize = 16 << 20;

pub fn run(entries: &[Entry], job: impl Fn(&Entry) -> Output + Sync) -> Status {
    let threads = if entries.len() > 1 {
        rayon::current_num_threads().min(entries.len())
    } else {
        1
    };
    in_order(
        entries.len(),
        threads,
        |index| job(&entries[index]),
        Output::print,
    )
    .unwrap_or_else(|error| Output::from(error).finish())
}

/// Runs the jobs numbered below `jobs`, and gives the gravest status. Once printing fails, no further job is started.
fn in_order(
    jobs: usize,
    threads: usize,
    job: impl Fn(usize) -> Output + Sync,
    print: impl Fn(&Output) -> Result<Status, WriteError> + Sync,
) -> Result<Status, WriteError> {
    let batch = Batch::new(jobs);
    let work = || {
        let do_jobs = || {
            while let Some(index) = batch.take_job() {
                batch.hand_in(index, job(index), &print);
            }
        };
        // Without this, the other threads would wait for ever for the answer of a job that has panicked.
        if let Err(cause) = panic::catch_unwind(AssertUnwindSafe(do_jobs)) {
            batch.progress().is_stopped = true;
            batch.has_room.notify_all();
            panic::resume_unwind(cause);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system allows no more threads, the others do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    let mut progress = batch.progress();
    progress.failure.take().map_or(Ok(progress.status), Err)
}

struct Batch {
    jobs: usize,
    progress: Mutex<Progress>,
    has_room: Condvar,
}

#[derive(Default)]
struct Progress {
    started: usize,
    printed: usize,
    /// The finished answers that wait for an earlier one, by the numbers of their jobs.
    waiting: BTreeMap<usize, Output>,
    waiting_bytes: usize,
    status: Status,
    /// Whether a thread is printing. It goes on until no answer is ready.
    is_printing: bool,
    is_stopped: bool,
    failure: Option<WriteError>,
}

impl Batch {
    fn new(jobs: usize) -> Self {
        Self {
            jobs,
            progress: Mutex::default(),
            has_room: Condvar::new(),
        }
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take_job(&self) -> Option<usize> {
        let is_full = |progress: &mut Progress| progress.is_full() && !progress.is_stopped;
        let mut progress = self
            .has_room
            .wait_while(self.progress(), is_full)
            .unwrap_or_else(PoisonError::into_inner);
        if progress.is_stopped || progress.started == self.jobs {
            return None;
        }
        progress.started += 1;
        Some(progress.started - 1)
    }

    fn hand_in(
        &self,
        index: usize,
        output: Output,
        print: impl Fn(&Output) -> Result<Status, WriteError>,
    ) {
        let mut progress = self.progress();
        progress.waiting_bytes += bytes_held(&output);
        progress.waiting.insert(index, output);
        if progress.is_printing {
            return;
        }
        // The lock is let go for each write, so that the other threads can hand in answers and take jobs meanwhile.
        progress.is_printing = true;
        loop {
            let was_full = progress.is_full();
            let Some(ready) = progress.take_ready() else {
                break;
            };
            drop(progress);
            let printed = print(&ready);
            progress = self.progress();
            match printed {
                Ok(status) => progress.status = progress.status.max(status),
                Err(error) => (progress.is_stopped, progress.failure) = (true, Some(error)),
            }
            if was_full || progress.is_stopped {
                self.has_room.notify_all();
            }
        }
        progress.is_printing = false;
    }
}

impl Progress {
    fn is_full(&self) -> bool {
        self.waiting_bytes > MOST_WAITING_BYTES
    }

    /// Joins the answers that are next in line for one write, up to the first with a remark that must follow it.
    fn take_ready(&mut self) -> Option<Output> {
        let mut ready = self.take_next()?;
        while ready.stderr.is_empty()
            && let Some(next) = self.take_next()
        {
            ready.append(next);
        }
        Some(ready)
    }

    fn take_next(&mut self) -> Option<Output> {
        if self.is_stopped {
            return None;
        }
        let next = self.waiting.remove(&self.printed)?;
        self.printed += 1;
        self.waiting_bytes -= bytes_held(&next);
        Some(next)
    }
}

fn bytes_held(output: &Output) -> usize {
    size_of::<Output>() + output.stdout.capacity() + output.stderr.capacity()
}

#[cfg(test)]
mod tests {
    use std::io;
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    fn numbered(index: usize) -> Output {
        Output::results(format!("{index}\n"))
    }

    #[test]
    fn answers_keep_their_order_when_the_first_job_ends_last() {
        let (last_has_started, printed) = (Barrier::new(2), Mutex::new(String::new()));
        let job = |index| {
            if index == 0 || index == 4999 {
                last_has_started.wait();
            }
            let status = if index == 7 {
                Status::Unknown
            } else {
                Status::Answered
            };
            Output {
                status,
                ..numbered(index)
            }
        };
        let print = |output: &Output| {
            printed.lock().unwrap().push_str(&output.stdout);
            Ok(output.status)
        };
        assert_eq!(in_order(5000, 3, job, print).unwrap(), Status::Unknown);
        let expected: String = (0..5000).map(|index| numbered(index).stdout).collect();
        assert!(printed.into_inner().unwrap() == expected);
    }

    #[test]
    fn no_job_starts_while_too_much_waits() {
        let batch = Batch::new(10);
        let print = |output: &Output| Ok(output.status);
        let large = || Output::results(String::with_capacity(MOST_WAITING_BYTES / 2));
        assert_eq!(
            [(); 3].map(|()| batch.take_job()),
            [Some(0), Some(1), Some(2)]
        );
        batch.hand_in(1, large(), print);
        assert!(!batch.progress().is_full());
        batch.hand_in(2, large(), print);
        assert!(batch.progress().is_full());
        thread::scope(|scope| {
            let next = scope.spawn(|| (batch.take_job(), batch.progress().printed));
            batch.hand_in(0, large(), print);
            assert_eq!(next.join().unwrap(), (Some(3), 3));
        });
        assert_eq!(batch.progress().waiting_bytes, 0);
    }

    #[test]
    fn no_job_starts_once_printing_has_failed() {
        let started = AtomicUsize::new(0);
        let job = |_| numbered(started.fetch_add(1, SeqCst));
        let print = |output: &Output| match output.stdout.as_str() {
            "3\n" => Err(WriteError::of_stdout(io::Error::from(
                io::ErrorKind::BrokenPipe,
            ))),
            _ => Ok(output.status),
        };
        assert!(in_order(1000, 1, job, print).is_err());
        assert_eq!(started.into_inner(), 4);
    }

    #[test]
    fn a_panic_ends_the_threads_that_wait_for_its_answer() {
        let job = |index| {
            assert_ne!(index, 0);
            Output::results(String::with_capacity(MOST_WAITING_BYTES))
        };
        assert!(panic::catch_unwind(|| in_order(10, 2, job, |output| Ok(output.status))).is_err());
    }
}
