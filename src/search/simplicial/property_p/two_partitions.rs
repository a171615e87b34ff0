//! `two-partitions` evidence: the circuits are like the rows and columns of a grid (Horrocks,
//! Theorem 21).

use crate::model::certificate::sets;
use crate::model::certificate::types::Evidence;
use crate::model::vertex_set::VertexSet;

pub fn find(vertices: usize, circuits: &[VertexSet]) -> Option<Evidence> {
    // A row meets every column and no other row, so any one circuit sorts all the others.
    let row = circuits.first()?;
    if circuits.iter().map(VertexSet::len).sum::<usize>() != 2 * vertices {
        return None;
    }
    let (second, first): (Vec<_>, Vec<_>) = circuits
        .iter()
        .cloned()
        .partition(|circuit| circuit != row && circuit.meets(row));
    let is_partition = |blocks: &[VertexSet]| {
        blocks.iter().map(VertexSet::len).sum::<usize>() == vertices
            && blocks
                .iter()
                .fold(VertexSet::empty(vertices), VertexSet::union)
                .len()
                == vertices
    };
    let found = is_partition(&first)
        && is_partition(&second)
        && first
            .iter()
            .all(|row| second.iter().all(|column| row.meets(column)));
    found.then(|| Evidence::TwoPartitions {
        first: sets(&first),
        second: sets(&second),
    })
}
