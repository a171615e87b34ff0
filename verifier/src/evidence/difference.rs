//! `difference`: one set on which a list of circuits is wrong. The set is tested by the definition
//! of a circuit, so no complete list of the circuits is needed.

use super::{Evidence, Fact};
use crate::budget::Budget;
use crate::json::Value;
use crate::rules::{Result, Rule, rejected};
use crate::statement::Statement;
use crate::statement::claim::circuits::Circuits;
use crate::statement::game::simplicial::VertexSet;

const SET: Rule = rejected("difference.set");
const LISTED: Rule = rejected("difference.listed");

pub struct Difference(Vec<usize>);

pub struct TestedSet {
    set: VertexSet,
    is_circuit: bool,
}

pub fn read(value: &Value) -> Result<Difference> {
    value.only_keys(&["kind", "set"])?;
    value.field("set", Value::indices).map(Difference)
}

impl Evidence for Difference {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        let complex = statement.game.complex()?;
        let set = VertexSet::from_list(complex.vertices(), &self.0);
        Ok(Fact::Difference(TestedSet {
            set: set.ok_or_else(|| fault!(SET, "set is not a set of vertices"))?,
            is_circuit: complex.circuit(&self.0, budget)?.is_some(),
        }))
    }
}

impl TestedSet {
    /// Checks that the set is a circuit which the claim does not list, or is listed and is none.
    pub fn require_misplaced(&self, claim: &Circuits) -> Result<()> {
        let set = &self.set;
        match (self.is_circuit, claim.lists.contains(&set.iter().collect())) {
            (true, true) => Err(fault!(LISTED, "{set} is a circuit, and is listed")),
            (false, false) => Err(fault!(LISTED, "{set} is no circuit, and is not listed")),
            (true, false) | (false, true) => Ok(()),
        }
    }
}
