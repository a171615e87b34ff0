//! The names that a user gave to the vertices. Answers use them; statements number the vertices
//! from 1.

use std::fmt;

use itertools::Itertools;
use num_bigint::BigInt;
use serde_json::Value;

use super::vertex_set::VertexSet;
use crate::model::text::printable;

type FxIndexSet<T> = indexmap::IndexSet<T, rustc_hash::FxBuildHasher>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    Number(BigInt),
    Name(String),
}

#[derive(Clone, Debug)]
pub struct Labels(Vec<Label>);

impl Labels {
    /// The labels 1, 2, …, n.
    pub fn standard(vertices: usize) -> Self {
        Self::counting(1, vertices)
    }

    pub(crate) fn counting(first: usize, vertices: usize) -> Self {
        Self(
            (first..first + vertices)
                .map(|number| Label::Number(number.into()))
                .collect(),
        )
    }

    /// The different labels, with numbers first by value, and then names by first appearance.
    pub(crate) fn sorted<'a>(labels: impl Iterator<Item = &'a Label>) -> Self {
        let order = |label: &&'a Label| match *label {
            Label::Number(number) => (false, Some(number)),
            Label::Name(_) => (true, None),
        };
        Self(
            FxIndexSet::from_iter(labels)
                .into_iter()
                .sorted_by_key(order)
                .cloned()
                .collect(),
        )
    }

    /// Takes the labels in the given order. No two of them may be equal.
    pub(crate) fn in_order(labels: Vec<Label>) -> Self {
        Self(labels)
    }

    /// Adds labels until there are `vertices` of them. A new vertex is labelled by its number, with
    /// a `'` added for as long as that label is taken.
    pub(crate) fn padded(mut self, vertices: usize) -> Self {
        for number in self.0.len() + 1..=vertices {
            let mut names =
                (1..).map(|primes| Label::Name(format!("{number}{}", "'".repeat(primes))));
            let plain = Some(Label::Number(number.into())).filter(|label| !self.0.contains(label));
            self.0
                .extend(plain.or_else(|| names.find(|label| !self.0.contains(label))));
        }
        self
    }

    pub fn all(&self) -> &[Label] {
        &self.0
    }

    /// The vertex with this label.
    pub fn find(&self, text: &str) -> Option<usize> {
        let label = Label::from(text);
        self.0.iter().position(|known| *known == label)
    }

    pub fn json(&self, set: &VertexSet) -> Value {
        set.iter().map(|vertex| self.0[vertex].to_json()).collect()
    }

    pub fn is_standard(&self) -> bool {
        let is_number = |(label, place): (&Label, usize)| match label {
            Label::Number(number) => number.try_into() == Ok(place),
            Label::Name(_) => false,
        };
        self.0.iter().zip(1..).all(is_number)
    }

    /// Whether every label is one digit, so that a set can be written as the papers do.
    pub fn are_digits(&self) -> bool {
        self.0.iter().all(|label| match label {
            Label::Number(number) => u8::try_from(number).is_ok_and(|n| n < 10),
            Label::Name(_) => false,
        })
    }
}

impl From<&str> for Label {
    fn from(text: &str) -> Self {
        if let Ok(small) = text.parse::<u64>() {
            return Self::Number(small.into());
        }
        // `BigInt` would also take `1_0` for ten.
        text.parse()
            .ok()
            .filter(|_| !text.contains('_'))
            .map_or_else(|| Self::Name(text.into()), Self::Number)
    }
}

impl Label {
    pub fn to_json(&self) -> Value {
        match self {
            Self::Number(number) => crate::model::certificate::integer(number),
            Self::Name(name) => name.as_str().into(),
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) if let Ok(small) = u64::try_from(number) => small.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Name(name) => out.pad(&printable(name)),
        }
    }
}
