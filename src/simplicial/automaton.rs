//! The kernel lemma for a complex, at all heap sizes at once.

use rayon::prelude::*;

use super::Complex;
use crate::automata::{Dfa, Limits};
use crate::search::{Search, Unknown};

const MOST_FACETS: usize = 2000;

/// The positions with a move into the set.
pub fn moving_into(complex: &Complex, set: &Dfa, limits: Limits) -> Search<Dfa> {
    let facets = complex.facets(MOST_FACETS, limits.deadline)?;
    if !facets.complete || facets.sets.len() > MOST_FACETS {
        return Err(Unknown::Limit(format!("an automaton is checked on at most {MOST_FACETS} facets")));
    }
    let either = |a: &Dfa, b: &Dfa| a.product(0, b, |p, q| p || q, limits);
    let within = |facet: &super::VertexSet| {
        facet.iter().try_fold(Dfa::all_or_none(set.base(), false), |moving, vertex| {
            either(&moving, &either(set, &moving)?.above(vertex, complex.vertices(), limits)?)
        })
    };
    // One facet goes alone, so that a set that is too hard is given up at the cost of one.
    let (first, rest) = facets.sets.split_at(1);
    let first = within(&first[0])?;
    let rest = rest.chunks(4).flat_map(|some| some.par_iter().map(within).collect::<Vec<_>>());
    Dfa::union_of(set.base(), [Ok(first)].into_iter().chain(rest), limits)
}
