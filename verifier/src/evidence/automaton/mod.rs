//! `automaton`: the P-positions of a lattice game on an infinite region.
//!
//! The kernel lemma: if play ends, a region is closed under moves, and throughout the region a set K holds
//! exactly the undefeated positions with no move into K, then K is the set of P-positions there.

mod dfa;
mod kernel;
mod region;

pub use dfa::Dfa;
pub use region::Region;

use super::positivity;
use crate::json::Value;
use crate::limits::Budget;
use crate::rules::{Result, Rule};
use crate::statement::Ruleset;

pub struct Automaton {
    positivity: Vec<i64>,
    table: dfa::Table,
    classes: region::Classes,
}

/// In the region, a position is P exactly when its quotient is in the set of its class's start state.
pub struct PSet {
    dfa: Dfa,
    region: Region,
}

impl PSet {
    pub fn parts(&self) -> (&Dfa, &Region) {
        (&self.dfa, &self.region)
    }
}

impl Automaton {
    pub fn read(value: &Value) -> Result<Self> {
        value.only_keys(&["kind", "positivity", "base", "next", "accepting", "period", "classes"])?;
        Ok(Self {
            positivity: value.field("positivity", |weights| weights.list(Value::integer))?,
            table: dfa::Table::read(value)?,
            classes: region::Classes::read(value)?,
        })
    }

    pub fn check(self, ruleset: &Ruleset, budget: &mut Budget) -> Result<PSet> {
        positivity::check(&self.positivity, ruleset, [Rule::AutomatonWeights, Rule::AutomatonPositivity])?;
        let dfa = self.table.check()?;
        let region = self.classes.check(ruleset.dimension, dfa.states())?;
        kernel::check(ruleset, &dfa, &region, budget)?;
        Ok(PSet { dfa, region })
    }
}
