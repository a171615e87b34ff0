//! A solution that was found, as `automaton`, `linear` or `solution` evidence.

use super::{PSet, Proof, Solution};
use crate::engine::automata::{Dfa, State};
use crate::model::certificate;
use crate::model::certificate::types::{self, Automaton, Cap, Class, Evidence};
use crate::model::formula::Formula;

impl Proof {
    /// Evidence for a claim that states the formula itself.
    pub fn evidence(&self) -> Evidence {
        match self {
            Self::Automaton(p_set) => Evidence::Automaton(p_set.into()),
            Self::Linear(proof) => Evidence::Linear(proof.as_ref().into()),
        }
    }

    /// Evidence that carries the formula, for a claim that does not.
    pub fn evidence_with(&self, formula: &Formula) -> Evidence {
        Evidence::Solution {
            variables: formula.variables.clone(),
            formula: formula.condition.to_json(&formula.variables),
            symmetries: certificate::symmetries(formula),
            proof: match self {
                Self::Automaton(p_set) => types::Proof::Automaton(p_set.into()),
                Self::Linear(proof) => types::Proof::Linear(proof.as_ref().into()),
            },
        }
    }
}

impl Solution {
    /// Evidence for the outcomes. An automaton gives them by itself, and a linear proof only with its formula.
    pub fn evidence(&self) -> Evidence {
        match (&self.proof, &self.formula) {
            (Proof::Linear(_), Some(formula)) => self.proof.evidence_with(formula),
            (Proof::Linear(_), None) | (Proof::Automaton(_), _) => self.proof.evidence(),
        }
    }
}

impl From<&Dfa> for Automaton {
    fn from(dfa: &Dfa) -> Self {
        let states = || 0..dfa.states() as State;
        Self {
            positivity: None,
            base: dfa.base(),
            next: states()
                .map(|state| dfa.successors(state).to_vec())
                .collect(),
            accepting: states().filter(|&state| dfa.is_accepting(state)).collect(),
            period: None,
            classes: None,
            caps: Vec::new(),
        }
    }
}

impl From<&PSet> for Automaton {
    fn from(p_set: &PSet) -> Self {
        let (dfa, plain) = (p_set.dfa(), Self::from(p_set.dfa()));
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
            PSet::Lattice(lattice) => {
                let starts = lattice.classes.residues.iter().zip(dfa.roots());
                Automaton {
                    positivity: Some(lattice.weights.clone()),
                    period: Some(lattice.classes.period.clone()),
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
}
