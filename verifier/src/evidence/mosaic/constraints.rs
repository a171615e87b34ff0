//! Linear inequalities on integer variables, and what Fourier–Motzkin elimination shows of them.

use super::cost;
use crate::budget::Budget;
use crate::limits::fits;
use crate::rules::Result;
use crate::statement::mosaic::Form;
use crate::vectors::{add_multiple, plus_product};

/// Each form is at least 0. Its factors have no common divisor, and are not those of another.
#[derive(Clone, Default)]
pub struct Constraints {
    forms: Vec<Form>,
    is_contradictory: bool,
}

/// A variable's least and greatest value, where it has one.
pub type Extent = (Option<i64>, Option<i64>);

impl Constraints {
    pub fn of(forms: impl IntoIterator<Item = Form>, budget: &mut Budget) -> Result<Self> {
        let mut constraints = Self::default();
        for form in forms {
            constraints.add(form, budget)?;
        }
        Ok(constraints)
    }

    pub fn forms(&self) -> &[Form] {
        &self.forms
    }

    pub fn add(&mut self, form: Form, budget: &mut Budget) -> Result<()> {
        budget.spend(cost::comparing(self.forms.len(), form.len()))?;
        let form = reduced(form)?;
        if is_constant(&form) {
            self.is_contradictory |= form[0] < 0;
        } else if let Some(twin) = self.forms.iter_mut().find(|twin| twin[1..] == form[1..]) {
            twin[0] = twin[0].min(form[0]);
        } else {
            self.forms.push(form);
        }
        Ok(())
    }

    /// Tells whether the form is at least 0 because it is a constant, or exceeds one constraint.
    pub fn imply(&self, form: &Form, budget: &mut Budget) -> Result<bool> {
        budget.spend(cost::comparing(self.forms.len(), form.len()))?;
        let form = reduced(form.clone())?;
        let is_tighter = |twin: &Form| twin[1..] == form[1..] && twin[0] <= form[0];
        Ok(is_constant(&form) && form[0] >= 0 || self.forms.iter().any(is_tighter))
    }

    /// Bounds the first variable at every integer solution. With `None`, there is no such solution.
    pub fn extent_of_first(&self, budget: &mut Budget) -> Result<Option<Extent>> {
        if self.is_contradictory {
            return Ok(None);
        } else if self.forms.first().is_some_and(|form| form.len() > 2) {
            return self.without_last(budget)?.extent_of_first(budget);
        }
        // What is left is at most c + t ≥ 0 and c − t ≥ 0.
        let constant = |factor| Some(self.forms.iter().find(|form| form[1] == factor)?[0]);
        let least = constant(1).map(|c| fits(c.checked_neg())).transpose()?;
        Ok(match (least, constant(-1)) {
            (Some(least), Some(most)) if least > most => None,
            extent => Some(extent),
        })
    }

    /// Adds each lower bound on the last variable to each upper bound, so that it cancels.
    fn without_last(&self, budget: &mut Budget) -> Result<Self> {
        let mut rest = Self::default();
        let parts = || self.forms.iter().filter_map(|form| form.split_last());
        for (&rise, lower) in parts() {
            budget.spend(cost::comparing(self.forms.len(), 0))?;
            if rise == 0 {
                rest.add(lower.to_vec(), budget)?;
            }
            for (&fall, upper) in parts().filter(|&(&fall, _)| rise > 0 && fall < 0) {
                let mut sum = vec![0; lower.len()];
                add_multiple(&mut sum, rise, upper)?;
                add_multiple(&mut sum, fits(fall.checked_neg())?, lower)?;
                rest.add(sum, budget)?;
            }
        }
        Ok(rest)
    }
}

pub fn is_constant(form: &Form) -> bool {
    form[1..].iter().all(|&factor| factor == 0)
}

/// Gives −f − 1, which is at least 0 at just the integer points where f is not.
pub fn negation(form: &Form) -> Result<Form> {
    let mut negation = vec![0; form.len()];
    negation[0] = -1;
    add_multiple(&mut negation, -1, form)?;
    Ok(negation)
}

/// Divides by the common divisor of the factors. At integer points, the sign stays as it was.
fn reduced(mut form: Form) -> Result<Form> {
    let divisor = form[1..].iter().try_fold(0, |a, &b| common_divisor(a, b))?;
    if divisor > 1 {
        for entry in &mut form {
            *entry = entry.div_euclid(divisor);
        }
    }
    Ok(form)
}

/// The result is not negative.
pub fn common_divisor(mut a: i64, mut b: i64) -> Result<i64> {
    while b != 0 {
        (a, b) = (b, fits(a.checked_rem(b))?);
    }
    plus_product(0, a.signum(), a)
}
