//! `two-partitions`: the circuits form two partitions of the vertices, and each block of one meets each block
//! of the other. A shared vertex is then in those two circuits only: the hypotheses of Horrocks' Theorem 21.

use super::circuits;
use crate::json::Value;
use crate::limits::Budget;
use crate::rules::Result;
use crate::statement::{Complex, VertexSet};

pub struct TwoPartitions {
    first: Vec<Vec<usize>>,
    second: Vec<Vec<usize>>,
}

pub struct CircuitsCross(());

impl TwoPartitions {
    pub fn read(value: &Value) -> Result<Self> {
        value.only_keys(&["kind", "first", "second"])?;
        let blocks = |key| value.field(key, |blocks| blocks.list(|block| block.list(Value::index)));
        Ok(Self {
            first: blocks("first")?,
            second: blocks("second")?,
        })
    }

    pub fn check(&self, complex: &Complex, budget: &mut Budget) -> Result<CircuitsCross> {
        let circuits = circuits::all_of(complex, self.first.iter().chain(&self.second), budget)?;
        let (first, second) = circuits.split_at(self.first.len());
        for (key, blocks) in [("first", first), ("second", second)] {
            let mut left = VertexSet::full(complex.vertices());
            for block in blocks {
                require!(
                    block.is_subset(&left),
                    TwoPartitionsPartition,
                    "in {key}, {block} meets an earlier block"
                );
                left.remove_all(block);
            }
            require!(
                left.len() == 0,
                TwoPartitionsPartition,
                "{key} leaves out the vertices {left}"
            );
        }
        for row in first {
            budget.spend(&[second.len(), row.words()])?;
            for column in second {
                require!(
                    row.common(column) > 0,
                    TwoPartitionsCrossing,
                    "{row} and {column} share no vertex"
                );
            }
        }
        Ok(CircuitsCross(()))
    }
}
