//! A deterministic automaton whose every state describes a set of vectors of natural numbers.
//!
//! It reads the last digit of each coordinate in turn, then the next digit of each, and so on.
//! Since a zero never changes acceptance, it does not matter how many leading zeros are read.

use std::collections::VecDeque;
use std::iter::successors;

use num_bigint::BigInt;
use num_traits::Zero;

use super::cost;
use crate::budget::Budget;
use crate::limits::fits;
use crate::rules::{Result, Rule, rejected};
use crate::statement::transitions::Transitions;
use crate::text::tuple;

const BASE: Rule = rejected("automaton.base");
const TABLE: Rule = rejected("automaton.table");
const ACCEPTING: Rule = rejected("automaton.accepting");
const PADDING: Rule = rejected("automaton.padding");

/// A message does not spell out a vector of more digits.
const LONGEST_MEMBER: usize = 10_000;

#[derive(Clone)]
pub struct Dfa {
    pub(super) base: i64,
    /// For each digit, this lists the successor of each state.
    pub(super) next: Vec<Vec<usize>>,
    pub(super) accepting: Vec<bool>,
}

impl Dfa {
    pub(super) fn check(given: &Transitions) -> Result<Self> {
        let (base, rows, states) = (given.base, &given.next, given.next.len());
        require!(base >= 2, BASE, "the base is {base}; it must be at least 2");
        let as_state = |number: i64| usize::try_from(number).ok().filter(|&state| state < states);
        // With no state there is no row, and the base may be too large to count up to.
        let mut next = vec![Vec::new(); rows.first().map_or(0, Vec::len)];
        for (state, row) in rows.iter().enumerate() {
            let misfit = || {
                fault!(
                    TABLE,
                    "next[{state}] must list {base} states, each below {states}"
                )
            };
            if usize::try_from(base) != Ok(row.len()) {
                return Err(misfit());
            }
            for (successors, &target) in next.iter_mut().zip(row) {
                successors.push(as_state(target).ok_or_else(misfit)?);
            }
        }
        let mut accepting = vec![false; states];
        for &state in &given.accepting {
            let misfit = || {
                fault!(
                    ACCEPTING,
                    "the accepting state {state} is not below {states}"
                )
            };
            accepting[as_state(state).ok_or_else(misfit)?] = true;
        }
        for (state, &on_zero) in next.first().into_iter().flatten().enumerate() {
            require!(
                accepting[state] == accepting[on_zero],
                PADDING,
                "a zero leads from state {state} to {on_zero}, and only one accepts"
            );
        }
        Ok(Self {
            base,
            next,
            accepting,
        })
    }

    pub fn base(&self) -> i64 {
        self.base
    }

    pub fn states(&self) -> usize {
        self.accepting.len()
    }

    pub(super) fn complement(self) -> Self {
        Self {
            accepting: self.accepting.iter().map(|accepts| !accepts).collect(),
            ..self
        }
    }

    /// Tells whether every digit leads back to the state, whose set is then empty or everything.
    pub(super) fn is_sink(&self, state: usize) -> bool {
        self.next.iter().all(|column| column[state] == state)
    }

    /// Reads the last digit of `number`. Gives the next state and the rest, rounded down.
    #[inline]
    pub(super) fn read(&self, state: usize, number: i64) -> Result<(usize, i64)> {
        let is_digit = (0..self.base).contains(&number);
        let (rest, digit) = if is_digit {
            (0, number)
        } else {
            (number.div_euclid(self.base), number.rem_euclid(self.base))
        };
        Ok((self.next[fits(usize::try_from(digit).ok())?][state], rest))
    }

    /// Reads the last digit of each entry, and leaves the rest in its place.
    pub fn read_each(&self, mut state: usize, vector: &mut [i64]) -> Result<usize> {
        for entry in vector {
            (state, *entry) = self.read(state, *entry)?;
        }
        Ok(state)
    }

    /// Tells whether the vector is nonnegative and in the set of the state.
    pub fn contains(&self, mut state: usize, vector: &[i64]) -> Result<bool> {
        if vector.iter().any(|&entry| entry < 0) {
            return Ok(false);
        }
        let mut rest = vector.to_vec();
        while rest.iter().any(|&entry| entry != 0) {
            state = self.read_each(state, &mut rest)?;
        }
        Ok(self.accepting[state])
    }

    /// Tells whether a vector of natural numbers of any size is in the set of the state.
    pub(super) fn contains_big(
        &self,
        mut state: usize,
        mut rest: Vec<BigInt>,
        budget: &mut Budget,
    ) -> Result<bool> {
        while !rest.iter().all(BigInt::is_zero) {
            for entry in &mut rest {
                budget.spend(cost::last_digit(entry))?;
                let digit = fits((&*entry % self.base).try_into().ok())?;
                (state, _) = self.read(state, digit)?;
                *entry /= self.base;
            }
        }
        Ok(self.accepting[state])
    }

    /// Writes a vector with few digits that is in the set of state 0, for a message.
    pub(super) fn member(&self, axes: usize) -> String {
        let (mut pending, mut origins) = (VecDeque::from([0]), vec![None; self.states()]);
        while let Some(state) = pending.pop_front_if(|state| !self.accepting[*state]) {
            for (digit, column) in (0_i64..).zip(&self.next) {
                if column[state] != 0 && origins[column[state]].is_none() {
                    origins[column[state]] = Some((state, digit));
                    pending.push_back(column[state]);
                }
            }
        }
        let steps = successors(
            pending.front().and_then(|&end| origins[end]),
            |&(state, _)| origins[state],
        );
        let mut digits: Vec<_> = steps.map(|(_, digit)| digit).collect();
        digits.reverse();
        let entry = |axis| {
            digits
                .iter()
                .skip(axis)
                .step_by(axes)
                .rfold(BigInt::zero(), |x, d| x * self.base + d)
        };
        if digits.len() > LONGEST_MEMBER {
            "a long vector".into()
        } else {
            tuple((0..axes).map(entry))
        }
    }
}
