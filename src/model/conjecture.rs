//! A conjecture for one game: every position is spelled out as a term for each coordinate, over numbered slots.

use std::ops::RangeInclusive;

#[derive(Clone)]
pub enum Term {
    Constant(i64),
    Slot(usize),
    /// Folded from the left.
    Apply(Operator, Vec<Term>),
}

#[derive(Clone, Copy)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Modulo,
    And,
    Xor,
    Min,
    Max,
}

pub enum Formula {
    /// The position with this number is P.
    IsP(usize),
    Compare(fn(&i64, &i64) -> bool, [Term; 2]),
    Not(Box<Formula>),
    All(Vec<Formula>),
    Iff(Box<[Formula; 2]>),
}

pub struct Lowered {
    pub formula: Formula,
    /// The positions whose outcomes it speaks of, each as it was written and as terms.
    pub positions: Vec<(String, Vec<Term>)>,
    /// The slots of each variable.
    pub slots: Vec<std::ops::Range<usize>>,
}

impl Formula {
    /// Three-valued: `None` where it depends on something that has no value. `is_p` takes a position's number.
    pub fn truth(
        &self,
        slots: &[i64],
        is_p: &mut impl FnMut(usize) -> Option<bool>,
    ) -> Option<bool> {
        match self {
            Self::IsP(index) => is_p(*index),
            Self::Compare(holds, [a, b]) => Some(holds(&a.value(slots)?, &b.value(slots)?)),
            Self::Not(inner) => inner.truth(slots, is_p).map(|truth| !truth),
            Self::Iff(sides) => Some(sides[0].truth(slots, is_p)? == sides[1].truth(slots, is_p)?),
            Self::All(parts) => {
                let mut all = Some(true);
                for part in parts {
                    match part.truth(slots, is_p) {
                        Some(false) => return Some(false),
                        truth => all = all.and(truth),
                    }
                }
                all
            }
        }
    }
}

impl Term {
    /// `None` if a slot has no value yet, or the result is undefined or past 64 bits.
    pub fn value(&self, slots: &[i64]) -> Option<i64> {
        match self {
            Self::Constant(value) => Some(*value),
            Self::Slot(slot) => slots.get(*slot).copied(),
            Self::Apply(operator, terms) => {
                terms[1..]
                    .iter()
                    .try_fold(terms[0].value(slots)?, |a, term| {
                        let b = term.value(slots)?;
                        match operator {
                            Operator::Add => a.checked_add(b),
                            Operator::Subtract => a.checked_sub(b),
                            Operator::Multiply => a.checked_mul(b),
                            Operator::Modulo => a.checked_rem_euclid(b),
                            Operator::And => Some(a & b),
                            Operator::Xor => Some(a ^ b),
                            Operator::Min => Some(a.min(b)),
                            Operator::Max => Some(a.max(b)),
                        }
                    })
            }
        }
    }

    /// Bounds on the value when each slot is in `0..=most`.
    pub fn range(&self, most: i64) -> RangeInclusive<i64> {
        let (operator, terms) = match self {
            Self::Constant(value) => return *value..=*value,
            Self::Slot(_) => return 0..=most,
            Self::Apply(operator, terms) => (operator, terms),
        };
        terms[1..].iter().fold(terms[0].range(most), |range, term| {
            let ((a, b), (c, d)) = (range.into_inner(), term.range(most).into_inner());
            let size = [a, b, c, d]
                .map(i64::saturating_abs)
                .into_iter()
                .fold(1, i64::max);
            let ones = i64::MAX >> (size.leading_zeros() - 1);
            let products = [(a, c), (a, d), (b, c), (b, d)]
                .map(|(x, y)| x.saturating_mul(y))
                .into_iter();
            match operator {
                Operator::Add => a.saturating_add(c)..=b.saturating_add(d),
                Operator::Subtract => a.saturating_sub(d)..=b.saturating_sub(c),
                Operator::Multiply => {
                    products.clone().fold(i64::MAX, i64::min)..=products.fold(i64::MIN, i64::max)
                }
                Operator::Modulo => 0..=(c.saturating_abs().max(d) - 1).max(0),
                Operator::And | Operator::Xor => (if a.min(c) < 0 { !ones } else { 0 })..=ones,
                Operator::Min => a.min(c)..=b.min(d),
                Operator::Max => a.max(c)..=b.max(d),
            }
        })
    }
}
