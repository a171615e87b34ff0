//! Misère Simplicial Nim: every position that has no move is defeated.

use std::collections::BTreeSet;

use super::complex::Complex;
use super::vector::Vector;
use super::vertex_set::VertexSet;

impl Complex {
    pub(crate) fn has_move(&self, from: &[i64], to: &[i64]) -> bool {
        let lowered = || {
            VertexSet::of(
                self.vertices(),
                (0..from.len()).filter(|&vertex| to[vertex] < from[vertex]),
            )
        };
        from != to && from.iter().zip(to).all(|(from, to)| to <= from) && self.is_face(&lowered())
    }

    /// The positions that are defeated in misère play: those in `defeated`, and those whose moves
    /// all lead to them. Each of the latter is zero, or is one token above a defeated position.
    pub(crate) fn misere(&self, defeated: &BTreeSet<Vector>) -> BTreeSet<Vector> {
        let changed = |position: &Vector, vertex: usize, by: i64| {
            let mut changed = position.clone();
            changed[vertex] += by;
            changed
        };
        // Each option is reached from the position through other options, a token at a time.
        let is_stuck = |from: &Vector| {
            let (mut seen, mut pending) = (BTreeSet::new(), vec![from.clone()]);
            while let Some(position) = pending.pop() {
                let lower = (0..from.len())
                    .filter(|&vertex| position[vertex] > 0)
                    .map(|vertex| changed(&position, vertex, -1));
                for option in lower.filter(|option| self.has_move(from, option)) {
                    if !defeated.contains(&option) {
                        return false;
                    }
                    pending.extend(seen.insert(option.clone()).then_some(option));
                }
            }
            true
        };
        let above = itertools::iproduct!(defeated, 0..self.vertices())
            .map(|(position, vertex)| changed(position, vertex, 1));
        above
            .filter(is_stuck)
            .chain([vec![0; self.vertices()]])
            .chain(defeated.iter().cloned())
            .collect()
    }
}
