//! Is a game stratified? Yes by property P or by a linear formula, and no by a pump.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{EFFORTS, PSet, Proof, Solution, Solver};
use crate::engine::automata::rays::{self, PumpedRay};
use crate::engine::linear::Microlp;
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::formula::Formula;
use crate::model::game::{Game, Nim};
use crate::model::ruleset::Ruleset;
use crate::search::guess::Method;
use crate::search::lattice::stratified::{Attempt, Refutation};
use crate::search::simplicial::property_p;

const LINEAR: [Method; 3] = [Method::Lattice, Method::Periodic, Method::Pieces];
/// Sizes of the induced subcomplexes that are tried at each effort, and how many are looked at of each.
const PARTS: [&[usize]; 4] = [&[3, 4], &[4], &[5], &[]];
const MOST_PARTS: usize = 100_000;
const MOST_UNLIKE_PARTS: usize = 32;
/// Rays that are tried in one set at each effort.
const RAYS: [usize; 4] = [1000, 1000, 4000, 20_000];

pub enum Evidence {
    PropertyP(property_p::Evidence),
    Linear(Formula, Proof),
    Pump(PSet, PumpedRay),
}

/// Whatever the result, `attempts` says what was tried in the regions of a lattice game.
pub fn decide(game: &Game, attempts: &mut Vec<Attempt>, deadline: Deadline) -> Search<Evidence> {
    let solver = Solver::new(game, None, deadline);
    match game {
        Game::Simplicial(nim) => of_complex(solver, nim),
        Game::Lattice(ruleset) => of_lattice(solver, ruleset, attempts),
    }
}

/// Keeps the P-positions in `known` if the solution is no evidence.
fn linear(solution: Option<Solution>, known: &mut Option<PSet>) -> Option<Evidence> {
    let Solution { proof, formula } = solution?;
    *known = proof.automaton().cloned();
    Some(Evidence::Linear(
        formula.filter(|formula| formula.condition.is_linear())?,
        proof,
    ))
}

fn of_lattice(
    mut solver: Solver,
    ruleset: &Ruleset,
    attempts: &mut Vec<Attempt>,
) -> Search<Evidence> {
    let mut refutation = Refutation::new(ruleset, attempts, solver.limits.deadline)?;
    for round in 0..Refutation::ROUNDS {
        if EFFORTS.contains(&round)
            && let Some(evidence) = linear(solver.by_formula(round, &LINEAR, None)?, &mut None)
        {
            return Ok(evidence);
        }
        if let Some((p_set, ray)) = refutation.round(round)? {
            return Ok(Evidence::Pump(PSet::Lattice(p_set), ray));
        }
    }
    Err(Unknown::Limit(
        "neither a linear formula nor a pump was found within the limits on regions and tables"
            .into(),
    ))
}

fn of_complex(mut solver: Solver, nim: &Nim) -> Search<Evidence> {
    let deadline = solver.limits.deadline;
    if nim.defeated.is_empty()
        && let Some(evidence) =
            super::attempt(property_p::decide(&nim.complex, &Microlp, deadline).map(Some))?
        && evidence.holds()
    {
        return Ok(Evidence::PropertyP(evidence));
    }
    let (mut known, mut seen) = (None, FxHashSet::default());
    for effort in EFFORTS {
        // Along a ray within an induced subcomplex, the outcomes are those of the smaller game.
        for &size in PARTS[effort as usize]
            .iter()
            .filter(|&&size| size < nim.complex.vertices())
        {
            let mut unlike = 0;
            for part in (0..nim.complex.vertices())
                .combinations(size)
                .take(MOST_PARTS)
            {
                let facets = nim
                    .complex
                    .facets_among(&part.iter().copied().map(Some).collect_vec(), deadline)?;
                if unlike < MOST_UNLIKE_PARTS && seen.insert((effort, facets)) {
                    unlike += 1;
                    let caps = (0..nim.complex.vertices())
                        .map(|vertex| (!part.contains(&vertex)).then_some(0))
                        .collect();
                    if let Some(evidence) = pumped(
                        solver.by_automaton(&caps, effort)?.as_ref(),
                        effort,
                        deadline,
                    )? {
                        return Ok(evidence);
                    }
                }
            }
        }
        let solution = match &known {
            Some(p_set) => solver.by_formula(effort, &LINEAR, Some(p_set))?,
            None => super::attempt(solver.round(effort))?,
        };
        if let Some(evidence) = linear(solution, &mut known) {
            return Ok(evidence);
        }
        if let Some(evidence) = pumped(known.as_ref(), effort, deadline)? {
            return Ok(evidence);
        }
    }
    Err(match known {
        Some(_) => Unknown::NoMethod(
            "the game was solved, but neither a linear formula nor a pump was found".into(),
        ),
        None => solver.failure(),
    })
}

fn pumped(p_set: Option<&PSet>, effort: u32, deadline: Deadline) -> Search<Option<Evidence>> {
    let Some(p_set @ PSet::Simplicial { dfa, caps }) = p_set else {
        return Ok(None);
    };
    let free = caps.iter().positions(Option::is_none).collect_vec();
    let found = rays::find(dfa, caps.len(), &free, RAYS[effort as usize], deadline)?;
    Ok(found
        .ok()
        .map(|(_, ray)| Evidence::Pump(p_set.clone(), ray)))
}
