//! Proofs about which sets are circuits.

use std::time::Duration;

use super::document::Prose;
use super::notation::{self, set};
use crate::model::certificate::read_back;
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

/// Why a list of circuits is right and complete.
pub fn completeness(complex: &Complex) -> &'static str {
    match complex.given().0 {
        Given::Circuits => "These are the circuits by which the complex is given.",
        Given::Facets => {
            "The circuits are the minimal sets that meet the complement of every facet; the verifier worked these out \
             and found the same list."
        }
    }
}

pub fn all(out: &mut Prose, complex: &Complex) {
    out.say(match complex.given().0 {
        Given::Circuits => "The list is the very one by which the complex is given.",
        Given::Facets if complex.is_face(&VertexSet::full(complex.vertices())) => {
            "The set of all vertices is a facet, so every set is a face."
        }
        Given::Facets => {
            "Each listed set lies in no facet, but does so once any one of its vertices is removed. So it is a \
             circuit. A set lies in no facet exactly if it meets the complement of every facet; the verifier worked \
             out all the minimal such sets, and each of them is listed."
        }
    });
}

/// Why a set is a face, to follow "it" or "which".
pub fn face(complex: &Complex, own: &VertexSet) -> String {
    match complex.given() {
        (Given::Facets, facets) => match facets
            .iter()
            .find(|facet| own.is_subset(facet) && *facet != own)
        {
            Some(facet) => format!("lies in the facet ${}$", set(facet)),
            None => "is a facet".into(),
        },
        (Given::Circuits, _) => "holds no circuit".into(),
    }
}

pub fn difference(out: &mut Prose, complex: &Complex, listed: &[usize]) {
    let own = read_back::set(complex.vertices(), listed);
    let parts = || {
        own.iter().map(|vertex| {
            own.clone()
                .without(&VertexSet::of(complex.vertices(), [vertex]))
        })
    };
    let name = set(&own);
    out.say(if complex.is_face(&own) {
        format!("The listed set ${name}$ is a face, since it {}. So it is no circuit.", face(complex, &own))
    } else if let Some(part) = parts().find(|part| !complex.is_face(part)) {
        format!("The listed set ${name}$ is no circuit, since its proper subset ${}$ is already no face.", set(&part))
    } else {
        let parts = notation::sets(&parts().collect::<Vec<_>>());
        format!(
            "The set ${name}$ is no face, while its subsets ${parts}$ are. So it is a circuit, and it is not listed."
        )
    });
}
