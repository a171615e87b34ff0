//! The P-positions under a position of Simplicial Nim, a line at a time.
//!
//! A line along the last axis is a machine word or a few, and holds at most one P-position. The
//! first two axes cut the box into a grid of *cells*. A cell depends only on those above it and to
//! its left, so the cells of one anti-diagonal are solved in parallel, and all that is kept of
//! earlier cells is their shadow on each row and column.
//!
//! Most counts and values come faster from a [`pipeline`].

mod count;
mod heights;
mod layout;
mod pipeline;
mod slab;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, PoisonError};

use itertools::{Itertools, izip};
use multiversion::multiversion;
use num_bigint::BigUint;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::engine::word::{Word, blank_lines};
use crate::model::complex::Complex;
use crate::model::deadline::{Deadline, Search};
use crate::model::vector::Vector;
use crate::search::boxes;
use crate::search::boxes::Visitor;
use slab::{Shape, Traces};

/// How many rows of the grid are under way at once: first when only counting, and then when
/// listing.
const BANDS: [usize; 2] = [32, 2];
/// It pays to use several threads if a cell has at least this many words.
const PARALLEL: usize = 1 << 12;

/// A plan for going through the box under a position.
pub struct Sweep {
    vertices: usize,
    /// The vertex and the number of heap sizes of each axis. The axis of the lines is first, and
    /// that of the rows is last. There must be three axes, and one with no vertex only makes up the
    /// number.
    axes: Vec<(Option<usize>, usize)>,
    /// The facets, as sets of axes.
    facets: Vec<u64>,
    word_bits: usize,
}

/// The shadows of a column's cells so far: on the cells below them, and on those below and to the
/// right.
type Column<W> = [Vec<W>; 2];

/// What a row of the grid keeps: the shadow of its cells so far, and that of the columns above
/// them.
struct Row<W> {
    index: usize,
    left: Vec<W>,
    above_left: Vec<W>,
    /// The solved cells, when positions are wanted.
    kept: Vec<W>,
    count: u64,
}

/// The memory in which a thread solves a cell.
struct Room<W> {
    cell: Vec<W>,
    scratch: Vec<Vec<W>>,
}

/// Starts a cell as the positions that earlier cells block, and adds the cells above it to those
/// above and to the left of the next.
#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
fn enter<W: Word>(cell: &mut [W], row: &mut Row<W>, [above, aslant]: &Column<W>) {
    for (word, left, above_left, above, aslant) in
        izip!(cell, &row.left, &mut row.above_left, above, aslant)
    {
        *word = *above | *left | *above_left;
        *above_left |= *aslant;
    }
}

impl Sweep {
    /// Unless `in_order`, the axes are chosen for speed, and positions come in no set order.
    pub fn plan(
        complex: &Complex,
        top: &[i64],
        in_order: bool,
        deadline: Deadline,
    ) -> Search<Self> {
        let mut support = (0..top.len())
            .rev()
            .filter(|&vertex| top[vertex] > 0)
            .collect_vec();
        if !in_order {
            // The longest heap makes the line, and the next longest the rows, of which only a few
            // are kept.
            support.sort_by_key(|&vertex| std::cmp::Reverse(top[vertex]));
            if support.len() > 2 && top[support[1]] > top[support[2]] {
                support[1..].rotate_left(1);
            }
        }
        let mut axes = support
            .iter()
            .map(|&vertex| (Some(vertex), top[vertex] as usize + 1))
            .collect_vec();
        while axes.len() < 3 {
            axes.insert(axes.len().min(1), (None, 1));
        }
        let word_bits = axes[0].1.next_power_of_two().clamp(8, 64);
        let line = BigUint::from(axes[0].1.div_ceil(word_bits) * word_bits / 8);
        let [ref inner @ .., (_, columns), (_, rows)] = axes[1..] else {
            unreachable!("there are three axes")
        };
        let cell = inner.iter().fold(line, |bytes, (_, size)| bytes * size);
        let [counting, listing] = BANDS.map(|band| band.min(rows));
        boxes::admit(
            top,
            &(cell * (2 * columns + (6 * counting).max((6 + columns) * listing))),
        )?;

        let vertices = axes.iter().map(|(vertex, _)| *vertex).collect_vec();
        Ok(Self {
            vertices: top.len(),
            facets: complex.facets_among(&vertices, deadline)?,
            axes,
            word_bits,
        })
    }

    /// Shows the P-positions to the visitor, if it wants them, and gives their number.
    pub fn run(
        &self,
        defeated: &[Vector],
        visitor: &mut dyn Visitor,
        deadline: Deadline,
    ) -> Search<u64> {
        if !visitor.wants_positions()
            && let Some(count) = self.count_in_lanes(defeated, visitor, deadline)
        {
            return count;
        }
        match self.word_bits {
            8 => self.run_with::<u8>(defeated, visitor, deadline),
            16 => self.run_with::<u16>(defeated, visitor, deadline),
            32 => self.run_with::<u32>(defeated, visitor, deadline),
            _ => self.run_with::<u64>(defeated, visitor, deadline),
        }
    }

