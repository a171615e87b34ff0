//! An automaton as a certificate gives it, in a claim or in evidence. Nothing is checked here.

use crate::json::Value;
use crate::rules::Result;

#[derive(PartialEq)]
pub struct Transitions {
    pub base: usize,
    pub next: Vec<Vec<usize>>,
    /// The accepting states are sorted, without repeats.
    pub accepting: Vec<usize>,
}

impl Transitions {
    pub fn read(value: &Value) -> Result<Self> {
        let base = value.field("base", Value::index)?;
        let next = value.each("next", Value::indices)?;
        let mut accepting = value.field("accepting", Value::indices)?;
        accepting.sort_unstable();
        accepting.dedup();
        Ok(Self {
            base,
            next,
            accepting,
        })
    }
}
