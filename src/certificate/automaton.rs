//! The claims about all heap sizes, and those that rest on `automaton` evidence.

use num_bigint::BigInt;

use super::types::{self, At, Automaton, Cap, Certificate, Claim, Class, Evidence};
use crate::automata::State;
use crate::automata::pump::Pump;
use crate::formula::{Family, Formula};
use crate::game::Game;
use crate::solve::claim::Verdict;
use crate::solve::{Outcomes, PSet, Solution, stratified};

pub fn formula(game: &Game, formula: &Formula, at: Option<&Family>, verdict: &Verdict) -> Certificate {
    let (counterexample, evidence) = match verdict {
        Verdict::Proved(p_set) => (None, Evidence::Automaton(automaton(p_set))),
        Verdict::Refuted(found) => (Some(found.values.clone()), outcomes(&found.evidence)),
    };
    Certificate::new(super::game(game), claim(formula, at, counterexample), evidence)
}

pub fn solution(game: &Game, Solution { p_set, formula }: &Solution) -> Certificate {
    let evidence = automaton(p_set);
    let claim = match formula {
        Some(formula) => claim(formula, None, None),
        None => Claim::PAutomaton {
            base: evidence.base,
            next: evidence.next.clone(),
            accepting: evidence.accepting.clone(),
        },
    };
    Certificate::new(super::game(game), claim, Evidence::Automaton(evidence))
}

pub fn stratified(game: &Game, found: &stratified::Evidence) -> Certificate {
    let evidence = match found {
        stratified::Evidence::PropertyP(evidence) => super::simplicial::evidence(evidence),
        stratified::Evidence::Linear(formula, p_set) => Evidence::Solution {
            variables: formula.variables.clone(),
            formula: formula.condition.to_json(&formula.variables),
            symmetries: symmetries(formula),
            proof: types::PSet::Automaton(automaton(p_set)),
        },
        stratified::Evidence::Pump(p_set, ray) => {
            let (start, step, p_set) = (ray.start.clone(), ray.step.clone(), types::PSet::Automaton(automaton(p_set)));
            let Pump { u, alpha, v, beta, w, .. } = ray.pump.clone();
            Evidence::Pump { start, step, u, alpha, v, beta, w, p_set }
        }
    };
    Certificate::new(
        super::game(game),
        Claim::Stratified { holds: !matches!(evidence, Evidence::Pump { .. }) },
        evidence,
    )
}

pub fn p_position(
    game: &Game,
    position: &[BigInt],
    holds: bool,
    move_to: Option<&[BigInt]>,
    by: &Outcomes,
) -> Certificate {
    let claim = Claim::PPosition { position: position.to_vec(), holds, move_to: move_to.map(Vec::from) };
    Certificate::new(super::game(game), claim, outcomes(by))
}

fn claim(formula: &Formula, at: Option<&Family>, counterexample: Option<Vec<BigInt>>) -> Claim {
    Claim::Formula {
        holds: counterexample.is_none(),
        variables: formula.variables.clone(),
        at: at.map(|family| At { start: family.origin.clone(), steps: family.steps.clone() }),
        formula: formula.condition.to_json(&formula.variables),
        symmetries: symmetries(formula),
        counterexample,
    }
}

fn symmetries(formula: &Formula) -> Option<Vec<Vec<usize>>> {
    Some(formula.symmetries.as_ref()?.iter().map(|image| image.iter().map(|index| index + 1).collect()).collect())
}

fn outcomes(outcomes: &Outcomes) -> Evidence {
    match outcomes {
        Outcomes::Table(table) => super::table::evidence(table),
        Outcomes::Automaton(p_set) => Evidence::Automaton(automaton(p_set)),
    }
}

fn automaton(p_set: &PSet) -> Automaton {
    let dfa = p_set.dfa();
    let states = || 0..dfa.states() as State;
    let plain = Automaton {
        positivity: None,
        base: dfa.base(),
        next: states().map(|state| dfa.successors(state).to_vec()).collect(),
        accepting: states().filter(|&state| dfa.is_accepting(state)).collect(),
        period: None,
        classes: None,
        caps: Vec::new(),
    };
    match p_set {
        PSet::Simplicial { caps, .. } => {
            let caps = (1..).zip(caps).filter_map(|(vertex, cap)| Some(Cap { vertex, most: (*cap)? }));
            Automaton { caps: caps.collect(), ..plain }
        }
        PSet::Lattice(own) => {
            let starts = own.classes.residues.iter().zip(dfa.roots());
            Automaton {
                positivity: Some(own.weights.clone()),
                period: Some(own.classes.period.clone()),
                classes: Some(starts.map(|(residue, &start)| Class { residue: residue.clone(), start }).collect()),
                ..plain
            }
        }
    }
}
