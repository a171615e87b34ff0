//! Operations on the sets that automata describe. Each gives a minimal automaton, whose set is that of state 0.

use std::hash::Hash;

use super::numbered::Numbered;
use super::{Dfa, minimise};
use crate::limits::{Budget, fits};
use crate::rules::Result;

/// A state of a machine that reads digits.
pub trait State: Clone + Eq + Hash {
    fn words(&self) -> usize {
        size_of::<Self>() / 8
    }
}

impl State for (usize, usize) {}
impl State for (usize, usize, usize, i64) {}

impl<T: Clone + Eq + Hash> State for (usize, usize, Vec<T>) {
    fn words(&self) -> usize {
        self.2.len().saturating_add(4)
    }
}

/// The coordinate after this one, when there are so many.
pub fn next_axis(axis: usize, axes: usize) -> usize {
    Some(axis.saturating_add(1))
        .filter(|&next| next < axes)
        .unwrap_or(0)
}

impl Dfa {
    /// The set of a machine that reads digits as an automaton does.
    pub fn explore<S: State>(
        base: i64,
        start: S,
        mut step: impl FnMut(&S, i64, &mut Budget) -> Result<S>,
        mut accepts: impl FnMut(&S, &mut Budget) -> Result<bool>,
        budget: &mut Budget,
    ) -> Result<Self> {
        budget.spend(&[fits(base.try_into().ok())?, 1024])?;
        let (mut states, mut accepting) = (Numbered::new(), Vec::new());
        let mut next: Vec<_> = (0..base).map(|_| Vec::new()).collect();
        states.number(start, 0, budget)?;
        while let Some(state) = states.values.get(accepting.len()) {
            let number = accepting.len();
            accepting.push(accepts(state, budget)?);
            for (digit, column) in (0..).zip(&mut next) {
                let after = step(&states.values[number], digit, budget)?;
                let words = after.words();
                column.push(states.number(after, words, budget)?);
            }
        }
        drop(states);
        let found = Self {
            base,
            next,
            accepting,
        };
        Ok(found.quotient(&minimise::classes(&found)).unwrap_or(found))
    }

    pub fn constant(base: i64, truth: bool, budget: &mut Budget) -> Result<Self> {
        Self::explore(
            base,
            (0, 0),
            |&state, _, _| Ok(state),
            |_, _| Ok(truth),
            budget,
        )
    }

    /// Tells whether no state accepts. If all can be reached, only then is the set empty.
    pub fn is_empty(&self) -> bool {
        !self.accepting.contains(&true)
    }

    fn sink(&self, wanted: impl Fn(bool) -> bool) -> Option<usize> {
        (0..self.states()).find(|&state| self.is_sink(state) && wanted(self.accepting[state]))
    }

    pub fn combine(
        &self,
        other: &Self,
        rule: impl Fn(bool, bool) -> bool,
        budget: &mut Budget,
    ) -> Result<Self> {
        // Once one side settles the matter, the other need not be followed.
        let left = self.sink(|p| rule(p, false) == rule(p, true));
        let right = other.sink(|q| rule(false, q) == rule(true, q));
        let step = |&(p, q): &(usize, usize), digit, _: &mut Budget| {
            let (p, q) = (self.read(p, digit)?.0, other.read(q, digit)?.0);
            Ok(if left == Some(p) {
                (p, 0)
            } else if right == Some(q) {
                (0, q)
            } else {
                (p, q)
            })
        };
        Self::explore(
            self.base,
            (0, 0),
            step,
            |&(p, q), _| Ok(rule(self.accepting[p], other.accepting[q])),
            budget,
        )
    }

