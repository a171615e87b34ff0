//! Preimages under affine maps, by carrying as in long addition. This covers a move, a slice and a ray.

use super::{Dfa, Limits, State};
use crate::model::deadline::Search;

/// The map t ↦ offset + Σ tⱼ·columns[j].
pub struct Affine {
    pub offset: Vec<i64>,
    pub columns: Vec<Vec<i64>>,
}

impl Affine {
    pub fn translation(offset: Vec<i64>) -> Self {
        let unit = |axis| (0..offset.len()).map(|i| i64::from(i == axis)).collect();
        Self {
            columns: (0..offset.len()).map(unit).collect(),
            offset,
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Carrying {
    state: State,
    /// The parameter whose digit comes next.
    parameter: usize,
    carry: Vec<i64>,
}

impl Dfa {
    /// The parameters whose image is nonnegative and in the set of the state. Not minimised: with one
    /// parameter, its states are the very pairs of a state and a carry that a `pump` speaks of.
    pub fn preimage(&self, state: State, map: &Affine, limits: Limits) -> Search<Self> {
        let (base, parameters) = (self.base as i64, map.columns.len());
        // A coordinate's digit is passed on as soon as no later parameter can change it or one before it.
        let last_use = |axis: usize| {
            map.columns
                .iter()
                .rposition(|column| column[axis] != 0)
                .unwrap_or(0)
        };
        let due = (0..map.offset.len()).scan(0, |due, axis| {
            *due = last_use(axis).max(*due);
            Some(*due)
        });
        let due: Vec<_> = due.collect();
        let step = |from: &Carrying, digit: usize| {
            let mut to = Carrying {
                parameter: (from.parameter + 1) % parameters,
                ..from.clone()
            };
            for (axis, carry) in to.carry.iter_mut().enumerate() {
                *carry += digit as i64 * map.columns[from.parameter][axis];
                if due[axis] == from.parameter {
                    to.state = self.step(to.state, carry.rem_euclid(base) as usize);
                    *carry = carry.div_euclid(base);
                }
            }
            to
        };
        let accepts = |from: &Carrying| {
            let mut end = from.clone();
            while end.parameter != 0 {
                end = step(&end, 0);
            }
            self.contains(end.state, &end.carry)
        };
        Self::explore(
            self.base,
            Carrying {
                state,
                parameter: 0,
                carry: map.offset.clone(),
            },
            step,
            accepts,
            limits,
        )
    }
}
