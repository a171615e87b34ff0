//! What a search may use.

use std::time::Duration;

use crate::model::deadline::Deadline;
use crate::search::solve::Kind;

/// What a search may use. The default gives it a minute.
#[derive(Clone, Debug)]
pub struct Limits {
    pub(crate) timeout: Duration,
    /// The only kind of evidence that may prove a formula or a solution.
    pub(crate) evidence: Option<Kind>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            timeout: Duration::from_secs(60),
            evidence: None,
        }
    }
}

impl Limits {
    /// Stops the search after this time. The clock never chooses a method, so more time only turns unknowns into answers.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// The end of a search that starts now.
    pub(crate) fn deadline(&self) -> Deadline {
        Deadline::after(self.timeout)
    }
}
