//! Works out terms and conditions at given values of the variables, in integers of any size.

use num_bigint::BigInt;
use num_traits::Euclid;

use super::syntax::{Bitwise, Condition, Operator, Term};
use crate::budget::Budget;
use crate::rules::Result;

impl Operator {
    fn apply(self, s: BigInt, t: BigInt) -> BigInt {
        match self {
            Self::Add => s + t,
            Self::Subtract => s - t,
            Self::Min => s.min(t),
            Self::Max => s.max(t),
            Self::Bitwise(Bitwise::Xor) => s ^ t,
            Self::Bitwise(Bitwise::And) => s & t,
        }
    }
}

impl Term {
    fn value(&self, values: &[BigInt], budget: &mut Budget) -> Result<BigInt> {
        let mut value_of = |term: &Self| term.value(values, budget);
        let value = match self {
            Self::Constant(number) => BigInt::from(*number),
            Self::Variable(index) => values[*index].clone(),
            Self::Times(factor, term) => value_of(&Self::Constant(*factor))? * value_of(term)?,
            Self::Modulo(term, modulus) => {
                value_of(term)?.rem_euclid(&value_of(&Self::Constant(*modulus))?)
            }
            Self::Apply(operator, terms) => {
                let mut value = value_of(&terms[0])?;
                for term in &terms[1..] {
                    value = operator.apply(value, value_of(term)?);
                }
                value
            }
        };
        budget.spend(cost::term(&value))?;
        Ok(value)
    }
}

impl Condition {
    pub fn holds(&self, values: &[BigInt], budget: &mut Budget) -> Result<bool> {
        budget.spend(cost::CONDITION)?;
        match self {
            Self::Constant(truth) => Ok(*truth),
            Self::Compare(relation, [s, t]) => {
                Ok(relation.allows(s.value(values, budget)?.cmp(&t.value(values, budget)?)))
            }
            Self::Not(inner) => Ok(!inner.holds(values, budget)?),
            Self::Join(connective, parts) => {
                let mut truth = parts[0].holds(values, budget)?;
                for part in &parts[1..] {
                    truth = connective.apply(truth, part.holds(values, budget)?);
                }
                Ok(truth)
            }
            Self::Columns(inner) => {
                // The column past the last is all zeros, and stands for those after it.
                for bit in 0..=values.iter().map(BigInt::bits).max().unwrap_or(0) {
                    budget.spend(cost::column(values.len()))?;
                    let column = Vec::from_iter(values.iter().map(|value| value.bit(bit).into()));
                    if !inner.holds(&column, budget)? {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
        }
    }
}

pub(super) mod cost {
    use num_bigint::BigInt;

    use crate::budget::{Steps, adding};

    pub const CONDITION: Steps = Steps(16);

    /// Each term makes a new number.
    pub fn term(value: &BigInt) -> Steps {
        adding(value) * 4
    }

    pub fn column(variables: usize) -> Steps {
        Steps(variables) * 16
    }

    /// Each value is copied, and may have a thousand digits.
    pub fn rearranging(variables: usize) -> Steps {
        Steps(variables) * 128
    }
}
