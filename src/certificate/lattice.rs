//! Lattice games, and the evidence about them.

use super::types::{self, Automaton, Certificate, Claim, Class, Evidence, Game};
use crate::automata::State;
use crate::automata::pump::Pump;
use crate::lattice::{PSet, Ruleset, stratified};

pub fn not_stratified(ruleset: &Ruleset, found: &stratified::Evidence) -> Certificate {
    let (start, step) = (found.ray.start.clone(), found.ray.step.clone());
    let Pump { u, alpha, v, beta, w, .. } = found.ray.pump.clone();
    let evidence =
        Evidence::Pump { start, step, u, alpha, v, beta, w, p_set: types::PSet::Automaton(automaton(&found.p_set)) };
    Certificate::new(game(ruleset), Claim::Stratified { holds: false }, evidence)
}

pub(super) fn game(ruleset: &Ruleset) -> Game {
    Game::Lattice {
        dimension: ruleset.dimension(),
        moves: ruleset.moves().to_vec(),
        defeated: ruleset.defeated().to_vec(),
    }
}

fn automaton(PSet { weights, classes, dfa }: &PSet) -> Automaton {
    let states = || 0..dfa.states() as State;
    let starts = classes.residues.iter().zip(dfa.roots());
    Automaton {
        positivity: Some(weights.clone()),
        base: dfa.base(),
        next: states().map(|state| dfa.successors(state).to_vec()).collect(),
        accepting: states().filter(|&state| dfa.is_accepting(state)).collect(),
        period: Some(classes.period.clone()),
        classes: Some(starts.map(|(residue, &start)| Class { residue: residue.clone(), start }).collect()),
        caps: Vec::new(),
    }
}
