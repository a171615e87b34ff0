//! Short texts for a terminal or a spreadsheet that several commands share.

pub mod census;
pub mod info;
pub mod selection;

use itertools::Itertools;

use crate::model::formula::names::HeapNames;
use crate::model::formula::{Family, Formula};
use crate::model::game::Game;
use crate::model::labels::Labels;
use crate::model::text::{printable, set, some_of, tuple};
use crate::model::vertex_set::VertexSet;
use crate::search::simplicial::circuits::NotACircuit;

/// This many items of a list are shown, and the rest are counted.
pub const SHOWN: usize = 12;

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

pub fn not_a_circuit(listed: &VertexSet, why: &NotACircuit, labels: &Labels) -> String {
    match why {
        NotACircuit::Face => format!("{} is a face, so it is not a circuit", set(listed, labels)),
        NotACircuit::NotMinimal(inner) => {
            format!(
                "{} is not a circuit, since its part {} is no face either",
                set(listed, labels),
                set(inner, labels)
            )
        }
    }
}

/// A field of a CSV file. It is quoted where it has to be, and a spreadsheet never takes it for a
/// formula.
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

/// A formula in a line, with these names for its variables.
pub fn rule(formula: &Formula, names: &[String], at: Option<&Family>) -> String {
    let position = tuple(&at.map_or_else(|| names.to_vec(), Family::heaps));
    let images = formula
        .symmetries
        .as_ref()
        .map(|group| format!(", under one of its {} symmetries,", group.len()));
    format!(
        "{position} is P exactly when{} {}",
        images.unwrap_or_default(),
        formula.condition.text(names)
    )
}

/// Like [`formula`], for a formula that nimcert found, whose variables go by the game's labels.
pub fn formula_on_heaps(found: &Formula, game: &Game) -> String {
    format!(
        "Formula: {}",
        rule(found, &HeapNames::of(game).printed(), None)
    )
}

/// Slices of a board, each with `*` for a free coordinate.
pub fn slices(slices: &[Vec<String>]) -> String {
    let noun = if slices.len() == 1 { "slice" } else { "slices" };
    format!(
        "the {noun} {}",
        some_of(slices.iter().map(|slice| tuple(slice)), 4)
    )
}

/// A first line, and the others indented under it.
pub fn paragraph(first: &str, rest: &[String]) -> String {
    let length: usize = rest.iter().map(|line| line.len() + 3).sum();
    let start = String::with_capacity(first.len() + 1 + length) + first + "\n";
    rest.iter()
        .fold(start, |text, line| text + "  " + line + "\n")
}
