//! Small sets of vertices that hold many circuits. Property P and Nim-regularity pass to induced
//! subcomplexes, so a failure on such a part is a failure of the whole.

use crate::model::vertex_set::VertexSet;

/// Adds whole circuits until there are `size` vertices, each time one that overlaps and brings few
/// new ones.
pub fn grown(mut part: VertexSet, size: usize, circuits: &[VertexSet]) -> VertexSet {
    while part.len() < size {
        let outside = circuits.iter().filter(|circuit| !circuit.is_subset(&part));
        let cheapest = outside
            .min_by_key(|circuit| (!circuit.meets(&part), circuit.len() - circuit.common(&part)));
        let Some(circuit) = cheapest else { break };
        part = part.union(circuit);
    }
    part
}
