//! Runs one job for each game, on all cores, and prints the results in the games' order.

use std::fmt::Display;
use std::io::{self, Write};

use rayon::prelude::*;

use super::save::SaveError;
use super::status::Status;
use crate::certified::OwnFault;
use crate::game::{Entry, InputError};
use crate::render::printable;
use crate::search::Unknown;

/// Games between two rounds of printing.
const CHUNK: usize = 64;

/// What one job has to say.
#[derive(Default)]
pub struct Output {
    pub stdout: String,
    pub stderr: String,
    pub status: Status,
}

impl Output {
    pub fn error(status: Status, message: impl Display) -> Self {
        Self { stderr: format!("error: {message}\n"), status, ..Self::default() }
    }

    pub fn print(&self) -> io::Result<Status> {
        // The results matter more than the remarks on them, so only their loss is a failure.
        let written = io::stdout().write_all(self.stdout.as_bytes()).and_then(|()| io::stdout().flush());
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
        Self::error(if error.is_past_limit() { Status::Unknown } else { Status::BadInput }, error)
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

pub fn run(entries: &[Entry], job: impl Fn(&Entry) -> Output + Sync) -> Status {
    let mut status = Status::Answered;
    for chunk in entries.chunks(CHUNK) {
        let outputs: Vec<_> = if let [entry] = chunk { vec![job(entry)] } else { chunk.par_iter().map(&job).collect() };
        for output in outputs {
            match output.print() {
                Ok(own) => status = status.max(own),
                Err(error) => {
                    return Output::error(Status::BadInput, format!("cannot write the results: {error}")).finish();
                }
            }
        }
    }
    status
}

/// A first line, and the others indented under it.
pub fn paragraph(first: &str, rest: &[String]) -> String {
    rest.iter().fold(format!("{first}\n"), |text, line| text + "  " + line + "\n")
}
