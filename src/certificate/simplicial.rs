//! Complexes, and the evidence about them.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{certificate, integer, yes_or_no};
use crate::simplicial::nim_regular::Basis;
use crate::simplicial::property_p::Evidence;
use crate::simplicial::{Complex, Given, VertexSet};
use crate::size::Vector;

pub fn property_p(complex: &Complex, evidence: &Evidence) -> Value {
    let written = match evidence {
        Evidence::Combination(combination) => {
            let term =
                |(coefficient, circuit): &_| json!({ "coefficient": integer(coefficient), "circuit": set(circuit) });
            json!({ "kind": "combination", "terms": combination.terms().iter().map(term).collect_vec() })
        }
        Evidence::Weights(weights) => {
            let vectors = weights.vectors.iter().map(|vector| vector.iter().map(integer).collect_vec());
            json!({ "kind": "weights", "vectors": vectors.collect_vec() })
        }
        Evidence::Pointed(pointed) => {
            let point = |(vertex, circuit): &(usize, _)| json!({ "vertex": vertex + 1, "circuit": set(circuit) });
            json!({ "kind": "pointed", "points": pointed.points.iter().map(point).collect_vec() })
        }
        Evidence::TwoPartitions(partitions) => {
            json!({ "kind": "two-partitions", "first": sets(&partitions.first), "second": sets(&partitions.second) })
        }
    };
    certificate(game(complex, &[]), yes_or_no("property-p", evidence.holds()), written)
}

pub fn nim_regular(complex: &Complex, basis: &Basis) -> Value {
    let claim = json!({ "kind": "nim-regular", "holds": true, "basis_is_duocs": basis.unlike_duocs.is_none() });
    certificate(game(complex, &[]), claim, json!({ "kind": "basis", "sets": sets(&basis.sets) }))
}

/// The list is right, unless there is a set on which it is wrong.
pub fn circuits(complex: &Complex, listed: &[VertexSet], wrong: Option<&VertexSet>) -> Value {
    let claim = json!({ "kind": "circuits", "circuits": sets(listed), "holds": wrong.is_none() });
    let evidence = wrong.map_or(json!({ "kind": "circuits" }), |own| json!({ "kind": "difference", "set": set(own) }));
    certificate(game(complex, &[]), claim, evidence)
}

pub(super) fn game(complex: &Complex, defeated: &[Vector]) -> Value {
    let (given, list) = complex.given();
    let key = if given == Given::Facets { "facets" } else { "circuits" };
    let mut game = json!({ "kind": "simplicial", "vertices": complex.vertices(), key: sets(list) });
    if !defeated.is_empty() {
        game["defeated"] = json!(defeated);
    }
    game
}

fn set(set: &VertexSet) -> Value {
    set.iter().map(|vertex| vertex + 1).collect()
}

fn sets(sets: &[VertexSet]) -> Value {
    sets.iter().map(set).collect()
}
