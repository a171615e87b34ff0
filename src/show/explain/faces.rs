//! What several proofs say about which sets are faces and which are circuits.

use std::time::Duration;

use super::notation::set;
use crate::model::complex::{Complex, Given};
use crate::model::deadline::Deadline;
use crate::model::vertex_set::VertexSet;

/// A derived list that is longer than this is not worked out for print.
const MOST_DERIVED: usize = 2000;

/// All the facets or all the circuits, unless they are too many to work out.
pub fn derived(complex: &Complex, kind: Given) -> Option<Vec<VertexSet>> {
    let deadline = Deadline::after(Duration::from_secs(10));
    let listing = match kind {
        Given::Facets => complex.facets(MOST_DERIVED, deadline),
        Given::Circuits => complex.circuits(MOST_DERIVED, deadline),
    };
    listing
        .ok()
        .filter(|listing| listing.complete)
        .map(|listing| listing.sets)
}

/// A sentence that says why a list of circuits is right and complete.
pub fn completeness(complex: &Complex) -> &'static str {
    match complex.given().0 {
        Given::Circuits => "These are the circuits by which the complex is given.",
        Given::Facets => {
            "The circuits are the minimal sets that meet the complement of every facet; the verifier worked these out \
             and found the same list."
        }
    }
}

/// The reason why a set is a face, worded to follow "it" or "which".
pub fn face(complex: &Complex, face: &VertexSet) -> String {
    match complex.given() {
        (Given::Facets, facets) => match facets
            .iter()
            .find(|facet| face.is_subset(facet) && *facet != face)
        {
            Some(facet) => format!("lies in the facet ${}$", set(facet)),
            None => "is a facet".into(),
        },
        (Given::Circuits, _) => "holds no circuit".into(),
    }
}
