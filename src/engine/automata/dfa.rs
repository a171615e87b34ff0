//! Deterministic automata over the digits of one base, and the Boolean operations on their sets.
//!
//! A vector is read one digit at a time: the last digit of each coordinate in turn, then the next
//! of each, and so on. Reading a zero never changes acceptance, so leading zeros do not matter.
//! Thus each state describes a set, the vectors that are accepted from it, and one automaton can
//! hold several sets.

use std::hash::Hash;

use indexmap::IndexSet;
use num_bigint::BigInt;
use rustc_hash::FxBuildHasher;

use crate::model::deadline::{Deadline, Search, Unknown};

pub type State = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dfa {
    pub(super) base: usize,
    /// The successors of each state in turn, one for each digit.
    pub(super) next: Vec<State>,
    pub(super) accepting: Vec<bool>,
    /// The states whose sets are of interest. An operation on one set takes the set of the first
    /// root, which is called the first set.
    pub(super) roots: Vec<State>,
}

/// What the construction of one automaton may use.
#[derive(Clone, Copy)]
pub struct DfaLimits {
    pub states: usize,
    pub deadline: Deadline,
}

impl DfaLimits {
    pub(super) fn check(self, states: usize) -> Search<()> {
        if states > self.states {
            return Err(Unknown::Limit(format!(
                "an automaton grew past {} states",
                self.states
            )));
        }
        self.deadline.check()
    }
}

impl Dfa {
    /// The automaton whose states are all the values that `step` reaches from `start`.
    pub fn explore<S: Clone + Eq + Hash>(
        base: usize,
        start: S,
        step: impl Fn(&S, usize) -> S,
        accepts: impl Fn(&S) -> bool,
        limits: DfaLimits,
    ) -> Search<Self> {
        let mut states = IndexSet::<S, FxBuildHasher>::from_iter([start]);
        let mut dfa = Self {
            base,
            next: Vec::new(),
            accepting: Vec::new(),
            roots: vec![0],
        };
        while let Some(state) = states.get_index(dfa.states()).cloned() {
            if dfa.states().is_multiple_of(256) {
                limits.check(states.len())?;
            }
            dfa.accepting.push(accepts(&state));
            dfa.next
                .extend((0..base).map(|digit| states.insert_full(step(&state, digit)).0 as State));
        }
        Ok(dfa)
    }

    /// The set of all vectors if `all` is true, and else the empty set.
    pub fn all_or_none(base: usize, all: bool) -> Self {
        Self {
            base,
            next: vec![0; base],
            accepting: vec![all],
            roots: vec![0],
        }
    }

    /// The set that holds only the zero vector.
    pub fn zero(base: usize) -> Self {
        let next = (0..2 * base).map(|index| State::from(index > 0)).collect();
        Self {
            base,
            next,
            accepting: vec![true, false],
            roots: vec![0],
        }
    }

    pub fn base(&self) -> usize {
        self.base
    }

    pub fn states(&self) -> usize {
        self.accepting.len()
    }

    pub fn roots(&self) -> &[State] {
        &self.roots
    }

    pub fn successors(&self, state: State) -> &[State] {
        &self.next[state as usize * self.base..][..self.base]
    }

    pub fn step(&self, state: State, digit: usize) -> State {
        self.next[state as usize * self.base + digit]
    }

    pub fn run(&self, state: State, word: &[usize]) -> State {
        word.iter()
            .fold(state, |state, &digit| self.step(state, digit))
    }

    pub fn is_accepting(&self, state: State) -> bool {
        self.accepting[state as usize]
    }

    /// If no digit leaves the state, tells whether its set is everything (true) or nothing (false).
    pub fn constant(&self, state: State) -> Option<bool> {
        self.successors(state)
            .iter()
            .all(|&next| next == state)
            .then(|| self.is_accepting(state))
    }

