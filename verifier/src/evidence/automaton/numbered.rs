//! Values, numbered in the order in which they first came.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;

use crate::limits::Budget;
use crate::rules::Result;

pub struct Numbered<T> {
    pub values: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    pub fn new() -> Self {
        Self {
            values: Vec::new(),
            numbers: HashMap::new(),
        }
    }

    pub fn number(&mut self, value: T, words: usize, budget: &mut Budget) -> Result<usize> {
        budget.spend(&[words.saturating_add(8), 2])?;
        match self.numbers.entry(value) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(new) => {
                budget.spend(&[words.saturating_add(6), 16])?;
                let number = self.values.len();
                self.values.push(new.key().clone());
                Ok(*new.insert(number))
            }
        }
    }
}
