//! `solution`: a formula that gives the P-positions on the whole board, with its proof.

use super::automaton::Automaton;
use super::linear::Linear;
use crate::json::Value;
use crate::limits::Budget;
use crate::rules::Result;
use crate::statement::{Formula, Game};

pub struct Solution {
    formula: Formula,
    proof: Proof,
}

enum Proof {
    Automaton(Automaton),
    Linear(Linear),
}

/// A position that is not defeated is P exactly when the formula holds there.
pub struct Solved(Formula);

impl Solution {
    pub fn read(value: &Value, game: &Game) -> Result<Self> {
        value.only_keys(&["kind", "variables", "formula", "symmetries", "proof"])?;
        Ok(Self {
            formula: Formula::read(value, game.dimension())?,
            proof: value.field("proof", |proof| match proof.kind()? {
                "linear" => Linear::read(proof).map(Proof::Linear),
                _ => Automaton::read_inner(proof).map(Proof::Automaton),
            })?,
        })
    }

    pub fn check(self, game: &Game, budget: &mut Budget) -> Result<Solved> {
        let checked = match self.proof {
            Proof::Automaton(proof) => proof
                .check(game, budget)
                .and_then(|p_set| p_set.agrees(&self.formula, game, budget)),
            Proof::Linear(proof) => proof.check(&self.formula, game, budget),
        };
        checked.map_err(|fault| fault.inside(".proof"))?;
        Ok(Solved(self.formula))
    }
}

impl Solved {
    pub fn formula(&self) -> &Formula {
        &self.0
    }
}
