//! Property P (Horrocks): no nonzero, nonnegative integer combination of circuits is supported on a
//! face.
//!
//! By Gordan's alternative, each facet has either such a combination inside it or a weight vector
//! that rules one out. Cheaper arguments come first, and those for "no" work from only some of the
//! circuits and facets.

mod cover;
mod join;
mod perceptron;
pub mod pointed;
mod shrink;
#[cfg(test)]
mod tests;
mod three_terms;
mod two_partitions;
mod weights;

use fastrand::Rng;
use itertools::Itertools;

use self::weights::Weights;
use super::parts::grown;
use crate::engine::linear::Solver;
use crate::model::certificate::types::Evidence;
use crate::model::combination::Combination;
use crate::model::complex::{Complex, Listing};
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::vertex_set::VertexSet;

/// This many circuits are listed before the first attempt. That suffices for a pointed complex,
/// which has no more circuits than vertices.
const FIRST_CIRCUITS: usize = 5000;
/// The most circuits or facets that are ever worked out.
const MOST_SETS: usize = 500_000;
/// A complex on at most this many vertices has short lists and small violations as it is. It is not
/// taken apart, so its evidence can stand in a census.
const SMALL_COMPLEX: usize = 12;
/// Sizes of the induced subcomplexes that are searched before the whole complex.
const SUBCOMPLEX_SIZES: [usize; 6] = [8, 12, 18, 27, 40, 60];
/// This many facets are drawn at random for the search in parts, which has no full list of them.
const SAMPLED_FACETS: usize = 48;

/// Whether the complex has property P, without evidence. It must be small enough to list its
/// circuits and facets.
pub fn holds(complex: &Complex, solver: &dyn Solver, deadline: Deadline) -> Search<bool> {
    let (vertices, circuits) = (
        complex.vertices(),
        complex.circuits(usize::MAX, deadline)?.sets,
    );
    if pointed::find(vertices, &circuits).is_some() {
        return Ok(true);
    }
    let is_weighted = || {
        let facets = complex.facets(usize::MAX, deadline)?.sets;
        Ok(
            perceptron::finds_weights(vertices, &circuits, &facets, deadline)?
                || Weights::find(vertices, &circuits, &facets, solver, deadline)?.is_ok(),
        )
    };
    Ok(three_terms::find(complex, &circuits).is_none() && is_weighted()?)
}

pub fn decide(complex: &Complex, solver: &dyn Solver, deadline: Deadline) -> Search<Evidence> {
    deadline.check()?;
    if complex.vertices() > SMALL_COMPLEX {
        return join::decide(complex, solver, deadline);
    }
    whole(
        complex,
        complex.circuits(FIRST_CIRCUITS, deadline)?,
        solver,
        deadline,
    )
}

/// Decides it without taking the complex apart. The circuits are its first ones.
fn whole(
    complex: &Complex,
    mut circuits: Listing,
    solver: &dyn Solver,
    deadline: Deadline,
) -> Search<Evidence> {
    let vertices = complex.vertices();
    if circuits.complete {
        if let Some(evidence) = pointed::find(vertices, &circuits.sets) {
            return Ok(evidence);
        }
        if let Some(evidence) = two_partitions::find(vertices, &circuits.sets) {
            return Ok(evidence);
        }
    }
    if let Some(combination) = three_terms::find(complex, &circuits.sets) {
        return Ok(combination.evidence());
    }

    let mut search = WeightSearch {
        complex,
        solver,
        deadline,
        random: Rng::with_seed(0),
    };
    if vertices > SMALL_COMPLEX
        && let Some(combination) = cover::find(complex, &circuits.sets)
    {
        return Ok(search.shrink(combination, &circuits.sets, &[])?.evidence());
    }
    if vertices > SUBCOMPLEX_SIZES[0] {
        if let Some(combination) = search.search_parts(&circuits.sets, circuits.complete)? {
            return Ok(combination.evidence());
        }
        if !circuits.complete {
            circuits = complex.circuits(MOST_SETS, deadline)?;
        }
    }
    let facets = complex.facets(MOST_SETS, deadline)?;
    let too_many = |what| {
        Unknown::Limit(format!(
            "no violation was found, and it has over {MOST_SETS} {what} to go through"
        ))
    };
    match search.weigh(&circuits.sets, &facets.sets)? {
        Err(combination) => Ok(combination.evidence()),
        Ok(_) if !circuits.complete => Err(too_many("circuits")),
        Ok(_) if !facets.complete => Err(too_many("facets")),
        Ok(weights) => Ok(weights.evidence()),
    }
}

struct WeightSearch<'a> {
    complex: &'a Complex,
    solver: &'a dyn Solver,
    deadline: Deadline,
    random: Rng,
}

impl WeightSearch<'_> {
    /// Finds weights for these faces under which these circuits weigh zero. If there are none,
    /// finds a violating combination and makes it small.
    fn weigh(
        &mut self,
        circuits: &[VertexSet],
        faces: &[VertexSet],
    ) -> Search<Result<Weights, Combination>> {
        match Weights::find(
            self.complex.vertices(),
            circuits,
            faces,
            self.solver,
            self.deadline,
        )? {
            Ok(weights) => Ok(Ok(weights)),
            Err(combination) => self.shrink(combination, circuits, faces).map(Err),
        }
    }

    /// Looks for a smaller violation, in a facet around this one and then in the faces.
    fn shrink(
        &mut self,
        combination: Combination,
        circuits: &[VertexSet],
        faces: &[VertexSet],
    ) -> Search<Combination> {
        let around = self
            .complex
            .facet_around(combination.support(), &mut self.random);
        let faces: Vec<_> = [&around]
            .into_iter()
            .chain(faces.iter().filter(|face| **face != around))
            .collect();
        shrink::shrink(combination, circuits, &faces, self.solver, self.deadline)
    }

    /// Looks for a combination in growing induced subcomplexes and then in the whole, on a sample
    /// of facets.
    fn search_parts(
        &mut self,
        circuits: &[VertexSet],
        complete: bool,
    ) -> Search<Option<Combination>> {
        let (complex, vertices) = (self.complex, self.complex.vertices());
        let facets = self.sample(SAMPLED_FACETS, |random| {
            complex.facet_around(VertexSet::empty(vertices), random)
        })?;
        let mut part = VertexSet::empty(vertices);
        for size in SUBCOMPLEX_SIZES {
            part = grown(part, size, circuits);
            if part.len() == vertices {
                break;
            }
            let inside: Vec<_> = circuits
                .iter()
                .filter(|circuit| circuit.is_subset(&part))
                .cloned()
                .collect();
            if let Some(combination) = three_terms::find(complex, &inside) {
                return Ok(Some(combination));
            }
            let faces: Vec<_> = facets
                .iter()
                .map(|facet| facet.clone().intersection(&part))
                .collect();
            if let Err(combination) = self.weigh(&inside, &faces)? {
                return Ok(Some(combination));
            }
        }
        // The first circuits of a long list are much alike. Random ones span the space sooner.
        let mut pool = self.sample(if complete { 0 } else { 4 * vertices }, |random| {
            complex.any_circuit(random)
        })?;
        pool.extend_from_slice(circuits);
        Ok(self
            .weigh(&pool.into_iter().unique().collect_vec(), &facets)?
            .err())
    }

    fn sample(
        &mut self,
        count: usize,
        draw: impl Fn(&mut Rng) -> VertexSet,
    ) -> Search<Vec<VertexSet>> {
        (0..count)
            .map(|_| self.deadline.check().map(|()| draw(&mut self.random)))
            .collect()
    }
}
