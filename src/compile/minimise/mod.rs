//! Smaller games that compute the same recurrence.

use super::recurrence::Recurrence;
use super::ruleset::Compiled;
use crate::search::{Deadline, Search};

pub fn minimise(_recurrence: &Recurrence, compiled: Compiled, _deadline: Deadline) -> Search<Compiled> {
    Ok(compiled)
}
