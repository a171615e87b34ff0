//! The claims about all heap sizes, and those that rest on a solution.

use num_bigint::BigInt;

use crate::engine::automata::State;
use crate::engine::automata::pump::Pump;
use crate::model::certificate;
use crate::model::certificate::types::{
    self, At, Automaton, Cap, Certificate, Claim, Class, Evidence,
};
use crate::model::formula::{Family, Formula};
use crate::model::game::Game;
use crate::search::solve::claim::Verdict;
use crate::search::solve::{Outcomes, PSet, Proof, Solution, stratified};

pub fn formula(
    game: &Game,
    formula: &Formula,
    at: Option<&Family>,
    verdict: &Verdict,
) -> Certificate {
    let (counterexample, evidence) = match verdict {
        Verdict::Proved(proof) => (None, evidence(proof)),
        Verdict::Refuted(found) => (Some(found.values.clone()), outcomes(&found.evidence)),
    };
    Certificate::new(
        certificate::game(game),
        claim(formula, at, counterexample),
        evidence,
    )
}

pub fn solution(game: &Game, Solution { proof, formula }: &Solution) -> Certificate {
    let evidence = evidence(proof);
    let claim = match (formula, &evidence) {
        (None, Evidence::Automaton(own)) => Claim::PAutomaton {
            base: own.base,
            next: own.next.clone(),
            accepting: own.accepting.clone(),
        },
        _ => claim(
            formula.as_ref().expect("a linear proof has its formula"),
            None,
            None,
        ),
    };
    Certificate::new(certificate::game(game), claim, evidence)
}

fn evidence(proof: &Proof) -> Evidence {
    match proof {
        Proof::Automaton(p_set) => Evidence::Automaton(automaton(p_set)),
        Proof::Linear(proof) => Evidence::Linear(proof.as_ref().into()),
    }
}

fn with_formula(formula: &Formula, proof: &Proof) -> Evidence {
    Evidence::Solution {
        variables: formula.variables.clone(),
        formula: formula.condition.to_json(&formula.variables),
        symmetries: symmetries(formula),
        proof: match proof {
            Proof::Automaton(p_set) => types::Proof::Automaton(automaton(p_set)),
            Proof::Linear(proof) => types::Proof::Linear(proof.as_ref().into()),
        },
    }
}

pub fn stratified(game: &Game, found: &stratified::Evidence) -> Certificate {
    let evidence = match found {
        stratified::Evidence::PropertyP(evidence) => super::simplicial::evidence(evidence),
        stratified::Evidence::Linear(formula, proof) => with_formula(formula, proof),
        stratified::Evidence::Pump(p_set, ray) => {
            let (start, step, p_set) = (
                ray.start.clone(),
                ray.step.clone(),
                types::PSet::Automaton(automaton(p_set)),
            );
            let Pump {
                u,
                alpha,
                v,
                beta,
                w,
                ..
            } = ray.pump.clone();
            Evidence::Pump {
                start,
                step,
                u,
                alpha,
                v,
                beta,
                w,
                p_set,
            }
        }
    };
    Certificate::new(
        certificate::game(game),
        Claim::Stratified {
            holds: !matches!(evidence, Evidence::Pump { .. }),
        },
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
    let claim = Claim::PPosition {
        position: position.to_vec(),
        holds,
        move_to: move_to.map(Vec::from),
    };
    Certificate::new(certificate::game(game), claim, outcomes(by))
}

fn claim(formula: &Formula, at: Option<&Family>, counterexample: Option<Vec<BigInt>>) -> Claim {
    Claim::Formula {
        holds: counterexample.is_none(),
        variables: formula.variables.clone(),
        at: at.map(|family| At {
            start: family.origin.clone(),
            steps: family.steps.clone(),
        }),
        formula: formula.condition.to_json(&formula.variables),
        symmetries: symmetries(formula),
        counterexample,
    }
}

fn symmetries(formula: &Formula) -> Option<Vec<Vec<usize>>> {
    Some(
        formula
            .symmetries
            .as_ref()?
            .iter()
            .map(|image| image.iter().map(|index| index + 1).collect())
            .collect(),
    )
}

fn outcomes(outcomes: &Outcomes) -> Evidence {
    match outcomes {
        Outcomes::Table(table) => super::table::evidence(table),
        Outcomes::Solved(solution) => match &**solution {
            Solution {
                proof: proof @ Proof::Linear(_),
                formula: Some(formula),
            } => with_formula(formula, proof),
            Solution { proof, .. } => evidence(proof),
        },
    }
}

fn automaton(p_set: &PSet) -> Automaton {
    let dfa = p_set.dfa();
    let states = || 0..dfa.states() as State;
    let plain = Automaton {
        positivity: None,
        base: dfa.base(),
        next: states()
            .map(|state| dfa.successors(state).to_vec())
            .collect(),
        accepting: states().filter(|&state| dfa.is_accepting(state)).collect(),
        period: None,
        classes: None,
        caps: Vec::new(),
    };
    match p_set {
        PSet::Simplicial { caps, .. } => {
            let caps = (1..).zip(caps).filter_map(|(vertex, cap)| {
                Some(Cap {
                    vertex,
                    most: (*cap)?,
                })
            });
            Automaton {
                caps: caps.collect(),
                ..plain
            }
        }
        PSet::Lattice(own) => {
            let starts = own.classes.residues.iter().zip(dfa.roots());
            Automaton {
                positivity: Some(own.weights.clone()),
                period: Some(own.classes.period.clone()),
                classes: Some(
                    starts
                        .map(|(residue, &start)| Class {
                            residue: residue.clone(),
                            start,
                        })
                        .collect(),
                ),
                ..plain
            }
        }
    }
}
