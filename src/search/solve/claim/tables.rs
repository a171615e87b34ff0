//! Looking for a counterexample to a formula in a table of outcomes.

use std::cell::Cell;

use num_bigint::BigInt;

use super::{Counterexample, Trial};
use crate::model::deadline::Search;
use crate::model::formula::Permutation;
use crate::model::table::Table;
use crate::model::vector::{self, Vector};
use crate::search::boxes::BoxSet;
use crate::search::outcomes::Lookup;
use crate::search::solve::stops::Method;
use crate::search::solve::{Outcomes, attempt};

/// The table that shows a counterexample to be the smallest has at most 2^31 positions. Few of them are looked at.
const LAST_TABLE: u64 = 31;
/// A table of up to 2^20 positions is plainer evidence than a solution.
const SMALL_TABLE: u64 = 20;

impl Trial<'_> {
    /// A counterexample in the largest box that has at most 2^bits positions of the family.
    pub fn by_table(&mut self, bits: u64) -> Search<Option<Counterexample>> {
        // A family may step over most positions of its box, and a parameter may move none.
        let variables = self.family.steps.len() as u64;
        let fits = |&most: &i64| {
            self.fits(most, bits + 4)
                && (most as u64 + 1)
                    .checked_pow(variables as u32)
                    .is_some_and(|count| count <= 1 << bits)
        };
        let most = std::iter::successors(Some(0), |most| Some(most + 1 + most / 16))
            .take_while(fits)
            .last();
        let Some(most) = most.filter(|&most| Some(most) > self.tested) else {
            return Ok(None);
        };
        match self.smallest_up_to(most, i64::MAX) {
            Ok(Some(values)) => {
                let is_smallest = values.iter().sum::<i64>() <= most;
                self.certified(values, is_smallest).map(Some)
            }
            Ok(None) => {
                self.tested = Some(most);
                Ok(None)
            }
            Err(why) => self.stops.sift(Method::Tables, Err(why)),
        }
    }

    /// A table is the plainest evidence for a counterexample, while it is small.
    pub fn tabulated(
        &self,
        values: &[BigInt],
        is_smallest: bool,
    ) -> Search<Option<Counterexample>> {
        let is_small = vector::small(&self.family.big_position(values))
            .is_some_and(|top| vector::positions(&top).bits() <= SMALL_TABLE);
        attempt(
            vector::small(values)
                .filter(|_| is_small)
                .map(|values| self.certified(values, is_smallest))
                .transpose(),
        )
    }

    fn top(&self, most: i64) -> Vector {
        self.family.position(&vec![most; self.family.steps.len()])
    }

    /// Whether the box for values up to `most` has at most so many bits of positions.
    fn fits(&self, most: i64, bits: u64) -> bool {
        let top = self
            .family
            .big_position(&vec![most.into(); self.family.steps.len()]);
        most < 1 << 26
            && vector::small(&top).is_some_and(|top| vector::positions(&top).bits() <= bits + 1)
    }

    /// The counterexample with a table for it, or a smaller one if there is one.
    fn certified(&self, mut values: Vector, mut is_smallest: bool) -> Search<Counterexample> {
        let total = values.iter().sum();
        if !is_smallest
            && self.fits(total, LAST_TABLE)
            && let Some(smallest) = attempt(self.smallest_up_to(total, total))?
        {
            (values, is_smallest) = (smallest, true);
        }
        let table = Table::covering(self.game, &self.family.position(&values), self.deadline)?;
        Ok(Counterexample {
            values: vector::big(&values),
            is_smallest,
            evidence: Outcomes::Table(table),
        })
    }

    /// The smallest counterexample with each value at most `most`, and their sum at most `total`.
    fn smallest_up_to(&self, most: i64, total: i64) -> Search<Option<Vector>> {
        let table = Lookup::new(self.game, &self.top(most), self.deadline)?;
        let (total, mut smallest) = (Cell::new(total), None);
        let group = self.formula.symmetries.as_deref();
        let orbits = group
            .map(|group| self.orbits(group, most, &total))
            .transpose()?;
        self.for_all_values(most, &total, |values| {
            let moved = self.has_at.then(|| self.family.position(values));
            let position = moved.as_deref().unwrap_or(values);
            let holds = orbits.as_ref().map_or_else(
                || self.formula.holds(values),
                |orbits| orbits.contains(values),
            );
            if table.is_p(position) != holds && !self.game.is_defeated(position) {
                total.set(values.iter().sum::<i64>() - 1);
                smallest = Some(values.to_vec());
            }
        })?;
        Ok(smallest)
    }

    /// The values at which a formula with symmetries holds. They are the orbits of those that meet its condition, which
    /// are far quicker to mark than all images of all values are to try.
    fn orbits(&self, group: &[Permutation], most: i64, total: &Cell<i64>) -> Search<BoxSet> {
        let mut image = vec![most; self.family.steps.len()];
        let mut orbits = BoxSet::empty(&image)?;
        self.for_all_values(most, total, |values| {
            if !orbits.contains(values) && self.formula.condition.holds(values) {
                for permutation in group {
                    permutation
                        .iter()
                        .zip(values)
                        .for_each(|(&place, &value)| image[place] = value);
                    orbits.insert(&image);
                }
            }
        })?;
        Ok(orbits)
    }

    /// Goes through the values up to `most` in lexicographic order, while their sum is at most `total`, which may fall.
    fn for_all_values(
        &self,
        most: i64,
        total: &Cell<i64>,
        mut visit: impl FnMut(&[i64]),
    ) -> Search<()> {
        let (mut values, mut sum) = (vec![0; self.family.steps.len()], 0);
        for step in 0_u64.. {
            if step.is_multiple_of(1024) {
                self.deadline.check()?;
            }
            visit(&values);
            let advanced = values.iter_mut().rev().any(|value| {
                let change = if *value < most && sum < total.get() {
                    1
                } else {
                    -*value
                };
                (*value, sum) = (*value + change, sum + change);
                change > 0
            });
            if !advanced {
                break;
            }
        }
        Ok(())
    }
}
