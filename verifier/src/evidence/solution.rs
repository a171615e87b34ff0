//! `solution`: a formula that gives the P-positions on the whole board, with its proof.

use super::automaton::Automaton;
use crate::json::Value;
use crate::limits::Budget;
use crate::rules::Result;
use crate::statement::{Formula, Game};

pub struct Solution {
    formula: Formula,
    proof: Automaton,
}

/// A position that is not defeated is P exactly when the formula holds there.
pub struct Solved(Formula);

impl Solution {
    pub fn read(value: &Value, game: &Game) -> Result<Self> {
        value.only_keys(&["kind", "variables", "formula", "symmetries", "proof"])?;
        Ok(Self {
            formula: Formula::read(value, game.dimension())?,
            proof: value.field("proof", Automaton::read_inner)?,
        })
    }

    pub fn check(self, game: &Game, budget: &mut Budget) -> Result<Solved> {
        self.proof.check(game, budget).map_err(|fault| fault.inside(".proof"))?.agrees(&self.formula, game, budget)?;
        Ok(Solved(self.formula))
    }
}

impl Solved {
    pub fn formula(&self) -> &Formula {
        &self.0
    }
}
