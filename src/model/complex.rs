//! A simplicial complex, kept as it was given: by its facets or by its circuits.
//!
//! Either list can be far longer than the other, so the other is worked out only on request, up to
//! a count.

use fastrand::Rng;
use itertools::Itertools;

use super::deadline::{Deadline, Search, Unknown};
use super::transversals;
use super::vertex_set::VertexSet;

const MOST_FACETS: usize = 50_000;

/// Which of its two lists a complex was given by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    Facets,
    Circuits,
}

/// A simplicial complex: a family of sets of vertices, its faces, that holds each vertex and each
/// subset of a face.
#[derive(Clone, Debug)]
pub struct Complex {
    vertices: usize,
    given: Given,
    sets: Vec<VertexSet>,
}

/// A list of facets or of circuits: all of them, or as many as were asked for.
#[derive(Clone, Debug)]
pub struct Listing {
    pub sets: Vec<VertexSet>,
    pub complete: bool,
}

impl Complex {
    /// No set may lie inside another. Facets must cover the vertices, and circuits need two
    /// vertices each.
    pub(crate) fn new(vertices: usize, given: Given, mut sets: Vec<VertexSet>) -> Self {
        sets.sort_unstable();
        sets.dedup();
        Self {
            vertices,
            given,
            sets,
        }
    }

    /// The number of vertices.
    pub fn vertices(&self) -> usize {
        self.vertices
    }

    pub(crate) fn given(&self) -> (Given, &[VertexSet]) {
        (self.given, &self.sets)
    }

    pub(crate) fn is_face(&self, set: &VertexSet) -> bool {
        match self.given {
            Given::Facets => self.sets.iter().any(|facet| set.is_subset(facet)),
            Given::Circuits => !self.sets.iter().any(|circuit| circuit.is_subset(set)),
        }
    }

    /// The circuits, sorted. A list that has to be worked out stops at `most`.
    pub(crate) fn circuits(&self, most: usize, deadline: Deadline) -> Search<Listing> {
        if self.given == Given::Circuits {
            return Ok(Listing {
                sets: self.sets.clone(),
                complete: true,
            });
        }
        let complements: Vec<_> = self
            .sets
            .iter()
            .cloned()
            .map(VertexSet::complement)
            .collect();
        let mut circuits = transversals::minimal(self.vertices, &complements, most, deadline)?;
        circuits.sets.sort_unstable();
        Ok(circuits)
    }

    /// The facets, sorted. A list that has to be worked out stops at `most`.
    pub(crate) fn facets(&self, most: usize, deadline: Deadline) -> Search<Listing> {
        if self.given == Given::Facets {
            return Ok(Listing {
                sets: self.sets.clone(),
                complete: true,
            });
        }
        let mut facets = transversals::minimal(self.vertices, &self.sets, most, deadline)?;
        facets.sets = facets.sets.into_iter().map(VertexSet::complement).collect();
        facets.sets.sort_unstable();
        Ok(facets)
    }

    /// The facets of the subcomplex on a list of at most 64 vertices. Each is a mask with a bit for
    /// each place in the list, and a place that holds `None` is in no facet.
    pub(crate) fn facets_among(
        &self,
        vertices: &[Option<usize>],
        deadline: Deadline,
    ) -> Search<Vec<u64>> {
        let mask = |set: &VertexSet| {
            vertices
                .iter()
                .positions(|v| v.is_some_and(|v| set.contains(v)))
                .map(|at| 1 << at)
                .sum()
        };
        let too_many = || {
            Unknown::Limit(format!(
                "the heaps of the box lie on more than {MOST_FACETS} facets, which is the limit"
            ))
        };
        let faces: Vec<u64> = if self.given == Given::Facets {
            self.sets.iter().map(mask).unique().collect()
        } else {
            let among = VertexSet::of(self.vertices, vertices.iter().flatten().copied());
            let inside = self
                .sets
                .iter()
                .filter(|circuit| circuit.is_subset(&among))
                .cloned()
                .collect_vec();
            let found =
                transversals::minimal(self.vertices, &inside, MOST_FACETS + 1, deadline)?.sets;
            found
                .iter()
                .map(|set| mask(&among.clone().without(set)))
                .collect()
        };
        if faces.len() > MOST_FACETS {
            Err(too_many())
        } else {
            Ok(maximal(faces))
        }
    }

    /// Some facet that holds the face.
    pub(crate) fn facet_around(&self, mut face: VertexSet, random: &mut Rng) -> VertexSet {
        if self.given == Given::Facets {
            let around: Vec<_> = self
                .sets
                .iter()
                .filter(|facet| face.is_subset(facet))
                .collect();
            return random.choice(around).map_or(face, VertexSet::clone);
        }
        for vertex in shuffled(&face.clone().complement(), random) {
            face.insert(vertex);
            if self
                .sets
                .iter()
                .any(|circuit| circuit.contains(vertex) && circuit.is_subset(&face))
            {
                face.remove(vertex);
            }
        }
        face
    }

    /// Some circuit. The complex must have one.
    pub(crate) fn any_circuit(&self, random: &mut Rng) -> VertexSet {
        let mut set = VertexSet::full(self.vertices);
        for vertex in shuffled(&set, random) {
            set.remove(vertex);
            if self.is_face(&set) {
                set.insert(vertex);
            }
        }
        set
    }
}

/// The bit sets that lie inside no other.
pub fn maximal(sets: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let mut maximal = Vec::<u64>::new();
    for set in sets
        .into_iter()
        .sorted_by_key(|set| (set.count_zeros(), *set))
        .dedup()
    {
        if !maximal
            .iter()
            .take_while(|other| other.count_ones() > set.count_ones())
            .any(|other| set & !other == 0)
        {
            maximal.push(set);
        }
    }
    maximal
}

fn shuffled(set: &VertexSet, random: &mut Rng) -> Vec<usize> {
    let mut vertices: Vec<_> = set.iter().collect();
    random.shuffle(&mut vertices);
    vertices
}
