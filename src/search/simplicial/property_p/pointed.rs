//! `pointed` evidence: each circuit has a vertex that is in no other (Horrocks, Theorem 20).

use crate::model::vertex_set::VertexSet;

#[derive(Debug)]
pub struct Pointed {
    /// Each circuit, after a vertex of its own.
    pub points: Vec<(usize, VertexSet)>,
}

impl Pointed {
    pub fn find(vertices: usize, circuits: &[VertexSet]) -> Option<Self> {
        if circuits.len() > vertices {
            return None;
        }
        let mut holders = vec![0; vertices];
        circuits
            .iter()
            .flat_map(VertexSet::iter)
            .for_each(|vertex| holders[vertex] += 1);
        let point = |circuit: &VertexSet| {
            Some((circuit.iter().find(|&v| holders[v] == 1)?, circuit.clone()))
        };
        Some(Self {
            points: circuits.iter().map(point).collect::<Option<_>>()?,
        })
    }
}
