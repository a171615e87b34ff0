//! Complexes, and the evidence about them.

use crate::model::certificate::types::{Certificate, Claim, Evidence, Exact, Point, Term};
use crate::model::certificate::{self, set, sets};
use crate::model::complex::Complex;
use crate::model::vertex_set::VertexSet;
use crate::search::simplicial::nim_regular::Basis;
use crate::search::simplicial::property_p;

pub fn property_p(complex: &Complex, found: &property_p::Evidence) -> Certificate {
    Certificate::new(
        certificate::complex(complex, &[]),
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
        certificate::complex(complex, &[]),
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
        certificate::complex(complex, &[]),
        Claim::Circuits {
            circuits: sets(listed),
            holds: wrong.is_none(),
        },
        evidence,
    )
}
