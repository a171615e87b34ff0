//! The prices of making a sentence's test.

use crate::budget::Steps;
use crate::statement::formula::Condition;
pub use crate::statement::formula::substitute::cost::{copying, making};

pub fn copying_condition(condition: &Condition) -> Steps {
    let mut parts = 1_usize;
    condition.visit_terms(&mut |_| parts = parts.saturating_add(2));
    making(parts)
}
