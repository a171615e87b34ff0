//! `weights`: vectors that give every circuit weight zero, with each facet all positive under one
//! of them. A combination of circuits has weight zero, so it cannot be nonnegative, nonzero and
//! inside that facet. So the complex has property P.

use num_bigint::{BigInt, Sign};
use num_rational::BigRational;
use num_traits::{One, Signed};

use super::{Evidence, Fact};
use crate::budget::Budget;
use crate::json::Value;
use crate::limits::DIGITS;
use crate::rules::{Result, Rule, rejected};
use crate::statement::Statement;
use crate::statement::game::simplicial::VertexSet;

const LENGTH: Rule = rejected("weights.length");
const CIRCUIT: Rule = rejected("weights.circuit");
const FACET: Rule = rejected("weights.facet");

pub struct Weights(Vec<Vec<BigRational>>);

pub struct EveryFacetIsWeighted(());

pub fn read(value: &Value) -> Result<Weights> {
    value.only_keys(&["kind", "vectors"])?;
    let vectors = value.each("vectors", |vector| vector.list(Value::rational));
    vectors.map(Weights)
}

impl Evidence for Weights {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        let complex = statement.game.complex()?;
        let (mut scaled, mut positive) = (Vec::new(), Vec::new());
        for (index, vector) in self.0.iter().enumerate() {
            let (length, vertices) = (vector.len(), complex.vertices());
            require!(
                length == vertices,
                LENGTH,
                "vectors[{index}] has {length} entries, not {vertices}"
            );
            let vector = without_denominators(vector, budget)?;
            positive.push(VertexSet::of(vector.iter().map(Signed::is_positive)));
            scaled.push(vector);
        }

        let weighing = cost::weighing(&scaled);
        complex.for_each_circuit(budget, &mut |circuit, budget| {
            let places = Vec::from_iter(circuit.iter().map(|vertex| vertex.saturating_sub(1)));
            budget.spend(weighing(places.len()))?;
            for (index, vector) in scaled.iter().enumerate() {
                let weight: BigInt = places.iter().map(|&place| &vector[place]).sum();
                let sign = match weight.sign() {
                    Sign::NoSign => continue,
                    Sign::Plus => "positive",
                    Sign::Minus => "negative",
                };
                let message = format!("gives the circuit {circuit} {sign} weight");
                return Err(fault!(CIRCUIT, "vectors[{index}] {message}"));
            }
            Ok(())
        })?;
        complex.for_each_facet(budget, &mut |facet, budget| {
            budget.spend(facet.cost_against(positive.len()))?;
            require!(
                positive.iter().any(|set| facet.is_subset(set)),
                FACET,
                "no vector is positive on all of the facet {facet}"
            );
            Ok(())
        })?;
        Ok(Fact::Weights(EveryFacetIsWeighted(())))
    }
}

/// Multiplies the vector by the least common multiple of its denominators.
fn without_denominators(vector: &[BigRational], budget: &mut Budget) -> Result<Vec<BigInt>> {
    let mut scale = BigInt::one();
    let denominators = vector.iter().map(BigRational::denom);
    for denominator in denominators.filter(|denominator| !denominator.is_one()) {
        budget.spend(cost::common_multiple(&scale, denominator))?;
        scale *= BigRational::new(scale.clone(), denominator.clone()).denom();
        DIGITS.admit(scale.to_string().len(), "digits in a common denominator")?;
    }
    let scaled = vector.iter().map(|entry| {
        budget.spend(cost::product(&scale, entry.numer()))?;
        Ok(entry.numer() * (&scale / entry.denom()))
    });
    scaled.collect()
}

mod cost {
    use super::BigInt;
    use crate::budget::{Steps, adding};

    pub fn product(a: &BigInt, b: &BigInt) -> Steps {
        adding(a) * adding(b).0
    }

    /// Euclid's algorithm takes a subtraction for each of the 64 bits of each word.
    pub fn common_multiple(a: &BigInt, b: &BigInt) -> Steps {
        product(a.max(b), a.max(b)) * 64
    }

    /// Gives the price of weighing a set under all the vectors, as a function of its size.
    pub fn weighing(vectors: &[Vec<BigInt>]) -> impl Fn(usize) -> Steps {
        let widest = vectors.iter().flatten().map(|entry| adding(entry).0).max();
        move |size| (Steps(size) + 2) * vectors.len() * widest.unwrap_or(0)
    }
}
