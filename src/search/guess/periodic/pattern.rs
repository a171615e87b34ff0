//! Finding thresholds and periods, with no table of the positions between.
//!
//! The *fundamental box* has the side threshold + period in each coordinate. Its outcomes follow by
//! induction on weight, if each option is folded back into the box. They are right everywhere if
//! the rule of play also holds one move beyond the box (the kernel lemma). If not, the lightest
//! position that breaks it refutes the threshold and period of each coordinate that was folded.

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::line;
use crate::model::deadline::Search;
use crate::model::ruleset::Ruleset;
use crate::model::vector::Vector;
use crate::search::guess::Budget;

const MOST_POSITIONS: usize = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    pub threshold: usize,
    pub period: usize,
}

#[derive(Clone, Debug)]
pub struct Pattern {
    pub axes: Vec<Axis>,
    /// The outcomes in the fundamental box, in lexicographic order.
    pub is_p: FixedBitSet,
}

impl Axis {
    pub fn side(self) -> usize {
        self.threshold + self.period
    }

    fn folded(self, heap: usize) -> usize {
        if heap < self.side() {
            heap
        } else {
            self.threshold + (heap - self.threshold) % self.period
        }
    }
}

impl Pattern {
    pub(in crate::search::guess) fn find(
        ruleset: &Ruleset,
        budget: &mut Budget,
    ) -> Search<Option<Self>> {
        let weights = ruleset.small_weights(budget.deadline)?;
        if ruleset.dimension() == 1 {
            return line::pattern(ruleset, budget).map(Some);
        }
        // For each coordinate, the least threshold that is not refuted for the periods 1, 2, …. The
        // last is 0.
        let mut least = vec![vec![0]; ruleset.dimension()];
        loop {
            let axes = least.iter().filter_map(|thresholds| {
                let axes = thresholds
                    .iter()
                    .zip(1..)
                    .map(|(&threshold, period)| Axis { threshold, period });
                axes.min_by_key(|axis| (axis.side(), axis.threshold))
            });
            let Some(mut trial) = Trial::new(ruleset, &weights, axes.collect()) else {
                return Ok(None);
            };
            let Some(breach) = trial.lightest_breach(budget)? else {
                return Ok(Some(trial.pattern));
            };
            for ((thresholds, axis), heap) in least.iter_mut().zip(&trial.pattern.axes).zip(breach)
            {
                if heap as usize >= axis.side() {
                    thresholds.resize(thresholds.len().max(axis.period + 1), 0);
                    thresholds[axis.period - 1] = heap as usize + 1 - axis.period;
                }
            }
        }
    }

    /// The place in the fundamental box that stands for a position.
    pub fn index(&self, position: &[i64]) -> usize {
        self.axes
            .iter()
            .zip(position)
            .fold(0, |index, (axis, &heap)| {
                index * axis.side() + axis.folded(heap as usize)
            })
    }

    pub fn position(&self, index: usize) -> Vector {
        let mut position = vec![0; self.axes.len()];
        decode(
            index,
            self.axes.iter().map(|axis| axis.side()),
            &mut position,
        );
        position
    }

    /// How far apart two places are that differ by 1 in a coordinate.
    pub fn stride(&self, axis: usize) -> usize {
        self.axes[axis + 1..]
            .iter()
            .map(|axis| axis.side())
            .product()
    }
}

fn decode(mut index: usize, sides: impl DoubleEndedIterator<Item = usize>, position: &mut [i64]) {
    for (heap, side) in position.iter_mut().rev().zip(sides.rev()) {
        (*heap, index) = ((index % side) as i64, index / side);
    }
}

/// A test of one choice of thresholds and periods.
struct Trial<'a> {
    ruleset: &'a Ruleset,
    weights: &'a [i64],
    pattern: Pattern,
    /// The sides of the box that is checked. Any position outside it plays like a lighter one
    /// inside.
    sides: Vec<usize>,
}

