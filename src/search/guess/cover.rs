//! A short disjunctive form for a finite or periodic set: a few *patches*, each the part of a coset
//! in a box.
//!
//! A patch starts at a member that no other covers, and takes in every member that it can without
//! taking in more.

use indexmap::IndexMap;
use itertools::Itertools;

use super::coset::Coset;
use super::{Budget, terms};
use crate::model::deadline::Search;
use crate::model::formula::{Condition, Relation, Term};
use crate::model::vector::Vector;

const MOST_PATCHES: usize = 200;
const UNBOUNDED: i64 = i64::MAX;

#[derive(Clone)]
struct Patch {
    coset: Coset,
    /// The least and the greatest size of each heap.
    bounds: Vec<[i64; 2]>,
}

impl Patch {
    fn contains(&self, position: &[i64]) -> bool {
        self.bounds
            .iter()
            .zip(position)
            .all(|([low, high], heap)| (low..=high).contains(&heap))
            && self.coset.contains(position)
    }

    fn with(&self, position: &[i64], thresholds: &[i64]) -> Option<Self> {
        let both = self.bounds.iter().zip(bounds(position, thresholds));
        let bounds = both
            .map(|(&[low, high], [new_low, new_high])| [low.min(new_low), high.max(new_high)])
            .collect();
        Some(Self {
            coset: self.coset.clone().with(position)?,
            bounds,
        })
    }

    /// Whether the patch holds no outsider. One that it holds is moved to the front, since it tends
    /// to spoil the next patch too.
    fn avoids(&self, outsiders: &mut [Vector], budget: &mut Budget) -> Search<bool> {
        let found = outsiders
            .iter()
            .position(|outsider| self.contains(outsider));
        budget.spend(
            (found.unwrap_or(outsiders.len()) + 8 * self.bounds.len()) * self.bounds.len(),
        )?;
        found
            .into_iter()
            .for_each(|place| outsiders[..=place].rotate_right(1));
        Ok(found.is_none())
    }
}

fn bounds(position: &[i64], thresholds: &[i64]) -> Vec<[i64; 2]> {
    let bound = |(&heap, &threshold)| {
        if heap < threshold {
            [heap; 2]
        } else {
            [threshold, UNBOUNDED]
        }
    };
    position.iter().zip(thresholds).map(bound).collect()
}

/// A condition that holds at the members and at no outsider. From its threshold on, it repeats with
/// each heap's period.
pub fn condition(
    members: &[Vector],
    mut outsiders: Vec<Vector>,
    thresholds: &[i64],
    periods: &[i64],
    budget: &mut Budget,
) -> Search<Option<Condition>> {
    // Members past the thresholds come first: they show the general rule.
    let small_heaps = |member: &&Vector| {
        member
            .iter()
            .zip(thresholds)
            .filter(|(heap, from)| heap < from)
            .count()
    };
    let members = members.iter().sorted_by_key(small_heaps).collect_vec();
    let (mut patches, mut uncovered) = (Vec::<Patch>::new(), members.clone());
    while let Some(seed) = uncovered.first() {
        let coset = Coset::point(seed)
            .repeating(periods)
            .filter(|_| patches.len() < MOST_PATCHES);
        let Some(coset) = coset else { return Ok(None) };
        let mut patch = Patch {
            coset,
            bounds: bounds(seed, thresholds),
        };
        for member in uncovered.iter().chain(&members) {
            budget.spend(member.len())?;
            if !patch.contains(member)
                && let Some(wider) = patch.with(member, thresholds)
                && wider.avoids(&mut outsiders, budget)?
            {
                patch = wider;
            }
        }
        for (heap, (end, loose)) in (0..seed.len()).cartesian_product([(0, 0), (1, UNBOUNDED)]) {
            let tight = std::mem::replace(&mut patch.bounds[heap][end], loose);
            if tight != loose && !patch.avoids(&mut outsiders, budget)? {
                patch.bounds[heap][end] = tight;
            }
        }
        uncovered.retain(|member| !patch.contains(member));
        patches.push(patch);
    }
    for index in (0..patches.len()).rev() {
        budget.spend(members.len() * patches.len())?;
        let patch = patches.remove(index);
        if members.iter().any(|member| {
            patch.contains(member) && !patches.iter().any(|other| other.contains(member))
        }) {
            patches.insert(index, patch);
        }
    }
    let mut by_coset = IndexMap::<_, Vec<_>>::new();
    patches.into_iter().for_each(|patch| {
        by_coset
            .entry(patch.coset.conditions())
            .or_default()
            .push(patch)
    });
    Ok(Some(Condition::any(
        by_coset.values().map(|patches| in_one_coset(patches)),
    )))
}

fn in_one_coset(patches: &[Patch]) -> Condition {
    let first = &patches[0];
    let heaps = 0..first.bounds.len();
    let is_pinned = |heap: &usize| {
        patches
            .iter()
            .all(|patch| patch.bounds[*heap] == [first.bounds[*heap][0]; 2])
    };
    let in_box = |patch: &Patch| {
        let free = heaps.clone().filter(|heap| !is_pinned(heap));
        Condition::all(
            free.flat_map(|heap| between(&Term::Variable(heap), patch.bounds[heap], UNBOUNDED)),
        )
    };
    let coset = first.coset.clone().pinned(heaps.clone().filter(is_pinned));
    Condition::all(
        coset
            .conditions()
            .into_iter()
            .chain([Condition::any(patches.iter().map(in_box))])
            .filter(is_needed),
    )
}

fn is_needed(part: &Condition) -> bool {
    *part != Condition::Constant(true)
}

/// The conditions that put a term between `low` and `high`, given that it lies between 0 and
/// `most`.
pub fn between(term: &Term, [low, high]: [i64; 2], most: i64) -> Vec<Condition> {
    let against = |relation, bound| terms::against(term.clone(), relation, bound);
    if low == high && most > 0 {
        return vec![against(Relation::Equal, low)];
    }
    let ends = [
        (low > 0, Relation::AtLeast, low),
        (high < most, Relation::AtMost, high),
    ];
    ends.into_iter()
        .filter(|&(is_needed, ..)| is_needed)
        .map(|(_, relation, bound)| against(relation, bound))
        .collect()
}
