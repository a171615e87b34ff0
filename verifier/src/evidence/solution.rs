//! `solution`: a formula that gives the P-positions on the whole board, with its proof by an
//! `automaton` or by `linear` arithmetic. The outcome of any position is then one evaluation away.

use num_bigint::BigInt;

use super::automaton::{self, Automaton};
use super::linear::{self, Linear};
use super::{Evidence, Fact};
use crate::budget::Budget;
use crate::json::{Value, unknown_kind};
use crate::rules::{Result, Rule, rejected};
use crate::statement::Statement;
use crate::statement::claim::KnownOutcomes;
use crate::statement::formula::Formula;
use crate::statement::game::Game;

const LINEAR: Rule = rejected("solution.linear");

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

pub fn read(value: &Value, game: &Game) -> Result<Solution> {
    value.only_keys(&["kind", "variables", "formula", "symmetries", "proof"])?;
    Ok(Solution {
        formula: Formula::read(value, game.dimension())?,
        proof: value.field("proof", |proof| match proof.kind()? {
            "automaton" => automaton::read(proof).map(Proof::Automaton),
            "linear" => linear::read(proof).map(Proof::Linear),
            kind => Err(unknown_kind(kind)),
        })?,
    })
}

impl Evidence for Solution {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        let (Self { formula, proof }, game) = (*self, &statement.game);
        let proved = match proof {
            Proof::Automaton(automaton) => automaton
                .p_set(game, budget)
                .and_then(|p_set| p_set.require_formula(&formula, game, budget)),
            Proof::Linear(proof) => proof.require_formula(&formula, game, budget),
        };
        proved.map_err(|fault| fault.inside(".proof"))?;
        Ok(Fact::Solution(Solved(formula)))
    }
}

impl Solved {
    pub fn require_linear(&self) -> Result<()> {
        require!(
            self.0.condition.is_linear(),
            LINEAR,
            "the formula has xor, & or columns"
        );
        Ok(())
    }
}

impl KnownOutcomes for Solved {
    fn is_p(&self, position: &[BigInt], budget: &mut Budget) -> Result<bool> {
        self.0.holds(position, budget)
    }
}
