//! A case gives a symbol to each of a few points of the plane, and is skipped if it breaks a law of
//! the recurrence. The true values, with `default` where there is no cell, break none. So what
//! holds in every case that is left holds for them.

use std::collections::{BTreeMap, BTreeSet};

use super::tiling::{Outcome, Placed};
use super::{cost, largest_entry};
use crate::budget::Budget;
use crate::rules::Result;
use crate::statement::claim::recurrence::Recurrence;

pub type Cell = [i64; 2];

pub fn minus([a, b]: Cell, offset: &[i64]) -> Cell {
    [a.saturating_sub(offset[0]), b.saturating_sub(offset[1])]
}

pub struct Laws<'a> {
    recurrence: &'a Recurrence,
    /// From this coordinate on, a point is past each input, and its sources are level with each at
    /// least. So a shift by whole periods along that axis keeps its law.
    pub steady: i64,
}

/// This says what the value of a point must be.
enum Law {
    Fixed(usize),
    RuleOf(Vec<Cell>),
}

pub struct Case {
    symbols: usize,
    values: BTreeMap<Cell, usize>,
}

impl Case {
    pub fn value(&self, cell: Cell) -> usize {
        self.values[&cell]
    }

    /// Gives the number whose digits are the values. A table has that entry, so this is exact.
    fn row(&self, cells: &[Cell]) -> usize {
        cells.iter().fold(0, |row, &cell| {
            row.saturating_mul(self.symbols)
                .saturating_add(self.value(cell))
        })
    }

    pub fn outcome(&self, label: &Placed) -> Outcome {
        label.outcomes[self.row(&label.cells)]
    }

    /// Goes to the next case, if there is one.
    fn advance(&mut self) -> bool {
        self.values.values_mut().any(|value| {
            let next = value.saturating_add(1);
            *value = if next < self.symbols { next } else { 0 };
            *value > 0
        })
    }
}

impl<'a> Laws<'a> {
    pub fn of(recurrence: &'a Recurrence) -> Self {
        let last_input = largest_entry(recurrence.inputs.iter().map(|(cell, _)| cell));
        let longest_offset = largest_entry(&recurrence.offsets).unwrap_or(1).max(1);
        let steady = last_input.unwrap_or(0).saturating_add(longest_offset);
        Self { recurrence, steady }
    }

    pub fn is_cell(&self, [a, b]: Cell) -> bool {
        let mut inputs = self.recurrence.inputs.iter();
        self.recurrence.has_allowed_parity(&[a, b])
            && inputs.any(|(input, _)| input[0] <= a && input[1] <= b)
    }

    fn sources(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let offsets = self.recurrence.offsets.iter();
        offsets.map(move |offset| minus(cell, offset))
    }

    fn law(&self, cell: Cell) -> Law {
        let Recurrence {
            inputs,
            open,
            default,
            ..
        } = self.recurrence;
        let has_sources = || self.sources(cell).all(|source| self.is_cell(source));
        match inputs.iter().find(|(input, _)| *input == cell) {
            Some(&(_, symbol)) => Law::Fixed(symbol),
            None if self.is_cell(cell) && (*open || has_sources()) => {
                Law::RuleOf(self.sources(cell).collect())
            }
            None => Law::Fixed(*default),
        }
    }

    /// Tells whether the test holds in each case for the cells of `own` and of the other labels.
    /// Along an axis where `is_far`, the check stands for its shifts too, so only steady laws count.
    pub fn in_every_case(
        &self,
        own: &[Cell],
        others: &[Placed],
        is_far: [bool; 2],
        budget: &mut Budget,
        test: impl Fn(&Case) -> bool,
    ) -> Result<bool> {
        let Recurrence {
            offsets,
            inputs,
            code,
            rule,
            ..
        } = self.recurrence;
        let named = || others.iter().flat_map(|label| &label.cells).copied();
        let mentions = named().count().saturating_add(own.len());
        budget.spend(cost::gathering(own.len(), offsets.len()))?;
        let mut cells: BTreeSet<Cell> = named().collect();
        // A cell that only `own` has brings its sources, so that its law can be used.
        let new = Vec::from_iter(own.iter().copied().filter(|cell| !cells.contains(cell)));
        for cell in new {
            cells.extend(self.sources(cell).chain([cell]));
        }

        budget.spend(cost::finding_laws(cells.len(), offsets.len(), inputs.len()))?;
        let is_usable = |cell: &Cell| (0..2).all(|i| !is_far[i] || cell[i] >= self.steady);
        let usable = cells.iter().copied().filter(is_usable);
        let mut laws = Vec::from_iter(usable.map(|cell| (cell, self.law(cell))));
        laws.retain(|(_, law)| match law {
            Law::Fixed(_) => true,
            Law::RuleOf(sources) => sources.iter().all(|source| cells.contains(source)),
        });

        let each = cost::case(cells.len(), offsets.len(), mentions, others.len());
        budget.spend(cells.iter().fold(each, |steps, _| steps * code.len()))?;
        let mut case = Case {
            symbols: code.len(),
            values: cells.iter().map(|&cell| (cell, 0)).collect(),
        };
        loop {
            let obeys = |(cell, law): &(Cell, Law)| match law {
                Law::Fixed(symbol) => case.value(*cell) == *symbol,
                Law::RuleOf(sources) => case.value(*cell) == rule[case.row(sources)],
            };
            if !test(&case) && laws.iter().all(obeys) {
                return Ok(false);
            } else if !case.advance() {
                return Ok(true);
            }
        }
    }
}
