//! A list that is claimed to hold the circuits of a complex: all of them, and nothing else.

use std::collections::HashSet;

use crate::limits::Budget;
use crate::rules::Result;
use crate::statement::{Complex, VertexSet};

/// The lists as sets, in their order.
pub fn all_of<'a>(
    complex: &Complex,
    lists: impl Iterator<Item = &'a Vec<usize>>,
    budget: &mut Budget,
) -> Result<Vec<VertexSet>> {
    let mut sets = Vec::new();
    for list in lists {
        let set = complex.circuit(list, budget)?;
        sets.push(
            set.ok_or_else(|| fault!(CircuitsMember, "{list:?} is listed, but is not a circuit"))?,
        );
    }
    let listed: HashSet<_> = sets.iter().collect();
    complex.for_each_circuit(budget, &mut |circuit, _| {
        require!(
            listed.contains(circuit),
            CircuitsComplete,
            "the circuit {circuit} is not listed"
        );
        Ok(())
    })?;
    Ok(sets)
}
