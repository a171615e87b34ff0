//! Results in words, for a person. Nothing here searches or checks.

pub mod census;
pub mod info;
pub mod property_p;
pub mod solution;
pub mod stratified;

use std::fmt::Display;

use itertools::Itertools;

use crate::game::Labels;
use crate::lattice::Endless;
use crate::simplicial::VertexSet;
use crate::simplicial::circuits::NotACircuit;

/// Items of a list that are shown before the rest is counted.
const SHOWN: usize = 12;

/// Users' text with its control characters escaped, so that it cannot forge a line or steer a terminal.
pub fn printable(text: &str) -> String {
    // Line separators, marks that reorder the text around them, and two code points that XML forbids.
    let steers = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}');
    let mut safe = String::with_capacity(text.len());
    text.chars().for_each(|c| {
        if c.is_control() || steers(c) {
            safe.extend(c.escape_default())
        } else {
            safe.push(c)
        }
    });
    safe
}

pub fn tuple(entries: &[impl Display]) -> String {
    format!("({})", entries.iter().format(","))
}

pub fn set(set: &VertexSet, labels: &Labels) -> String {
    format!(
        "{{{}}}",
        set.iter().map(|vertex| &labels.all()[vertex]).format(",")
    )
}

/// "1 state", "2 states"
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first `most` items, and how many more there are.
pub fn some_of(items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let more = items.len().saturating_sub(most);
    items
        .take(most)
        .chain((more > 0).then(|| format!("and {more} more")))
        .join(", ")
}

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
