//! Whether given values and outcomes make a conjecture false. This is no search.

use serde_json::Value;

use super::Conjecture;
use super::lower::lower;
use crate::model::vector::Vector;

impl Conjecture {
    /// `values` has a number or a list of numbers under each variable's name. Each position that the conjecture then
    /// speaks of must be among the P-positions `p` or the N-positions `n`.
    pub fn fails_at(&self, values: &Value, dimension: usize, p: &[Vector], n: &[Vector]) -> bool {
        let fails = || {
            let lowered = lower(self, Some(dimension)).ok()?;
            let mut slots = Vec::new();
            for ((name, _), own) in self.variables.iter().zip(&lowered.slots) {
                let value = values.get(name)?;
                let entries = value
                    .as_array()
                    .map_or(std::slice::from_ref(value), Vec::as_slice);
                slots.extend(
                    entries
                        .iter()
                        .map(|entry| entry.as_i64().filter(|&entry| entry >= 0))
                        .collect::<Option<Vector>>()?,
                );
                (slots.len() == own.end).then_some(())?;
            }
            let outcome = |(_, terms): &(_, Vec<crate::model::conjecture::Term>)| {
                let position = terms
                    .iter()
                    .map(|term| term.value(&slots))
                    .collect::<Option<Vector>>()?;
                Some(p.contains(&position)).filter(|&is_p| is_p || n.contains(&position))
            };
            let outcomes: Vec<_> = lowered
                .positions
                .iter()
                .map(outcome)
                .collect::<Option<_>>()?;
            lowered
                .formula
                .truth(&slots, &mut |index| Some(outcomes[index]))
        };
        fails() == Some(false)
    }
}
