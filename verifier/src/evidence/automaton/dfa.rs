//! A deterministic automaton whose every state describes a set of vectors of natural numbers.
//!
//! It reads the last digit of each coordinate in turn, then the next digit of each, and so on. Since a zero
//! digit never changes acceptance, it does not matter how many leading zeros are read.

use crate::json::Value;
use crate::limits::fits;
use crate::rules::Result;

/// The automaton as a certificate gives it.
pub struct Table {
    base: usize,
    next: Vec<Vec<usize>>,
    accepting: Vec<usize>,
}

pub struct Dfa {
    base: i64,
    next: Vec<Vec<usize>>,
    accepting: Vec<bool>,
    sink: Vec<bool>,
}

impl Table {
    pub fn read(value: &Value) -> Result<Self> {
        Ok(Self {
            base: value.field("base", Value::index)?,
            next: value.field("next", |rows| rows.list(|row| row.list(Value::index)))?,
            accepting: value.field("accepting", |states| states.list(Value::index))?,
        })
    }

    pub fn check(self) -> Result<Dfa> {
        let Self { base, next, .. } = self;
        let states = next.len();
        require!(base >= 2, AutomatonBase, "the base is {base}; it must be at least 2");
        for (state, row) in next.iter().enumerate() {
            let whole = row.len() == base && row.iter().all(|&target| target < states);
            require!(whole, AutomatonTable, "next[{state}] must list {base} states, each below {states}");
        }
        let mut accepting = vec![false; states];
        for state in self.accepting {
            require!(state < states, AutomatonAccepting, "the accepting state {state} is not below {states}");
            accepting[state] = true;
        }
        for (state, row) in next.iter().enumerate() {
            let same = accepting[state] == accepting[row[0]];
            require!(same, AutomatonPadding, "a zero leads from state {state} to {}, and only one accepts", row[0]);
        }
        let sink = next.iter().enumerate().map(|(state, row)| row.iter().all(|&target| target == state)).collect();
        Ok(Dfa { base: fits(base.try_into().ok())?, next, accepting, sink })
    }
}

impl Dfa {
    pub fn base(&self) -> i64 {
        self.base
    }

    pub fn states(&self) -> usize {
        self.next.len()
    }

    pub fn is_accepting(&self, state: usize) -> bool {
        self.accepting[state]
    }

    /// Whether every digit leads back to the state, whose set is then empty or everything.
    pub fn is_sink(&self, state: usize) -> bool {
        self.sink[state]
    }

    /// Reads the last digit of `number`. Gives the next state, and the rest of the number, rounded down.
    pub fn read(&self, state: usize, number: i64) -> Result<(usize, i64)> {
        let digit: usize = fits(number.rem_euclid(self.base).try_into().ok())?;
        Ok((self.next[state][digit], number.div_euclid(self.base)))
    }

    /// Whether the vector is nonnegative and in the set of the state.
    pub fn contains(&self, mut state: usize, vector: &[i64]) -> Result<bool> {
        if vector.iter().any(|&entry| entry < 0) {
            return Ok(false);
        }
        let mut rest = vector.to_vec();
        while rest.iter().any(|&entry| entry != 0) {
            for entry in &mut rest {
                (state, *entry) = self.read(state, *entry)?;
            }
        }
        Ok(self.accepting[state])
    }
}
