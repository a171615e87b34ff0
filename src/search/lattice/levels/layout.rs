//! Where each position is in the flat array of its level.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::{Itertools, izip};

use super::stored::BATCH;
use crate::model::ruleset::Ruleset;
use crate::model::vector::{Vector, advance, dot};

/// The limits on the bits of all levels together, and on the bits that are kept at once.
const MOST_WORK: f64 = (1_u64 << 41) as f64;
const MOST_KEPT: f64 = (1_u64 << 32) as f64;
/// What a level costs besides its cells, and what an entry of a window's lists takes, in bits.
const LEVEL_OVERHEAD: f64 = 4096.0;
const ENTRY: f64 = 256.0;
/// With many heaps or uneven weights, the levels may dwarf the box, and other methods are quicker.
/// So they may have only so many cells for each of its positions. A tiny box counts as a small one.
const MOST_WASTE: f64 = 1024.0;
const SMALL_BOX: f64 = 4096.0;

pub struct Layout {
    pub weights: Vector,
    /// The weight of the box's corner, which is the last level.
    pub bound: i64,
    /// The greatest value of each coordinate that play from the box can reach.
    pub caps: Vector,
    /// The coordinate that follows from the weight, and the others, with the slowest first.
    pub across: usize,
    others: Vec<usize>,
    /// A position's cell starts at the bit `origin` plus its product with `strides`.
    origin: i64,
    strides: Vector,
    /// The bits of a cell, and the words of a level.
    pub width: i64,
    pub words: usize,
    /// The moves that are short enough to be made somewhere.
    pub shifts: Vec<Shift>,
    /// The number of levels that a move can span, with both ends.
    pub depth: usize,
}

/// How much a move lowers the level, and the bit.
pub struct Shift {
    pub levels: i64,
    pub bits: i64,
}

impl Layout {
    /// There is no layout if the levels would take too much time or memory.
    pub fn new(ruleset: &Ruleset, weights: Vector, top: &[i64], width: i64) -> Option<Self> {
        let bound = izip!(&weights, top).try_fold(0_i64, |sum, (weight, &most)| {
            sum.checked_add(weight.checked_mul(most)?)
        });
        let bound = bound.filter(|&bound| bound as f64 * LEVEL_OVERHEAD <= MOST_WORK)?;
        let cap = |axis: usize| match ruleset.moves().iter().any(|step| step[axis] < 0) {
            true => bound / weights[axis],
            false => top[axis],
        };
        let caps = (0..top.len()).map(cap).collect_vec();
        let is_short = |step: &&Vector| izip!(*step, &caps).all(|(entry, cap)| entry.abs() <= *cap);
        let steps = ruleset.moves().iter().filter(is_short).collect_vec();
        let depth = steps
            .iter()
            .map(|step| dot(&weights, step))
            .fold(0, i64::max)
            + 1;

        // Of equal coordinates the last follows from the weight, since values are stored along it.
        let across = (0..top.len()).max_by_key(|&axis| caps[axis])?;
        let others = (0..top.len()).filter(|&axis| axis != across);
        let others = others
            .sorted_by_key(|&axis| Reverse(caps[axis]))
            .collect_vec();
        let (mut strides, mut bits) = (vec![0; top.len()], width);
        for &axis in others.iter().rev() {
            let margin = steps.iter().map(|step| step[axis].abs()).fold(0, i64::max);
            strides[axis] = bits;
            bits = (bits.checked_mul(caps[axis] + 1 + margin)).filter(|&bits| bits < 1 << 30)?;
        }
        let shifts = Vec::from_iter(steps.iter().map(|step| Shift {
            levels: dot(&weights, step),
            bits: dot(&strides, step),
        }));
        let longest = shifts
            .iter()
            .map(|shift| shift.bits.abs())
            .fold(0, i64::max);
        let origin = (longest / 64 + 2) * 64;
        let layout = Self {
            weights,
            bound,
            caps,
            across,
            others,
            origin,
            strides,
            width,
            words: ((bits + 2 * origin) / 64) as usize,
            shifts,
            depth: depth as usize,
        };
        layout.is_affordable(top).then_some(layout)
    }

    fn is_affordable(&self, top: &[i64]) -> bool {
        let (levels, bits) = (self.bound as f64, 64.0 * self.words as f64);
        let cells = bits / self.width as f64;
        let arrays = 2.0 * (self.depth as f64 + self.weights[self.across] as f64) + BATCH as f64;
        let entries = cells + self.heaviest(&self.others) as f64;
        let positions: f64 = top.iter().map(|&most| most as f64 + 1.0).product();
        levels * (bits + LEVEL_OVERHEAD) <= MOST_WORK
            && arrays * bits + entries * ENTRY <= MOST_KEPT
            && levels * cells <= MOST_WASTE * positions.max(SMALL_BOX)
    }

    /// The most that these coordinates can weigh.
    fn heaviest(&self, axes: &[usize]) -> i64 {
        axes.iter()
            .map(|&axis| self.weights[axis] * self.caps[axis])
            .sum()
    }

    pub fn bit(&self, position: &[i64]) -> usize {
        (self.origin + dot(&self.strides, position)) as usize
    }

    /// Some words of a level that hold all its positions.
    pub fn occupied(&self, level: i64) -> Range<usize> {
        let bits = match self.others.split_first() {
            None => 0..self.width,
            Some((&slowest, faster)) => {
                let rest = self.heaviest(faster) + self.heaviest(&[self.across]);
                let (weight, stride) = (self.weights[slowest], self.strides[slowest]);
                let most = (level / weight).min(self.caps[slowest]);
                ((level - rest) / weight).clamp(0, most) * stride..(most + 1) * stride
            }
        };
        (self.origin + bits.start) as usize / 64..((self.origin + bits.end) as usize).div_ceil(64)
    }

    /// Whether the cells, and then the levels, go through a box in lexicographic order.
    pub fn is_lexicographic(&self) -> bool {
        self.others.iter().chain([&self.across]).is_sorted()
    }

    /// Goes through the cells under `top`, in order. It gives the bit of each, and the product of
    /// `factors` with its first position.
    pub fn each_cell(&self, top: &[i64], factors: &[i64], mut visit: impl FnMut(i64, i64)) {
        let Some((&fastest, slower)) = self.others.split_last() else {
            return visit(self.origin, 0);
        };
        let on_slower = |vector: &[i64]| slower.iter().map(|&axis| vector[axis]).collect_vec();
        let (most, strides, multiples) =
            (on_slower(top), on_slower(&self.strides), on_slower(factors));
        let mut row = vec![0; slower.len()];
        loop {
            let (bit, product) = (self.origin + dot(&strides, &row), dot(&multiples, &row));
            for heap in 0..=top[fastest] {
                visit(bit + heap * self.width, product + heap * factors[fastest]);
            }
            if !advance(&mut row, &most) {
                return;
            }
        }
    }
}
