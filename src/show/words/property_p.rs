//! Why a complex has property P, or does not.

use itertools::Itertools;
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::SHOWN;
use crate::model::combination::Combination;
use crate::model::labels::Labels;
use crate::model::text::{counted, set, some_of, tuple};
use crate::model::vertex_set::VertexSet;
use crate::search::simplicial::property_p::Evidence;

pub fn reason(evidence: &Evidence, labels: &Labels) -> Vec<String> {
    let sets = |sets: &[VertexSet]| some_of(sets.iter().map(|own| set(own, labels)), SHOWN);
    let closed =
        "So the P-positions are exactly the sums of circuits, and are closed under addition."
            .to_owned();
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
    let is_first = |(at, entry): &(usize, &BigInt)| !entry.is_zero() && !sum[..*at].contains(entry);
    let levels = sum
        .iter()
        .enumerate()
        .filter(is_first)
        .map(|(_, entry)| entry);
    let set = |level| VertexSet::of(sum.len(), sum.iter().positions(|entry| entry == level));
    levels.map(|level| (level.clone(), set(level))).collect()
}

/// `e13 + e24 - e14 = e23`
pub fn identity(combination: &Combination, labels: &Labels) -> String {
    format!(
        "{} = {}",
        linear(combination.terms(), labels),
        linear(&levels(combination), labels)
    )
}

fn violation(combination: &Combination, labels: &Labels) -> Vec<String> {
    let face = set(&combination.support(), labels);
    let [from, to] = combination
        .sides()
        .map(|side| format!("{} = {}", linear(side.terms(), labels), tuple(&side.sum())));
    vec![
        identity(combination, labels),
        format!("The sets on the left are circuits, and {face} is a face."),
        format!("So {from} moves to {to}: two sums of circuits that cannot both be P-positions."),
    ]
}

/// `e12 + e23 - 2e134`, or `e{1,10}` where a label is more than a digit.
pub fn linear(terms: &[(BigInt, VertexSet)], labels: &Labels) -> String {
    let short = labels.are_digits();
    let mut text = String::with_capacity(16 * terms.len());
    for (coefficient, own) in terms {
        text += match (text.is_empty(), coefficient.is_negative()) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        text.extend(
            Some(coefficient.magnitude())
                .filter(|factor| !factor.is_one())
                .map(ToString::to_string),
        );
        text += "e";
        text += &if short {
            own.iter().map(|vertex| &labels.all()[vertex]).join("")
        } else {
            set(own, labels)
        };
    }
    text
}
