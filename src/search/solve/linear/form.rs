//! Affine forms with integer entries. As a constraint, a form says that it is at least 0.

use itertools::{EitherOrBoth, Itertools};
use num_bigint::BigInt;
use num_integer::Integer;

/// An affine form, stored as its constant and then a factor for each variable, with no zero at the
/// end. Its arithmetic saturates, and [`Form::is_modest`] tells that no entry has come near the
/// limits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Form(Vec<i64>);

impl Form {
    pub fn new(mut entries: Vec<i64>) -> Self {
        entries.truncate(
            entries
                .iter()
                .rposition(|&entry| entry != 0)
                .map_or(0, |last| last + 1),
        );
        Self(entries)
    }

    pub fn number(value: i64) -> Self {
        Self::new(vec![value])
    }

    /// The form that is one variable. Variables count from 0.
    pub fn variable(index: usize) -> Self {
        Self(
            (0..=index + 1)
                .map(|place| i64::from(place == index + 1))
                .collect(),
        )
    }

    pub fn variables(range: std::ops::Range<usize>) -> Vec<Self> {
        range.map(Self::variable).collect()
    }

    pub fn constant(&self) -> i64 {
        self.0.first().copied().unwrap_or(0)
    }

    pub fn factors(&self) -> &[i64] {
        self.0.get(1..).unwrap_or_default()
    }

    pub fn factor(&self, index: usize) -> i64 {
        self.factors().get(index).copied().unwrap_or(0)
    }

    pub fn entries(&self) -> Vec<i64> {
        [&[self.constant()], self.factors()].concat()
    }

    pub fn is_modest(&self) -> bool {
        self.constant().unsigned_abs() < 1 << 40
            && self
                .factors()
                .iter()
                .all(|factor| factor.unsigned_abs() < 1 << 20)
    }

    /// The form self + factor·other.
    pub fn plus(&self, factor: i64, other: &Self) -> Self {
        let sum = |pair: EitherOrBoth<&i64>| {
            let (ours, theirs) = pair.or(&0, &0);
            ours.saturating_add(theirs.saturating_mul(factor))
        };
        Self::new(self.0.iter().zip_longest(&other.0).map(sum).collect())
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.plus(-1, other)
    }

    pub fn times(&self, factor: i64) -> Self {
        Self::default().plus(factor, self)
    }

    pub fn shifted(&self, by: i64) -> Self {
        self.plus(by, &Self::number(1))
    }

    /// The constraint that holds at just those integer points at which this one fails.
    pub fn negated(&self) -> Self {
        Self::number(-1).minus(self)
    }

    /// The same constraint on integer points, with factors that have no common divisor.
    pub fn tightened(&self) -> Self {
        let divisor = self
            .factors()
            .iter()
            .fold(0, |divisor, factor| factor.max(&-i64::MAX).gcd(&divisor))
            .max(1);
        Self::new(
            self.0
                .iter()
                .map(|entry| entry.div_euclid(divisor))
                .collect(),
        )
    }

    /// The forms q and r with self = modulus·q + r, where each entry of r is a remainder.
    pub fn divided(&self, modulus: i64) -> (Self, Self) {
        let (quotient, remainder) = self
            .0
            .iter()
            .map(|entry| entry.div_mod_floor(&modulus))
            .unzip();
        (Self::new(quotient), Self::new(remainder))
    }

    /// The form with the given form put in the place of each variable.
    pub fn at(&self, values: &[Self]) -> Self {
        let terms = self
            .factors()
            .iter()
            .zip(values)
            .filter(|(factor, _)| **factor != 0);
        terms.fold(Self::number(self.constant()), |sum, (&factor, value)| {
            sum.plus(factor, value)
        })
    }

    pub fn value(&self, point: &[i64]) -> i64 {
        let terms = self.factors().iter().zip(point);
        terms.fold(self.constant(), |sum, (factor, &entry)| {
            sum.saturating_add(factor.saturating_mul(entry))
        })
    }

    pub fn big_value(&self, point: &[BigInt]) -> BigInt {
        self.factors()
            .iter()
            .zip(point)
            .map(|(factor, entry)| entry * factor)
            .sum::<BigInt>()
            + self.constant()
    }
}
