//! `two-partitions`: the circuits form two partitions of the vertices, and each block of one meets
//! each block of the other. A shared vertex is then in those two circuits only, so by Horrocks'
//! Theorem 21 the complex has property P.

use super::{Evidence, Fact, circuits};
use crate::budget::Budget;
use crate::json::Value;
use crate::rules::{Result, Rule, rejected};
use crate::statement::Statement;
use crate::statement::game::simplicial::VertexSet;

const PARTITION: Rule = rejected("two-partitions.partition");
const CROSSING: Rule = rejected("two-partitions.crossing");

pub struct TwoPartitions([Vec<Vec<usize>>; 2]);

pub struct CircuitsCross(());

pub fn read(value: &Value) -> Result<TwoPartitions> {
    value.only_keys(&["kind", "first", "second"])?;
    let blocks = |key| value.each(key, Value::indices);
    Ok(TwoPartitions([blocks("first")?, blocks("second")?]))
}

impl Evidence for TwoPartitions {
    fn check(self: Box<Self>, statement: &Statement, budget: &mut Budget) -> Result<Fact> {
        let complex = statement.game.complex()?;
        let circuits = circuits::all_of(complex, &self.0.concat(), budget)?;
        let (first, second) = circuits.split_at(self.0[0].len());
        for (key, blocks) in [("first", first), ("second", second)] {
            let mut left = VertexSet::full(complex.vertices());
            for block in blocks {
                let is_new = block.is_subset(&left);
                require!(
                    is_new,
                    PARTITION,
                    "in {key}, {block} meets an earlier block"
                );
                left.remove_all(block);
            }
            let is_whole = left.len() == 0;
            require!(is_whole, PARTITION, "{key} leaves out the vertices {left}");
        }
        for row in first {
            budget.spend(row.cost_against(second.len()))?;
            if let Some(column) = second.iter().find(|column| row.common(column) == 0) {
                return Err(fault!(CROSSING, "{row} and {column} share no vertex"));
            }
        }
        Ok(Fact::TwoPartitions(CircuitsCross(())))
    }
}
