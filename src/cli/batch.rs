//! Runs one job for each game, on all cores, and prints each answer when it and those before it are done.
//!
//! One more thread saves and prints all the answers that are ready, so quick games share one wait for the disk and one
//! write. These threads are not rayon's: one of those that waits inside a search takes up other work meanwhile, and so
//! could hold a finished game back behind a later, slow one.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::files::{self, Unwritten, WriteError};
use super::output::Output;
use super::status::Status;
use crate::read::game::Entry;

/// While the answers that wait for an earlier one take up more than this, no further game is started.
const MOST_WAITING_BYTES: usize = 16 << 20;
/// The printing thread lets answers gather for so long, since waking it for each would cost more than a quick game.
const GATHERING: Duration = Duration::from_millis(1);

/// What a job has to say, which holds only once its file is written.
pub struct Finished {
    pub output: Output,
    pub file: Option<Unwritten>,
}

impl From<Output> for Finished {
    fn from(output: Output) -> Self {
        Self { output, file: None }
    }
}

pub fn run<T: Into<Finished>>(entries: &[Entry], job: impl Fn(&Entry) -> T + Sync) -> Status {
    let threads = if entries.len() > 1 {
        rayon::current_num_threads().min(entries.len())
    } else {
        1
    };
    in_order(
        entries.len(),
        threads,
        |index| job(&entries[index]).into(),
        Output::print,
    )
    .unwrap_or_else(|error| Output::from(error).finish())
}

/// Runs the jobs numbered below `jobs`, and gives the gravest status. Once printing fails, no further job is started.
fn in_order(
    jobs: usize,
    threads: usize,
    job: impl Fn(usize) -> Finished + Sync,
    print: impl Fn(&Output) -> Result<Status, WriteError> + Sync,
) -> Result<Status, WriteError> {
    let batch = Batch::new(jobs);
    let work = |then: &dyn Fn()| {
        while let Some(index) = batch.take_job() {
            batch.hand_in(index, job(index));
            then();
        }
    };
    let keep_printing = || {
        while batch.await_answers() {
            batch.deliver(&print);
        }
    };
    let (helper, printer) = (
        || batch.stopping_on_panic(|| work(&|| ())),
        || batch.stopping_on_panic(keep_printing),
    );
    thread::scope(|scope| {
        let first = batch.take_job();
        let helpers = (1..threads)
            .flat_map(|_| thread::Builder::new().spawn_scoped(scope, helper))
            .count();
        batch.stopping_on_panic(|| {
            // The first answer is printed at once, which shows whether the output is open.
            if let Some(index) = first {
                batch.hand_in(index, job(index));
                batch.deliver(&print);
            }
            // If the system allows no more threads, this one prints.
            if jobs > 1 && thread::Builder::new().spawn_scoped(scope, printer).is_ok() {
                work(&|| ());
            } else if helpers > 0 {
                keep_printing();
            } else {
                work(&|| batch.deliver(&print));
            }
        });
    });
    let mut progress = batch.progress();
    progress.failure.take().map_or(Ok(progress.status), Err)
}

/// Writes the files, and then prints the answers. One whose file cannot be written gives way to that error.
fn save_and_print(
    answers: Vec<Finished>,
    print: impl Fn(&Output) -> Result<Status, WriteError>,
) -> Result<Status, WriteError> {
    let unwritten = Vec::from_iter(answers.iter().flat_map(|answer| &answer.file));
    let mut written = files::write_together(&unwritten).into_iter();
    let (mut status, mut joined) = (Status::default(), Output::default());
    for Finished { output, file } in answers {
        joined.append(match file.and_then(|_| written.next()) {
            Some(Err(error)) => error.into(),
            Some(Ok(())) | None => output,
        });
        // A remark has to follow its own answer.
        if !joined.stderr.is_empty() {
            status = status.max(print(&std::mem::take(&mut joined))?);
        }
    }
    Ok(status.max(print(&joined)?))
}

struct Batch {
    jobs: usize,
    progress: Mutex<Progress>,
    has_room: Condvar,
    has_answer: Condvar,
}

#[derive(Default)]
struct Progress {
    started: usize,
    /// How many answers have been taken for printing.
    taken: usize,
    /// The finished answers that wait for their turn, by the numbers of their jobs.
    waiting: BTreeMap<usize, Finished>,
    waiting_bytes: usize,
    status: Status,
    is_stopped: bool,
    failure: Option<WriteError>,
}

