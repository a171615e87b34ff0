//! `combination`: an integer combination of circuits that is nonnegative, nonzero and supported on a face.
//! That is the very thing that property P forbids (Horrocks, Definition 8).

use num_bigint::BigInt;
use num_traits::Signed;

use super::addition_cost;
use crate::json::Value;
use crate::limits::Budget;
use crate::rules::Result;
use crate::statement::{Complex, VertexSet};

pub struct Combination {
    terms: Vec<(BigInt, Vec<usize>)>,
}

pub struct LiesOnAFace(());

impl Combination {
    pub fn read(value: &Value) -> Result<Self> {
        value.only_keys(&["kind", "terms"])?;
        let term = |term: &Value| {
            term.only_keys(&["coefficient", "circuit"])?;
            Ok((
                term.field("coefficient", Value::big)?,
                term.field("circuit", |set| set.list(Value::index))?,
            ))
        };
        Ok(Self {
            terms: value.field("terms", |terms| terms.list(term))?,
        })
    }

    pub fn check(&self, complex: &Complex, budget: &mut Budget) -> Result<LiesOnAFace> {
        let mut sum = vec![BigInt::ZERO; complex.vertices().saturating_add(1)];
        for (index, (coefficient, list)) in self.terms.iter().enumerate() {
            let is_circuit = complex.circuit(list, budget)?.is_some();
            require!(
                is_circuit,
                CombinationCircuit,
                "terms[{index}] has {list:?}, which is not a circuit"
            );
            budget.spend(&[list.len(), addition_cost(coefficient)])?;
            list.iter().for_each(|&vertex| sum[vertex] += coefficient);
        }
        for (vertex, entry) in sum.iter().enumerate() {
            require!(
                !entry.is_negative(),
                CombinationNegative,
                "the sum is {entry} at vertex {vertex}"
            );
        }
        let support = VertexSet::of(sum[1..].iter().map(Signed::is_positive));
        require!(support.len() > 0, CombinationZero, "the sum is zero");
        let is_face = complex.is_face(&support, budget)?;
        require!(
            is_face,
            CombinationFace,
            "the sum has the support {support}, which is not a face"
        );
        Ok(LiesOnAFace(()))
    }
}
