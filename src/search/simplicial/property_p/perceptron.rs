//! A quick test that weights exist, for a census, which asks this of thousands of small complexes.
//!
//! The weight of each vertex is a linear form on the solutions of the circuits' equations. For a
//! facet, the perceptron rule moves a solution along a form that is not yet positive, until all
//! are. That takes only small integers, and mostly a few steps.

use crate::engine::linear::Sparse;
use crate::model::deadline::{Deadline, Search};
use crate::model::vertex_set::VertexSet;
use crate::search::simplicial::Span;

const MOST_STEPS: usize = 200;

/// Whether weights were found for every facet. If not, they may still exist.
pub fn finds_weights(
    vertices: usize,
    circuits: &[VertexSet],
    facets: &[VertexSet],
    deadline: Deadline,
) -> Search<bool> {
    let span = Span::of(vertices, circuits, deadline)?;
    let dimension = span.weights().len();
    let small = |form: &Sparse| -> Option<Vec<i64>> {
        let entries = form.to_dense(dimension).into_iter();
        entries
            .map(|entry| i16::try_from(entry).ok().map(i64::from))
            .collect()
    };
    let forms = Sparse::transpose(span.weights(), vertices);
    let Some(forms) = forms.iter().map(small).collect::<Option<Vec<_>>>() else {
        return Ok(false);
    };
    Ok(facets.iter().all(|facet| {
        let mut solution = vec![0; dimension];
        for _ in 0..MOST_STEPS {
            let weight =
                |form: &[i64]| -> i64 { form.iter().zip(&solution).map(|(a, b)| a * b).sum() };
            let Some(light) = facet.iter().find(|&vertex| weight(&forms[vertex]) <= 0) else {
                return true;
            };
            solution
                .iter_mut()
                .zip(&forms[light])
                .for_each(|(entry, step)| *entry += step);
        }
        false
    }))
}
