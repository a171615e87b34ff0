//! `pointed` evidence: each circuit has a vertex that is in no other (Horrocks, Theorem 20).

use crate::model::certificate;
use crate::model::certificate::types::{Evidence, Point};
use crate::model::vertex_set::VertexSet;

pub fn find(vertices: usize, circuits: &[VertexSet]) -> Option<Evidence> {
    if circuits.len() > vertices {
        return None;
    }
    let mut holders = vec![0; vertices];
    for vertex in circuits.iter().flat_map(VertexSet::iter) {
        holders[vertex] += 1;
    }
    let point = |circuit: &VertexSet| {
        let vertex = circuit.iter().find(|&vertex| holders[vertex] == 1)?;
        Some(Point {
            vertex: vertex + 1,
            circuit: certificate::set(circuit),
        })
    };
    Some(Evidence::Pointed {
        points: circuits.iter().map(point).collect::<Option<_>>()?,
    })
}
