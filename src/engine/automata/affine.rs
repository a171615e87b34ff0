//! The preimage of a set under an affine map, found by carrying as in long addition.
//!
//!
//! A move of a game, a slice of its board and a ray are all such maps.

use super::{Dfa, DfaLimits, State};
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

/// A state of a preimage's automaton.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Carrying {
    /// The state that the image's digits have led to so far.
    state: State,
    /// The parameter whose digit comes next.
    parameter: usize,
    /// For each coordinate of the image, the part of its value that has not been read yet.
    carry: Vec<i64>,
}

impl Dfa {
    /// The automaton of the parameters whose image is nonnegative and in the set of the state.
    ///
    ///
    /// The result is not minimised. With one parameter, its states are then the very pairs of a
    /// state and a carry that `pump` evidence speaks of.
    pub fn preimage(&self, state: State, map: &Affine, limits: DfaLimits) -> Search<Self> {
        let (base, parameters) = (self.base as i64, map.columns.len());
        // A coordinate's digit is passed on as soon as no later parameter can change that
        // coordinate or an earlier one. `due` holds, for each coordinate, the parameter after which
        // that is so.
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
        let start = Carrying {
            state,
            parameter: 0,
            carry: map.offset.clone(),
        };
        Self::explore(self.base, start, step, accepts, limits)
    }
}
