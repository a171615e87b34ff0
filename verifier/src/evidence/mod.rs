//! The kinds of evidence. Checking one yields a fact, which only that kind's module can construct.

mod automaton;
mod basis;
mod circuits;
mod classification;
mod combination;
mod cones;
mod deduction;
mod difference;
mod extensions;
mod formula_pump;
mod join;
mod linear;
mod mosaic;
mod pointed;
mod positivity;
mod pump;
mod quotient;
mod solution;
mod table;
mod tiles;
mod two_partitions;
mod weights;

use crate::budget::Budget;
use crate::json::{Value, unknown_kind};
use crate::rules::{CLAIM_EVIDENCE, Fault, Result};
use crate::statement::Statement;
use crate::statement::game::Game;

/// This is evidence that has been read, and of which nothing is known yet.
pub trait Evidence {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact>;
}

/// A fact has been checked, and is about the statement that its evidence was checked with.
pub enum Fact {
    Combination(combination::LiesOnAFace),
    Weights(weights::EveryFacetIsWeighted),
    Pointed(pointed::EveryCircuitIsPointed),
    TwoPartitions(two_partitions::CircuitsCross),
    Join(join::EveryPartHasPropertyP),
    Basis(basis::NimBasis),
    Circuits(circuits::ClaimListsAllCircuits),
    Difference(difference::TestedSet),
    Table(table::PSet),
    Automaton(automaton::PSet),
    Linear(linear::ClaimedFormulaIsRight),
    Solution(solution::Solved),
    Cones(cones::PSet),
    Mosaic(mosaic::PSet),
    Quotient(quotient::Solved),
    Deduction(deduction::ProvedLemma),
    Pump(pump::AperiodicRay),
    FormulaPump(formula_pump::AperiodicRay),
    Tiles(tiles::EveryCellIsShown),
    Extensions(extensions::EveryExtensionHoldsATarget),
    Classification(classification::ListIsRight),
}

pub fn read(value: &Value, game: &Game, budget: &mut Budget) -> Result<Box<dyn Evidence>> {
    Ok(match value.kind()? {
        "combination" => Box::new(combination::read(value)?),
        "weights" => Box::new(weights::read(value)?),
        "pointed" => Box::new(pointed::read(value)?),
        "two-partitions" => Box::new(two_partitions::read(value)?),
        "join" => Box::new(join::read(value)?),
        "basis" => Box::new(basis::read(value)?),
        "circuits" => Box::new(circuits::read(value)?),
        "difference" => Box::new(difference::read(value)?),
        "table" => Box::new(table::read(value)?),
        "automaton" => Box::new(automaton::read(value)?),
        "linear" => Box::new(linear::read(value)?),
        "solution" => Box::new(solution::read(value, game)?),
        "cones" => Box::new(cones::read(value, game)?),
        "mosaic" => Box::new(mosaic::read(value, game)?),
        "quotient" => Box::new(quotient::read(value, game)?),
        "deduction" => Box::new(deduction::read(value, game, budget)?),
        "pump" => Box::new(pump::read(value)?),
        "formula-pump" => Box::new(formula_pump::read(value, budget)?),
        "tiles" => Box::new(tiles::read(value)?),
        "extensions" => Box::new(extensions::read(value)?),
        "classification" => Box::new(classification::read(value, game, budget)?),
        kind => return Err(unknown_kind(kind)),
    })
}

/// Some evidence speaks of the claim's own data, and so cannot be checked with another claim.
fn is_for_another_claim() -> Fault {
    fault!(CLAIM_EVIDENCE, "this kind proves another kind of claim")
}
