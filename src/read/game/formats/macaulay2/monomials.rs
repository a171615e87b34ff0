//! A list of squarefree monomials, and the complex that it gives.

use std::sync::Arc;

use itertools::Itertools;

use super::ring::Ring;
use crate::model::complex::Given;
use crate::model::game::Game;
use crate::model::vertex_set::VertexSet;
use crate::read::InputError;
use crate::read::game::validate;

/// The monomials of a list are faces, and those of an ideal are non-faces.
#[derive(Clone)]
pub struct Monomials {
    pub ring: Arc<Ring>,
    pub sets: Arc<Vec<Vec<usize>>>,
    pub is_ideal: bool,
    /// The ideal of a complex is that of its non-faces, so it gives the same complex back.
    pub is_complex: bool,
}

impl Monomials {
    pub fn game(&self) -> Result<Game, InputError> {
        let labels = self.ring.labels.clone();
        let vertices = labels.all().len();
        let unused = match self.is_ideal {
            true => self
                .sets
                .iter()
                .find(|set| set.len() == 1)
                .map(|set| set[0]),
            false => VertexSet::of(vertices, self.sets.iter().flatten().copied())
                .complement()
                .iter()
                .next(),
        };
        if let Some(label) = unused.map(|vertex| &labels.all()[vertex]) {
            let error = InputError::new(format!("the vertex {label} is in no face"));
            return Err(error.hint(format!(
                "every variable is a vertex, so leave {label} out of the ring or make it a face"
            )));
        }
        match self.is_ideal {
            true => validate::complex(
                Given::Circuits,
                labels,
                &minimal(vertices, &self.sets)?,
                &|_, error| error,
            ),
            false => validate::complex(Given::Facets, labels, &self.sets, &|_, error| error),
        }
    }
}

/// The minimal generators of an ideal.
fn minimal(vertices: usize, generators: &[Vec<usize>]) -> Result<Vec<Vec<usize>>, InputError> {
    let sets = generators
        .iter()
        .map(|set| VertexSet::of(vertices, set.iter().copied()));
    let sets = sets.sorted_by_cached_key(VertexSet::len).collect_vec();
    let (mut minimal, mut comparisons) = (Vec::<&VertexSet>::new(), 0);
    for same_size in sets.chunk_by(|a, b| a.len() == b.len()) {
        comparisons += minimal.len() * same_size.len() * vertices.div_ceil(64);
        if comparisons > validate::MOST_COMPARISONS {
            return Err(InputError::too_large(
                "the ideal has too many generators to find the minimal ones",
            ));
        }
        let new = same_size
            .iter()
            .filter(|set| !minimal.iter().any(|inner| inner.is_subset(set)))
            .collect_vec();
        minimal.extend(new);
    }
    Ok(minimal
        .into_iter()
        .map(|set| set.iter().collect())
        .collect())
}
