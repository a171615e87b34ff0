//! The outcomes or the values of a lattice game in a box, for all positions of one weight at once.
//!
//! No move joins two positions of equal weight, which make a *level*. One coordinate follows from
//! the weight and the others, so a level is a flat array with a *cell* for each choice of the
//! others. Margins keep its rows apart, and then a move is the same shift everywhere. A cell has a
//! bit for each value, so the values of the options are a union of earlier levels, each shifted.
//! Outcomes need only the bit for the value 0.

mod layout;
mod stored;
#[cfg(test)]
mod tests;
mod window;

use std::cmp::Reverse;
use std::ops::Range;

use itertools::{Itertools, izip};
use multiversion::multiversion;

use self::layout::{Layout, Shift};
use self::window::Window;
use crate::model::deadline::{Deadline, Search};
use crate::model::ruleset::Ruleset;
use crate::model::vector::dot;

/// The clock is read after about this many words are shifted.
const WORDS_A_LOOK: usize = 1 << 16;
const WORDS_A_CACHE_LINE: usize = 8;

/// Hears what share of a table is done.
type Progress<'a> = &'a mut dyn FnMut(f64);

/// A plan for going through the levels that a box needs. Play must end.
pub struct Levels<'a> {
    ruleset: &'a Ruleset,
    top: &'a [i64],
    layout: Layout,
    deadline: Deadline,
}

/// The latest levels, in a circle. Those before the first are blank.
struct History {
    words: Vec<u64>,
    depth: i64,
    stride: usize,
}

/// A level that has just been filled.
struct Filled<'a> {
    level: i64,
    occupied: Range<usize>,
    history: &'a History,
}

impl<'a> Levels<'a> {
    /// There is no plan if it would take too much time or memory.
    pub fn of_outcomes(ruleset: &'a Ruleset, top: &'a [i64], deadline: Deadline) -> Option<Self> {
        Self::plan(ruleset, top, 1, deadline)
    }

    /// A value may be as large as the number of moves, so there is also no plan for more than 63.
    pub fn of_values(ruleset: &'a Ruleset, top: &'a [i64], deadline: Deadline) -> Option<Self> {
        let width = (ruleset.moves().len() + 1).next_power_of_two();
        Self::plan(
            ruleset,
            top,
            Some(width).filter(|&width| width <= 64)?,
            deadline,
        )
    }

    fn plan(
        ruleset: &'a Ruleset,
        top: &'a [i64],
        width: usize,
        deadline: Deadline,
    ) -> Option<Self> {
        let weights = ruleset.small_weights(deadline).ok()?;
        Some(Self {
            ruleset,
            top,
            layout: Layout::new(ruleset, weights, top, width as i64)?,
            deadline,
        })
    }

    /// The number of P-positions in the box. The plan must be of outcomes.
    pub fn count(&self, progress: Progress) -> Search<u64> {
        let is_cut = self.top != self.layout.caps;
        let mut window = is_cut.then(|| Window::under(self.top, &self.layout));
        let mut count = 0;
        self.fill(
            0,
            progress,
            |Filled {
                 level,
                 occupied,
                 history,
             }| {
                let p_positions = history.at(level);
                let inside = window
                    .as_mut()
                    .map_or(p_positions, |window| window.advance_to(level));
                count += common_bits(&p_positions[occupied.clone()], &inside[occupied]);
            },
        )?;
        Ok(count)
    }

