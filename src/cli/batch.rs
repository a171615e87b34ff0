//! Runs one job for each game, on all cores, and prints the results in the games' order.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use itertools::Itertools;
use rayon::prelude::*;

use super::save::SaveError;
use super::status::Status;
use crate::ask::certified::OwnFault;
use crate::model::deadline::Unknown;
use crate::model::text::printable;
use crate::read::InputError;
use crate::read::game::Entry;

/// Games between two rounds of printing: at first, and at most while the rounds are quick.
const ROUND: RangeInclusive<usize> = 64..=1024;
const QUICK: Duration = Duration::from_millis(50);

/// What one job has to say.
#[derive(Default)]
pub struct Output {
    pub stdout: String,
    pub stderr: String,
    pub status: Status,
}

impl Output {
    pub fn error(status: Status, message: impl Display) -> Self {
        Self {
            stderr: format!("error: {message}\n"),
            status,
            ..Self::default()
        }
    }

    /// One write for both, unless a remark stands between them.
    fn joined(self, next: Self) -> Result<Self, (Self, Self)> {
        if !self.stderr.is_empty() {
            return Err((self, next));
        }
        Ok(Self {
            stdout: self.stdout + &next.stdout,
            stderr: next.stderr,
            status: self.status.max(next.status),
        })
    }

    pub fn print(&self) -> io::Result<Status> {
        // The results matter more than the remarks on them, so only their loss is a failure.
        let written = io::stdout()
            .write_all(self.stdout.as_bytes())
            .and_then(|()| io::stdout().flush());
        let _ = io::stderr().write_all(self.stderr.as_bytes());
        written.map(|()| self.status)
    }

    /// Prints a message that ends the command.
    pub fn finish(&self) -> Status {
        self.print().unwrap_or(Status::BadInput)
    }
}

impl From<InputError> for Output {
    fn from(error: InputError) -> Self {
        Self::error(
            if error.is_past_limit() {
                Status::Unknown
            } else {
                Status::BadInput
            },
            error,
        )
    }
}

impl From<SaveError> for Output {
    fn from(error: SaveError) -> Self {
        Self::error(Status::BadInput, printable(&error.to_string()))
    }
}

impl From<Unknown> for Output {
    fn from(why: Unknown) -> Self {
        Self::error(Status::Unknown, why)
    }
}

impl From<OwnFault> for Output {
    fn from(fault: OwnFault) -> Self {
        Self::error(Status::Fault, fault)
    }
}

pub fn run(mut entries: &[Entry], job: impl Fn(&Entry) -> Output + Sync) -> Status {
    let (mut status, mut size) = (Status::Answered, *ROUND.start());
    while let Some(round) = entries
        .split_off(..size.min(entries.len()))
        .filter(|round| !round.is_empty())
    {
        let start = Instant::now();
        let outputs: Vec<_> = if let [entry] = round {
            vec![job(entry)]
        } else {
            round.par_iter().map(&job).collect()
        };
        size = if start.elapsed() < QUICK {
            (2 * size).min(*ROUND.end())
        } else {
            *ROUND.start()
        };
        for output in outputs.into_iter().coalesce(Output::joined) {
            match output.print() {
                Ok(own) => status = status.max(own),
                Err(error) => {
                    return Output::error(
                        Status::BadInput,
                        format!("cannot write the results: {error}"),
                    )
                    .finish();
                }
            }
        }
    }
    status
}

/// A first line, and the others indented under it.
pub fn paragraph(first: &str, rest: &[String]) -> String {
    rest.iter()
        .fold(format!("{first}\n"), |text, line| text + "  " + line + "\n")
}
