//! Operations on the sets that automata describe. The set of an automaton is that of its state 0.
//!
//! Each operation describes a machine with states of its own, and [`Dfa::explore`] lists the states
//! that the machine can reach and merges those that behave alike.

use std::hash::Hash;

use super::numbered::Numbered;
use super::{Dfa, cost, minimise};
use crate::budget::Budget;
use crate::limits::fits;
use crate::rules::Result;
use crate::vectors::add_multiple;

/// This is a state of a machine that reads digits.
pub trait State: Eq + Hash {
    /// Gives the number of words that the state is charged as.
    fn words(&self) -> usize {
        2
    }
}

impl State for () {}
impl State for usize {}
impl State for (usize, usize) {}

/// The machine of [`Dfa::above`] follows each way to choose the digits of a lowered coordinate.
#[derive(PartialEq, Eq, Hash)]
struct Ways {
    axis: usize,
    /// Each way is the state that it leads to, and whether its choice is too large so far.
    ways: Vec<(usize, bool)>,
}

impl State for Ways {
    fn words(&self) -> usize {
        self.ways.len().saturating_add(4)
    }
}

/// The machine of [`Dfa::just_above`] runs two automata, and subtracts 1 from the second's input.
#[derive(Default, PartialEq, Eq, Hash)]
struct Subtracting {
    axis: usize,
    upper: usize,
    lower: usize,
    borrow: i64,
}

impl State for Subtracting {
    fn words(&self) -> usize {
        4
    }
}

/// The machine of [`Dfa::preimage`] works out the automaton's input by long multiplication.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Multiplying {
    axis: usize,
    state: usize,
    carry: Vec<i64>,
}

impl State for Multiplying {
    fn words(&self) -> usize {
        self.carry.len().saturating_add(4)
    }
}

/// Gives the coordinate that is read after this one, when there are so many.
pub fn next_axis(axis: usize, axes: usize) -> usize {
    let next = axis.saturating_add(1);
    if next < axes { next } else { 0 }
}