    /// Fills each level in turn, and shows it with at least `spare` earlier ones.
    fn fill(&self, spare: i64, progress: Progress, mut visit: impl FnMut(Filled)) -> Search<()> {
        let (layout, is_misere) = (&self.layout, self.ruleset.is_misere());
        let blank = |levels: usize| History::blank(levels, layout.words);
        let depth = layout.depth + spare as usize;
        let (mut history, mut boards) = (blank(depth), blank(if is_misere { depth } else { 0 }));
        let (mut board, mut defeated) = (Window::under(&layout.caps, layout), self.defeated());
        let (mut options, mut work) = (vec![0; layout.words], WORDS_A_LOOK);
        for level in 0..=layout.bound {
            let (occupied, positions) = (layout.occupied(level), board.advance_to(level));
            work += (occupied.len() + 1) * (layout.shifts.len() + 1);
            if work > WORDS_A_LOOK {
                work = 0;
                self.deadline.check()?;
                progress(level as f64 / (layout.bound + 1) as f64);
            }
            let (options, positions) =
                (&mut options[occupied.clone()], &positions[occupied.clone()]);
            history.gather(level, &layout.shifts, occupied.start, options);
            let cells = &mut history.at_mut(level)[occupied.clone()];
            least_missing(cells, options, positions, layout.width);
            if is_misere {
                // A position with no option on the board is not P.
                boards.at_mut(level)[occupied.clone()].copy_from_slice(positions);
                boards.gather(level, &layout.shifts, occupied.start, options);
                izip!(cells, &*options).for_each(|(cell, options)| *cell &= options);
            }
            while let Some((_, bit)) = defeated.pop_if(|(due, _)| *due == level) {
                history.at_mut(level)[bit / 64] &= !(1 << (bit % 64));
            }
            visit(Filled {
                level,
                occupied,
                history: &history,
            });
        }
        Ok(())
    }

    /// The level and the bit of each defeated position that can be reached, with the lowest last.
    fn defeated(&self) -> Vec<(i64, usize)> {
        let layout = &self.layout;
        (self.ruleset.defeated().iter())
            .filter(|position| izip!(*position, &layout.caps).all(|(entry, cap)| entry <= cap))
            .map(|position| (dot(&layout.weights, position), layout.bit(position)))
            .sorted_by_key(|(level, _)| Reverse(*level))
            .collect()
    }
}

impl History {
    fn blank(depth: usize, words: usize) -> Self {
        // With an odd number of cache lines each, levels do not push each other out of the cache.
        let stride = (words.div_ceil(WORDS_A_CACHE_LINE) | 1) * WORDS_A_CACHE_LINE;
        Self {
            words: vec![0; depth * stride],
            depth: depth as i64,
            stride,
        }
    }

    fn place(&self, level: i64) -> Range<usize> {
        let start = level.rem_euclid(self.depth) as usize * self.stride;
        start..start + self.stride
    }

    fn at(&self, level: i64) -> &[u64] {
        &self.words[self.place(level)]
    }

    fn at_mut(&mut self, level: i64) -> &mut [u64] {
        let place = self.place(level);
        &mut self.words[place]
    }

    /// Sets each cell of a level, from the word `first` on, to the union of its options' cells.
    fn gather(&self, level: i64, shifts: &[Shift], first: usize, options: &mut [u64]) {
        options.fill(0);
        for shift in shifts {
            let start = (64 * first as i64 - shift.bits) as usize;
            let earlier = &self.at(level - shift.levels)[start / 64..];
            merge_shifted(options, earlier, start % 64);
        }
    }
}

/// Adds bit b + `skipped` of `from` to bit b of `into`. Less than a word is skipped.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn merge_shifted(into: &mut [u64], from: &[u64], skipped: usize) {
    let skipped = skipped % 64;
    for (word, low, high) in izip!(into, from, &from[1..]) {
        *word |= low >> skipped | high << 1 << (63 - skipped);
    }
}

/// Gives each cell that has a position the lowest bit that its options lack. Adding 1 finds that
/// bit, in all cells of a word at once: a cell is never full, unless it is a single bit.
#[multiversion(targets("x86_64+avx2"))]
fn least_missing(cells: &mut [u64], options: &[u64], positions: &[u64], width: i64) {
    for (cell, &options, &ones) in izip!(cells, options, positions) {
        *cell = !options
            & if width == 1 {
                ones
            } else {
                options.wrapping_add(ones)
            };
    }
}

#[multiversion(targets("x86_64+avx2+popcnt"))]
fn common_bits(words: &[u64], others: &[u64]) -> u64 {
    let mut count = 0_u64;
    for (word, other) in izip!(words, others) {
        count = count.wrapping_add((word & other).count_ones().into());
    }
    count
}
