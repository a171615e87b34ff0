//! What a command, or one job of a batch, has to say: results, remarks and a status.

use std::fmt::Display;
use std::io::{self, Write};

use super::files::WriteError;
use super::status::Status;
use crate::ask::certified::OwnFault;
use crate::ask::{Cause, Error};
use crate::model::deadline::Unknown;
use crate::model::text::printable;
use crate::read::InputError;

#[derive(Default)]
pub struct Output {
    pub stdout: String,
    pub stderr: String,
    pub status: Status,
}

impl Output {
    pub fn results(stdout: String) -> Self {
        Self {
            stdout,
            ..Self::default()
        }
    }

    pub fn note(message: impl Display) -> Self {
        Self {
            stderr: format!("note: {message}\n"),
            ..Self::default()
        }
    }

    pub fn error(status: Status, message: impl Display) -> Self {
        Self {
            stderr: format!("error: {message}\n"),
            status,
            ..Self::default()
        }
    }

    /// Adds the other's text after this one's, and keeps the graver status.
    pub fn append(&mut self, other: Self) {
        self.stdout += &other.stdout;
        self.stderr += &other.stderr;
        self.status = self.status.max(other.status);
    }

    /// Moves the results to standard error if a saved file takes standard output.
    pub fn aside_if(self, stdout_is_taken: bool) -> Self {
        if !stdout_is_taken {
            return self;
        }
        Self {
            stdout: String::new(),
            stderr: self.stdout + &self.stderr,
            status: self.status,
        }
    }

    /// Fails only if the results are lost, since they matter more than the remarks on them.
    pub fn print(&self) -> Result<Status, WriteError> {
        let mut stdout = io::stdout().lock();
        let written = stdout
            .write_all(self.stdout.as_bytes())
            .and_then(|()| stdout.flush());
        let _ = io::stderr().write_all(self.stderr.as_bytes());
        written.map(|()| self.status).map_err(WriteError::of_stdout)
    }

    /// Prints the last words of a command, and says so if its results could not be written.
    pub fn finish(&self) -> Status {
        self.print().unwrap_or_else(|error| {
            let complaint = Self::from(error);
            let _ = io::stderr().write_all(complaint.stderr.as_bytes());
            complaint.status
        })
    }
}

impl From<InputError> for Output {
    fn from(error: InputError) -> Self {
        let status = if error.is_past_limit() {
            Status::Unknown
        } else {
            Status::BadInput
        };
        Self::error(status, error)
    }
}

impl From<Error> for Output {
    fn from(error: Error) -> Self {
        match error.0 {
            Cause::Input(error) => error.into(),
            Cause::Fault(fault) => fault.into(),
        }
    }
}

impl From<WriteError> for Output {
    fn from(error: WriteError) -> Self {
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

/// Standard error, for text whose loss does not make a command fail.
pub struct Remarks;

impl Write for Remarks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let _ = io::stderr().write_all(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
