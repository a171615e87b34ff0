//! The member of a set with the least weight, which is how a smallest counterexample is found.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use num_bigint::BigInt;
use num_traits::Zero;

use super::{Dfa, State};
use crate::model::deadline::{Deadline, Search};

impl Dfa {
    /// The member of the first set that weighs least, and among those the first in lexicographic
    /// order.
    ///
    /// Putting a digit before a vector keeps that order and makes no vector smaller, so Dijkstra's
    /// method applies, backwards from the accepting states.
    pub fn lightest(&self, weights: &[i64], deadline: Deadline) -> Search<Option<Vec<BigInt>>> {
        let axes = weights.len();
        let mut sources = vec![Vec::new(); self.states()];
        for (index, &to) in self.next.iter().enumerate() {
            sources[to as usize].push(((index / self.base) as State, index % self.base));
        }
        let reached = self.with_axes(axes);
        let ends = reached
            .iter()
            .filter(|(state, _)| self.is_accepting(*state));
        let mut pending: BinaryHeap<_> = ends
            .map(|&end| Reverse((BigInt::ZERO, vec![BigInt::ZERO; axes], end)))
            .collect();
        let mut unsettled = reached;
        while let Some(Reverse((mut weight, mut vector, (state, axis)))) = pending.pop() {
            deadline.check()?;
            if (state, axis) == (self.roots[0], 0) {
                return Ok(Some(vector));
            }
            if !unsettled.remove(&(state, axis)) {
                continue;
            }
            // The vector counts in units of the place that is being read.
            if axis == 0 && !weight.is_zero() {
                vector
                    .iter_mut()
                    .chain([&mut weight])
                    .for_each(|entry| *entry *= self.base);
            }
            let before = (axis + axes - 1) % axes;
            for &(source, digit) in sources[state as usize]
                .iter()
                .filter(|(source, _)| unsettled.contains(&(*source, before)))
            {
                let mut longer = vector.clone();
                longer[before] += digit;
                pending.push(Reverse((
                    &weight + weights[before] * digit as i64,
                    longer,
                    (source, before),
                )));
            }
        }
        Ok(None)
    }

    /// The pairs of a state and the coordinate that it reads next, as they occur from the first
    /// root.
    fn with_axes(&self, axes: usize) -> rustc_hash::FxHashSet<(State, usize)> {
        let (mut reached, mut pending) =
            (rustc_hash::FxHashSet::default(), vec![(self.roots[0], 0)]);
        while let Some((state, axis)) = pending.pop() {
            if reached.insert((state, axis)) {
                pending.extend(
                    self.successors(state)
                        .iter()
                        .map(|&next| (next, (axis + 1) % axes)),
                );
            }
        }
        reached
    }
}
