//! The kinds of evidence. Checking one yields a fact, a value that only its own module can construct.

mod automaton;
mod circuits;
mod combination;
mod pointed;
mod pump;
mod two_partitions;
mod weights;

use crate::json::{Value, unknown_kind};
use crate::limits::Budget;
use crate::rules::Result;
use crate::statement::Game;

pub enum Evidence {
    Combination(combination::Combination),
    Weights(weights::Weights),
    Pointed(pointed::Pointed),
    TwoPartitions(two_partitions::TwoPartitions),
    Automaton(automaton::Automaton),
    Pump(pump::Pump),
}

pub enum Fact {
    Combination(combination::LiesOnAFace),
    Weights(weights::EveryFacetIsWeighted),
    Pointed(pointed::EveryCircuitIsPointed),
    TwoPartitions(two_partitions::CircuitsCross),
    Automaton(#[expect(dead_code, reason = "no claim rests on a P-set alone")] automaton::PSet),
    Pump(pump::AperiodicRay),
}

impl Evidence {
    pub fn read(value: &Value) -> Result<Self> {
        match value.kind()? {
            "combination" => combination::Combination::read(value).map(Self::Combination),
            "weights" => weights::Weights::read(value).map(Self::Weights),
            "pointed" => pointed::Pointed::read(value).map(Self::Pointed),
            "two-partitions" => two_partitions::TwoPartitions::read(value).map(Self::TwoPartitions),
            "automaton" => automaton::Automaton::read(value).map(Self::Automaton),
            "pump" => pump::Pump::read(value).map(Self::Pump),
            kind => Err(unknown_kind(kind)),
        }
    }

    pub fn check(self, game: &Game, budget: &mut Budget) -> Result<Fact> {
        match self {
            Self::Combination(evidence) => evidence.check(game.complex()?, budget).map(Fact::Combination),
            Self::Weights(evidence) => evidence.check(game.complex()?, budget).map(Fact::Weights),
            Self::Pointed(evidence) => evidence.check(game.complex()?, budget).map(Fact::Pointed),
            Self::TwoPartitions(evidence) => evidence.check(game.complex()?, budget).map(Fact::TwoPartitions),
            Self::Automaton(evidence) => evidence.check(game.ruleset()?, budget).map(Fact::Automaton),
            Self::Pump(evidence) => evidence.check(game.ruleset()?, budget).map(Fact::Pump),
        }
    }
}

/// The steps that one addition of a number of this size costs.
fn addition_cost(number: &num_bigint::BigInt) -> usize {
    number.iter_u64_digits().len().saturating_add(8)
}
