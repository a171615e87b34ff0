//! `pump` evidence: a ray along which the P-positions of a region are not eventually periodic.

use itertools::Itertools;

use super::{PSet, Vector};
use crate::automata::pump::{self, Pump};
use crate::automata::{Affine, Limits};
use crate::search::{Deadline, Search, Unknown};

const LONGEST_STEP: i64 = 8;
const FARTHEST_START: i64 = 3;
const MOST_RAYS: usize = 20_000;
const MOST_STATES: usize = 50_000;

/// The ray t ↦ start + t·step, and a pump for the t at which it is P.
#[derive(Debug)]
pub struct PumpedRay {
    pub start: Vector,
    pub step: Vector,
    pub pump: Pump,
}

/// Tries rays that stay in one class, short steps first. Without a pump, gives the number of rays tried.
pub fn find(p_set: &PSet, deadline: Deadline) -> Search<Result<PumpedRay, usize>> {
    let PSet { classes, dfa, .. } = p_set;
    let vectors = |most: i64| (0..classes.dimension()).map(|_| 0..=most).multi_cartesian_product();
    let size = |vector: &Vector| vector.iter().sum::<i64>();
    let is_primitive = |vector: &Vector| vector.iter().copied().fold(0, num_integer::gcd) == 1;
    let steps = vectors(LONGEST_STEP).filter(is_primitive).sorted_by_key(size).take(MOST_RAYS / 16).collect_vec();
    let starts = vectors(FARTHEST_START).sorted_by_key(size).take(16).collect_vec();
    let rays = steps.iter().cartesian_product(&starts).sorted_by_key(|(step, start)| size(step) + 2 * size(start));
    let roots = dfa.roots().iter().zip(&classes.residues).filter(|(root, _)| dfa.constant(**root).is_none());
    let roots = roots.unique_by(|(root, _)| **root).collect_vec();

    let mut tried = 0;
    for ((step, start), &(&root, residue)) in rays.cartesian_product(&roots).take(MOST_RAYS) {
        tried += 1;
        let ray = Affine { offset: start.clone(), columns: vec![step.clone()] };
        let along = match dfa.preimage(root, &ray, Limits { states: MOST_STATES, deadline }) {
            Err(Unknown::Limit(_)) => continue,
            along => along?,
        };
        if let Some(pump) = pump::find(&along, deadline)? {
            let mut found = PumpedRay { start: residue.clone(), step: vec![0; residue.len()], pump };
            classes.advance(&mut found.start, start);
            classes.advance(&mut found.step, step);
            return Ok(Ok(found));
        }
    }
    Ok(Err(tried))
}
