//! Lattice games, and the evidence about them.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{certificate, yes_or_no};
use crate::automata::State;
use crate::lattice::stratified::Evidence;
use crate::lattice::{PSet, PumpedRay, Ruleset};

pub fn not_stratified(ruleset: &Ruleset, evidence: &Evidence) -> Value {
    let PumpedRay { start, step, pump } = &evidence.ray;
    let written = json!({
        "kind": "pump",
        "start": start, "step": step,
        "u": pump.u, "alpha": pump.alpha, "v": pump.v, "beta": pump.beta, "w": pump.w,
        "p_set": automaton(&evidence.p_set),
    });
    certificate(game(ruleset), yes_or_no("stratified", false), written)
}

pub(super) fn game(ruleset: &Ruleset) -> Value {
    json!({ "kind": "lattice", "dimension": ruleset.dimension(), "moves": ruleset.moves(), "defeated": ruleset.defeated() })
}

fn automaton(PSet { weights, classes, dfa }: &PSet) -> Value {
    let states = || 0..dfa.states() as State;
    let class = |(residue, start)| json!({ "residue": residue, "start": start });
    json!({
        "kind": "automaton",
        "positivity": weights,
        "base": dfa.base(),
        "next": states().map(|state| dfa.successors(state)).collect_vec(),
        "accepting": states().filter(|&state| dfa.is_accepting(state)).collect_vec(),
        "period": classes.period,
        "classes": classes.residues.iter().zip(dfa.roots()).map(class).collect_vec(),
    })
}
