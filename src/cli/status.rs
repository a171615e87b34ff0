//! How a command ends, and the exit code that says so.

use std::process::ExitCode;

/// The variants are in increasing order of gravity. With several games, the gravest decides the exit code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Answered,
    Unknown,
    BadInput,
    Unexpected,
    /// The verifier refused a certificate of ours.
    Fault,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Answered => 0,
            Status::Unexpected => 1,
            Status::BadInput => 2,
            Status::Unknown => 3,
            Status::Fault => 70,
        })
    }
}
