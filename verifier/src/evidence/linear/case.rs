//! A case: natural variables with affine constraints, and what these settle about a formula.

use std::cmp::Ordering;

use crate::limits::{Budget, fits};
use crate::rules::Result;
use crate::statement::expression::{Expression, allows, connect};

const MOST_VARIABLES: usize = 128;

/// The constant, and then a factor for each variable. A missing entry is zero.
pub type Form = Vec<i64>;

/// Σ factor · form
pub fn sum<'a>(terms: impl IntoIterator<Item = (i64, &'a [i64])>) -> Result<Form> {
    let mut sum = vec![0];
    for (factor, form) in terms {
        sum.resize(sum.len().max(form.len()), 0);
        crate::evidence::automaton::add_multiple(&mut sum, factor, form)?;
    }
    sum.truncate(
        sum.iter()
            .rposition(|&entry| entry != 0)
            .unwrap_or(0)
            .saturating_add(1),
    );
    Ok(sum)
}

/// Variables count from 0.
pub fn variable(index: usize) -> Form {
    [vec![0; index], vec![0, 1]].concat()
}

fn check_length(form: &[i64], variables: usize) -> Result<()> {
    require!(
        form.len()
            .checked_sub(1)
            .is_some_and(|used| used <= variables),
        LinearForm,
        "{form:?} is no form in {variables} variables"
    );
    Ok(())
}

/// The constraints that make the quotient the floor of form / modulus.
pub fn floor_bounds(form: &[i64], modulus: i64, quotient: &[i64]) -> Result<[Form; 2]> {
    let remainder = sum([(1, form), (modulus.saturating_neg(), quotient)])?;
    let room = sum([(modulus.saturating_sub(1), &[1][..]), (-1, &remainder)])?;
    Ok([remainder, room])
}

/// No form in it ends in a zero, unless that is its constant.
pub struct Case<'a> {
    pub variables: Vec<Form>,
    pub constraints: Vec<Form>,
    pub budget: &'a mut Budget,
}

impl<'a> Case<'a> {
    pub fn new(variables: usize, budget: &'a mut Budget) -> Result<Self> {
        let mut case = Self {
            variables: Vec::new(),
            constraints: Vec::new(),
            budget,
        };
        (0..variables).try_for_each(|_| case.add_variable().map(drop))?;
        Ok(case)
    }

    pub fn add_variable(&mut self) -> Result<Form> {
        require!(
            self.variables.len() < MOST_VARIABLES,
            LimitDimension,
            "a case has more than {MOST_VARIABLES} variables"
        );
        let new = self
            .variables
            .push_mut(variable(self.variables.len()))
            .clone();
        self.add(new.clone()).map(|()| new)
    }

    pub fn add(&mut self, constraint: Form) -> Result<()> {
        // An honest case has few constraints, and only the others can take much memory.
        self.budget.spend(&[
            constraint.len().saturating_add(8),
            if self.constraints.len() > 1000 { 16 } else { 1 },
        ])?;
        self.constraints.push(constraint);
        Ok(())
    }

    /// A form of the certificate, with these values for its variables.
    pub fn at(&mut self, form: &[i64], values: &[Form]) -> Result<Form> {
        self.budget.spend(&[
            form.len().saturating_add(2),
            self.variables.len().saturating_add(2),
        ])?;
        check_length(form, values.len())?;
        sum(form.iter().copied().zip(
            [&[1][..]]
                .into_iter()
                .chain(values.iter().map(Vec::as_slice)),
        ))
    }

    /// A form of the certificate, in the case's own variables.
    pub fn own(&mut self, form: &[i64]) -> Result<Form> {
        self.budget.spend(&[form.len().saturating_add(8)])?;
        check_length(form, self.variables.len())?;
        sum([(1, form)])
    }

    pub fn knows(&mut self, form: &[i64]) -> Result<bool> {
        self.budget.spend(&[
            self.constraints.len().saturating_add(8),
            (form.len() / 4).saturating_add(1),
        ])?;
        Ok(form.len() == 1 && form[0] >= 0
            || self
                .constraints
                .iter()
                .any(|own| own[0] <= form[0] && own[1..] == form[1..]))
    }

