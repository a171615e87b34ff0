//! Formulas and automata for the P-positions, in words.

use itertools::Itertools;

use crate::model::formula::{Family, Formula};
use crate::model::text::{counted, some_of, tuple};
use crate::search::solve::{PSet, Proof};

pub fn formula(formula: &Formula, at: Option<&Family>) -> String {
    let position = tuple(&at.map_or_else(|| formula.variables.clone(), Family::heaps));
    match &formula.symmetries {
        None => format!("Formula: {position} is P exactly when {formula}"),
        Some(group) => {
            format!(
                "Formula: {position} is P exactly when, under one of its {} symmetries, {formula}",
                group.len()
            )
        }
    }
}

pub fn proof(proof: &Proof) -> String {
    match proof {
        Proof::Automaton(p_set) => automaton(p_set),
        Proof::Linear(own) => format!(
            "A linear proof gives a winning strategy with {}, which `explain` prints.",
            counted(own.regions.len(), "case")
        ),
    }
}

pub fn automaton(p_set: &PSet) -> String {
    let (states, base) = (counted(p_set.dfa().states(), "state"), p_set.dfa().base());
    format!(
        "A base-{base} automaton with {states} gives the P-positions on {}.",
        region(p_set)
    )
}

fn region(p_set: &PSet) -> String {
    match p_set {
        PSet::Lattice(own) => super::stratified::region(&own.classes.region),
        PSet::Simplicial { caps, .. } if caps.iter().all(Option::is_none) => {
            "the whole board".into()
        }
        PSet::Simplicial { caps, .. } if caps.iter().flatten().all(|&cap| cap == 0) => {
            let free = caps
                .iter()
                .positions(Option::is_none)
                .map(|axis| (axis + 1).to_string())
                .collect_vec();
            format!(
                "the part of the board where only the heaps {} have tokens",
                some_of(free.into_iter(), 8)
            )
        }
        PSet::Simplicial { caps, .. } => {
            let top = caps
                .iter()
                .map(|cap| cap.map_or("*".into(), |cap| cap.to_string()))
                .collect_vec();
            format!("the part of the board under {}", tuple(&top))
        }
    }
}
