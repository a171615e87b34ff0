//! Nim-regularity (Reading): is a position P exactly when each of its binary layers is?
//!
//! It is enough that the P-positions with heaps of at most 2 have only P layers. Write e(S) for the
//! position with one token on each vertex of S. Condition (C) of Reading's Definition 2.2 is about
//! a face F and a set S, and the position 2·e(F) + e(S), or its winning move, then gives what it
//! asks for.

use fastrand::Rng;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Sweep;
use super::parts::grown;
use crate::model::certificate;
use crate::model::certificate::types::Evidence;
use crate::model::complex::Complex;
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::game::Game;
use crate::model::table::Table;
use crate::model::vector::{self, Vector};
use crate::model::vertex_set::VertexSet;
use crate::search::boxes::Visitor;

/// The most vertices on which all positions with heaps up to 2 are tabulated.
const MOST_VERTICES: usize = 18;
/// On at most this many vertices the whole table comes first, and so gives the smallest breach of
/// all.
const FEW_VERTICES: usize = 10;
/// The most circuits from which the likely boxes are made.
const MOST_CIRCUITS: usize = 2000;
/// This many circuits each give a few boxes, which are tried before the whole table.
const TRIES: usize = 24;
/// The most positions in one of those boxes.
const MOST_POSITIONS: u32 = 1 << 22;

pub enum Regularity {
    Basis(Basis),
    /// A position that is P although one of its layers is not.
    Breach(Vector),
}

impl Regularity {
    /// The game must be normal play on the complex that was decided.
    pub fn evidence(&self, game: &Game, deadline: Deadline) -> Search<Evidence> {
        Ok(match self {
            Self::Basis(basis) => Evidence::Basis {
                sets: certificate::sets(&basis.sets),
            },
            Self::Breach(position) => Table::covering(game, position, deadline)?.into_evidence(),
        })
    }
}

pub struct Basis {
    /// The sets of the Nim-basis, by size and then in lexicographic order.
    pub sets: Vec<VertexSet>,
    /// Whether the sets are exactly the disjoint unions of circuits ("DUOCs").
    pub is_duocs: bool,
}

pub fn decide(complex: &Complex, deadline: Deadline) -> Search<Regularity> {
    let vertices = complex.vertices();
    let parts = if vertices > FEW_VERTICES {
        likely_boxes(complex, deadline)?
    } else {
        Vec::new()
    };
    for top in parts
        .into_iter()
        .chain((vertices <= MOST_VERTICES).then(|| vec![2; vertices]))
    {
        if let Some(position) = smallest_breach(complex, &top, deadline)? {
            return Ok(Regularity::Breach(position));
        }
    }
    if vertices > MOST_VERTICES {
        let why = format!(
            "no part of it breaks the binary rule, and the limit for a Nim-basis is {MOST_VERTICES} vertices"
        );
        return Err(Unknown::Limit(why));
    }
    let members = zero_one_p_positions(complex, &vec![1; vertices], deadline)?;
    let circuits = complex.circuits(usize::MAX, deadline)?.sets;
    let sets = members
        .iter()
        .cloned()
        .sorted_by_key(|set| (set.len(), set.clone()))
        .collect_vec();
    Ok(Regularity::Basis(Basis {
        is_duocs: is_duocs(&sets, &members, &circuits, deadline)?,
        sets,
    }))
}

/// The tops of small boxes that are likely to hold a breach: sums of two circuits that meet, and
/// heaps of 2 on a few overlapping circuits.
fn likely_boxes(complex: &Complex, deadline: Deadline) -> Search<Vec<Vector>> {
    let mut circuits = complex.circuits(MOST_CIRCUITS, deadline)?.sets;
    let mut random = Rng::with_seed(0);
    random.shuffle(&mut circuits);
    circuits.truncate(MOST_CIRCUITS);
    let sum = |a: &VertexSet, b: &VertexSet| {
        (0..complex.vertices())
            .map(|vertex| i64::from(a.contains(vertex)) + i64::from(b.contains(vertex)))
            .collect_vec()
    };
    let mut boxes = Vec::new();
    for circuit in circuits.iter().take(TRIES) {
        let pair = grown(circuit.clone(), circuit.len() + 1, &circuits);
        boxes.extend(
            circuits
                .iter()
                .find(|other| *other != circuit && other.is_subset(&pair))
                .map(|other| sum(circuit, other)),
        );
        boxes.extend(
            [6, FEW_VERTICES]
                .map(|size| grown(circuit.clone(), size, &circuits))
                .map(|part| sum(&part, &part)),
        );
    }
    let small = boxes
        .into_iter()
        .unique()
        .filter(|top| vector::positions(top) <= MOST_POSITIONS.into());
    Ok(small
        .sorted_by_cached_key(|top| vector::positions(top))
        .collect())
}

fn layer(position: &[i64], bit: u32) -> VertexSet {
    VertexSet::of(
        position.len(),
        position.iter().positions(|heap| heap >> bit & 1 == 1),
    )
}

fn zero_one_p_positions(
    complex: &Complex,
    top: &[i64],
    deadline: Deadline,
) -> Search<FxHashSet<VertexSet>> {
    let mut positions = Vec::new();
    let top = top.iter().map(|&most| most.min(1)).collect_vec();
    Sweep::plan(complex, &top, false, deadline)?.run(&[], &mut positions, deadline)?;
    Ok(positions
        .iter()
        .map(|position| layer(position, 0))
        .collect())
}

/// Keeps the P-position with the fewest tokens among those that have a layer outside `members`.
struct Breaches {
    members: FxHashSet<VertexSet>,
    smallest: Option<(i64, Vector)>,
}

impl Visitor for Breaches {
    fn position(&mut self, position: &[i64]) -> Search<()> {
        let tokens = position.iter().sum();
        if self
            .smallest
            .as_ref()
            .is_none_or(|(least, _)| tokens < *least)
            && (0..2).any(|bit| !self.members.contains(&layer(position, bit)))
        {
            self.smallest = Some((tokens, position.to_vec()));
        }
        Ok(())
    }
}

fn smallest_breach(complex: &Complex, top: &[i64], deadline: Deadline) -> Search<Option<Vector>> {
    let mut breaches = Breaches {
        members: zero_one_p_positions(complex, top, deadline)?,
        smallest: None,
    };
    Sweep::plan(complex, top, true, deadline)?.run(&[], &mut breaches, deadline)?;
    Ok(breaches.smallest.map(|(_, position)| position))
}

/// Whether the members are exactly the disjoint unions of circuits. `sets` lists the members by
/// size. As long as the two families agree, each union is a smaller member with one more circuit.
fn is_duocs(
    sets: &[VertexSet],
    members: &FxHashSet<VertexSet>,
    circuits: &[VertexSet],
    deadline: Deadline,
) -> Search<bool> {
    let mut unions = FxHashSet::default();
    for set in sets {
        deadline.check()?;
        if !set.is_empty() && !unions.contains(set) {
            return Ok(false);
        }
        let disjoint = circuits.iter().filter(|circuit| !circuit.meets(set));
        unions.extend(disjoint.map(|circuit| set.clone().union(circuit)));
    }
    Ok(unions.is_subset(members))
}
