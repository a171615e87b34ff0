//! A case has natural variables, and constraints, which are forms that are at least 0.
//!
//! A case reasons in one way only: a form is *known* if it exceeds a constraint by a constant.

use super::cost;
use super::form::{Form, ONE, sum, variable};
use super::xor::Triple;
use crate::budget::Budget;
use crate::limits::{DIMENSION, Limit};
use crate::rules::{Result, Rule, rejected};

const FORM: Rule = rejected("linear.form");

const VARIABLES: Limit = Limit {
    most: 128,
    ..DIMENSION
};

/// No form of a case ends in a zero, unless that is its constant.
pub struct Case<'a> {
    pub variables: Vec<Form>,
    pub constraints: Vec<Form>,
    /// Each triple is here in all its orders.
    pub triples: Vec<Triple>,
    pub budget: &'a mut Budget,
}

fn require_length(form: &[i64], variables: usize) -> Result<()> {
    let fits = form
        .len()
        .checked_sub(1)
        .is_some_and(|used| used <= variables);
    require!(fits, FORM, "{form:?} is no form in {variables} variables");
    Ok(())
}

impl<'a> Case<'a> {
    pub fn new(variables: usize, budget: &'a mut Budget) -> Result<Self> {
        let mut case = Self {
            variables: Vec::new(),
            constraints: Vec::new(),
            triples: Vec::new(),
            budget,
        };
        (0..variables).try_for_each(|_| case.add_variable().map(drop))?;
        Ok(case)
    }

    pub fn add_variable(&mut self) -> Result<Form> {
        let new = variable(self.variables.len());
        self.variables.push(new.clone());
        VARIABLES.admit(self.variables.len(), "variables in a case")?;
        self.assume(new.clone()).map(|()| new)
    }

    pub fn assume(&mut self, constraint: Form) -> Result<()> {
        let price = cost::keeping_a_constraint(constraint.len(), self.constraints.len());
        self.budget.spend(price)?;
        self.constraints.push(constraint);
        Ok(())
    }

    /// Puts these values in place of the variables of a form of the certificate.
    pub fn substitute(&mut self, form: &[i64], values: &[Form]) -> Result<Form> {
        self.budget
            .spend(cost::substituting(form.len(), self.variables.len()))?;
        require_length(form, values.len())?;
        let values = [ONE].into_iter().chain(values.iter().map(Vec::as_slice));
        sum(form.iter().copied().zip(values))
    }

    pub fn substitute_triple(&mut self, [p, q, r]: &Triple, values: &[Form]) -> Result<Triple> {
        Ok([
            self.substitute(p, values)?,
            self.substitute(q, values)?,
            self.substitute(r, values)?,
        ])
    }

    /// Takes a form of the certificate as one in the variables of the case.
    pub fn adopt(&mut self, form: &[i64]) -> Result<Form> {
        self.budget.spend(cost::copying(form.len()))?;
        require_length(form, self.variables.len())?;
        sum([(1, form)])
    }

    pub fn adopt_all(&mut self, forms: &[Form]) -> Result<Vec<Form>> {
        forms.iter().map(|form| self.adopt(form)).collect()
    }

    pub fn knows(&mut self, form: &[i64]) -> Result<bool> {
        self.budget
            .spend(cost::finding(form.len(), self.constraints.len()))?;
        let implies = |constraint: &Form| constraint[0] <= form[0] && constraint[1..] == form[1..];
        Ok(matches!(form, [constant] if *constant >= 0) || self.constraints.iter().any(implies))
    }

    /// Tells whether s − t − margin is known.
    pub fn exceeds(&mut self, s: &[i64], t: &[i64], margin: i64) -> Result<bool> {
        self.knows(&sum([(1, s), (-1, t), (margin, &[-1][..])])?)
    }
}
