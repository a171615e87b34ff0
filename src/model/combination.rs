//! `combination` evidence: multiples of circuits whose sum is nonnegative, nonzero and supported on
//! a face.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use super::certificate;
use super::certificate::types::{Evidence, Term};
use super::vertex_set::VertexSet;

#[derive(Clone, Debug)]
pub struct Combination {
    vertices: usize,
    terms: Vec<(BigInt, VertexSet)>,
}

impl Combination {
    /// Collects the terms of each circuit, drops the zero ones, and puts added circuits before
    /// subtracted ones.
    pub fn new(vertices: usize, mut terms: Vec<(BigInt, VertexSet)>) -> Self {
        terms.sort_unstable_by(|(_, a), (_, b)| a.cmp(b));
        terms.dedup_by(|(more, circuit), (sum, kept)| {
            let is_same = circuit == kept;
            if is_same {
                *sum += &*more;
            }
            is_same
        });
        terms.retain(|(sum, _)| !sum.is_zero());
        terms.sort_by_key(|(coefficient, _)| coefficient.is_negative());
        Self { vertices, terms }
    }

    pub fn evidence(&self) -> Evidence {
        let term = |(coefficient, circuit): &(BigInt, VertexSet)| Term {
            coefficient: coefficient.into(),
            circuit: certificate::set(circuit),
        };
        Evidence::Combination {
            terms: self.terms.iter().map(term).collect(),
        }
    }

    pub fn vertices(&self) -> usize {
        self.vertices
    }

    pub fn terms(&self) -> &[(BigInt, VertexSet)] {
        &self.terms
    }

    /// How many circuits are added or subtracted, repeats counted.
    pub fn size(&self) -> BigInt {
        self.terms
            .iter()
            .map(|(coefficient, _)| coefficient.abs())
            .sum()
    }

    pub fn sum(&self) -> Vec<BigInt> {
        let mut sum = vec![BigInt::ZERO; self.vertices];
        for (coefficient, circuit) in &self.terms {
            circuit.iter().for_each(|vertex| sum[vertex] += coefficient);
        }
        sum
    }

    pub fn support(&self) -> VertexSet {
        let sum = self.sum();
        VertexSet::of(
            self.vertices,
            (0..self.vertices).filter(|&vertex| !sum[vertex].is_zero()),
        )
    }

    /// The sum of the added circuits and that of the subtracted ones. A move leads from the first
    /// to the second.
    pub fn sides(&self) -> [Self; 2] {
        [false, true].map(|negative| {
            let side = self
                .terms
                .iter()
                .filter(|(coefficient, _)| coefficient.is_negative() == negative);
            Self::new(
                self.vertices,
                side.map(|(coefficient, circuit)| (coefficient.abs(), circuit.clone()))
                    .collect(),
            )
        })
    }
}
