//! Complexes, and the evidence about them.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{certificate, integer};
use crate::simplicial::property_p::Evidence;
use crate::simplicial::{Complex, Given, VertexSet};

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
    certificate(game(complex), "property-p", evidence.holds(), written)
}

fn game(complex: &Complex) -> Value {
    let (given, list) = complex.given();
    let key = if given == Given::Facets { "facets" } else { "circuits" };
    json!({ "kind": "simplicial", "vertices": complex.vertices(), key: sets(list) })
}

fn set(set: &VertexSet) -> Value {
    set.iter().map(|vertex| vertex + 1).collect()
}

fn sets(sets: &[VertexSet]) -> Value {
    sets.iter().map(set).collect()
}
