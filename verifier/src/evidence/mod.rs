//! The kinds of evidence. Checking one yields a fact, a value that only its own module can construct.

mod automaton;
mod basis;
pub mod circuits;
mod classification;
mod combination;
mod difference;
mod extensions;
mod linear;
mod pointed;
mod positivity;
mod pump;
mod solution;
mod table;
mod two_partitions;
mod weights;

use num_bigint::BigInt;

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
    Linear(linear::Linear),
    Solution(solution::Solution),
    Pump(pump::Pump),
    Extensions(extensions::Tree),
    Classification(classification::Classification),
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
    Automaton(automaton::PSet),
    /// No fact: it is checked against the claim's own formula.
    Linear(linear::Linear),
    Solution(solution::Solved),
    Pump(pump::AperiodicRay),
    /// No facts either: these two are checked against the claim's own complexes.
    Extensions(extensions::Tree),
    Classification(classification::Classification),
}

impl Evidence {
    pub fn read(value: &Value, game: &Game, budget: &mut Budget) -> Result<Self> {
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
            "linear" => linear::Linear::read(value).map(Self::Linear),
            "solution" => solution::Solution::read(value, game).map(Self::Solution),
            "pump" => pump::Pump::read(value).map(Self::Pump),
            "extensions" => value
                .only_keys(&["kind", "tree"])
                .and(value.field("tree", extensions::Tree::read))
                .map(Self::Extensions),
            "classification" => {
                classification::Classification::read(value, game, budget).map(Self::Classification)
            }
            kind => Err(unknown_kind(kind)),
        }
    }

    pub fn check(self, game: &Game, budget: &mut Budget) -> Result<Fact> {
        match self {
            Self::Combination(evidence) => evidence
                .check(game.complex()?, budget)
                .map(Fact::Combination),
            Self::Weights(evidence) => evidence.check(game.complex()?, budget).map(Fact::Weights),
            Self::Pointed(evidence) => evidence.check(game.complex()?, budget).map(Fact::Pointed),
            Self::TwoPartitions(evidence) => evidence
                .check(game.complex()?, budget)
                .map(Fact::TwoPartitions),
            Self::Basis(evidence) => evidence.check(game.complex()?, budget).map(Fact::Basis),
            Self::Circuits => game.complex().map(|_| Fact::Circuits),
            Self::Difference(evidence) => evidence
                .check(game.complex()?, budget)
                .map(Fact::Difference),
            Self::Table(evidence) => evidence.check(game, budget).map(Fact::Table),
            Self::Automaton(evidence) => evidence.check(game, budget).map(Fact::Automaton),
            Self::Linear(proof) => game.complex().map(|_| Fact::Linear(proof)),
            Self::Solution(evidence) => evidence.check(game, budget).map(Fact::Solution),
            Self::Pump(evidence) => evidence.check(game, budget).map(Fact::Pump),
            Self::Extensions(tree) if matches!(game, Game::Family { .. }) => {
                Ok(Fact::Extensions(tree))
            }
            Self::Classification(own) if matches!(game, Game::Family { .. }) => {
                Ok(Fact::Classification(own))
            }
            Self::Extensions(_) | Self::Classification(_) => Err(fault!(
                EvidenceGame,
                "this kind of evidence is for a family"
            )),
        }
    }
}

impl Fact {
    /// The outcome of a position that is not defeated.
    pub fn is_p(&self, position: &[BigInt], budget: &mut Budget) -> Result<bool> {
        match self {
            Self::Table(table) => table.is_p_big(position),
            Self::Automaton(p_set) => p_set.is_p(position, budget),
            Self::Solution(solved) => solved.formula().holds(position, budget),
            _ => Err(fault!(
                ClaimEvidence,
                "the evidence is valid, but gives no outcome"
            )),
        }
    }
}

/// The steps that one addition of a number of this size costs.
fn addition_cost(number: &BigInt) -> usize {
    number.iter_u64_digits().len().saturating_add(8)
}
