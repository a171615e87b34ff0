//! Why a complex has property P, or does not.

use itertools::Itertools;
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::{SHOWN, counted, set, some_of, tuple};
use crate::game::Labels;
use crate::simplicial::VertexSet;
use crate::simplicial::property_p::{Combination, Evidence};

pub fn reason(evidence: &Evidence, labels: &Labels) -> Vec<String> {
    let sets = |sets: &[VertexSet]| some_of(sets.iter().map(|own| set(own, labels)), SHOWN);
    let closed = "So the P-positions are exactly the sums of circuits, and are closed under addition.".to_owned();
    match evidence {
        Evidence::Combination(combination) => violation(combination, labels),
        Evidence::Pointed(pointed) if pointed.points.is_empty() => {
            vec!["It has no circuit: every set is a face, and 0 is the only P-position.".into()]
        }
        Evidence::Pointed(pointed) => {
            let points =
                pointed.points.iter().map(|(v, circuit)| format!("{} in {}", labels.all()[*v], set(circuit, labels)));
            vec![
                format!("Each circuit has a vertex of its own (Horrocks, Theorem 20): {}.", some_of(points, SHOWN)),
                closed,
            ]
        }
        Evidence::TwoPartitions(partitions) => vec![
            "The circuits are two partitions of the vertices that cross like a grid (Horrocks, Theorem 21):".into(),
            format!("  {}", sets(&partitions.first)),
            format!("  {}", sets(&partitions.second)),
            closed,
        ],
        Evidence::Weights(weights) => vec![
            format!(
                "Every circuit weighs 0 under {}, and each facet is all positive under one:",
                counted(weights.vectors.len(), "weight vector")
            ),
            format!("  {}", some_of(weights.vectors.iter().map(|vector| tuple(vector)), SHOWN)),
            closed,
        ],
    }
}

/// The sum of a combination, with the vertices of equal entries as one set.
pub fn levels(combination: &Combination) -> Vec<(BigInt, VertexSet)> {
    let sum = combination.sum();
    let levels = sum.iter().filter(|entry| !entry.is_zero()).unique();
    let set = |level| VertexSet::of(sum.len(), sum.iter().positions(|entry| entry == level));
    levels.map(|level| (level.clone(), set(level))).collect()
}

/// `e13 + e24 - e14 = e23`
pub fn identity(combination: &Combination, labels: &Labels) -> String {
    format!("{} = {}", linear(combination.terms(), labels), linear(&levels(combination), labels))
}

fn violation(combination: &Combination, labels: &Labels) -> Vec<String> {
    let face = set(&combination.support(), labels);
    let [from, to] =
        combination.sides().map(|side| format!("{} = {}", linear(side.terms(), labels), tuple(&side.sum())));
    vec![
        identity(combination, labels),
        format!("The sets on the left are circuits, and {face} is a face."),
        format!("So {from} moves to {to}: two sums of circuits that cannot both be P-positions."),
    ]
}

/// `e12 + e23 - 2e134`, or `e{1,10}` where a label is more than a digit.
pub fn linear(terms: &[(BigInt, VertexSet)], labels: &Labels) -> String {
    let short = labels.are_digits();
    let term = |(index, (coefficient, own)): (usize, &(BigInt, VertexSet))| {
        let sign = match (index, coefficient.is_negative()) {
            (0, false) => "",
            (0, true) => "-",
            (_, false) => " + ",
            (_, true) => " - ",
        };
        let factor = if coefficient.abs().is_one() { String::new() } else { coefficient.abs().to_string() };
        let name = if short { own.iter().map(|vertex| &labels.all()[vertex]).join("") } else { set(own, labels) };
        format!("{sign}{factor}e{name}")
    };
    terms.iter().enumerate().map(term).collect()
}
