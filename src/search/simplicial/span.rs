//! The space that the circuits span, as vectors of zeros and ones, in exact arithmetic. It is the
//! column space of the point-circuit matrix.

use num_bigint::BigInt;

use crate::engine::linear::{NullSpace, Sparse};
use crate::model::deadline::{Deadline, Search};
use crate::model::vertex_set::VertexSet;

pub struct Span {
    vertices: usize,
    /// Circuits that are a basis of the space.
    basis: Vec<VertexSet>,
    /// The weight vectors under which every circuit weighs zero.
    weights: NullSpace,
}

impl Span {
    pub fn of(vertices: usize, circuits: &[VertexSet], deadline: Deadline) -> Search<Self> {
        let mut span = Self {
            vertices,
            basis: Vec::new(),
            weights: NullSpace::new(vertices),
        };
        for circuit in circuits {
            if span.rank() == vertices {
                break;
            }
            deadline.check()?;
            let weigh = |weights: &Sparse| -> BigInt {
                weights
                    .entries()
                    .iter()
                    .filter(|(vertex, _)| circuit.contains(*vertex))
                    .map(|(_, w)| w)
                    .sum()
            };
            if span.weights.impose(weigh) {
                span.basis.push(circuit.clone());
            }
        }
        Ok(span)
    }

    pub fn rank(&self) -> usize {
        self.basis.len()
    }

    /// A basis of the weight vectors under which every circuit weighs zero.
    pub fn weights(&self) -> &[Sparse] {
        self.weights.basis()
    }

    /// Integer multiples of circuits that add up to a positive multiple of `target`, which must be
    /// in the space.
    pub fn express(&self, target: &Sparse, deadline: Deadline) -> Search<Vec<(BigInt, VertexSet)>> {
        let mut columns: Vec<_> = self
            .basis
            .iter()
            .map(|set| Sparse::new(set.iter().map(|v| (v, -1))))
            .collect();
        columns.push(target.clone());
        let null_space = NullSpace::of(
            &Sparse::transpose(&columns, self.vertices),
            columns.len(),
            deadline,
        )?;
        let solution = null_space
            .basis()
            .first()
            .expect("the target is in the space")
            .clone()
            .ending_positive();
        let terms = solution
            .entries()
            .iter()
            .filter_map(|(i, factor)| Some((factor.clone(), self.basis.get(*i)?.clone())));
        Ok(terms.collect())
    }
}
