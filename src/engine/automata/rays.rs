//! The search for a ray along which a set is not eventually periodic.

use itertools::Itertools;

use super::pump::{self, Pump};
use super::{Affine, Dfa, DfaLimits, State};
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::vector::Vector;

const LONGEST_STEP: i64 = 8;
const FARTHEST_START: i64 = 3;
const STARTS: usize = 16;
const MOST_STATES: usize = 50_000;

/// The ray t ↦ start + t·step, and a pump for the t at which it is in the set.
#[derive(Debug)]
pub struct PumpedRay {
    pub start: Vector,
    pub step: Vector,
    pub pump: Pump,
}

/// The vectors with entries up to `most` in the coordinates `free` and zero elsewhere, by
/// increasing sum.
fn by_size(dimension: usize, free: &[usize], most: i64) -> impl Iterator<Item = Vector> {
    let of_size = move |size| {
        let vector = move |places: Vec<&usize>| {
            (0..dimension)
                .map(|axis| places.iter().filter(|&&&at| at == axis).count() as i64)
                .collect()
        };
        free.iter()
            .rev()
            .combinations_with_replacement(size)
            .map(vector)
    };
    (0..=most as usize * free.len())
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
    let is_primitive = |vector: &Vector| vector.iter().copied().fold(0, num_integer::gcd) == 1;
    let steps = by_size(dimension, free, LONGEST_STEP)
        .filter(is_primitive)
        .take(most / STARTS)
        .collect_vec();
    let starts = by_size(dimension, free, FARTHEST_START)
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
        let ray = Affine {
            offset: start.clone(),
            columns: vec![step.clone()],
        };
        let limits = DfaLimits {
            states: MOST_STATES,
            deadline,
        };
        let along = match dfa.preimage(root, &ray, limits) {
            Err(Unknown::Limit(_)) => continue,
            along => along?,
        };
        if let Some(pump) = pump::find(&along, deadline)? {
            return Ok(Ok((
                index,
                PumpedRay {
                    start: start.clone(),
                    step: step.clone(),
                    pump,
                },
            )));
        }
    }
    Ok(Err(tried))
}
