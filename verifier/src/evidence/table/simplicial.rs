//! The kernel lemma on the box under a position of Simplicial Nim.
//!
//! A position has a move into K within a facet exactly if taking one token from a vertex of that
//! facet gives a position that is in K or has such a move. So no move is ever listed, and one sweep
//! of the box serves as many facets as a byte has bits.

use std::collections::BTreeSet;

use super::{Table, cost, is_under, not_a_kernel};
use crate::budget::Budget;
use crate::limits::{CELLS, fits};
use crate::rules::Result;
use crate::statement::game::simplicial::{Complex, VertexSet};

const FACETS_A_SWEEP: usize = 8;

/// The positions under `top` are numbered as cells, with the first axis changing fastest.
struct Grid<'a> {
    top: &'a [i64],
    axes: Vec<Axis>,
    cells: usize,
}

/// An axis is a heap that is not always empty. Heaps count from 0.
struct Axis {
    heap: usize,
    size: usize,
    stride: usize,
}

pub(super) fn check(table: &Table, complex: &Complex, budget: &mut Budget) -> Result<()> {
    table.require_dimension(complex.vertices())?;
    table.require_inside()?;
    let grid = Grid::under(&table.top)?;
    let (is_listed, mut is_blocked) = (grid.marks(&table.listed)?, grid.marks(complex.defeated())?);

    let mut facets = BTreeSet::new();
    let nonempty = VertexSet::of(table.top.iter().map(|&most| most > 0));
    complex.for_each_facet_in(&nonempty, budget, &mut |facet, budget| {
        budget.spend(cost::keeping_a_facet(grid.axes.len()))?;
        let holds = |axis: &Axis| facet.contains(axis.heap.saturating_add(1));
        facets.insert(Vec::from_iter(grid.axes.iter().map(holds)));
        Ok(())
    })?;
    let facets = Vec::from_iter(facets);
    let groups = facets.chunks(FACETS_A_SWEEP);
    budget.spend(cost::sweeps(groups.len(), grid.cells, grid.axes.len()))?;
    groups.for_each(|group| grid.sweep(group, &is_listed, &mut is_blocked));

    match (0..grid.cells).find(|&cell| is_listed[cell] == is_blocked[cell]) {
        Some(cell) => Err(not_a_kernel(&grid.position(cell)?, is_listed[cell])),
        None => Ok(()),
    }
}

impl<'a> Grid<'a> {
    fn under(top: &'a [i64]) -> Result<Self> {
        let (mut axes, mut cells) = (Vec::new(), 1_usize);
        for (heap, &most) in top.iter().enumerate().filter(|(_, most)| **most > 0) {
            let size = usize::try_from(most)
                .unwrap_or(usize::MAX)
                .saturating_add(1);
            let stride = cells;
            axes.push(Axis { heap, size, stride });
            cells = cells.saturating_mul(size);
        }
        CELLS.admit(cells, "positions under top")?;
        Ok(Self { top, axes, cells })
    }

    /// Tells for each cell whether it is one of the positions.
    fn marks(&self, positions: &[Vec<i64>]) -> Result<Vec<bool>> {
        let mut marks = vec![false; self.cells];
        for position in positions
            .iter()
            .filter(|position| is_under(position, self.top))
        {
            let offset = |axis: &Axis| {
                usize::try_from(position[axis.heap])
                    .ok()?
                    .checked_mul(axis.stride)
            };
            marks[fits(self.axes.iter().map(offset).sum::<Option<usize>>())?] = true;
        }
        Ok(marks)
    }

    fn position(&self, cell: usize) -> Result<Vec<i64>> {
        let mut position = vec![0; self.top.len()];
        for axis in &self.axes {
            let entry = cell
                .checked_div(axis.stride)
                .and_then(|rest| rest.checked_rem(axis.size));
            position[axis.heap] = fits(entry.and_then(|entry| entry.try_into().ok()))?;
        }
        Ok(position)
    }

    /// Marks as blocked each cell that has a move to a listed one within one of these facets.
    fn sweep(&self, facets: &[Vec<bool>], is_listed: &[bool], is_blocked: &mut [bool]) {
        let facets_at = |axis| {
            facets
                .iter()
                .zip(0..)
                .map(|(facet, bit)| u8::from(facet[axis]) << bit)
                .sum()
        };
        let facets_at: Vec<u8> = (0..self.axes.len()).map(facets_at).collect();
        // Bit f of a cell says that it is listed, or has a move to a listed cell within facet f.
        let mut reach = vec![0_u8; self.cells];
        let mut heaps = vec![0_usize; self.axes.len()];
        for cell in 0..self.cells {
            let mut moves = 0;
            for ((axis, &heap), facets) in self.axes.iter().zip(&heaps).zip(&facets_at) {
                if heap > 0 {
                    moves |= reach[cell.wrapping_sub(axis.stride)] & facets;
                }
            }
            reach[cell] = if is_listed[cell] { u8::MAX } else { moves };
            is_blocked[cell] |= moves != 0;
            for (heap, axis) in heaps.iter_mut().zip(&self.axes) {
                *heap = heap.wrapping_add(1);
                if *heap < axis.size {
                    break;
                }
                *heap = 0;
            }
        }
    }
}
