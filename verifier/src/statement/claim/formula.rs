//! `formula`: for all values of its variables, their position is defeated, or is P exactly if the
//! formula holds. The opposite claim names values at which that fails.

use num_bigint::BigInt;

use super::positions::{self, is_defeated, require_outcome};
use super::{Kind, KnownOutcomes, require_single_game};
use crate::budget::Budget;
use crate::json::Value;
use crate::rules::{CLAIM_DETAIL, CLAIM_OUTCOME, Result};
use crate::statement::canonical::Object;
use crate::statement::formula::Formula;
use crate::statement::game::Game;
use crate::statement::wording::Wording;
use crate::text::tuple;

pub struct FormulaClaim {
    pub formula: Formula,
    pub counterexample: Option<Vec<BigInt>>,
}

pub fn read(value: &Value, game: &Game) -> Result<FormulaClaim> {
    value.only_keys(&[
        "kind",
        "holds",
        "variables",
        "formula",
        "symmetries",
        "at",
        "counterexample",
    ])?;
    let holds = value.field("holds", Value::boolean)?;
    let formula = Formula::read(value, game.dimension())?;
    let counterexample = value.optional("counterexample", |list| formula.read_values(list))?;
    require!(
        holds == counterexample.is_none(),
        CLAIM_DETAIL,
        "counterexample goes with \"holds\": false"
    );
    require_single_game(game)?;
    Ok(FormulaClaim {
        formula,
        counterexample,
    })
}

impl FormulaClaim {
    /// Checks that the position of these values is on the board, and the formula is wrong about it.
    pub fn require_wrong_at(
        &self,
        values: &[BigInt],
        known: &dyn KnownOutcomes,
        game: &Game,
        budget: &mut Budget,
    ) -> Result<()> {
        let (position, holds) = (
            self.formula.position(values),
            self.formula.holds(values, budget)?,
        );
        require_outcome(&position, !holds, known, budget)?;
        require!(
            !is_defeated(&position, game),
            CLAIM_OUTCOME,
            "{} is defeated",
            tuple(&position)
        );
        Ok(())
    }
}

impl Kind for FormulaClaim {
    fn canonical(&self) -> Object {
        let values = self.counterexample.as_deref().map(positions::canonical);
        self.formula
            .canonical()
            .with("holds", values.is_none())
            .with_any("counterexample", values)
    }

    fn words(&self, game: &Game, wording: &mut Wording) -> String {
        let Formula { names, has_at, .. } = &self.formula;
        let (position, equivalence) = (
            self.formula.position_text(),
            self.formula.equivalence(wording),
        );
        if let Some(values) = &self.counterexample {
            let values = format!("{} = {}", tuple(names), tuple(values));
            return format!(
                "has, at {values}, a counterexample to having {position} {equivalence}"
            );
        }
        let (mut scope, mut silence) = (String::new(), "");
        if *has_at {
            scope = format!(", for all natural {}", names.join(", "));
        }
        if !game.defeated().is_empty() {
            scope.push_str(", unless it is defeated");
            silence = ". The claim is silent on defeated positions";
        }
        let comma = if scope.is_empty() { "" } else { "," };
        format!("has {position}{scope}{comma} {equivalence}{silence}")
    }
}
