//! Results in words, for a person. Nothing here searches or checks.

pub mod census;
pub mod info;
pub mod property_p;
pub mod solution;
pub mod stratified;

use itertools::Itertools;

use crate::model::labels::Labels;
use crate::model::text::{printable, set, tuple};
use crate::model::vertex_set::VertexSet;
use crate::search::lattice::Endless;
use crate::search::simplicial::circuits::NotACircuit;

/// Items of a list that are shown before the rest is counted.
const SHOWN: usize = 12;

/// Which label is which vertex of the statement, unless they are the same.
pub fn numbering(labels: &Labels) -> Option<String> {
    let pairs = || {
        labels
            .all()
            .iter()
            .zip(1..)
            .map(|(label, number): (_, usize)| format!("{label} -> {number}"))
    };
    (!labels.is_standard()).then(|| format!("Labels are numbered: {}.", pairs().join(", ")))
}

pub fn not_a_circuit(own: &VertexSet, why: &NotACircuit, labels: &Labels) -> String {
    match why {
        NotACircuit::Face => format!("{} is a face, so it is not a circuit", set(own, labels)),
        NotACircuit::NotMinimal(inner) => {
            format!(
                "{} is not a circuit, since its part {} is no face either",
                set(own, labels),
                set(inner, labels)
            )
        }
    }
}

/// Quoted where it has to be, and never such that a spreadsheet would take it for a formula.
pub fn csv_field(text: &str) -> String {
    let text = printable(text);
    let text = if text.starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text
    };
    if text.contains([',', '"', ';']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

pub fn endless(Endless { moves }: &Endless) -> String {
    let term = |(count, step): &(num_bigint::BigInt, Vec<i64>)| match count.to_string().as_str() {
        "1" => tuple(step),
        count => format!("{count}*{}", tuple(step)),
    };
    format!(
        "subtracting {} lowers no coordinate, so play can go on forever",
        moves.iter().map(term).join(" + ")
    )
}