    fn run_with<W: Word>(
        &self,
        defeated: &[Vector],
        visitor: &mut dyn Visitor,
        deadline: Deadline,
    ) -> Search<u64> {
        let sizes = self.sizes();
        let inner = sizes.len() - 2;
        let (columns, rows) = (sizes[inner], sizes[inner + 1]);
        let shape = Shape::<W>::new(&sizes[..inner], &self.facets, deadline);
        let [leftward, upward, both] =
            [1, 2, 3].map(|axes| Traces::new(&self.facets, axes << inner, inner));
        let defeated = self.by_cell(defeated, &shape);
        let listing = visitor.wants_positions();

        let solve = |row: &mut Row<W>, column: &mut Column<W>, index: usize, room: &mut Room<W>| {
            let Room { cell, scratch } = room;
            enter(cell, row, column);
            for &(word, bit) in defeated.get(&(row.index, index)).into_iter().flatten() {
                cell[word] |= W::one() << bit;
            }
            if shape.solve(cell, scratch) {
                let [above, aslant] = column;
                for (traces, shadow) in [
                    (&upward, above),
                    (&leftward, &mut row.left),
                    (&both, aslant),
                ] {
                    shape.spread(traces, cell, shadow, &mut scratch[0]);
                }
                row.count += shape.count(cell);
            }
            row.kept.extend_from_slice(if listing { cell } else { &[] });
        };

        let blank = || blank_lines(shape.words());
        let new_room = || Room {
            cell: blank(),
            scratch: shape.scratch(),
        };
        // Few rooms are ever in use at once, so they stay in the cache.
        let (mut room, spare_rooms) = (new_room(), Mutex::new(Vec::new()));
        let spare_rooms = || spare_rooms.lock().unwrap_or_else(PoisonError::into_inner);
        let mut above = (0..columns).map(|_| [blank(), blank()]).collect_vec();
        let (band_rows, mut count) = (BANDS[usize::from(listing)], 0);
        for first in (0..rows).step_by(band_rows) {
            let new_row = |index| Row {
                index,
                left: blank(),
                above_left: blank(),
                kept: Vec::new(),
                count: 0,
            };
            let mut band = (first..rows.min(first + band_rows))
                .map(new_row)
                .collect_vec();
            let diagonals = band.len() + columns - 1;
            for diagonal in 0..diagonals {
                deadline.check()?;
                let (start, end) = (
                    (diagonal + 1).saturating_sub(columns),
                    band.len().min(diagonal + 1),
                );
                let (band, above) = (
                    &mut band[start..end],
                    &mut above[diagonal + 1 - end..=diagonal - start],
                );
                let column = |offset: usize| diagonal - start - offset;
                if shape.words() >= PARALLEL {
                    let cells = band
                        .par_iter_mut()
                        .zip(above.par_iter_mut().rev())
                        .enumerate();
                    cells.for_each(|(offset, (row, above))| {
                        let spare = spare_rooms().pop();
                        let mut room = spare.unwrap_or_else(new_room);
                        solve(row, above, column(offset), &mut room);
                        spare_rooms().push(room);
                    });
                } else {
                    let cells = band.iter_mut().zip(above.iter_mut().rev()).enumerate();
                    for (offset, (row, above)) in cells {
                        solve(row, above, column(offset), &mut room);
                    }
                }
                let share =
                    band_rows.min(rows - first) as f64 * (diagonal + 1) as f64 / diagonals as f64;
                visitor.progress((first as f64 + share) / rows as f64);
            }
            deadline.check()?;
            for row in band {
                count += row.count;
                self.list(&row, &shape, visitor, deadline)?;
            }
        }
        Ok(count)
    }

    fn facets_per_axis(&self) -> usize {
        let sizes = self.facets.iter().map(|facet| facet.count_ones() as usize);
        sizes.sum::<usize>().div_ceil(self.axes.len())
    }

    fn sizes(&self) -> Vec<usize> {
        self.axes.iter().map(|(_, size)| *size).collect()
    }

    /// The heap on each axis, if the position is in the box.
    fn on_axes(&self, position: &[i64]) -> Option<Vec<usize>> {
        let heap = |&(vertex, size): &(Option<usize>, usize)| {
            Some(vertex.map_or(0, |vertex| position[vertex] as usize)).filter(|&heap| heap < size)
        };
        let heaps: Vec<_> = self.axes.iter().map(heap).collect::<Option<_>>()?;
        (heaps.iter().sum::<usize>() as i64 == position.iter().sum::<i64>()).then_some(heaps)
    }

    /// The word and the bit of each defeated position in the box, by its row and column.
    fn by_cell<W: Word>(
        &self,
        defeated: &[Vector],
        shape: &Shape<W>,
    ) -> FxHashMap<(usize, usize), Vec<(usize, usize)>> {
        let mut cells = FxHashMap::<_, Vec<_>>::default();
        for position in defeated {
            if let Some([inner @ .., column, row]) = self.on_axes(position).as_deref() {
                cells
                    .entry((*row, *column))
                    .or_default()
                    .push(shape.locate(inner));
            }
        }
        cells
    }

    fn list<W: Word>(
        &self,
        row: &Row<W>,
        shape: &Shape<W>,
        visitor: &mut dyn Visitor,
        deadline: Deadline,
    ) -> Search<()> {
        let mut position = vec![0; self.vertices];
        for (listed, (line, height)) in shape.p_positions(&row.kept).enumerate() {
            if listed % 4096 == 4095 {
                deadline.check()?;
            }
            let mut rest = line + row.index * (row.kept.len() / shape.line_words());
            let (line_vertex, _) = self.axes[0];
            if let Some(vertex) = line_vertex {
                position[vertex] = height as i64;
            }
            for &(vertex, size) in &self.axes[1..] {
                vertex
                    .into_iter()
                    .for_each(|vertex| position[vertex] = (rest % size) as i64);
                rest /= size;
            }
            visitor.position(&position)?;
        }
        Ok(())
    }
}
