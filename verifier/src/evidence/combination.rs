//! `combination`: an integer combination of circuits that is nonnegative, nonzero and supported on
//! a face. That is the very thing that property P forbids (Horrocks, Definition 8).

use num_bigint::BigInt;
use num_traits::Signed;

use super::{Evidence, Fact};
use crate::budget::{Budget, adding};
use crate::json::Value;
use crate::rules::{Result, Rule, rejected};
use crate::statement::Statement;
use crate::statement::game::simplicial::VertexSet;

const CIRCUIT: Rule = rejected("combination.circuit");
const NEGATIVE: Rule = rejected("combination.negative");
const ZERO: Rule = rejected("combination.zero");
const FACE: Rule = rejected("combination.face");

/// Each term is a coefficient and a circuit.
pub struct Combination(Vec<(BigInt, Vec<usize>)>);

pub struct LiesOnAFace(());

pub fn read(value: &Value) -> Result<Combination> {
    value.only_keys(&["kind", "terms"])?;
    let terms = value.each("terms", |term| {
        term.only_keys(&["coefficient", "circuit"])?;
        let coefficient = term.field("coefficient", Value::big_integer)?;
        Ok((coefficient, term.field("circuit", Value::indices)?))
    });
    terms.map(Combination)
}

impl Evidence for Combination {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        let complex = statement.game.complex()?;
        let mut sum = vec![BigInt::ZERO; complex.vertices().saturating_add(1)];
        for (index, (coefficient, list)) in self.0.iter().enumerate() {
            require!(
                complex.circuit(list, budget)?.is_some(),
                CIRCUIT,
                "terms[{index}] has {list:?}, which is not a circuit"
            );
            budget.spend(adding(coefficient) * list.len())?;
            list.iter().for_each(|&vertex| sum[vertex] += coefficient);
        }
        if let Some((vertex, entry)) = sum.iter().enumerate().find(|(_, x)| x.is_negative()) {
            return Err(fault!(NEGATIVE, "the sum is {entry} at vertex {vertex}"));
        }
        let support = VertexSet::of(sum[1..].iter().map(Signed::is_positive));
        require!(support.len() > 0, ZERO, "the sum is zero");
        require!(
            complex.is_face(&support, budget)?,
            FACE,
            "the sum has the support {support}, which is not a face"
        );
        Ok(Fact::Combination(LiesOnAFace(())))
    }
}
