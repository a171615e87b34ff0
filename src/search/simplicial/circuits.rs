//! Whether a list is exactly the circuits of a complex.

use itertools::Itertools;

use crate::model::complex::Complex;
use crate::model::deadline::{Deadline, Search};
use crate::model::vertex_set::VertexSet;

/// Why a set is not a circuit.
#[derive(Debug)]
pub enum NotACircuit {
    /// The set is a face.
    Face,
    /// The set holds this smaller set, which is no face either.
    NotMinimal(VertexSet),
}

pub fn test(complex: &Complex, set: &VertexSet) -> Result<(), NotACircuit> {
    if complex.is_face(set) {
        return Err(NotACircuit::Face);
    }
    let mut smaller = set.iter().map(|vertex| {
        set.clone()
            .without(&VertexSet::of(complex.vertices(), [vertex]))
    });
    smaller
        .find(|smaller| !complex.is_face(smaller))
        .map_or(Ok(()), |smaller| Err(NotACircuit::NotMinimal(smaller)))
}

/// A set on which the list is wrong: it is listed and is no circuit, or it is a circuit and is left
/// out.
pub fn difference(
    complex: &Complex,
    listed: &[VertexSet],
    deadline: Deadline,
) -> Search<Option<VertexSet>> {
    for set in listed {
        deadline.check()?;
        if test(complex, set).is_err() {
            return Ok(Some(set.clone()));
        }
    }
    let listed = listed.iter().sorted().collect_vec();
    let mut circuits = complex
        .circuits(listed.len() + 1, deadline)?
        .sets
        .into_iter();
    Ok(circuits.find(|circuit| listed.binary_search(&circuit).is_err()))
}
