//! Positivity: weights under which every move makes a position lighter, so that play ends.

use num_bigint::BigInt;

use super::{Ruleset, Vector};
use crate::linear::{Alternative, Microlp, Sparse, gordan};
use crate::search::{Deadline, Search};

/// Why there are no such weights: these moves, each made so many times, lower no coordinate in total.
#[derive(Debug)]
pub struct Endless {
    pub moves: Vec<(BigInt, Vector)>,
}

impl Ruleset {
    pub fn positivity(&self, deadline: Deadline) -> Search<Result<Vec<BigInt>, Endless>> {
        let moves = self.moves().iter().map(|step| Sparse::from_dense(step.iter().copied()));
        let vectors: Vec<_> = moves.chain((0..self.dimension()).map(Sparse::unit)).collect();
        Ok(match gordan(&vectors, self.dimension(), &Microlp, deadline)? {
            Alternative::Positive(weights) => Ok(weights.to_dense(self.dimension())),
            Alternative::Dependent(counts) => {
                let used =
                    counts.entries().iter().filter_map(|(i, n)| Some((n.clone(), self.moves().get(*i)?.clone())));
                Err(Endless { moves: used.collect() })
            }
        })
    }
}
