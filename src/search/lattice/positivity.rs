//! Positivity: weights under which every move makes a position lighter, so that play ends.

use std::fmt;

use itertools::Itertools;
use num_bigint::BigInt;
use num_traits::One;

use crate::engine::linear::{Alternative, Microlp, Sparse, gordan};
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::ruleset::Ruleset;
use crate::model::text::tuple;
use crate::model::vector::Vector;

const LARGEST_WEIGHT: i64 = 1 << 20;

/// The reason why a ruleset has no positivity weights: these moves, each made the given number of
/// times, lower no coordinate in total.
#[derive(Debug)]
pub struct Endless {
    pub moves: Vec<(BigInt, Vector)>,
}

impl Ruleset {
    /// Positivity weights that a table can be built on.
    pub(crate) fn small_weights(&self, deadline: Deadline) -> Search<Vector> {
        let weights = self
            .positivity(deadline)?
            .map_err(|_| Unknown::NoMethod("play need not end".into()))?;
        let small = weights.iter().map(|weight| {
            weight
                .try_into()
                .ok()
                .filter(|&weight| weight <= LARGEST_WEIGHT)
        });
        let too_large = || {
            Unknown::Limit(format!(
                "a positivity weight is over {LARGEST_WEIGHT}, the limit for a table"
            ))
        };
        small.collect::<Option<_>>().ok_or_else(too_large)
    }

    pub(crate) fn positivity(&self, deadline: Deadline) -> Search<Result<Vec<BigInt>, Endless>> {
        let moves = self
            .moves()
            .iter()
            .map(|step| Sparse::from_dense(step.iter().copied()));
        let vectors: Vec<_> = moves
            .chain((0..self.dimension()).map(Sparse::unit))
            .collect();
        Ok(
            match gordan(&vectors, self.dimension(), &Microlp, deadline)? {
                Alternative::Positive(weights) => Ok(weights.to_dense(self.dimension())),
                Alternative::Dependent(counts) => {
                    let used = counts
                        .entries()
                        .iter()
                        .filter_map(|(i, n)| Some((n.clone(), self.moves().get(*i)?.clone())));
                    Err(Endless {
                        moves: used.collect(),
                    })
                }
            },
        )
    }
}

impl fmt::Display for Endless {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let term = |(count, step): &(BigInt, Vector)| {
            if count.is_one() {
                tuple(step)
            } else {
                format!("{count}*{}", tuple(step))
            }
        };
        let sum = self.moves.iter().map(term).join(" + ");
        write!(
            out,
            "subtracting {sum} lowers no coordinate, so play can go on forever"
        )
    }
}
