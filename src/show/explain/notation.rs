//! Numbers, sets, vectors and lists as a document's mathematics. What is too long is cut short, and
//! says so.

use std::fmt::Display;

use itertools::Itertools;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed};

use crate::model::vertex_set::VertexSet;

const MOST_DIGITS: usize = 42;
const MOST_ENTRIES: usize = 40;
/// A list stops at the first item that starts past this many characters.
const LONGEST_LIST: usize = 1200;

pub fn number(number: &impl Display) -> String {
    let text = number.to_string();
    match text.trim_start_matches('-').len() {
        ..=MOST_DIGITS => text,
        digits => format!(
            "{}…{}\" [{digits} digits]\"",
            &text[..8],
            &text[text.len() - 8..]
        ),
    }
}

pub fn fraction(value: &BigRational) -> String {
    if value.is_integer() {
        number(value.numer())
    } else {
        format!("{}/{}", number(value.numer()), number(value.denom()))
    }
}

/// Joins the entries with commas and no spaces, and cuts a long list short.
pub fn entries(entries: impl Iterator<Item = String>) -> String {
    let mut entries = entries.collect_vec();
    if entries.len() > MOST_ENTRIES {
        let more = entries.split_off(MOST_ENTRIES / 2).len();
        entries.push(format!("…\" {more} more\""));
    }
    entries.join(",")
}

pub fn set(set: &VertexSet) -> String {
    if set.is_empty() {
        "∅".into()
    } else {
        format!(
            "{{{}}}",
            entries(set.iter().map(|vertex| (vertex + 1).to_string()))
        )
    }
}

pub fn vector(vector: &[impl Display]) -> String {
    let all = vector.iter().map(number).collect_vec();
    let nonzero = all
        .iter()
        .zip(1..)
        .filter(|(entry, _): &(_, usize)| *entry != "0")
        .collect_vec();
    if all.len() > MOST_ENTRIES && nonzero.len() <= MOST_ENTRIES / 4 {
        let places = nonzero
            .iter()
            .map(|(entry, place)| format!("{entry}\" at \"{place}, "))
            .join("");
        return format!(
            "({places}0\" {}\")",
            if nonzero.is_empty() {
                "everywhere"
            } else {
                "elsewhere"
            }
        );
    }
    format!("({})", entries(all.into_iter()))
}

/// The items that fit, and how many do not.
fn fitting(mut items: impl ExactSizeIterator<Item = String>) -> (Vec<String>, usize) {
    let (mut shown, mut length) = (Vec::new(), 0);
    while length < LONGEST_LIST
        && let Some(item) = items.next()
    {
        length += item.chars().count() + 2;
        shown.push(item);
    }
    (shown, items.len())
}

pub fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    let (shown, more) = fitting(items);
    shown
        .into_iter()
        .chain((more > 0).then(|| format!("\"and {more} more, not printed here\"")))
        .join(", ")
}

pub fn sets(sets: &[VertexSet]) -> String {
    list(sets.iter().map(set))
}

pub fn vectors(vectors: &[Vec<impl Display>]) -> String {
    list(vectors.iter().map(|entries| vector(entries)))
}

/// A combination such as `e{1,3} + 2e{2,4} − e{1,4}`. Its first term must be positive.
pub fn linear(terms: &[(BigInt, VertexSet)]) -> String {
    let term = |(factor, vertices): &(BigInt, VertexSet)| {
        let size = if factor.abs().is_one() {
            String::new()
        } else {
            number(&factor.abs())
        };
        format!(
            " {} {size}e{}",
            if factor.is_negative() { '−' } else { '+' },
            set(vertices)
        )
    };
    let (shown, more) = fitting(terms.iter().map(term));
    let rest = if more > 0 {
        format!(" + \"[{more} more terms, not printed here]\"")
    } else {
        String::new()
    };
    shown.concat().trim_start_matches(" + ").to_owned() + &rest
}

/// A number as it is written after a `^` or a `_`.
pub fn exponent(number: usize) -> String {
    if number < 10 {
        number.to_string()
    } else {
        format!("({number})")
    }
}
