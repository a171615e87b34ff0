//! `weights`: vectors that give every circuit weight zero, with each facet all positive under one of them.
//! A combination of circuits has weight zero, so it cannot be nonnegative, nonzero and inside that facet.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::addition_cost;
use crate::json::Value;
use crate::limits::{Budget, DIGITS};
use crate::rules::Result;
use crate::statement::{Complex, VertexSet};

pub struct Weights {
    vectors: Vec<Vec<BigRational>>,
}

pub struct EveryFacetIsWeighted(());

impl Weights {
    pub fn read(value: &Value) -> Result<Self> {
        value.only_keys(&["kind", "vectors"])?;
        Ok(Self {
            vectors: value.field("vectors", |vectors| {
                vectors.list(|vector| vector.list(Value::rational))
            })?,
        })
    }

    pub fn check(&self, complex: &Complex, budget: &mut Budget) -> Result<EveryFacetIsWeighted> {
        let vertices = complex.vertices();
        let (mut scaled, mut positive) = (Vec::new(), Vec::new());
        for (index, vector) in self.vectors.iter().enumerate() {
            let length = vector.len();
            require!(
                length == vertices,
                WeightsLength,
                "vectors[{index}] has {length} entries, not {vertices}"
            );
            let vector = without_denominators(vector, budget)?;
            positive.push(VertexSet::of(vector.iter().map(Signed::is_positive)));
            scaled.push(vector);
        }

        let cost = scaled
            .iter()
            .flatten()
            .map(addition_cost)
            .max()
            .unwrap_or(0);
        complex.for_each_circuit(budget, &mut |circuit, budget| {
            let places: Vec<_> = circuit
                .iter()
                .map(|vertex| vertex.saturating_sub(1))
                .collect();
            budget.spend(&[scaled.len(), places.len().saturating_add(2), cost])?;
            for (index, vector) in scaled.iter().enumerate() {
                let weight: BigInt = places.iter().map(|&place| &vector[place]).sum();
                let sign = if weight.is_positive() {
                    "positive"
                } else {
                    "negative"
                };
                require!(
                    weight.is_zero(),
                    WeightsCircuit,
                    "vectors[{index}] gives the circuit {circuit} {sign} weight"
                );
            }
            Ok(())
        })?;
        complex.for_each_facet(&VertexSet::full(vertices), budget, &mut |facet, budget| {
            budget.spend(&[positive.len(), facet.words()])?;
            let covered = positive.iter().any(|set| facet.is_subset(set));
            require!(
                covered,
                WeightsFacet,
                "no vector is positive on all of the facet {facet}"
            );
            Ok(())
        })?;
        Ok(EveryFacetIsWeighted(()))
    }
}

/// The vector times the least common multiple of its denominators.
fn without_denominators(vector: &[BigRational], budget: &mut Budget) -> Result<Vec<BigInt>> {
    let mut scale = BigInt::one();
    for bottom in vector
        .iter()
        .map(BigRational::denom)
        .filter(|bottom| !bottom.is_one())
    {
        let size = addition_cost(&scale).max(addition_cost(bottom));
        budget.spend(&[size, size, 64])?;
        scale *= BigRational::new(scale.clone(), bottom.clone()).denom();
        require!(
            scale.to_string().len() <= DIGITS,
            LimitDigits,
            "a common denominator has over {DIGITS} digits"
        );
    }
    let scaled = vector.iter().map(|entry| {
        budget.spend(&[addition_cost(&scale), addition_cost(entry.numer())])?;
        Ok(entry.numer() * (&scale / entry.denom()))
    });
    scaled.collect()
}