impl<'a> Trial<'a> {
    fn new(ruleset: &'a Ruleset, weights: &'a [i64], axes: Vec<Axis>) -> Option<Self> {
        let side = |(i, axis): (usize, &Axis)| {
            let reach = ruleset.moves().iter().map(|step| step[i]).fold(0, i64::max) as usize;
            let past_defeated = ruleset
                .defeated()
                .iter()
                .map(|position| position[i] + 1)
                .fold(0, i64::max) as usize;
            (axis.threshold + reach).max(past_defeated) + axis.period
        };
        let sides = axes.iter().enumerate().map(side).collect_vec();
        sides.iter().try_fold(1_usize, |count, &side| {
            count.checked_mul(side).filter(|&all| all <= MOST_POSITIONS)
        })?;
        let is_p = FixedBitSet::with_capacity(axes.iter().map(|axis| axis.side()).product());
        Some(Self {
            ruleset,
            weights,
            pattern: Pattern { axes, is_p },
            sides,
        })
    }

    /// The positions up to a weight, as their weights and places. Most trials fail long before the
    /// box's corner.
    fn up_to(&self, bound: i64, budget: &mut Budget) -> Search<Vec<(i64, usize)>> {
        self.sides
            .iter()
            .zip(self.weights)
            .try_fold(vec![(0, 0)], |starts, (&side, &step)| {
                let heaps = |weight: i64| side.min(((bound - weight) / step) as usize + 1);
                budget.spend(starts.iter().map(|&(weight, _)| heaps(weight)).sum())?;
                let longer = starts.into_iter().flat_map(|(weight, index)| {
                    (0..heaps(weight))
                        .map(move |heap| (weight + heap as i64 * step, index * side + heap))
                });
                Ok(longer.collect())
            })
    }

    /// The lightest position at which the rule of play fails. The pattern is filled in as far as
    /// that position.
    fn lightest_breach(&mut self, budget: &mut Budget) -> Search<Option<Vector>> {
        let heaps = self.sides.len();
        let entries = |step: &Vector| {
            (0..heaps)
                .filter(|&i| step[i] != 0)
                .map(|i| (i, step[i]))
                .collect_vec()
        };
        let moves = self.ruleset.moves().iter().map(entries).collect_vec();
        let strides = (0..heaps)
            .map(|axis| self.pattern.stride(axis))
            .collect_vec();
        let corner: i64 = self
            .sides
            .iter()
            .zip(self.weights)
            .map(|(&side, step)| (side as i64 - 1) * step)
            .sum();
        budget.spend(
            heaps * (moves.len() + self.ruleset.defeated().len()) + self.pattern.is_p.len() / 64,
        )?;

        let (mut position, mut done) = (vec![0; heaps], -1);
        while done < corner {
            let bound = 2 * done + 8;
            let band = self
                .up_to(bound, budget)?
                .into_iter()
                .filter(|&(weight, _)| weight > done);
            for (_, place) in band.sorted_unstable() {
                budget.spend(8 + 2 * heaps + moves.len())?;
                decode(place, self.sides.iter().copied(), &mut position);
                let (index, Pattern { axes, is_p }) =
                    (self.pattern.index(&position), &mut self.pattern);
                let option = |step: &Vec<(usize, i64)>| {
                    step.iter().try_fold(index, |index, &(i, taken)| {
                        let left = usize::try_from(position[i] - taken).ok()?;
                        Some(
                            index + strides[i] * axes[i].folded(left)
                                - strides[i] * axes[i].folded(position[i] as usize),
                        )
                    })
                };
                let outcome = !moves.iter().filter_map(option).any(|option| is_p[option])
                    && self.ruleset.defeated().binary_search(&position).is_err();
                if position
                    .iter()
                    .zip(&*axes)
                    .all(|(&heap, axis)| (heap as usize) < axis.side())
                {
                    is_p.set(index, outcome);
                } else if is_p[index] != outcome {
                    return Ok(Some(position));
                }
            }
            done = bound;
        }
        Ok(None)
    }
}