impl Dfa {
    /// Builds the automaton of a machine. Each of its states can be reached from state 0.
    pub(super) fn explore<S: State>(
        base: i64,
        start: S,
        mut step: impl FnMut(&S, i64, &mut Budget) -> Result<S>,
        mut accepts: impl FnMut(&S, &mut Budget) -> Result<bool>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let digits = fits(base.try_into().ok())?;
        budget.spend(cost::new_automaton(digits))?;
        let (mut states, mut next, mut accepting) =
            (Numbered::new(), vec![Vec::new(); digits], Vec::new());
        states.number(start, 0, budget)?;
        while let Some(state) = states.values.get(accepting.len()) {
            let number = accepting.len();
            accepting.push(accepts(state, budget)?);
            for (digit, successors) in (0..).zip(&mut next) {
                let after = step(&states.values[number], digit, budget)?;
                let words = after.words();
                successors.push(states.number(after, words, budget)?);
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

    pub(super) fn constant(base: i64, truth: bool, budget: &mut Budget) -> Result<Self> {
        Self::explore(base, (), |(), _, _| Ok(()), |(), _| Ok(truth), budget)
    }

    /// Tells whether no state accepts. If all can be reached, only then is the set empty.
    pub(super) fn is_empty(&self) -> bool {
        !self.accepting.contains(&true)
    }

    /// Finds a state that no digit leaves, and whose acceptance is as wanted.
    fn sink(&self, is_wanted: impl Fn(bool) -> bool) -> Option<usize> {
        (0..self.states()).find(|&state| self.is_sink(state) && is_wanted(self.accepting[state]))
    }

    /// Accepts a vector if the rule holds of whether each of the two automata does.
    pub(super) fn combine(
        &self,
        other: &Self,
        rule: impl Fn(bool, bool) -> bool,
        budget: &mut Budget,
    ) -> Result<Self> {
        // Once one side settles the matter, the other need not be followed.
        let left = self.sink(|p| rule(p, false) == rule(p, true));
        let right = other.sink(|q| rule(false, q) == rule(true, q));
        let step = |&(p, q): &(usize, usize), digit, _: &mut Budget| {
            Ok(match (self.read(p, digit)?.0, other.read(q, digit)?.0) {
                (p, _) if left == Some(p) => (p, 0),
                (_, q) if right == Some(q) => (0, q),
                pair => pair,
            })
        };
        let accepts = |&(p, q): &(usize, usize), _: &mut Budget| {
            Ok(rule(self.accepting[p], other.accepting[q]))
        };
        Self::explore(self.base, (0, 0), step, accepts, budget)
    }

    /// Accepts the set, and the vectors from which lowering the coordinate `lowered` leads into it.
    pub(super) fn above(&self, lowered: usize, axes: usize, budget: &mut Budget) -> Result<Self> {
        let dead = self.sink(|accepts| !accepts);
        let step = |from: &Ways, digit: i64, budget: &mut Budget| {
            let choices = if from.axis == lowered {
                0..self.base
            } else {
                digit..digit.saturating_add(1)
            };
            let mut ways = Vec::with_capacity(from.ways.len());
            for choice in choices {
                budget.spend(cost::following(from.ways.len()))?;
                for &(state, was_over) in &from.ways {
                    let (state, _) = self.read(state, choice)?;
                    let is_over = choice > digit || choice == digit && was_over;
                    ways.extend((dead != Some(state)).then_some((state, is_over)));
                }
            }
            // Of two ways to one state, only the smaller choice matters.
            ways.sort_unstable();
            ways.dedup_by_key(|(state, _)| *state);
            let axis = next_axis(from.axis, axes);
            Ok(Ways { axis, ways })
        };
        let accepts = |Ways { ways, .. }: &Ways, _: &mut Budget| {
            Ok(ways
                .iter()
                .any(|&(state, is_over)| !is_over && self.accepting[state]))
        };
        let ways = vec![(0, false)];
        Self::explore(self.base, Ways { axis: 0, ways }, step, accepts, budget)
    }

    /// Accepts the members of the set that are in the other once `lowered` is one less.
    pub(super) fn just_above(
        &self,
        other: &Self,
        lowered: usize,
        axes: usize,
        budget: &mut Budget,
    ) -> Result<Self> {
        let dead = self.sink(|accepts| !accepts);
        let step = |from: &Subtracting, digit: i64, _: &mut Budget| {
            let (upper, _) = self.read(from.upper, digit)?;
            if dead == Some(upper) {
                return Ok(Subtracting {
                    upper,
                    ..Subtracting::default()
                });
            }
            let (lower, borrow) = if from.axis == lowered {
                other.read(from.lower, digit.saturating_add(from.borrow))?
            } else {
                (other.read(from.lower, digit)?.0, from.borrow)
            };
            Ok(Subtracting {
                axis: next_axis(from.axis, axes),
                upper,
                lower,
                borrow,
            })
        };
        let accepts = |state: &Subtracting, _: &mut Budget| {
            Ok(state.borrow == 0 && self.accepting[state.upper] && other.accepting[state.lower])
        };
        let start = Subtracting {
            borrow: -1,
            ..Subtracting::default()
        };
        Self::explore(self.base, start, step, accepts, budget)
    }

    /// Accepts the vectors t such that the state accepts start + Σ tⱼ·steps\[j\].
    pub(super) fn preimage(
        &self,
        state: usize,
        start: Vec<i64>,
        steps: &[Vec<i64>],
        budget: &mut Budget,
    ) -> Result<Self> {
        let step = |from: &Multiplying, digit, _: &mut Budget| {
            let mut to = from.clone();
            to.axis = next_axis(from.axis, steps.len());
            add_multiple(&mut to.carry, digit, &steps[from.axis])?;
            if to.axis == 0 {
                to.state = self.read_each(from.state, &mut to.carry)?;
            }
            Ok(to)
        };
        let accepts = |end: &Multiplying, _: &mut Budget| self.contains(end.state, &end.carry);
        let start = Multiplying {
            axis: 0,
            state,
            carry: start,
        };
        Self::explore(self.base, start, step, accepts, budget)
    }

    /// Accepts what another state does.
    pub(super) fn rooted(&self, root: usize, budget: &mut Budget) -> Result<Self> {
        let step = |&state: &usize, digit, _: &mut Budget| Ok(self.read(state, digit)?.0);
        let accepts = |&state: &usize, _: &mut Budget| Ok(self.accepting[state]);
        Self::explore(self.base, root, step, accepts, budget)
    }
}
