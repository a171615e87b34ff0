//! An automaton as a certificate gives it, in a claim or in evidence. Nothing about it is checked here.

use super::{bracketed, canonical_rows};
use crate::json::Value;
use crate::rules::Result;

#[derive(PartialEq)]
pub struct Transitions {
    pub base: usize,
    pub next: Vec<Vec<usize>>,
    /// Sorted, without repeats.
    pub accepting: Vec<usize>,
}

impl Transitions {
    pub fn read(value: &Value) -> Result<Self> {
        let base = value.field("base", Value::index)?;
        let next = value.field("next", |rows| rows.list(|row| row.list(Value::index)))?;
        let mut accepting = value.field("accepting", |states| states.list(Value::index))?;
        accepting.sort_unstable();
        accepting.dedup();
        Ok(Self {
            base,
            next,
            accepting,
        })
    }

    pub(super) fn canonical(&self) -> Vec<(&'static str, Option<String>)> {
        let (accepting, next) = (
            bracketed('[', &self.accepting, ']'),
            canonical_rows(&self.next),
        );
        vec![
            ("accepting", Some(accepting)),
            ("base", Some(self.base.to_string())),
            ("next", Some(next)),
        ]
    }
}
