//! The kernel lemma for a complex, checked at all heap sizes at once with automata.
//!
//!
//! The lemma says that a set is the P-positions if it holds exactly the undefeated positions that
//! have no move into it.

use rayon::prelude::*;

use crate::engine::automata::{Dfa, DfaLimits};
use crate::model::complex::Complex;
use crate::model::deadline::{Search, Unknown};
use crate::model::vertex_set::VertexSet;

const MOST_FACETS: usize = 2000;
/// For an automaton this small, starting threads takes longer than the work that they would share.
const FEW_STATES: usize = 32;

/// The positions at which the lemma fails: those in the set that are defeated or have a move into
/// it, and those outside it that are neither.
pub fn breaches(complex: &Complex, set: &Dfa, defeated: &Dfa, limits: DfaLimits) -> Search<Dfa> {
    let facets = complex.facets(MOST_FACETS, limits.deadline)?;
    if !facets.complete || facets.sets.len() > MOST_FACETS {
        return Err(Unknown::Limit(format!(
            "an automaton is checked on at most {MOST_FACETS} facets"
        )));
    }
    let (base, axes) = (set.base(), complex.vertices());
    // For one facet, `reach` holds the positions that are in the set or have a move into it within
    // the facet. `both` holds those that are in the set and also have such a move.
    let within = |facet: &VertexSet| {
        let reach = facet.iter().try_fold(set.clone(), |reach, vertex| {
            reach.above(vertex, axes, limits)
        })?;
        let both = Dfa::union_of(
            base,
            facet
                .iter()
                .map(|vertex| set.just_above(&reach, vertex, axes, limits)),
            limits,
        )?;
        Ok((reach, both))
    };
    let (mut reached, mut wrong) = (
        defeated.clone(),
        set.product(0, defeated, |p, q| p && q, limits)?,
    );
    for batch in facets.sets.chunks(8) {
        let found: Search<Vec<_>> = if set.states() <= FEW_STATES {
            batch.iter().map(within).collect()
        } else {
            batch.par_iter().map(within).collect()
        };
        for (reach, both) in found? {
            reached = Dfa::union_of(base, [Ok(reached), Ok(reach)], limits)?;
            wrong = Dfa::union_of(base, [Ok(wrong), Ok(both)], limits)?;
        }
    }
    wrong.product(0, &reached, |p, q| p || !q, limits)
}
