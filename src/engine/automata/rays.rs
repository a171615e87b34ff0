//! The search for a ray along which a set is not eventually periodic.

use itertools::Itertools;

use super::pump::{self, Pump};
use super::{Affine, Dfa, DfaLimits, State};
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::vector::Vector;

const LONGEST_STEP: i64 = 8;
const FARTHEST_START: i64 = 3;
const STARTS: usize = 16;
/// States of the automaton of one ray.
pub const MOST_STATES: usize = 50_000;
/// For [`small_steps`]: the largest entry of a step, and how many vectors are tested for being members.
const LARGEST_MEMBER: i64 = 4;
const MOST_CANDIDATES: usize = 100_000;

/// The ray t ↦ start + t·step, and a pump for the t at which it is in the set.
#[derive(Debug)]
pub struct PumpedRay {
    pub start: Vector,
    pub step: Vector,
    pub pump: Pump,
}

/// The vectors with entries up to `most` in the coordinates `free` and zero elsewhere, by
/// increasing sum.
fn by_size(dimension: usize, free: Vec<usize>, most: i64) -> impl Iterator<Item = Vector> {
    let largest = most as usize * free.len();
    let of_size = move |size| {
        let vector = move |places: Vec<usize>| {
            (0..dimension)
                .map(|axis| places.iter().filter(|&&at| at == axis).count() as i64)
                .collect()
        };
        free.clone()
            .into_iter()
            .rev()
            .combinations_with_replacement(size)
            .map(vector)
    };
    (0..=largest)
        .flat_map(of_size)
        .filter(move |vector: &Vector| vector.iter().all(|&entry| entry <= most))
}

/// Looks for a pump on up to `most` rays in the coordinates `free`, in the set of each root. Short
/// steps come first. The result is a root's number with its ray, or else the number of rays that
/// were tried.
pub fn find(
    dfa: &Dfa,
    dimension: usize,
    free: &[usize],
    most: usize,
    deadline: Deadline,
) -> Search<Result<(usize, PumpedRay), usize>> {
    let size = |vector: &Vector| vector.iter().sum::<i64>();
    let steps = by_size(dimension, free.to_vec(), LONGEST_STEP)
        .filter(is_primitive)
        .take(most / STARTS)
        .collect_vec();
    let starts = by_size(dimension, free.to_vec(), FARTHEST_START)
        .take(STARTS)
        .collect_vec();
    let rays = steps
        .iter()
        .cartesian_product(&starts)
        .sorted_by_key(|(step, start)| size(step) + 2 * size(start));
    let roots = dfa
        .roots()
        .iter()
        .copied()
        .enumerate()
        .filter(|&(_, root)| dfa.constant(root).is_none());
    let roots: Vec<(usize, State)> = roots.unique_by(|&(_, root)| root).collect();

    let mut tried = 0;
    for ((step, start), &(index, root)) in rays.cartesian_product(&roots).take(most) {
        tried += 1;
        if let Some(ray) = pumped(dfa, root, start, step, deadline)? {
            return Ok(Ok((index, ray)));
        }
    }
    Ok(Err(tried))
}

/// Looks for a pump on up to `most` rays from the origin, each through a small member of the first set.
///
/// A set that is given by a rule on binary digits holds t·step whenever the ones of t are so far apart that the copies
/// of the step do not overlap, and seldom otherwise. Few short steps are members, so [`find`] may not get to one.
pub fn through_members(
    dfa: &Dfa,
    dimension: usize,
    most: usize,
    deadline: Deadline,
) -> Search<Option<PumpedRay>> {
    let (root, origin) = (dfa.roots()[0], vec![0; dimension]);
    let mut tried = 0;
    for step in small_steps(dimension) {
        deadline.check()?;
        if dfa.contains(root, &step) {
            tried += 1;
            let found = pumped(dfa, root, &origin, &step, deadline)?;
            if found.is_some() || tried == most {
                return Ok(found);
            }
        }
    }
    Ok(None)
}

/// The steps that are tested for being members, by increasing sum.
pub fn small_steps(dimension: usize) -> impl Iterator<Item = Vector> {
    by_size(dimension, (0..dimension).collect(), LARGEST_MEMBER)
        .take(MOST_CANDIDATES)
        .filter(is_primitive)
}

fn is_primitive(vector: &Vector) -> bool {
    vector.iter().copied().fold(0, num_integer::gcd) == 1
}

/// The ray with a pump in the root's set, if one is found.
fn pumped(
    dfa: &Dfa,
    root: State,
    start: &[i64],
    step: &[i64],
    deadline: Deadline,
) -> Search<Option<PumpedRay>> {
    let ray = Affine {
        offset: start.to_vec(),
        columns: vec![step.to_vec()],
    };
    let limits = DfaLimits {
        states: MOST_STATES,
        deadline,
    };
    let along = match dfa.preimage(root, &ray, limits) {
        Err(Unknown::Limit(_)) => return Ok(None),
        along => along?,
    };
    Ok(pump::find(&along, deadline)?.map(|pump| PumpedRay {
        start: start.to_vec(),
        step: step.to_vec(),
        pump,
    }))
}
