//! A conjecture as it was understood.

use std::fmt;

use itertools::Itertools;

use super::{Conjecture, Sort};

impl fmt::Display for Conjecture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranges = [(Sort::Position, "positions"), (Sort::Number, "numbers")]
            .into_iter()
            .filter_map(|(sort, noun)| {
                let names = self
                    .variables
                    .iter()
                    .filter(|(_, own)| *own == sort)
                    .map(|(name, _)| name)
                    .join(", ");
                (!names.is_empty()).then(|| format!("{noun} {names}"))
            });
        match ranges.collect_vec().join(" and ").as_str() {
            "" => write!(out, "{}", self.body),
            ranges => write!(out, "for all {ranges}: {}", self.body),
        }
    }
}
