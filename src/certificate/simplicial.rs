//! Complexes, and the evidence about them.

use super::types::{Certificate, Claim, Evidence, Exact, Game, Point, Set, Term};
use crate::simplicial::nim_regular::Basis;
use crate::simplicial::{Complex, Given, VertexSet, property_p};
use crate::size::Vector;

pub fn property_p(complex: &Complex, found: &property_p::Evidence) -> Certificate {
    Certificate::new(
        game(complex, &[]),
        Claim::PropertyP {
            holds: found.holds(),
        },
        evidence(found),
    )
}

pub(super) fn evidence(found: &property_p::Evidence) -> Evidence {
    match found {
        property_p::Evidence::Combination(combination) => {
            let term = |(coefficient, circuit): &(_, _)| Term {
                coefficient: Exact::from(coefficient),
                circuit: set(circuit),
            };
            Evidence::Combination {
                terms: combination.terms().iter().map(term).collect(),
            }
        }
        property_p::Evidence::Weights(weights) => Evidence::Weights {
            vectors: weights
                .vectors
                .iter()
                .map(|vector| vector.iter().map(Exact::from).collect())
                .collect(),
        },
        property_p::Evidence::Pointed(pointed) => {
            let point = |(vertex, circuit): &(usize, _)| Point {
                vertex: vertex + 1,
                circuit: set(circuit),
            };
            Evidence::Pointed {
                points: pointed.points.iter().map(point).collect(),
            }
        }
        property_p::Evidence::TwoPartitions(partitions) => Evidence::TwoPartitions {
            first: sets(&partitions.first),
            second: sets(&partitions.second),
        },
    }
}

pub fn nim_regular(complex: &Complex, basis: &Basis) -> Certificate {
    let claim = Claim::NimRegular {
        holds: true,
        basis_is_duocs: Some(basis.unlike_duocs.is_none()),
    };
    Certificate::new(
        game(complex, &[]),
        claim,
        Evidence::Basis {
            sets: sets(&basis.sets),
        },
    )
}

/// The list is right, unless there is a set on which it is wrong.
pub fn circuits(complex: &Complex, listed: &[VertexSet], wrong: Option<&VertexSet>) -> Certificate {
    let evidence = wrong.map_or(Evidence::Circuits {}, |own| Evidence::Difference {
        set: set(own),
    });
    Certificate::new(
        game(complex, &[]),
        Claim::Circuits {
            circuits: sets(listed),
            holds: wrong.is_none(),
        },
        evidence,
    )
}

pub(super) fn game(complex: &Complex, defeated: &[Vector]) -> Game {
    let (given, list) = complex.given();
    let [facets, circuits] =
        [Given::Facets, Given::Circuits].map(|kind| (given == kind).then(|| sets(list)));
    Game::Simplicial {
        vertices: complex.vertices(),
        facets,
        circuits,
        defeated: defeated.to_vec(),
    }
}

pub fn set(set: &VertexSet) -> Set {
    set.iter().map(|vertex| vertex + 1).collect()
}

pub fn sets(sets: &[VertexSet]) -> Vec<Set> {
    sets.iter().map(set).collect()
}