    /// Whether the vector is nonnegative and in the set of the state.
    pub fn contains(&self, mut state: State, vector: &[i64]) -> bool {
        let base = self.base as i64;
        let mut rest = vector.to_vec();
        while rest.iter().any(|&entry| entry != 0) {
            for entry in &mut rest {
                if *entry < 0 {
                    return false;
                }
                state = self.step(state, (*entry % base) as usize);
                *entry /= base;
            }
        }
        self.is_accepting(state)
    }

    /// Like [`Self::contains`], for natural numbers of any size.
    pub fn contains_big(&self, state: State, vector: &[BigInt]) -> bool {
        self.is_accepting(self.run(state, &digits(vector, self.base)))
    }

    /// Whether the set is empty. The automaton must be minimal and have one root.
    pub fn is_empty(&self) -> bool {
        self.accepting == [false]
    }

    /// Finds a state that no digit leaves, and that accepts everything if `all` is true, or else
    /// nothing.
    pub(super) fn sink(&self, all: bool) -> Option<State> {
        (0..self.states() as State).find(|&state| self.constant(state) == Some(all))
    }

    pub fn complement(mut self) -> Self {
        self.accepting
            .iter_mut()
            .for_each(|accepts| *accepts = !*accepts);
        self
    }

    /// The minimal automaton that combines, by `op`, the set of `state` with the first set of
    /// `other`.
    pub fn product(
        &self,
        state: State,
        other: &Self,
        op: fn(bool, bool) -> bool,
        limits: DfaLimits,
    ) -> Search<Self> {
        // Once one side settles the matter, the other need not be followed.
        let left_settles = [false, true]
            .into_iter()
            .find(|&p| op(p, false) == op(p, true))
            .and_then(|p| self.sink(p));
        let right_settles = [false, true]
            .into_iter()
            .find(|&q| op(false, q) == op(true, q))
            .and_then(|q| other.sink(q));
        let step =
            |&(a, b): &(State, State), digit| match (self.step(a, digit), other.step(b, digit)) {
                (a, _) if left_settles == Some(a) => (a, 0),
                (_, b) if right_settles == Some(b) => (0, b),
                pair => pair,
            };
        let accepts = |&(a, b): &(State, State)| op(self.is_accepting(a), other.is_accepting(b));
        Self::explore(self.base, (state, other.roots[0]), step, accepts, limits)?
            .minimised(limits.deadline)
    }

    /// The union of the sets, whose automata must be minimal. Once the union is everything, the
    /// remaining sets are not worked out.
    pub fn union_of(
        base: usize,
        sets: impl IntoIterator<Item = Search<Self>>,
        limits: DfaLimits,
    ) -> Search<Self> {
        let mut union = Self::all_or_none(base, false);
        for set in sets {
            union = match set? {
                set if union.is_empty() => set,
                set if set.is_empty() => union,
                set => union.product(0, &set, |p, q| p || q, limits)?,
            };
            if union.accepting == [true] {
                break;
            }
        }
        Ok(union)
    }

    pub fn intersection_of(
        base: usize,
        sets: impl IntoIterator<Item = Search<Self>>,
        limits: DfaLimits,
    ) -> Search<Self> {
        Self::union_of(
            base,
            sets.into_iter().map(|set| set.map(Self::complement)),
            limits,
        )
        .map(Self::complement)
    }
}

/// The word that an automaton reads for a vector of natural numbers. It has equally many digits for
/// each entry.
pub(super) fn digits(vector: &[BigInt], base: usize) -> Vec<usize> {
    let entries: Vec<_> = vector
        .iter()
        .map(|entry| entry.to_radix_le(base as u32).1)
        .collect();
    let places = 0..entries.iter().map(Vec::len).max().unwrap_or(0);
    places
        .flat_map(|place| {
            entries
                .iter()
                .map(move |entry| entry.get(place).map_or(0, |&digit| digit.into()))
        })
        .collect()
}
