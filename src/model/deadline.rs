//! How a search ends without an answer. The clock can stop a search, but never steers one.

use std::time::{Duration, Instant};

/// Why a search gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unknown {
    #[error("the time ran out; --timeout gives more")]
    TimedOut,
    #[error("{0}")]
    Limit(String),
    #[error("{0}")]
    NoMethod(String),
}

/// The result of a search, which may end without an answer.
pub type Search<T> = Result<T, Unknown>;

#[derive(Clone, Copy, Debug)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    pub const NEVER: Self = Self(None);

    pub fn after(timeout: Duration) -> Self {
        Self(Instant::now().checked_add(timeout))
    }

    pub fn remaining(self) -> Option<Duration> {
        self.0
            .map(|end| end.saturating_duration_since(Instant::now()))
    }

    /// The time that is left, as a timeout. It is very long if there is no deadline.
    pub fn left(self) -> Duration {
        self.remaining().unwrap_or(Duration::MAX)
    }

    pub fn check(self) -> Search<()> {
        if self.remaining() == Some(Duration::ZERO) {
            Err(Unknown::TimedOut)
        } else {
            Ok(())
        }
    }
}
