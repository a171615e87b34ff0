//! Sparse vectors of big integers.

use itertools::{EitherOrBoth, Itertools};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

/// A vector, stored as its nonzero entries by increasing index.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sparse(Vec<(usize, BigInt)>);

impl Sparse {
    /// The entries must come by increasing index. Those that are zero are dropped.
    pub fn new<T: Into<BigInt>>(entries: impl IntoIterator<Item = (usize, T)>) -> Self {
        Self(
            entries
                .into_iter()
                .map(|(i, entry)| (i, entry.into()))
                .filter(|(_, entry)| !entry.is_zero())
                .collect(),
        )
    }

    pub fn from_dense<T: Into<BigInt>>(entries: impl IntoIterator<Item = T>) -> Self {
        Self::new(entries.into_iter().enumerate())
    }

    pub fn unit(index: usize) -> Self {
        Self::new([(index, 1)])
    }

    pub fn entries(&self) -> &[(usize, BigInt)] {
        &self.0
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn to_dense(&self, length: usize) -> Vec<BigInt> {
        let mut dense = vec![BigInt::ZERO; length];
        self.0
            .iter()
            .for_each(|(i, entry)| dense[*i].clone_from(entry));
        dense
    }

    pub fn dot(&self, dense: &[BigInt]) -> BigInt {
        self.0.iter().map(|(i, entry)| entry * &dense[*i]).sum()
    }

    /// The vector `a·self + b·other`.
    pub fn combine(&self, a: &BigInt, other: &Self, b: &BigInt) -> Self {
        Self::new(
            self.0
                .iter()
                .merge_join_by(&other.0, |x, y| x.0.cmp(&y.0))
                .map(|pair| match pair {
                    EitherOrBoth::Left((i, x)) => (*i, a * x),
                    EitherOrBoth::Right((i, y)) => (*i, b * y),
                    EitherOrBoth::Both((i, x), (_, y)) => (*i, a * x + b * y),
                }),
        )
    }

    /// The sum of the rows, each multiplied by this vector's entry for it.
    pub fn times(&self, rows: &[Self]) -> Self {
        self.0.iter().fold(Self::default(), |sum, (i, factor)| {
            sum.combine(&BigInt::one(), &rows[*i], factor)
        })
    }

    /// The shortest integer vector in the same direction.
    pub fn primitive(mut self) -> Self {
        let mut divisor = BigInt::ZERO;
        for (_, entry) in &self.0 {
            // The first few entries mostly settle the divisor, and a remainder costs far less than
            // a gcd.
            let rest = if divisor.is_zero() {
                entry.clone()
            } else {
                entry % &divisor
            };
            divisor = divisor.gcd(&rest);
            if divisor.is_one() {
                return self;
            }
        }
        self.0.iter_mut().for_each(|(_, entry)| *entry /= &divisor);
        self
    }

    /// The vector or its negative, whichever has a positive last entry.
    pub fn ending_positive(self) -> Self {
        let negate = self.0.last().is_some_and(|(_, entry)| entry.is_negative());
        if negate {
            Self::new(self.0.into_iter().map(|(i, entry)| (i, -entry)))
        } else {
            self
        }
    }

    pub fn transpose<'a>(rows: impl IntoIterator<Item = &'a Self>, columns: usize) -> Vec<Self> {
        let mut result = vec![Self::default(); columns];
        for (row, vector) in rows.into_iter().enumerate() {
            vector
                .0
                .iter()
                .for_each(|(column, entry)| result[*column].0.push((row, entry.clone())));
        }
        result
    }
}
