//! A deterministic automaton whose every state describes a set of vectors of natural numbers.
//!
//! It reads the last digit of each coordinate in turn, then the next digit of each, and so on. Since a zero
//! digit never changes acceptance, it does not matter how many leading zeros are read.

use std::collections::VecDeque;
use std::iter::successors;

use num_bigint::BigInt;
use num_traits::Zero;

use crate::limits::{Budget, fits};
use crate::rules::Result;
use crate::statement::{Transitions, tuple};

#[derive(Clone)]
pub struct Dfa {
    pub(super) base: i64,
    /// For each digit, the successor of each state.
    pub(super) next: Vec<Vec<usize>>,
    pub(super) accepting: Vec<bool>,
}

impl Dfa {
    pub fn check(
        Transitions {
            base,
            next,
            accepting: listed,
        }: &Transitions,
    ) -> Result<Self> {
        let states = next.len();
        require!(
            *base >= 2,
            AutomatonBase,
            "the base is {base}; it must be at least 2"
        );
        for (state, row) in next.iter().enumerate() {
            let whole = row.len() == *base && row.iter().all(|&target| target < states);
            require!(
                whole,
                AutomatonTable,
                "next[{state}] must list {base} states, each below {states}"
            );
        }
        let mut accepting = vec![false; states];
        for &state in listed {
            require!(
                state < states,
                AutomatonAccepting,
                "the accepting state {state} is not below {states}"
            );
            accepting[state] = true;
        }
        for (state, row) in next.iter().enumerate() {
            let same = accepting[state] == accepting[row[0]];
            require!(
                same,
                AutomatonPadding,
                "a zero leads from state {state} to {}, and only one accepts",
                row[0]
            );
        }
        let next = (0..next.first().map_or(0, Vec::len))
            .map(|digit| next.iter().map(|row| row[digit]).collect());
        Ok(Self {
            base: fits((*base).try_into().ok())?,
            next: next.collect(),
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

    /// Whether every digit leads back to the state, whose set is then empty or everything.
    pub(super) fn is_sink(&self, state: usize) -> bool {
        self.next.iter().all(|column| column[state] == state)
    }

    /// Reads the last digit of `number`. Gives the next state, and the rest of the number, rounded down.
    pub(super) fn read(&self, state: usize, number: i64) -> Result<(usize, i64)> {
        let small = (0..self.base).contains(&number);
        let (rest, digit) = if small {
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

    /// Whether the vector is nonnegative and in the set of the state.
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

    /// The same for natural numbers of any size.
    pub(super) fn contains_big(
        &self,
        mut state: usize,
        mut rest: Vec<BigInt>,
        budget: &mut Budget,
    ) -> Result<bool> {
        while !rest.iter().all(BigInt::is_zero) {
            for entry in &mut rest {
                budget.spend(&[entry.iter_u64_digits().len().saturating_add(8), 8])?;
                state = self
                    .read(state, fits((&*entry % self.base).try_into().ok())?)?
                    .0;
                *entry /= self.base;
            }
        }
        Ok(self.accepting[state])
    }

    /// For messages: a vector with few digits in the set of state 0.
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
        if digits.len() > 10_000 {
            "a long vector".into()
        } else {
            tuple(&Vec::from_iter((0..axes).map(entry)))
        }
    }
}
