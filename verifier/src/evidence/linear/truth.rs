//! What a case settles about a formula, once each heap is a form.
//!
//! A term may get a form, and a condition may get a truth value, as in Kleene's logic. `None`
//! stands for what the case leaves open, which is always safe: no step can use it.

use std::cmp::Ordering;

use super::case::Case;
use super::cost;
use super::form::{Form, floor_bounds, sum, variable};
use crate::limits::fits;
use crate::rules::Result;
use crate::statement::formula::{Bitwise, Condition, Connective, Operator, Relation, Term};

impl Case<'_> {
    pub fn truth(&mut self, condition: &Condition, heaps: &[Form]) -> Result<Option<bool>> {
        self.budget.spend(cost::CONDITION)?;
        Ok(match condition {
            Condition::Constant(truth) => Some(*truth),
            Condition::Columns(_) | Condition::IsP(_) => None,
            Condition::Not(inner) => self.truth(inner, heaps)?.map(|truth| !truth),
            Condition::Join(connective, parts) => {
                let mut truth = self.truth(&parts[0], heaps)?;
                for part in &parts[1..] {
                    if let (Connective::And, Some(false)) | (Connective::Or, Some(true)) =
                        (connective, truth)
                    {
                        break;
                    }
                    truth = connective.settle(truth, self.truth(part, heaps)?);
                }
                truth
            }
            Condition::Compare(relation, [s, t]) => {
                match self.form(s, heaps)?.zip(self.form(t, heaps)?) {
                    Some((s, t)) => self.compared(*relation, &s, &t)?,
                    None => None,
                }
            }
        })
    }

    fn compared(&mut self, relation: Relation, s: &[i64], t: &[i64]) -> Result<Option<bool>> {
        let are_apart = self.exceeds(s, t, 1)? || self.exceeds(t, s, 1)?;
        let orders = [
            (Ordering::Less, !self.exceeds(s, t, 0)?),
            (Ordering::Greater, !self.exceeds(t, s, 0)?),
            (Ordering::Equal, !are_apart),
        ];
        let possible = orders.into_iter().filter(|(_, is_possible)| *is_possible);
        Ok(agreed(possible.map(|(order, _)| relation.allows(order))))
    }

    fn form(&mut self, term: &Term, heaps: &[Form]) -> Result<Option<Form>> {
        let price = cost::term(self.variables.len());
        self.budget.spend(price)?;
        match term {
            Term::Constant(number) => Ok(Some(vec![*number])),
            Term::Variable(index) => Ok(Some(heaps[*index].clone())),
            Term::Times(factor, inner) => {
                self.budget.spend(price)?;
                let product = self
                    .form(inner, heaps)?
                    .map(|form| sum([(*factor, &form[..])]));
                product.transpose()
            }
            Term::Modulo(inner, modulus) => {
                self.budget.spend(price)?;
                let form = self.form(inner, heaps)?;
                form.map_or(Ok(None), |form| self.remainder(&form, *modulus))
            }
            Term::Product(_) | Term::Remainder(_) | Term::Quotient(..) | Term::Grundy(_) => {
                Ok(None)
            }
            Term::Apply(operator, operands) => {
                let mut so_far = self.form(&operands[0], heaps)?;
                for operand in &operands[1..] {
                    let pair = so_far.zip(self.form(operand, heaps)?);
                    so_far = pair.map_or(Ok(None), |(s, t)| self.applied(*operator, s, t))?;
                }
                Ok(so_far)
            }
        }
    }

    fn applied(&mut self, operator: Operator, s: Form, t: Form) -> Result<Option<Form>> {
        Ok(match operator {
            Operator::Add => Some(sum([(1, &s[..]), (1, &t)])?),
            Operator::Subtract => Some(sum([(1, &s[..]), (-1, &t)])?),
            Operator::Min if self.exceeds(&t, &s, 0)? => Some(s),
            Operator::Min => self.exceeds(&s, &t, 0)?.then_some(t),
            Operator::Max if self.exceeds(&s, &t, 0)? => Some(s),
            Operator::Max => self.exceeds(&t, &s, 0)?.then_some(t),
            Operator::Bitwise(Bitwise::Xor) => self.xor(&s, &t)?,
            Operator::Bitwise(Bitwise::And) => None,
        })
    }

    /// The remainder is settled if some variable is known to be the quotient.
    fn remainder(&mut self, form: &[i64], modulus: i64) -> Result<Option<Form>> {
        let reduced = form
            .iter()
            .map(|entry| fits(entry.checked_rem_euclid(modulus)));
        let reduced = reduced.collect::<Result<Form>>()?;
        for index in 0..self.variables.len() {
            let [remainder, room] = floor_bounds(&reduced, modulus, &variable(index))?;
            if self.knows(&remainder)? && self.knows(&room)? {
                return Ok(Some(remainder));
            }
        }
        Ok(None)
    }
}

/// Gives the truth value that all possibilities share. With none left the case is empty, and
/// anything is true of it.
fn agreed(mut truths: impl Iterator<Item = bool>) -> Option<bool> {
    let first = truths.next().unwrap_or(true);
    truths.all(|truth| truth == first).then_some(first)
}
