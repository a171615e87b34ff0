//! Sums of variables, and the automata that test them.
//!
//! The last digit of a sum depends only on the last digits of its variables. So an automaton can
//! work it out as in long addition, keeping the carry in place of the sum's constant. Each side of a
//! bitwise part has a carry too. A state lists only the carries, since nothing else changes.

use std::slice::IterMut;

use super::sets::{State, next_axis};
use super::{Dfa, cost};
use crate::budget::Budget;
use crate::limits::fits;
use crate::rules::Result;
use crate::statement::formula::{Bitwise, Relation};
use crate::vectors::{add_multiple, plus_product};

/// A sum is its constant, a multiple of each variable, and multiples of bitwise parts.
#[derive(Clone, PartialEq)]
pub struct Sum {
    constant: i64,
    factors: Vec<i64>,
    parts: Vec<BitwisePart>,
}

#[derive(Clone, PartialEq)]
struct BitwisePart {
    factor: i64,
    operator: Bitwise,
    sides: [Sum; 2],
}

#[derive(Clone, Copy)]
pub enum Test {
    /// The sum stands in this relation to 0.
    Sign(Relation),
    MultipleOf(i64),
}

impl Sum {
    pub fn linear(factors: Vec<i64>, constant: i64) -> Self {
        Self {
            constant,
            factors,
            parts: Vec::new(),
        }
    }

    /// Joins the sums in halves, so that a long list makes no deep tree.
    pub fn bitwise(operator: Bitwise, sums: &[Self]) -> Self {
        let [first, _, ..] = sums else {
            return sums[0].clone();
        };
        let sides =
            <[_; 2]>::from(sums.split_at(sums.len() / 2)).map(|half| Self::bitwise(operator, half));
        Self {
            parts: vec![BitwisePart {
                factor: 1,
                operator,
                sides,
            }],
            ..Self::linear(vec![0; first.factors.len()], 0)
        }
    }

    /// Adds a multiple of another sum.
    pub fn plus(mut self, factor: i64, other: &Self) -> Result<Self> {
        self.constant = plus_product(self.constant, factor, other.constant)?;
        add_multiple(&mut self.factors, factor, &other.factors)?;
        for part in &other.parts {
            let factor = fits(part.factor.checked_mul(factor))?;
            self.parts.push(BitwisePart {
                factor,
                ..part.clone()
            });
        }
        Ok(self)
    }

    /// Gives about the number of words that the sum takes in memory.
    pub fn words(&self) -> usize {
        let inner = self.sides().map(Self::words);
        inner.fold(self.factors.len().saturating_add(8), usize::saturating_add)
    }

    fn largest_factor(&self) -> u64 {
        let outer = self
            .parts
            .iter()
            .map(|part| &part.factor)
            .chain(&self.factors);
        let inner = self.sides().map(Self::largest_factor);
        outer
            .map(|factor| factor.unsigned_abs())
            .chain(inner)
            .max()
            .unwrap_or(0)
    }

    fn sides(&self) -> impl Iterator<Item = &Self> {
        self.parts.iter().flat_map(|part| &part.sides)
    }

    /// Lists the first carries: the sum's constant, and then those of its sides. Each method below
    /// takes as many carries, in the same order.
    fn start(&self, carries: &mut Vec<i64>) {
        carries.push(self.constant);
        self.sides().for_each(|side| side.start(carries));
    }

    /// Takes the last digit off one variable.
    fn read(&self, carries: &mut IterMut<i64>, axis: usize, digit: i64) -> Result<()> {
        let carry = fits(carries.next())?;
        *carry = plus_product(*carry, digit, self.factors[axis])?;
        self.sides()
            .try_for_each(|side| side.read(carries, axis, digit))
    }

    /// With a base, takes the last digit off the sum, once each variable has lost its last digit.
    /// Without, gives the value that the sum has if all digits to come are zeros.
    fn take(&self, carries: &mut IterMut<i64>, base: Option<i64>) -> Result<i64> {
        let carry = fits(carries.next())?;
        for part in &self.parts {
            let [s, t] = &part.sides;
            let (s, t) = (s.take(carries, base)?, t.take(carries, base)?);
            let value = match part.operator {
                Bitwise::Xor => s ^ t,
                Bitwise::And => s & t,
            };
            *carry = plus_product(*carry, part.factor, value)?;
        }
        let total = *carry;
        *carry = base.map_or(0, |base| total.div_euclid(base));
        Ok(base.map_or(total, |base| total.rem_euclid(base)))
    }
}