    /// Whether s − t − margin is known.
    pub fn exceeds(&mut self, s: &[i64], t: &[i64], margin: i64) -> Result<bool> {
        self.knows(&sum([(1, s), (-1, t), (margin, &[-1][..])])?)
    }

    pub fn truth(&mut self, condition: &Expression, heaps: &[Form]) -> Result<Option<bool>> {
        self.budget.spend(&[8])?;
        let Expression::Apply(head, operands) = condition else {
            return Ok(Some(matches!(condition, Expression::Truth(true))));
        };
        match (*head, &operands[..]) {
            ("columns", _) => Ok(None),
            ("not", [p]) => Ok(self.truth(p, heaps)?.map(|truth| !truth)),
            ("and" | "or" | "implies" | "iff", [first, rest @ ..]) => {
                rest.iter().try_fold(self.truth(first, heaps)?, |p, q| {
                    let q = self.truth(q, heaps)?;
                    let ways =
                        [(false, false), (false, true), (true, false), (true, true)].into_iter();
                    Ok(agreed(
                        ways.filter(|&(a, b)| p != Some(!a) && q != Some(!b))
                            .map(|(a, b)| connect(head, a, b)),
                    ))
                })
            }
            _ => {
                let (Some(s), Some(t)) = (
                    self.form(&operands[0], heaps)?,
                    self.form(&operands[1], heaps)?,
                ) else {
                    return Ok(None);
                };
                let is_apart = self.exceeds(&s, &t, 1)? || self.exceeds(&t, &s, 1)?;
                let excluded = [
                    (Ordering::Less, self.exceeds(&s, &t, 0)?),
                    (Ordering::Greater, self.exceeds(&t, &s, 0)?),
                    (Ordering::Equal, is_apart),
                ];
                Ok(agreed(
                    excluded
                        .into_iter()
                        .filter(|(_, out)| !out)
                        .map(|(sign, _)| allows(head, sign)),
                ))
            }
        }
    }

    fn form(&mut self, term: &Expression, heaps: &[Form]) -> Result<Option<Form>> {
        self.budget
            .spend(&[self.variables.len().saturating_add(8), 2])?;
        let (head, operands) = match term {
            Expression::Number(number) => return Ok(Some(vec![*number])),
            Expression::Variable(index) => return Ok(Some(heaps[*index].clone())),
            Expression::Truth(_) => return Ok(None),
            Expression::Apply(head, operands) => (*head, operands),
        };
        operands[1..]
            .iter()
            .try_fold(self.form(&operands[0], heaps)?, |s, operand| {
                let (Some(s), Some(t)) = (s, self.form(operand, heaps)?) else {
                    return Ok(None);
                };
                let (low, high) = if head == "min" { (&s, &t) } else { (&t, &s) };
                Ok(match head {
                    "+" | "-" => Some(sum([(1, &s[..]), (if head == "+" { 1 } else { -1 }, &t)])?),
                    "*" => Some(sum([(s[0], &t[..])])?),
                    "mod" => self.remainder(&s, t[0])?,
                    "min" | "max" if self.exceeds(high, low, 0)? => Some(s),
                    "min" | "max" if self.exceeds(low, high, 0)? => Some(t),
                    _ => None,
                })
            })
    }

    fn remainder(&mut self, form: &[i64], modulus: i64) -> Result<Option<Form>> {
        let reduced = form
            .iter()
            .map(|entry| fits(entry.checked_rem_euclid(modulus)))
            .collect::<Result<Form>>()?;
        for index in 0..self.variables.len() {
            let [low, high] = floor_bounds(&reduced, modulus, &variable(index))?;
            if self.knows(&low)? && self.knows(&high)? {
                return Ok(Some(low));
            }
        }
        Ok(None)
    }
}

/// The truth that all possibilities share. With none left, it is true.
fn agreed(mut truths: impl Iterator<Item = bool>) -> Option<bool> {
    let first = truths.next().unwrap_or(true);
    truths.all(|truth| truth == first).then_some(first)
}
