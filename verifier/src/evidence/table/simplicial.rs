//! The kernel lemma on the box under a position of Simplicial Nim.
//!
//! A position has a move into K within a facet exactly if taking one token from a vertex of that facet gives a
//! position that is in K or has such a move. So one sweep of the box serves as many facets as a byte has bits to spare.

use std::collections::BTreeSet;

use super::{Table, is_under, not_a_kernel};
use crate::limits::{Budget, CELLS, fits};
use crate::rules::Result;
use crate::statement::{Complex, VertexSet};

const FACETS_A_SWEEP: usize = 8;

/// A vertex whose heap is not always empty. The cells are numbered with the first of these changing fastest.
struct Axis {
    vertex: usize,
    size: usize,
    stride: usize,
}

pub fn check(
    table: &Table,
    complex: &Complex,
    defeated: &[Vec<i64>],
    budget: &mut Budget,
) -> Result<()> {
    table.check_inside()?;
    let (mut axes, mut cells) = (Vec::new(), 1_usize);
    for (vertex, &most) in table.top.iter().enumerate().filter(|(_, most)| **most > 0) {
        let size = usize::try_from(most).unwrap_or(CELLS).saturating_add(1);
        axes.push(Axis {
            vertex,
            size,
            stride: cells,
        });
        cells = cells.saturating_mul(size);
    }
    require!(
        cells <= CELLS,
        LimitCells,
        "more than {CELLS} positions lie under top"
    );
    let marked = |positions: &[Vec<i64>]| -> Result<Vec<bool>> {
        let mut marks = vec![false; cells];
        for position in positions
            .iter()
            .filter(|position| is_under(position, &table.top))
        {
            let offsets = axes.iter().map(|axis| {
                usize::try_from(position[axis.vertex])
                    .ok()?
                    .checked_mul(axis.stride)
            });
            marks[fits(offsets.sum::<Option<usize>>())?] = true;
        }
        Ok(marks)
    };
    let (listed, mut blocked) = (marked(&table.listed)?, marked(defeated)?);

    let mut facets = BTreeSet::new();
    complex.for_each_facet(
        &VertexSet::of(table.top.iter().map(|&most| most > 0)),
        budget,
        &mut |facet, budget| {
            budget.spend(&[axes.len().saturating_add(32), 8])?;
            facets.insert(Vec::from_iter(
                axes.iter()
                    .map(|axis| facet.contains(axis.vertex.saturating_add(1))),
            ));
            Ok(())
        },
    )?;
    let facets = Vec::from_iter(facets);
    budget.spend(&[facets.len().div_ceil(FACETS_A_SWEEP), cells, axes.len()])?;

    // Bit f of a cell: it is listed, or has a move to a listed position within facet f.
    let mut reach = vec![0_u8; cells];
    for group in facets.chunks(FACETS_A_SWEEP) {
        let facets_at = |axis| {
            group
                .iter()
                .zip(0..)
                .map(|(facet, bit)| u8::from(facet[axis]) << bit)
                .sum()
        };
        let facets_at: Vec<u8> = (0..axes.len()).map(facets_at).collect();
        let mut heaps = vec![0_usize; axes.len()];
        for cell in 0..cells {
            let lower = axes
                .iter()
                .zip(&heaps)
                .zip(&facets_at)
                .filter(|((_, heap), _)| **heap > 0);
            let moves = lower.fold(0, |moves, ((axis, _), facets)| {
                moves | reach[cell.wrapping_sub(axis.stride)] & facets
            });
            reach[cell] = if listed[cell] { u8::MAX } else { moves };
            blocked[cell] |= moves != 0;
            for (heap, axis) in heaps.iter_mut().zip(&axes) {
                *heap = heap.wrapping_add(1);
                if *heap < axis.size {
                    break;
                }
                *heap = 0;
            }
        }
    }

    let Some(cell) = (0..cells).find(|&cell| listed[cell] == blocked[cell]) else {
        return Ok(());
    };
    let mut position = vec![0; table.top.len()];
    for axis in &axes {
        let heap = cell
            .checked_div(axis.stride)
            .and_then(|rest| rest.checked_rem(axis.size));
        position[axis.vertex] = fits(heap.and_then(|heap| heap.try_into().ok()))?;
    }
    Err(not_a_kernel(&position, listed[cell]))
}
