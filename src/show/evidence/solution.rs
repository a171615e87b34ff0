//! `solution` evidence: a formula for the P-positions with its proof, for a claim that has no formula or another one.

use super::{Shown, Statement};
use super::{automaton, linear};
use crate::model::certificate::read_back;
use crate::model::certificate::types::{Claim, Proof};
use crate::model::formula::Formula;
use crate::show::explain::document::Prose;
use crate::show::explain::{formula, stratified};
use crate::show::plot::complex::Marks;
use crate::show::words;

pub struct Solution<'a> {
    pub formula: Formula,
    pub proof: &'a Proof,
}

impl Solution<'_> {
    fn inner(&self) -> Box<dyn Shown + '_> {
        match self.proof {
            Proof::Automaton(automaton) => Box::new(automaton),
            Proof::Linear(proof) => Box::new(proof),
        }
    }
}

/// Then the formula is the very thing that was asked for.
fn is_stratification(statement: Statement) -> bool {
    matches!(statement.claim, Claim::Stratified { .. })
}

impl Shown for Solution<'_> {
    fn reason(&self, statement: Statement) -> Vec<String> {
        let formula = is_stratification(statement)
            .then(|| words::formula_on_heaps(&self.formula, statement.game));
        formula
            .into_iter()
            .chain(self.inner().reason(statement))
            .collect()
    }

    fn summary(&self, statement: Statement) -> String {
        if is_stratification(statement) {
            format!(
                "It is stratified. {}.",
                words::formula_on_heaps(&self.formula, statement.game)
            )
        } else {
            self.inner().summary(statement)
        }
    }

    fn proof(&self, out: &mut Prose, statement: Statement) {
        let Statement { game, claim } = statement;
        let is_refuting = matches!(claim, Claim::Formula { holds: false, .. });
        match self.proof {
            // The automaton is enough to refute the statement's formula, so this one is not needed.
            Proof::Automaton(automaton) if is_refuting => {
                automaton::prove(out, game, automaton, claim)
            }
            Proof::Automaton(automaton) => {
                automaton::prove(out, game, automaton, claim);
                formula::define(out, &self.formula);
                automaton::agrees(out, game, &read_back::family(&self.formula.variables, None));
            }
            Proof::Linear(proof) if is_refuting => {
                out.say("We first find the P-positions. Until they are found, let the letters stand for another formula.");
                formula::define(out, &self.formula);
                linear::prove(out, proof, &self.formula);
                out.say("Now let $F$ be the formula of the statement again.");
            }
            Proof::Linear(proof) => {
                formula::define(out, &self.formula);
                linear::prove(out, proof, &self.formula);
            }
        }
        if is_stratification(statement) {
            stratified::by_formula(out, !game.defeated().is_empty());
        }
    }

    fn marks(&self, _: Statement) -> Option<Marks> {
        None
    }
}
