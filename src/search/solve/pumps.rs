//! From the solution of an induced subcomplex to a pump, which shows that the whole game is not stratified.

use itertools::Itertools;

use super::{PSet, Proof, Solution, attempt, learn, limits, linear};
use crate::engine::automata::pump::{self, Pump};
use crate::engine::automata::rays::{self, PumpedRay};
use crate::engine::automata::{Dfa, DfaLimits};
use crate::model::certificate;
use crate::model::certificate::formula_pump::{ByCases, FormulaPump};
use crate::model::certificate::linear::Linear;
use crate::model::certificate::types::{self, Automaton, Evidence};
use crate::model::deadline::{Deadline, Search};
use crate::model::formula::{Condition, Formula, Term};
use crate::model::game::Nim;
use crate::model::vector;

/// Rays that are tried in one set at each effort.
const RAYS: [usize; 4] = [1000, 1000, 4000, 20_000];

/// The solution is that of the subcomplex on these vertices, which may be all.
pub fn find(
    whole: &Nim,
    vertices: &[usize],
    solution: &Solution,
    effort: u32,
    deadline: Deadline,
) -> Search<Option<Evidence>> {
    let (heaps, most) = (whole.complex.vertices(), RAYS[effort as usize]);
    match (&solution.proof, &solution.formula) {
        (Proof::Automaton(p_set), _) => {
            match pumped_ray(p_set.dfa(), vertices.len(), most, deadline)? {
                Some(ray) if vertices.len() == heaps => Ok(Some(by_automaton(p_set, ray))),
                Some(ray) => embedded(p_set.dfa(), ray, vertices, heaps, deadline).map(Some),
                None => Ok(None),
            }
        }
        (Proof::Linear(proof), Some(formula)) if whole.defeated.is_empty() => {
            by_formula(vertices, formula, proof, most, deadline)
        }
        (Proof::Linear(_), _) => Ok(None),
    }
}

pub fn by_automaton(p_set: &PSet, PumpedRay { start, step, pump }: PumpedRay) -> Evidence {
    let Pump {
        u,
        alpha,
        v,
        beta,
        w,
        ..
    } = pump;
    Evidence::Pump {
        start,
        step,
        u,
        alpha,
        v,
        beta,
        w,
        p_set: types::PSet::Automaton(p_set.into()),
    }
}

fn pumped_ray(
    dfa: &Dfa,
    heaps: usize,
    most: usize,
    deadline: Deadline,
) -> Search<Option<PumpedRay>> {
    match rays::find(dfa, heaps, &(0..heaps).collect_vec(), most, deadline)? {
        Ok((_, ray)) => Ok(Some(ray)),
        Err(_) => rays::through_members(dfa, heaps, most, deadline),
    }
}

/// The subcomplex's automaton is also one for the part of the board on which all other heaps are 0.
fn embedded(
    dfa: &Dfa,
    ray: PumpedRay,
    vertices: &[usize],
    heaps: usize,
    deadline: Deadline,
) -> Search<Evidence> {
    let spread = |small: &[i64]| vector::spread(small, vertices.iter().copied(), heaps);
    let dfa = learn::padded(dfa, vertices, heaps, limits(deadline))?;
    // A state of the padded automaton is fixed by one of the small one, so the pump's loops are still loops.
    let ray = PumpedRay {
        start: spread(&ray.start),
        step: spread(&ray.step),
        ..ray
    };
    let caps = (0..heaps).map(|vertex| (!vertices.contains(&vertex)).then_some(0));
    let caps = caps.collect();
    Ok(by_automaton(&PSet::Simplicial { dfa, caps }, ray))
}

/// Tries up to `most` rays from the origin, each through a small P-position. Only the ray needs an automaton.
fn by_formula(
    vertices: &[usize],
    formula: &Formula,
    proof: &linear::Proof,
    most: usize,
    deadline: Deadline,
) -> Search<Option<Evidence>> {
    let members = rays::small_steps(vertices.len()).filter(|step| formula.holds(step));
    for step in members.take(most) {
        let Some(dfa) = attempt(along(formula, &step, deadline).map(Some))? else {
            continue;
        };
        let Some(Pump {
            u,
            alpha,
            v,
            beta,
            w,
            ..
        }) = pump::find(&dfa, deadline)?
        else {
            continue;
        };
        let Automaton {
            base,
            next,
            accepting,
            ..
        } = (&dfa).into();
        let proof = Linear::from(proof);
        return Ok(Some(Evidence::FormulaPump(Box::new(FormulaPump {
            vertices: vertices.iter().map(|vertex| vertex + 1).collect(),
            facets: proof.faces.clone(),
            variables: formula.variables.clone(),
            formula: formula.condition.to_json(&formula.variables),
            symmetries: certificate::symmetries(formula),
            start: vec![0; step.len()],
            step,
            base,
            next,
            accepting,
            u,
            alpha,
            v,
            beta,
            w,
            proof: ByCases::Linear(proof),
        }))));
    }
    Ok(None)
}

/// The automaton of the numbers t for which the formula holds at t·step.
fn along(formula: &Formula, step: &[i64], deadline: Deadline) -> Search<Dfa> {
    let under = |image: Vec<usize>| {
        let heap = |index: usize| Term::linear(&[step[image[index]]], 0);
        (formula.condition).with_terms(&|term| term.with_variables(&heap))
    };
    let condition = Condition::any(formula.images().into_iter().map(under));
    let states = rays::MOST_STATES;
    Formula::on_heaps(1, condition, None).automaton(2, DfaLimits { states, deadline })
}
