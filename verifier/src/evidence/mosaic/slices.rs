//! Tries a rule on a case in which each vector that it speaks of stays in one piece.
//!
//! It is enough that the rule holds with the constraints forgotten. If it does not, the case is
//! sliced across a direction in which it is bounded, and each slice has one variable fewer.

use super::case::{Case, composed};
use super::constraints::{Constraints, Extent, is_constant};
use super::cost;
use super::digits::Digits;
use super::locate::Place;
use crate::budget::Budget;
use crate::limits::fits;
use crate::rules::Result;
use crate::statement::mosaic::Form;
use crate::vectors::plus_product;

pub struct Trial<'a, Rule> {
    pub places: &'a [Place<'a>],
    /// These are sorted.
    pub defeated: &'a [Vec<i64>],
    /// It is told whether the position is defeated, and for each place whether its vector is in K.
    pub rule: Rule,
}

/// All three are in the same variables.
pub struct Slice {
    constraints: Constraints,
    /// There is a form for each residue of each place.
    digits: Vec<Form>,
    /// The position has no entries if it is known not to be defeated.
    position: Vec<Form>,
}

impl<Rule: Fn(bool, &[bool]) -> bool> Trial<'_, Rule> {
    /// Tells whether the rule holds at each integer point that meets the constraints.
    pub fn holds(&self, slice: &Slice, budget: &mut Budget) -> Result<bool> {
        budget.spend(cost::looking_up(&slice.position))?;
        let is_defeated = slice.position.iter().all(is_constant).then(|| {
            let position = Vec::from_iter(slice.position.iter().map(|entry| entry[0]));
            self.defeated.binary_search(&position).is_ok()
        });
        let rule = |in_k: &[bool]| (self.rule)(is_defeated == Some(true), in_k);
        if is_defeated.is_some()
            && Digits::new(&slice.digits, self.places, budget)?.everywhere(rule, budget)?
        {
            return Ok(true);
        }
        let (slice, least, most) = match slice.thinnest(budget)? {
            Shape::Empty => return Ok(true),
            Shape::Wide => return Ok(false),
            Shape::Between(least, most, across) => (slice.aligned(across, budget)?, least, most),
        };
        if is_defeated.is_some() && slice.constraints.forms()[0].len() == 2 {
            let digits = Digits::new(&slice.digits, self.places, budget)?;
            return digits.along_line(least, most, rule, budget);
        }
        for value in least..=most {
            if !self.holds(&slice.at(value, budget)?, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

enum Shape<'a> {
    Empty,
    /// No constraint is bounded above. So the slice holds a point of every coset of every lattice.
    Wide,
    /// The first variable is within these values, once the slice is aligned with this constraint.
    Between(i64, i64, &'a Form),
}

impl Slice {
    /// Takes the position if it could be defeated. The digits are still to be added.
    pub fn of(case: &Case, position: Option<&Vec<Form>>, budget: &mut Budget) -> Result<Self> {
        budget.spend(cost::copying(case, 0))?;
        Ok(Self {
            constraints: case.constraints.clone(),
            digits: Vec::new(),
            position: position.cloned().unwrap_or_default(),
        })
    }

    pub fn add_digits(&mut self, place: Place, vector: &[Form], budget: &mut Budget) -> Result<()> {
        for (form, _) in place.iter().flat_map(|piece| &piece.residues) {
            let digit = composed(form, vector, budget)?;
            budget.spend(cost::keeping_digit(self.digits.len(), &digit))?;
            self.digits.push(digit);
        }
        Ok(())
    }

    fn thinnest(&self, budget: &mut Budget) -> Result<Shape<'_>> {
        let (mut shape, mut width) = (Shape::Wide, u64::MAX);
        for across in self.constraints.forms() {
            let forms = aligned(self.constraints.forms(), across, budget)?;
            let extent: Option<Extent> = Constraints::of(forms, budget)?.extent_of_first(budget)?;
            match extent {
                None => return Ok(Shape::Empty),
                Some((Some(least), Some(most))) if least.abs_diff(most) < width => {
                    (shape, width) = (Shape::Between(least, most, across), least.abs_diff(most));
                }
                Some(_) => {}
            }
        }
        Ok(shape)
    }

    fn aligned(&self, across: &Form, budget: &mut Budget) -> Result<Self> {
        self.changed(budget, |forms, budget| aligned(forms, across, budget))
    }

    /// Gives the first variable a value.
    fn at(&self, value: i64, budget: &mut Budget) -> Result<Self> {
        let fixed =
            |form: &Form| Ok([&[plus_product(form[0], value, form[1])?], &form[2..]].concat());
        self.changed(budget, |forms, budget| {
            budget.spend(cost::forms(forms))?;
            forms.iter().map(fixed).collect()
        })
    }

    fn changed(
        &self,
        budget: &mut Budget,
        change: impl Fn(&[Form], &mut Budget) -> Result<Vec<Form>>,
    ) -> Result<Self> {
        Ok(Self {
            constraints: Constraints::of(change(self.constraints.forms(), budget)?, budget)?,
            digits: change(&self.digits, budget)?,
            position: change(&self.position, budget)?,
        })
    }
}

/// Changes the variables so that `across` depends on the first alone. Each step of Euclid's
/// algorithm is a bijection of the integer points, and the steps depend only on `across`.
fn aligned(forms: &[Form], across: &Form, budget: &mut Budget) -> Result<Vec<Form>> {
    budget.spend(cost::forms(forms))?;
    let (mut forms, mut across) = (forms.to_vec(), across.clone());
    for other in 2..across.len() {
        while across[other] != 0 {
            budget.spend(cost::adding(forms.len()))?;
            let times = fits(
                across[1]
                    .checked_div(across[other])
                    .and_then(i64::checked_neg),
            )?;
            for form in forms.iter_mut().chain([&mut across]) {
                (form[1], form[other]) = (form[other], plus_product(form[1], times, form[other])?);
            }
        }
    }
    Ok(forms)
}
