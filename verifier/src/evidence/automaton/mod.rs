//! `automaton`: the P-positions of a lattice game on an infinite region.
//!
//! The kernel lemma: if play ends, a region is closed under moves, and throughout the region a set K holds
//! exactly the undefeated positions with no move into K, then K is the set of P-positions there.

mod dfa;
mod kernel;
mod region;

use num_bigint::BigInt;
use num_traits::Signed;

pub use dfa::Dfa;
pub use region::Region;

use crate::json::Value;
use crate::limits::Budget;
use crate::rules::Result;
use crate::statement::{Ruleset, tuple};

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
        check_play_ends(&self.positivity, ruleset)?;
        let dfa = self.table.check()?;
        let region = self.classes.check(ruleset.dimension, dfa.states())?;
        kernel::check(ruleset, &dfa, &region, budget)?;
        Ok(PSet { dfa, region })
    }
}

/// Play ends, because every move lowers the weight of the position, a natural number.
fn check_play_ends(weights: &[i64], ruleset: &Ruleset) -> Result<()> {
    let usable = weights.len() == ruleset.dimension && weights.iter().all(|&weight| weight > 0);
    require!(usable, AutomatonWeights, "positivity needs {} positive entries", ruleset.dimension);
    for step in &ruleset.moves {
        let weight: BigInt = weights.iter().zip(step).map(|(&weight, &entry)| BigInt::from(weight) * entry).sum();
        require!(weight.is_positive(), AutomatonPositivity, "the move {} has weight {weight}", tuple(step));
    }
    Ok(())
}
