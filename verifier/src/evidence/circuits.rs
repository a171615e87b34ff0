//! `circuits`: the claim's own list holds all the circuits of the complex, and nothing else. Other
//! kinds of evidence list the circuits too, and have their lists checked here.

use std::collections::HashSet;

use super::{Evidence, Fact, is_for_another_claim};
use crate::budget::Budget;
use crate::json::Value;
use crate::rules::{Result, Rule, rejected};
use crate::statement::Statement;
use crate::statement::claim::Claim;
use crate::statement::game::simplicial::{Complex, VertexSet};

const MEMBER: Rule = rejected("circuits.member");
const COMPLETE: Rule = rejected("circuits.complete");

pub struct Circuits;

pub struct ClaimListsAllCircuits(());

pub fn read(value: &Value) -> Result<Circuits> {
    value.only_keys(&["kind"]).map(|()| Circuits)
}

impl Evidence for Circuits {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        let complex = statement.game.complex()?;
        if let Claim::Circuits(claim) = &statement.claim
            && claim.holds
        {
            all_of(complex, &claim.lists, budget)?;
            return Ok(Fact::Circuits(ClaimListsAllCircuits(())));
        }
        Err(is_for_another_claim())
    }
}

/// Checks that the lists are all the circuits, and gives them as sets, in their order.
pub fn all_of(
    complex: &Complex,
    lists: &[Vec<usize>],
    budget: &mut Budget,
) -> Result<Vec<VertexSet>> {
    let mut sets = Vec::new();
    for list in lists {
        let set = complex.circuit(list, budget)?;
        sets.push(set.ok_or_else(|| fault!(MEMBER, "{list:?} is listed, but is not a circuit"))?);
    }
    let listed: HashSet<_> = sets.iter().collect();
    complex.for_each_circuit(budget, &mut |circuit, _| {
        let is_listed = listed.contains(circuit);
        require!(is_listed, COMPLETE, "the circuit {circuit} is not listed");
        Ok(())
    })?;
    Ok(sets)
}
