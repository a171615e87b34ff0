//! The kinds of evidence. Checking one yields a fact, a value that only its own module can construct.

mod automaton;
mod basis;
pub mod circuits;
mod combination;
mod difference;
mod pointed;
mod positivity;
mod pump;
mod table;
mod two_partitions;
mod weights;

pub use table::PSet;

use crate::json::{Value, unknown_kind};
use crate::limits::Budget;
use crate::rules::Result;
use crate::statement::Game;

pub enum Evidence {
    Combination(combination::Combination),
    Weights(weights::Weights),
    Pointed(pointed::Pointed),
    TwoPartitions(two_partitions::TwoPartitions),
    Basis(basis::Basis),
    Circuits,
    Difference(difference::Difference),
    Table(table::Table),
    Automaton(automaton::Automaton),
    Pump(pump::Pump),
}

pub enum Fact {
    Combination(combination::LiesOnAFace),
    Weights(weights::EveryFacetIsWeighted),
    Pointed(pointed::EveryCircuitIsPointed),
    TwoPartitions(two_partitions::CircuitsCross),
    Basis(basis::NimBasis),
    /// No fact: the claim's own list is what gets checked.
    Circuits,
    Difference(difference::Tested),
    Table(table::PSet),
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
            "basis" => basis::Basis::read(value).map(Self::Basis),
            "circuits" => value.only_keys(&["kind"]).map(|()| Self::Circuits),
            "difference" => difference::Difference::read(value).map(Self::Difference),
            "table" => table::Table::read(value).map(Self::Table),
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
            Self::Basis(evidence) => evidence.check(game.complex()?, budget).map(Fact::Basis),
            Self::Circuits => game.complex().map(|_| Fact::Circuits),
            Self::Difference(evidence) => evidence.check(game.complex()?, budget).map(Fact::Difference),
            Self::Table(evidence) => evidence.check(game, budget).map(Fact::Table),
            Self::Automaton(evidence) => evidence.check(game.ruleset()?, budget).map(Fact::Automaton),
            Self::Pump(evidence) => evidence.check(game.ruleset()?, budget).map(Fact::Pump),
        }
    }
}

/// The steps that one addition of a number of this size costs.
fn addition_cost(number: &num_bigint::BigInt) -> usize {
    number.iter_u64_digits().len().saturating_add(8)
}
