//! Claims about families, against all complexes on at most four vertices.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::Value;

use crate::common::play::rows;
use crate::common::small_complexes;

type Facets = Vec<Vec<i64>>;
type Faces = BTreeSet<BTreeSet<usize>>;

const MOST: i64 = 4;

fn vertices(facets: &Facets) -> i64 {
    facets.iter().flatten().copied().max().unwrap()
}

/// The faces among these vertices, each numbered by its place.
fn faces(facets: &Facets, order: &[i64]) -> Faces {
    let traces = facets.iter().map(|facet| {
        order
            .iter()
            .positions(|vertex| facet.contains(vertex))
            .collect_vec()
    });
    traces
        .flat_map(|trace| trace.into_iter().powerset())
        .map(BTreeSet::from_iter)
        .collect()
}

/// Whether the first has an induced subcomplex that is isomorphic to the second.
fn holds(large: &Facets, small: &Facets) -> bool {
    let wanted = faces(small, &(1..=vertices(small)).collect_vec());
    (1..=vertices(large))
        .permutations(vertices(small) as usize)
        .any(|order| faces(large, &order) == wanted)
}

pub fn upholds(game: &Value, claim: &Value) -> Option<bool> {
    let list = |key: &str| {
        claim[key]
            .as_array()
            .unwrap()
            .iter()
            .map(rows)
            .collect_vec()
    };
    let all = small_complexes()
        .into_iter()
        .map(|(name, property_p, nim_regular)| {
            let facets = name["facets:".len()..]
                .split(',')
                .map(|facet| facet.bytes().map(|digit| i64::from(digit - b'0')).collect());
            (
                facets.collect::<Facets>(),
                if claim["property"] == "property-p" {
                    property_p
                } else {
                    nim_regular
                },
            )
        });
    let is_in_family = |facets: &Facets| {
        game["family"] == "complexes" || facets.iter().all(|facet| facet.len() <= 2)
    };
    let mut all = all.filter(|(facets, _)| vertices(facets) <= MOST);
    if claim["kind"] == "classification" {
        let (members, most) = (list("members"), claim["vertices"].as_i64().unwrap_or(MOST));
        return Some(all.all(|(facets, has)| {
            let copies = members
                .iter()
                .filter(|member| vertices(member) == vertices(&facets) && holds(&facets, member));
            copies.count() == usize::from(has && is_in_family(&facets) && vertices(&facets) <= most)
        }));
    }
    let (base, targets) = (rows(&claim["base"]), list("targets"));
    let mut extensions = all.filter(|(facets, _)| {
        vertices(facets) == vertices(&base) + 1 && is_in_family(facets) && holds(facets, &base)
    });
    (vertices(&base) < MOST)
        .then(|| extensions.all(|(facets, _)| targets.iter().any(|target| holds(&facets, target))))
}
