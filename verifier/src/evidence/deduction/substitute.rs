//! No values pass the test, where a linear formula gives the P-positions.
//!
//! The formula is put in the place of each outcome. Either no position that the test asks to be P
//! is so, or one of them meets the formula under one of its symmetries. Each of these cases has a
//! tree of a linear proof.

use crate::budget::Budget;
use crate::evidence::linear::Tree;
use crate::rules::{DEDUCTION_TERMS, Result, Rule, rejected};
use crate::statement::formula::{Condition, Formula, Term};

const CASES: Rule = rejected("deduction.cases");

struct Substitution<'a> {
    formula: &'a Formula,
    budget: &'a mut Budget,
}

pub fn require_never(
    test: &Condition,
    variables: usize,
    formula: &Formula,
    trees: &[Tree],
    budget: &mut Budget,
) -> Result<()> {
    let mut substitution = Substitution { formula, budget };
    let mut asked = Vec::new();
    let none_is_p = substitution.test(test, &mut |_, position| {
        asked.push(position);
        Ok(Condition::Constant(false))
    })?;
    let needed = asked.len().saturating_mul(formula.rearrangements().len());
    let needed = needed.saturating_add(1);
    require!(
        trees.len() == needed,
        CASES,
        "the sentence has {needed} cases"
    );

    let whole = substitution.test(test, &mut |this, position| {
        this.formula(position).map(Condition::any)
    })?;
    let mut cases = Vec::new();
    for position in asked {
        cases.extend(substitution.formula(position)?);
    }
    let place = |index: usize| {
        move |fault: crate::rules::Fault| fault.inside(format_args!(".evidence.cases[{index}]"))
    };
    trees[0]
        .require_false(&[&none_is_p], variables, budget)
        .map_err(place(0))?;
    for (index, case) in (1..).zip(&cases) {
        trees[index]
            .require_false(&[case, &whole], variables, budget)
            .map_err(place(index))?;
    }
    Ok(())
}

impl Substitution<'_> {
    /// `asked` gives what takes the place of an outcome that has no `not` above it.
    fn test<'t>(
        &mut self,
        test: &'t Condition,
        asked: &mut dyn FnMut(&mut Self, &'t [Term]) -> Result<Condition>,
    ) -> Result<Condition> {
        Ok(match test {
            Condition::IsP(position) => asked(self, position)?,
            Condition::Not(inner) if let Condition::IsP(position) = &**inner => {
                Condition::Not(Condition::any(self.formula(position)?).into())
            }
            Condition::Join(connective, parts) => {
                let parts = parts.iter().map(|part| self.test(part, asked));
                Condition::Join(*connective, parts.collect::<Result<_>>()?)
            }
            Condition::Constant(_)
            | Condition::Compare(..)
            | Condition::Not(_)
            | Condition::Columns(_) => test.clone(),
        })
    }

    /// Gives the formula's condition at the position, under each of its symmetries.
    fn formula(&mut self, position: &[Term]) -> Result<Vec<Condition>> {
        self.formula.at(position, DEDUCTION_TERMS, self.budget)
    }
}
