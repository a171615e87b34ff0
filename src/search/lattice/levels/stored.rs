//! Copies the values from the levels into a box, in lexicographic order.

use itertools::{Itertools, izip};
use multiversion::multiversion;
use rayon::prelude::*;

use super::{Filled, Levels, Progress};
use crate::model::deadline::Search;

/// So many levels are copied at once, so that neighbours in the box are written together.
pub const BATCH: i64 = 32;
const LINES_A_TASK: usize = 1 << 10;

/// The positions of the box that share a cell, by the cell's bit and the level of the first.
struct Line {
    bit: u32,
    level: u32,
}

/// Some levels in a row, and how the lines run through them.
struct Batch<'a> {
    first: i64,
    levels: Vec<&'a [u64]>,
    /// A line has `length` positions, at every `period`-th level.
    period: i64,
    length: usize,
    /// The bit above a cell, which stands in for the value where the cell is empty.
    past_cell: u64,
}

impl Levels<'_> {
    /// The value of each position of the box. In a plan of outcomes, it is 0 for a P-position and 1
    /// for any other.
    pub fn values(&self, progress: Progress) -> Search<Vec<u8>> {
        let layout = &self.layout;
        let mut lines = Vec::new();
        layout.each_cell(self.top, &layout.weights, |bit, level| {
            let (bit, level) = (bit as u32, level as u32);
            lines.push(Line { bit, level });
        });
        let length = self.top[layout.across] as usize + 1;
        let mut by_line = vec![0; lines.len() * length];
        self.fill(BATCH, progress, |Filled { level, history, .. }| {
            if (level + 1) % BATCH != 0 && level != layout.bound {
                return;
            }
            let first = level / BATCH * BATCH;
            let batch = Batch {
                first,
                levels: (first..=level).map(|level| history.at(level)).collect(),
                period: layout.weights[layout.across],
                length,
                past_cell: 1_u64.checked_shl(layout.width as u32).unwrap_or(0),
            };
            let before = |word| lines.partition_point(|line| (line.bit as usize) < 64 * word);
            let start = before(layout.occupied(first).start);
            let lines = &lines[start..before(layout.occupied(level).end)];
            (by_line[start * length..].par_chunks_mut(LINES_A_TASK * length))
                .zip(lines.par_chunks(LINES_A_TASK))
                .for_each(|(values, lines)| copy(&batch, lines, values));
        })?;
        Ok(self.in_order(by_line, length))
    }

    /// Turns the values of one line after another into lexicographic order.
    fn in_order(&self, by_line: Vec<u8>, length: usize) -> Vec<u8> {
        let (layout, top) = (&self.layout, self.top);
        if layout.is_lexicographic() {
            return by_line;
        }
        let size = |heaps: &[i64]| heaps.iter().map(|most| most + 1).product::<i64>();
        let strides = (1..=top.len()).map(|next| size(&top[next..])).collect_vec();
        let (mut values, mut lines) = (vec![0; by_line.len()], by_line.chunks_exact(length));
        layout.each_cell(top, &strides, |_, start| {
            let places = values[start as usize..].iter_mut();
            let line = lines.next().expect("each cell has a line");
            for (place, &value) in izip!(places.step_by(strides[layout.across] as usize), line) {
                *place = value;
            }
        });
        values
    }
}

/// Copies what the batch has of some lines into their values.
#[multiversion(targets("x86_64+avx512bw+avx512vl+avx512vpopcntdq", "x86_64+bmi1+bmi2"))]
fn copy(batch: &Batch, lines: &[Line], values: &mut [u8]) {
    // One word of each level. Neighbouring cells share it.
    let (mut column, mut word) = (vec![0; batch.levels.len()], usize::MAX);
    for (line, values) in izip!(lines, values.chunks_exact_mut(batch.length)) {
        let late = batch.first - i64::from(line.level);
        let done = (late.max(0) + batch.period - 1) / batch.period;
        let (done, skipped) = (done as usize, (done * batch.period - late) as usize);
        if done >= batch.length || skipped >= column.len() {
            continue;
        }
        if word != line.bit as usize / 64 {
            word = line.bit as usize / 64;
            izip!(&mut column, &batch.levels).for_each(|(entry, level)| *entry = level[word]);
        }
        let value =
            |cells: &u64| (cells >> (line.bit % 64) | batch.past_cell).trailing_zeros() as u8;
        let (values, cells) = (&mut values[done..], column[skipped..].iter());
        // A step that is not known keeps the compiler from using vector instructions.
        if batch.period == 1 {
            for (stored, cells) in izip!(values, cells) {
                *stored = value(cells);
            }
        } else {
            for (stored, cells) in izip!(values, cells.step_by(batch.period as usize)) {
                *stored = value(cells);
            }
        }
    }
}
