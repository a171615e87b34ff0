//! Regions closed under moves: some coordinates are free, and the others take finitely many values.
//!
//! The whole board may have no automaton where such a part has one. In Fink's game it is the part z
//! ≤ 1.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::model::deadline::{Deadline, Search};
use crate::model::ruleset::{Ruleset, minus, on_board};
use crate::model::vector::Vector;

/// A table with more free coordinates than this is too shallow to guess from.
const MOST_FREE: usize = 5;
const MOST_SLICES: usize = 64;
/// The most tokens, in all, on the bounded coordinates of the slice from which a region is grown.
const MOST_TOKENS: usize = 12;
const MOST_REGIONS: usize = 256;
const MOST_TRIES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    /// The free coordinates, in increasing order. A table needs at least two.
    pub free: Vec<usize>,
    /// The values of the other coordinates, as positions that are 0 in the free ones.
    pub slices: Vec<Vector>,
}

impl Region {
    pub fn is_whole_board(&self) -> bool {
        self.free.len() == self.slices[0].len()
    }

    /// The vector with its free coordinates set to 0.
    pub fn slice_of(&self, vector: &[i64]) -> Vector {
        let mut slice = vector.to_vec();
        self.free.iter().for_each(|&axis| slice[axis] = 0);
        slice
    }

    /// A region with few free coordinates that holds all positions that agree with `heaps`, in
    /// which `None` stands for any size.
    pub fn holding(
        ruleset: &Ruleset,
        heaps: &[Option<i64>],
        deadline: Deadline,
    ) -> Search<Option<Self>> {
        let (free, fixed): (Vec<_>, Vec<_>) =
            (0..heaps.len()).partition(|&axis| heaps[axis].is_none());
        let freed = (free.len()..=MOST_FREE)
            .flat_map(|count| fixed.iter().copied().combinations(count - free.len()));
        let choices = freed.map(|freed| free.iter().copied().chain(freed).sorted().collect_vec());
        for free in choices.filter(|free| free.len() >= 2).take(MOST_TRIES) {
            deadline.check()?;
            let fixed_heap =
                |axis: usize| heaps[axis].filter(|_| !free.contains(&axis)).unwrap_or(0);
            let seed = (0..heaps.len()).map(fixed_heap).collect();
            if let Some(region) = Self::around(ruleset, free, seed) {
                return Ok(Some(region));
            }
        }
        Ok(None)
    }

    /// The least region that holds the slice `seed`, unless that region has too many slices.
    fn around(ruleset: &Ruleset, free: Vec<usize>, seed: Vector) -> Option<Self> {
        let region = Self {
            free,
            slices: Vec::new(),
        };
        let changes: BTreeSet<_> = ruleset
            .moves()
            .iter()
            .map(|step| region.slice_of(step))
            .collect();
        let (mut slices, mut pending) = (BTreeSet::new(), vec![seed]);
        while let Some(slice) = pending.pop() {
            if on_board(&slice) && slices.insert(slice.clone()) {
                if slices.len() > MOST_SLICES {
                    return None;
                }
                pending.extend(changes.iter().map(|change| minus(&slice, change)));
            }
        }
        Some(Self {
            slices: slices.into_iter().collect(),
            ..region
        })
    }
}

/// The regions to search, with the likely cheapest first. Each has at least two free coordinates,
/// since with one, play is eventually periodic.
pub fn candidates(ruleset: &Ruleset, deadline: Deadline) -> Search<Vec<Region>> {
    let dimension = ruleset.dimension();
    // One more free coordinate counts as much as three more tokens.
    let shapes = (2..=dimension.min(MOST_FREE)).cartesian_product(0..=MOST_TOKENS);
    let shapes = shapes.sorted_by_key(|&(free, tokens)| 3 * free + tokens);
    let seeds = shapes.flat_map(|(free, tokens)| {
        (0..dimension).combinations(free).flat_map(move |free| {
            let bounded: Vec<_> = (0..dimension).filter(|axis| !free.contains(axis)).collect();
            bounded
                .into_iter()
                .combinations_with_replacement(tokens)
                .map(move |places| {
                    let seed = (0..dimension)
                        .map(|axis| places.iter().filter(|&&place| place == axis).count() as i64);
                    (free.clone(), seed.collect())
                })
        })
    });
    let mut regions = Vec::new();
    for (free, seed) in seeds.take(MOST_TRIES) {
        deadline.check()?;
        regions
            .extend(Region::around(ruleset, free, seed).filter(|region| !regions.contains(region)));
        if regions.len() == MOST_REGIONS {
            break;
        }
    }
    Ok(regions)
}