    /// The set, and the vectors from which lowering the coordinate `lowered` leads into it.
    ///
    /// A state lists where the automaton can be for some choice of that coordinate's digits so far, and whether
    /// the choice is too large so far. Of two ways to one state, only the smaller choice matters.
    pub fn above(&self, lowered: usize, axes: usize, budget: &mut Budget) -> Result<Self> {
        let dead = self.sink(|accepts| !accepts);
        let step = |(axis, _, ways): &(usize, usize, Vec<(usize, bool)>),
                    digit: i64,
                    budget: &mut Budget| {
            let mut after = Vec::with_capacity(ways.len());
            for choice in if *axis == lowered {
                0..self.base
            } else {
                digit..digit.saturating_add(1)
            } {
                budget.spend(&[ways.len().saturating_add(1), 8])?;
                for &(state, over) in ways {
                    let state = self.read(state, choice)?.0;
                    after.extend(
                        (dead != Some(state))
                            .then_some((state, choice > digit || choice == digit && over)),
                    );
                }
            }
            after.sort_unstable();
            after.dedup_by_key(|(state, _)| *state);
            Ok((next_axis(*axis, axes), 0, after))
        };
        let accepts = |(.., ways): &(usize, usize, Vec<(usize, bool)>), _: &mut Budget| {
            Ok(ways
                .iter()
                .any(|&(state, over)| !over && self.accepting[state]))
        };
        Self::explore(self.base, (0, 0, vec![(0, false)]), step, accepts, budget)
    }

    /// The members of the set that are in the other once the coordinate `lowered` is one less.
    pub fn just_above(
        &self,
        other: &Self,
        lowered: usize,
        axes: usize,
        budget: &mut Budget,
    ) -> Result<Self> {
        let dead = self.sink(|accepts| !accepts);
        let step =
            |&(axis, p, q, borrow): &(usize, usize, usize, i64), digit: i64, _: &mut Budget| {
                let (p, (q, rest)) = (
                    self.read(p, digit)?.0,
                    other.read(
                        q,
                        digit.saturating_add(if axis == lowered { borrow } else { 0 }),
                    )?,
                );
                Ok(if dead == Some(p) {
                    (0, p, 0, 0)
                } else {
                    (
                        next_axis(axis, axes),
                        p,
                        q,
                        if axis == lowered { rest } else { borrow },
                    )
                })
            };
        let accepts = |&(_, p, q, borrow): &(usize, usize, usize, i64), _: &mut Budget| {
            Ok(borrow == 0 && self.accepting[p] && other.accepting[q])
        };
        Self::explore(self.base, (0, 0, 0, -1), step, accepts, budget)
    }

    /// The vectors t such that start + Σ tⱼ·steps\[j\] is in the set of the state.
    pub fn preimage(
        &self,
        state: usize,
        start: &[i64],
        steps: &[Vec<i64>],
        budget: &mut Budget,
    ) -> Result<Self> {
        let step = |(axis, state, carry): &(usize, usize, Vec<i64>), digit, _: &mut Budget| {
            let (mut state, mut carry, next) =
                (*state, carry.clone(), next_axis(*axis, steps.len()));
            add_multiple(&mut carry, digit, &steps[*axis])?;
            if next == 0 {
                state = self.read_each(state, &mut carry)?;
            }
            Ok((next, state, carry))
        };
        let accepts = |(_, state, carry): &(usize, usize, Vec<i64>), _: &mut Budget| {
            self.contains(*state, carry)
        };
        Self::explore(self.base, (0, state, start.to_vec()), step, accepts, budget)
    }

    /// The set of another state.
    pub fn rooted(&self, root: usize, budget: &mut Budget) -> Result<Self> {
        let step = |&(state, _): &(usize, usize), digit, _: &mut Budget| {
            Ok((self.read(state, digit)?.0, 0))
        };
        Self::explore(
            self.base,
            (root, 0),
            step,
            |&(state, _), _| Ok(self.accepting[state]),
            budget,
        )
    }
}

pub fn add_multiple(sum: &mut [i64], factor: i64, vector: &[i64]) -> Result<()> {
    for (sum, entry) in sum.iter_mut().zip(vector) {
        *sum = fits(
            entry
                .checked_mul(factor)
                .and_then(|product| product.checked_add(*sum)),
        )?;
    }
    Ok(())
}
