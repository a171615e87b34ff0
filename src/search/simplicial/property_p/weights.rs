//! `weights` evidence: vectors under which every circuit weighs zero, one of them positive on each
//! facet.
//!
//! The point-circuit matrix A has a row for each vertex and a column for each circuit. The
//! equations Aᵀw = 0 for the weights w are solved once, exactly. What is left for a facet is a
//! small linear program in the coordinates of that solution space, and a rounded solution still
//! meets the equations.

use num_bigint::BigInt;
use num_traits::Signed;

use crate::engine::linear::{Alternative, Solver, Sparse, gordan};
use crate::model::certificate::types::{Evidence, Exact};
use crate::model::combination::Combination;
use crate::model::deadline::{Deadline, Search};
use crate::model::vertex_set::VertexSet;
use crate::search::simplicial::Span;

#[derive(Debug)]
pub struct Weights {
    pub vectors: Vec<Vec<BigInt>>,
}

impl Weights {
    pub fn evidence(&self) -> Evidence {
        let exact = |vector: &Vec<BigInt>| vector.iter().map(Exact::from).collect();
        Evidence::Weights {
            vectors: self.vectors.iter().map(exact).collect(),
        }
    }

    /// Weights for all of the faces, or a combination of the circuits inside one of them or on a
    /// single vertex.
    pub fn find(
        vertices: usize,
        circuits: &[VertexSet],
        faces: &[VertexSet],
        solver: &dyn Solver,
        deadline: Deadline,
    ) -> Search<Result<Self, Combination>> {
        let span = Span::of(vertices, circuits, deadline)?;
        let violation = |sum: &Sparse| {
            Ok(Err(Combination::new(
                vertices,
                span.express(sum, deadline)?,
            )))
        };
        // The weight of each vertex, as a linear form on the solution space.
        let forms = Sparse::transpose(span.weights(), vertices);
        if let Some(vertex) = forms.iter().position(Sparse::is_zero) {
            return violation(&Sparse::unit(vertex));
        }
        let (mut vectors, mut positive) = (Vec::new(), Vec::<VertexSet>::new());
        for face in faces {
            deadline.check()?;
            if face.is_empty() || positive.iter().any(|set| face.is_subset(set)) {
                continue;
            }
            let members: Vec<_> = face.iter().collect();
            let rows: Vec<_> = members
                .iter()
                .map(|&vertex| forms[vertex].clone())
                .collect();
            match gordan(&rows, span.weights().len(), solver, deadline)? {
                Alternative::Positive(coordinates) => {
                    let vector = coordinates
                        .times(span.weights())
                        .primitive()
                        .to_dense(vertices);
                    positive.push(VertexSet::of(
                        vertices,
                        (0..vertices).filter(|&v| vector[v].is_positive()),
                    ));
                    vectors.push(vector);
                }
                Alternative::Dependent(multipliers) => {
                    return violation(&Sparse::new(
                        multipliers
                            .entries()
                            .iter()
                            .map(|(i, m)| (members[*i], m.clone())),
                    ));
                }
            }
        }
        Ok(Ok(Self { vectors }))
    }
}
