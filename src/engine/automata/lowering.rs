//! Lowering coordinates until a vector is in a set, as a move of Simplicial Nim lowers heaps.
//!
//!
//! This module gives the automaton of the vectors for which that can be done, and finds one way to
//! do it.

use indexmap::{IndexMap, IndexSet};
use num_bigint::BigInt;
use rustc_hash::FxBuildHasher;

use super::{Dfa, DfaLimits, State, digits};
use crate::model::deadline::{Deadline, Search, Unknown};

/// The most steps that [`Dfa::member_below`] may take, summed over all the ways that it follows.
const MOST_STEPS: usize = 1 << 25;

impl Dfa {
    /// The vectors that are in the first set, or get into it when the coordinate `lowered` is made
    /// smaller.
    ///
    ///
    /// The smaller value is guessed digit by digit, and the subset construction removes the
    /// guessing. A member of a subset is twice a state, plus 1 if the digits guessed so far make a
    /// larger number than those read. The last entry of a subset is not a member, but the
    /// coordinate that is read next.
    pub fn above(&self, lowered: usize, axes: usize, limits: DfaLimits) -> Search<Self> {
        let dead = self.sink(false);
        let mut subsets =
            IndexSet::<Box<[u32]>, FxBuildHasher>::from_iter([[2 * self.roots[0], 0].into()]);
        let mut dfa = Self {
            base: self.base,
            next: Vec::new(),
            accepting: Vec::new(),
            roots: vec![0],
        };
        let (mut members, mut after, mut kept) = (Vec::new(), Vec::new(), 0);
        while let Some(subset) = subsets.get_index(dfa.states()) {
            subset[..].clone_into(&mut members);
            kept += members.len();
            if dfa.states().is_multiple_of(256) {
                limits.check(subsets.len().max(kept / 32))?;
            }
            let axis = members.pop().unwrap_or(0) as usize;
            dfa.accepting.push(
                members
                    .iter()
                    .any(|member| member % 2 == 0 && self.is_accepting(member / 2)),
            );
            for digit in 0..self.base {
                after.clear();
                let guesses = if axis == lowered {
                    0..self.base
                } else {
                    digit..digit + 1
                };
                for guess in guesses {
                    let too_large = |member: u32| {
                        if guess == digit {
                            member % 2
                        } else {
                            u32::from(guess > digit)
                        }
                    };
                    let steps = members
                        .iter()
                        .map(|&member| (self.step(member / 2, guess), too_large(member)));
                    after.extend(
                        steps
                            .filter(|&(state, _)| dead != Some(state))
                            .map(|(state, too_large)| 2 * state + too_large),
                    );
                }
                after.sort_unstable();
                after.dedup_by_key(|member| *member / 2);
                after.push(((axis + 1) % axes) as u32);
                let known = subsets.get_index_of(&after[..]);
                dfa.next.push(
                    known.unwrap_or_else(|| subsets.insert_full(after[..].into()).0) as State,
                );
            }
        }
        drop(subsets);
        dfa.minimised(limits.deadline)
    }

    /// The members of the first set that are in the other's once the coordinate `lowered` is one
    /// less.
    pub fn just_above(
        &self,
        other: &Self,
        lowered: usize,
        axes: usize,
        limits: DfaLimits,
    ) -> Search<Self> {
        let dead = self.sink(false);
        let step = |from: &Option<(usize, State, State, bool)>, digit: usize| {
            let (axis, ours, theirs, borrow) = (*from)?;
            let (less, borrow) = match axis == lowered && borrow {
                true => ((digit + self.base - 1) % self.base, digit == 0),
                false => (digit, borrow),
            };
            let ours = Some(self.step(ours, digit)).filter(|&ours| dead != Some(ours))?;
            Some(((axis + 1) % axes, ours, other.step(theirs, less), borrow))
        };
        let accepts = |state: &Option<(usize, State, State, bool)>| {
            state.is_some_and(|(_, ours, theirs, borrow)| {
                !borrow && self.is_accepting(ours) && other.is_accepting(theirs)
            })
        };
        Self::explore(
            self.base,
            Some((0, self.roots[0], other.roots[0], true)),
            step,
            accepts,
            limits,
        )?
        .minimised(limits.deadline)
    }

    /// A member of the first set that is at most the vector, and equal to it but for the
    /// coordinates `free`.
    pub fn member_below(
        &self,
        vector: &[BigInt],
        free: &[usize],
        deadline: Deadline,
    ) -> Search<Option<Vec<BigInt>>> {
        let (word, dead) = (digits(vector, self.base), self.sink(false));
        // A way of lowering is a state, with a bit for each free coordinate whose guess is too
        // large so far. It maps to the number of the way that it came from, and the digit that it
        // guessed.
        let mut ways = IndexMap::<(State, u64), (u32, u32), FxBuildHasher>::from_iter([(
            (self.roots[0], 0),
            (0, 0),
        )]);
        let (mut history, mut steps) = (Vec::<Vec<(u32, u32)>>::new(), 0);
        for (&digit, axis) in word.iter().zip((0..vector.len()).cycle()) {
            deadline.check()?;
            steps += ways.len();
            if steps > MOST_STEPS || free.len() > 64 {
                return Err(Unknown::Limit(
                    "the search for a winning move is too large".into(),
                ));
            }
            let bit = free
                .iter()
                .position(|&free_axis| free_axis == axis)
                .map_or(0, |place| 1 << place);
            let mut after = IndexMap::default();
            for (&(state, over), before) in ways.keys().zip(0..) {
                let guesses = if bit == 0 {
                    digit..digit + 1
                } else {
                    0..self.base
                };
                for guess in guesses.rev() {
                    let over = if guess > digit {
                        over | bit
                    } else if guess < digit {
                        over & !bit
                    } else {
                        over
                    };
                    if dead != Some(self.step(state, guess)) {
                        after
                            .entry((self.step(state, guess), over))
                            .or_insert((before, guess as u32));
                    }
                }
            }
            history.push(after.values().copied().collect());
            ways = after;
        }
        let Some(mut way) = ways
            .keys()
            .position(|&(state, over)| over == 0 && self.is_accepting(state))
        else {
            return Ok(None);
        };
        let mut member = vec![BigInt::ZERO; vector.len()];
        for (place, steps) in history.iter().enumerate().rev() {
            let entry = &mut member[place % vector.len()];
            *entry = &*entry * self.base + steps[way].1;
            way = steps[way].0 as usize;
        }
        Ok(Some(member))
    }
}