/// The whole sum is low + place·rest, where the rest has these carries. For a sign, `low` only tells
/// whether that part is positive.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Progress {
    axis: usize,
    low: i64,
    place: i64,
    carries: Vec<i64>,
    /// A state is charged as the whole sum.
    words: usize,
}

impl State for Progress {
    fn words(&self) -> usize {
        self.words
    }
}

/// Gives (a + b·c) mod m.
fn modular(a: i64, b: i64, c: i64, m: i64) -> Result<i64> {
    let product = i128::from(b).checked_mul(c.into());
    let sum = product.and_then(|product| product.checked_add(a.into()));
    fits(sum.and_then(|sum| sum.checked_rem_euclid(m.into())?.try_into().ok()))
}

impl Test {
    /// Builds the automaton for the values of the variables at which the sum passes the test.
    pub fn automaton(self, sum: Sum, base: i64, budget: &mut Budget) -> Result<Dfa> {
        let remainders = match self {
            Self::Sign(_) => 0,
            Self::MultipleOf(modulus) => modulus.unsigned_abs(),
        };
        budget.spend(cost::test(sum.largest_factor().max(remainders)))?;
        let step = |from: &Progress, digit, _: &mut Budget| {
            let mut to = from.clone();
            to.axis = next_axis(from.axis, sum.factors.len());
            sum.read(&mut to.carries.iter_mut(), from.axis, digit)?;
            if to.axis == 0 {
                let digit = sum.take(&mut to.carries.iter_mut(), Some(base))?;
                (to.low, to.place) = match self {
                    Self::Sign(_) => ((to.low > 0 || digit > 0).into(), 1),
                    Self::MultipleOf(m) => (
                        modular(to.low, to.place, digit, m)?,
                        modular(0, to.place, base, m)?,
                    ),
                };
            }
            Ok(to)
        };
        let accepts = |state: &Progress, _: &mut Budget| {
            let rest = sum.take(&mut state.carries.clone().iter_mut(), None)?;
            Ok(match self {
                Self::Sign(relation) => relation.allows((rest, state.low).cmp(&(0, 0))),
                Self::MultipleOf(m) => modular(state.low, state.place, rest, m)? == 0,
            })
        };
        let mut start = Progress {
            axis: 0,
            low: 0,
            place: 1,
            carries: Vec::new(),
            words: sum.words(),
        };
        sum.start(&mut start.carries);
        Dfa::explore(base, start, step, accepts, budget)
    }
}

/// The machine of [`Dfa::at_sums`] works out the automaton's input a digit at a time.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Feeding {
    axis: usize,
    state: usize,
    carries: Vec<i64>,
    words: usize,
}

impl State for Feeding {
    fn words(&self) -> usize {
        self.words
    }
}

impl Dfa {
    /// Accepts the values of so many variables at which state 0 accepts the vector of the sums.
    pub(super) fn at_sums(&self, sums: Vec<Sum>, axes: usize, budget: &mut Budget) -> Result<Self> {
        let step = |from: &Feeding, digit, _: &mut Budget| {
            let mut to = from.clone();
            to.axis = next_axis(from.axis, axes);
            let mut carries = to.carries.iter_mut();
            sums.iter()
                .try_for_each(|sum| sum.read(&mut carries, from.axis, digit))?;
            if to.axis == 0 {
                let mut carries = to.carries.iter_mut();
                for sum in &sums {
                    (to.state, _) =
                        self.read(to.state, sum.take(&mut carries, Some(self.base))?)?;
                }
            }
            Ok(to)
        };
        let accepts = |end: &Feeding, _: &mut Budget| {
            let mut carries = end.carries.clone();
            let mut carries = carries.iter_mut();
            let rest = sums.iter().map(|sum| sum.take(&mut carries, None));
            self.contains(end.state, &rest.collect::<Result<Vec<_>>>()?)
        };
        let mut start = Feeding {
            axis: 0,
            state: 0,
            carries: Vec::new(),
            words: sums.iter().map(Sum::words).fold(4, usize::saturating_add),
        };
        sums.iter().for_each(|sum| sum.start(&mut start.carries));
        Self::explore(self.base, start, step, accepts, budget)
    }
}
