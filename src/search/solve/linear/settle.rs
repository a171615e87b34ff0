//! What a case must know for a checker to find a condition true, or false. The point decides which
//! way to go.

use std::cmp::Ordering;

use super::case::{Checker, Need};
use super::cell::{Extra, Floor};
use super::{Cell, Form};
use crate::model::formula::{Condition, Operator, Term};

impl Checker<'_> {
    fn values(&self, heaps: &[Form]) -> Vec<i64> {
        heaps.iter().map(|heap| heap.value(self.point)).collect()
    }

    /// The truth of the condition at the point. An xor has the value that the point gives it, so the case must have it.
    pub fn holds(&mut self, condition: &Condition, heaps: &[Form]) -> Result<bool, Need> {
        if condition.is_linear() {
            return Ok(condition.holds(&self.values(heaps)));
        }
        let (uses, point) = (self.uses, self.point);
        let truth = match condition {
            Condition::Compare(relation, [a, b]) => self.form(a, heaps).and_then(|a| {
                Ok(relation.allows(a.value(point).cmp(&self.form(b, heaps)?.value(point))))
            }),
            Condition::Not(inner) => self.holds(inner, heaps).map(|truth| !truth),
            Condition::All(parts) => self
                .some_is(parts.iter().map(|part| (part, false)), heaps)
                .map(|truth| !truth),
            Condition::Any(parts) => self.some_is(parts.iter().map(|part| (part, true)), heaps),
            Condition::Implies(sides) => self.some_is(sides.iter().zip([false, true]), heaps),
            Condition::Iff(sides) => (self.holds(&sides[0], heaps))
                .and_then(|first| Ok(first == self.holds(&sides[1], heaps)?)),
            Condition::Constant(_) | Condition::Columns(_) | Condition::IsP(_) => {
                Err(Need::Impossible)
            }
        };
        self.uses = uses;
        truth
    }

    /// Whether some part has the truth value beside it. A part that lacks something matters only if no other has.
    fn some_is<'c>(
        &mut self,
        parts: impl Iterator<Item = (&'c Condition, bool)>,
        heaps: &[Form],
    ) -> Result<bool, Need> {
        let mut lack = None;
        for (part, wanted) in parts {
            match self.holds(part, heaps) {
                Ok(truth) if truth == wanted => return Ok(true),
                Err(need) if matches!(lack, None | Some(Need::Impossible)) => lack = Some(need),
                Ok(_) | Err(_) => {}
            }
        }
        lack.map_or(Ok(false), Err)
    }

    /// Asks for what shows the condition to have, at these heaps, the truth value that it has at
    /// the point.
    pub fn settle(&mut self, condition: &Condition, heaps: &[Form]) -> Result<(), Need> {
        let (parts, wanted): (&[Condition], &[bool]) = match condition {
            Condition::Constant(_) => return Ok(()),
            Condition::Columns(_) | Condition::IsP(_) => return Err(Need::Impossible),
            Condition::Not(inner) => return self.settle(inner, heaps),
            Condition::Compare(relation, [a, b]) => {
                let form = self.form(a, heaps)?.minus(&self.form(b, heaps)?);
                let sign = form.value(self.point).cmp(&0);
                let is_like = |other| relation.allows(other) == relation.allows(sign);
                // On a side where the sign matters, the form stays away from 0 if that matters too.
                let margin = i64::from(!is_like(Ordering::Equal));
                let sides = [(Ordering::Less, 1), (Ordering::Greater, -1)].into_iter();
                let mut sides =
                    sides.filter(|&(side, _)| side != sign && (margin > 0 || !is_like(side)));
                return sides
                    .try_for_each(|(_, factor)| self.require(form.times(factor).shifted(-margin)));
            }
            Condition::All(parts) => (parts, &[false]),
            Condition::Any(parts) => (parts, &[true]),
            Condition::Implies(sides) => (&sides[..], &[false, true]),
            Condition::Iff(sides) => (&sides[..], &[]),
        };
        let deciding: Vec<_> = (parts.iter().zip(wanted.iter().cycle()))
            .filter(|(part, wanted)| self.holds(part, heaps).is_ok_and(|truth| truth == **wanted))
            .map(|(part, _)| part)
            .collect();
        if deciding.is_empty() && !condition.is_linear() {
            self.holds(condition, heaps)?;
        }
        // One deciding part is enough. Without any, all parts are needed.
        let (before, mut first) = (self.uses, None);
        for part in deciding {
            let Err(need) = self.settle(part, heaps) else {
                return Ok(());
            };
            self.uses = before;
            first.get_or_insert(need);
        }
        first.map_or_else(
            || parts.iter().try_for_each(|part| self.settle(part, heaps)),
            Err,
        )
    }

    fn form(&mut self, term: &Term, heaps: &[Form]) -> Result<Form, Need> {
        match term {
            Term::Constant(value) => Ok(Form::number(*value)),
            Term::Variable(index) => Ok(heaps[*index].clone()),
            Term::Times(factor, inner) => Ok(self.form(inner, heaps)?.times(*factor)),
            Term::Modulo(inner, divisor) => {
                let (_, numerator) = self.form(inner, heaps)?.divided(*divisor);
                Ok(numerator.plus(
                    -divisor,
                    &self.extra(Extra::Floor(Floor {
                        numerator: numerator.clone(),
                        divisor: *divisor,
                    }))?,
                ))
            }
            Term::Product(_) | Term::Remainder(_) | Term::Quotient(..) | Term::Grundy(_) => {
                Err(Need::Impossible)
            }
            Term::Apply(operator, operands) => {
                operands[1..]
                    .iter()
                    .try_fold(self.form(&operands[0], heaps)?, |s, operand| {
                        let t = self.form(operand, heaps)?;
                        let lead = match operator {
                            Operator::Add => return Ok(s.plus(1, &t)),
                            Operator::Min => t.minus(&s),
                            Operator::Max => s.minus(&t),
                            Operator::Subtract => return Ok(s.minus(&t)),
                            Operator::Xor => return self.xor(s, t),
                            Operator::And => return Err(Need::Impossible),
                        };
                        match lead.times(-1) {
                            _ if self.knows(&lead) => Ok(s),
                            lag if self.knows(&lag) => Ok(t),
                            lag => Err(Need::Constraint(if lead.value(self.point) >= 0 {
                                lead
                            } else {
                                lag
                            })),
                        }
                    })
            }
        }
    }

    fn xor(&mut self, s: Form, t: Form) -> Result<Form, Need> {
        if let Some(plain) = plain_xor(&s, &t) {
            return Ok(plain);
        }
        for operand in [&s, &t] {
            if operand.value(self.point) < 0 {
                return Err(Need::Impossible);
            }
            self.require(operand.clone())?;
        }
        self.extra(Extra::Xor([s, t]))
    }

    /// The heaps, and after them the forms that are these extras of theirs.
    pub fn extras(&mut self, extras: &[Extra], heaps: &[Form]) -> Result<Vec<Form>, Need> {
        let mut values = heaps.to_vec();
        for extra in extras {
            let value = self.extra(extra.at(&values))?;
            values.push(value);
        }
        Ok(values)
    }

    /// Shows these heaps to be in the cell, and gives the values of the cell's extras.
    pub fn inside(&mut self, cell: &Cell, heaps: &[Form]) -> Result<Vec<Form>, Need> {
        // What is cut off by the plain constraints is then spared the new variables.
        let is_early = |form: &&Form| cell.has_xor() && form.factors().len() <= heaps.len();
        for form in cell.forms.iter().filter(is_early) {
            self.require(form.at(heaps))?;
        }
        let mut values = self.extras(&cell.extras, heaps)?;
        cell.forms
            .iter()
            .try_for_each(|form| self.require(form.at(&values)))?;
        Ok(values.split_off(heaps.len()))
    }
}

/// The xor of two forms, if they are the same or one is 0.
pub fn plain_xor(s: &Form, t: &Form) -> Option<Form> {
    let zero = Form::default();
    match (s == t, *s == zero || *t == zero) {
        (true, _) => Some(zero),
        (false, true) => Some(s.plus(1, t)),
        (false, false) => None,
    }
}
