//! The oracle for `recurrence` claims: each value by plain recursion, as the format page defines it.

use std::collections::HashMap;

use itertools::Itertools;
use serde::Deserialize;

pub type Cell = [i64; 2];

#[derive(Clone, Deserialize)]
pub struct Input {
    pub cell: Cell,
    pub symbol: usize,
}

#[derive(Clone, Deserialize)]
pub struct Recurrence {
    pub checkerboard: bool,
    pub offsets: Vec<Cell>,
    pub rule: Vec<usize>,
    pub default: usize,
    pub open: bool,
    pub inputs: Vec<Input>,
}

impl Recurrence {
    /// The cells among these pairs, with their values.
    pub fn values(
        &self,
        symbols: usize,
        pairs: impl IntoIterator<Item = Cell>,
    ) -> Vec<(Cell, usize)> {
        let mut known = self
            .inputs
            .iter()
            .map(|input| (input.cell, input.symbol))
            .collect();
        pairs
            .into_iter()
            .filter_map(|cell| Some((cell, self.value(symbols, cell, &mut known)?)))
            .collect()
    }

    fn value(
        &self,
        symbols: usize,
        [a, b]: Cell,
        known: &mut HashMap<Cell, usize>,
    ) -> Option<usize> {
        if let Some(&symbol) = known.get(&[a, b]) {
            return Some(symbol);
        }
        if self.checkerboard && (a + b) % 2 != 0
            || !self
                .inputs
                .iter()
                .any(|input| input.cell[0] <= a && input.cell[1] <= b)
        {
            return None;
        }
        let arguments = self
            .offsets
            .iter()
            .map(|[x, y]| self.value(symbols, [a - x, b - y], known))
            .collect_vec();
        let row = arguments.iter().fold(0, |row, symbol| {
            row * symbols + symbol.unwrap_or(self.default)
        });
        let value = if self.open || arguments.iter().all(Option::is_some) {
            self.rule[row]
        } else {
            self.default
        };
        known.insert([a, b], value);
        Some(value)
    }
}