impl Batch {
    fn new(jobs: usize) -> Self {
        Self {
            jobs,
            progress: Mutex::default(),
            has_room: Condvar::new(),
            has_answer: Condvar::new(),
        }
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Without this, the other threads would wait for ever for one that has panicked.
    fn stopping_on_panic(&self, work: impl FnOnce()) {
        if let Err(cause) = panic::catch_unwind(AssertUnwindSafe(work)) {
            self.progress().is_stopped = true;
            self.has_room.notify_all();
            self.has_answer.notify_all();
            panic::resume_unwind(cause);
        }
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

    fn hand_in(&self, index: usize, answer: Finished) {
        let mut progress = self.progress();
        progress.waiting_bytes += bytes_held(&answer);
        progress.waiting.insert(index, answer);
        if index == progress.taken {
            self.has_answer.notify_one();
        }
    }

    /// Waits until the next answer in line is there, and tells whether there is a next one.
    fn await_answers(&self) -> bool {
        let is_over = |progress: &Progress| progress.is_stopped || progress.taken == self.jobs;
        let is_idle = |progress: &mut Progress| {
            !is_over(progress) && !progress.waiting.contains_key(&progress.taken)
        };
        let progress = self
            .has_answer
            .wait_while(self.progress(), is_idle)
            .unwrap_or_else(PoisonError::into_inner);
        let (is_over, more_follow) = (is_over(&progress), progress.started < self.jobs);
        drop(progress);
        if more_follow && !is_over {
            thread::sleep(GATHERING);
        }
        !is_over
    }

    /// Saves and prints the answers that are next in line. The other threads go on meanwhile.
    fn deliver(&self, print: impl Fn(&Output) -> Result<Status, WriteError>) {
        let ready = self.progress().take_ready();
        let delivered = save_and_print(ready, print);
        let mut progress = self.progress();
        match delivered {
            Ok(status) => progress.status = progress.status.max(status),
            Err(error) => (progress.is_stopped, progress.failure) = (true, Some(error)),
        }
        self.has_room.notify_all();
    }
}

impl Progress {
    fn is_full(&self) -> bool {
        self.waiting_bytes > MOST_WAITING_BYTES
    }

    fn take_ready(&mut self) -> Vec<Finished> {
        let mut ready = Vec::new();
        while let Some(next) = self.waiting.remove(&self.taken) {
            self.taken += 1;
            self.waiting_bytes -= bytes_held(&next);
            ready.push(next);
        }
        ready
    }
}

fn bytes_held(Finished { output, file }: &Finished) -> usize {
    let saved = file.as_ref().map_or(0, |file| file.bytes());
    size_of::<Finished>() + output.stdout.capacity() + output.stderr.capacity() + saved
}

#[cfg(test)]
mod tests {
    use std::io;
    use std::sync::Barrier;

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
            Finished::from(Output {
                status,
                ..numbered(index)
            })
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
        let large = || Output::results(String::with_capacity(MOST_WAITING_BYTES / 2)).into();
        assert_eq!(
            [(); 3].map(|()| batch.take_job()),
            [Some(0), Some(1), Some(2)]
        );
        batch.hand_in(1, large());
        assert!(!batch.progress().is_full());
        batch.hand_in(2, large());
        assert!(batch.progress().is_full());
        thread::scope(|scope| {
            let next = scope.spawn(|| (batch.take_job(), batch.progress().taken));
            batch.hand_in(0, large());
            batch.deliver(print);
            assert_eq!(next.join().unwrap(), (Some(3), 3));
        });
        assert_eq!(batch.progress().waiting_bytes, 0);
    }

    #[test]
    fn no_job_starts_once_printing_has_failed() {
        let batch = Batch::new(10);
        let broken = |_: &Output| {
            Err(WriteError::of_stdout(io::Error::from(
                io::ErrorKind::BrokenPipe,
            )))
        };
        assert_eq!(batch.take_job(), Some(0));
        batch.hand_in(0, numbered(0).into());
        batch.deliver(broken);
        assert_eq!((batch.take_job(), batch.await_answers()), (None, false));
        // This would not end if jobs went on being started after the second write.
        let print = |output: &Output| {
            if output.stdout == "0\n" {
                Ok(output.status)
            } else {
                broken(output)
            }
        };
        assert!(in_order(usize::MAX, 1, |index| numbered(index).into(), print).is_err());
    }

    #[test]
    fn a_panic_ends_the_threads_that_wait_for_its_answer() {
        let job = |index| {
            assert_ne!(index, 0);
            Output::results(String::with_capacity(MOST_WAITING_BYTES)).into()
        };
        assert!(panic::catch_unwind(|| in_order(10, 2, job, |output| Ok(output.status))).is_err());
    }
}
