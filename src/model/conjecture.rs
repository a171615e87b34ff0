//! A conjecture about the P-positions of one game, such as `P(x) and P(1) implies P(x + 1)`.
//!
//! Each number variable, and each heap of a position variable, has a numbered *slot*. A sentence
//! may name a position that is off the board, such as x − 1 at x = 0. Such an atom is neither true
//! nor false, and the sentence is read in Kleene's logic: `and` is false if one part is false, and
//! true if all are true. Otherwise it is unsettled, as are `not` and `iff` of an unsettled part.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use serde_json::Value;

use super::vector::Vector;

/// A sentence about the outcomes of a game, which is claimed for all values of its variables.
#[derive(Clone, Debug)]
pub struct Conjecture {
    /// The conjecture's text, as it was understood.
    pub(crate) understood: String,
    /// Warnings about places where the text may have been meant in another way.
    pub(crate) cautions: Vec<String>,
    /// The variables in order of first appearance, which is the order of their slots.
    pub(crate) variables: Vec<Variable>,
    pub(crate) sentence: Sentence,
    /// The positions whose outcomes the sentence speaks of. There is at least one.
    pub(crate) positions: Vec<Named>,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub sort: Sort,
    pub slots: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Number,
    Position,
}

/// A position that a sentence names.
#[derive(Clone, Debug)]
pub struct Named {
    pub written: String,
    pub heaps: Vec<Term>,
}

#[derive(Clone, Debug)]
pub enum Sentence {
    /// The named position with this number is P.
    IsP(usize),
    Compare(fn(&i64, &i64) -> bool, [Term; 2]),
    Not(Box<Sentence>),
    All(Vec<Sentence>),
    Iff(Box<[Sentence; 2]>),
}

#[derive(Clone, Debug)]
pub enum Term {
    Constant(i64),
    Slot(usize),
    /// The operator is applied from the left.
    Apply(Operator, Vec<Term>),
}

#[derive(Clone, Copy, Debug)]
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

/// Why a term has no value, or a sentence no truth value. Where two reasons apply, the later one
/// here is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unsettled {
    /// It depends on a position that is off the board or defeated, or on a remainder modulo 0.
    Undefined,
    /// It depends on a number past 64 bits. It has a value, but that was not worked out.
    Overflow,
    /// It depends on a slot that has no value yet.
    Unassigned,
}

impl fmt::Display for Conjecture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.understood)
    }
}

impl Conjecture {
    /// The number of heaps of the game that it was read for.
    pub(crate) fn dimension(&self) -> usize {
        self.positions[0].heaps.len()
    }

    /// Whether it is false at these values, given only that the positions `p` are P and the
    /// positions `n` are N. `values` has a number, or a list of numbers, under the name of each
    /// variable.
    pub(crate) fn fails_at(&self, values: &Value, p: &[Vector], n: &[Vector]) -> bool {
        let Some(slots) = self.slots(values) else {
            return false;
        };
        let mut is_p = |index: usize| {
            let heaps = self.positions[index]
                .heaps
                .iter()
                .map(|heap| heap.value(&slots));
            let position = heaps.collect::<Result<Vector, _>>()?;
            if p.contains(&position) || n.contains(&position) {
                Ok(p.contains(&position))
            } else {
                Err(Unsettled::Undefined)
            }
        };
        self.sentence.truth(&slots, &mut is_p) == Ok(false)
    }

    /// The value of each variable under its name, in the form that [`Self::fails_at`] takes.
    pub(crate) fn values(&self, slots: &[i64]) -> Value {
        let value = |variable: &Variable| match variable.sort {
            Sort::Number => Value::from(slots[variable.slots.start]),
            Sort::Position => Value::from(&slots[variable.slots.clone()]),
        };
        self.variables
            .iter()
            .map(|variable| (&variable.name, value(variable)))
            .collect()
    }

    fn slots(&self, values: &Value) -> Option<Vector> {
        let mut slots = Vec::new();
        for variable in &self.variables {
            let value = values.get(&variable.name)?;
            for entry in value
                .as_array()
                .map_or(std::slice::from_ref(value), Vec::as_slice)
            {
                slots.push(entry.as_i64().filter(|&entry| entry >= 0)?);
            }
            if slots.len() != variable.slots.end {
                return None;
            }
        }
        Some(slots)
    }
}

impl Sentence {
    /// Evaluates the sentence. `slots` has the values of the first slots, and `is_p` takes the
    /// number of a named position.
    pub fn truth(
        &self,
        slots: &[i64],
        is_p: &mut impl FnMut(usize) -> Result<bool, Unsettled>,
    ) -> Result<bool, Unsettled> {
        match self {
            Self::IsP(index) => is_p(*index),
            Self::Compare(holds, [a, b]) => Ok(holds(&a.value(slots)?, &b.value(slots)?)),
            Self::Not(inner) => inner.truth(slots, is_p).map(|truth| !truth),
            Self::Iff(sides) => Ok(sides[0].truth(slots, is_p)? == sides[1].truth(slots, is_p)?),
            Self::All(parts) => {
                let mut unsettled = None;
                for part in parts {
                    match part.truth(slots, is_p) {
                        Ok(false) => return Ok(false),
                        Ok(true) => {}
                        Err(why) => unsettled = unsettled.max(Some(why)),
                    }
                }
                unsettled.map_or(Ok(true), Err)
            }
        }
    }
}

impl Term {
    pub fn value(&self, slots: &[i64]) -> Result<i64, Unsettled> {
        match self {
            Self::Constant(value) => Ok(*value),
            Self::Slot(slot) => slots.get(*slot).copied().ok_or(Unsettled::Unassigned),
            Self::Apply(operator, terms) => {
                let first = terms[0].value(slots)?;
                terms[1..].iter().try_fold(first, |value, term| {
                    operator.apply(value, term.value(slots)?)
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

impl Operator {
    fn apply(self, a: i64, b: i64) -> Result<i64, Unsettled> {
        let value = match self {
            Self::Modulo if b == 0 => return Err(Unsettled::Undefined),
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Modulo => a.checked_rem_euclid(b),
            Self::And => Some(a & b),
            Self::Xor => Some(a ^ b),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
        };
        value.ok_or(Unsettled::Overflow)
    }
}
