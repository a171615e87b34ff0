//! A direct search for the shortest possible violation, e(A) + e(B) − e(C). Most complexes have
//! one.
//!
//!
//! A, B and C are circuits, and e(A) is the position with one token on each vertex of A.

use crate::model::combination::Combination;
use crate::model::complex::Complex;
use crate::model::vertex_set::VertexSet;

/// The scan gives up after this many comparisons of two sets.
const EFFORT: usize = 2_000_000;

pub fn find(complex: &Complex, circuits: &[VertexSet]) -> Option<Combination> {
    let (mut effort, mut meeting) = (EFFORT, Vec::with_capacity(circuits.len()));
    for c in circuits {
        effort = effort.checked_sub(circuits.len())?;
        meeting.clear();
        meeting.extend(
            circuits
                .iter()
                .filter(|other| other.meets(c) && *other != c),
        );
        for (index, &a) in meeting.iter().enumerate() {
            effort = effort.checked_sub(meeting.len() - index)?;
            let missing = c.clone().without(a);
            for &b in meeting[index + 1..].iter().filter(|b| missing.is_subset(b)) {
                effort = effort.checked_sub(complex.given().1.len() + 16)?;
                let support = a
                    .clone()
                    .union(b)
                    .without(c)
                    .union(&a.clone().intersection(b));
                if complex.is_face(&support) {
                    let terms = [(1, a), (1, b), (-1, c)]
                        .map(|(sign, circuit)| (sign.into(), circuit.clone()));
                    return Some(Combination::new(complex.vertices(), terms.into()));
                }
            }
        }
    }
    None
}
