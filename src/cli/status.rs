//! Exit codes.

use std::process::ExitCode;

/// In increasing precedence: with several games, the greatest decides the exit code.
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
