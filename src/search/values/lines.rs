//! The values of a lattice game whose moves raise no heap, a line at a time and in lexicographic order.
//!
//! A line runs along the last heap. Each position has a *cell*, with one bit set for its value. The options in other
//! lines are whole stretches of cells, which are merged with vector instructions. Options in the line itself make a
//! chain, but one that mostly breaks after a few links. So a block of cells is guessed, and corrected all at once
//! until nothing changes. Only if that takes long is it done cell by cell.

use itertools::izip;
use multiversion::multiversion;

use super::Progress;
use crate::engine::word::Word;
use crate::model::deadline::{Deadline, Search};
use crate::model::ruleset::Ruleset;
use crate::model::vector::{self, Vector};

/// The cells that one operation takes, and the most runs of them in a block.
const RUN: usize = 64;
const RUNS_A_BLOCK: usize = 16;
const BLOCK: usize = RUNS_A_BLOCK * RUN;
const MOST_CORRECTIONS: usize = 16;
/// A shorter line would be mostly padding.
const SHORTEST_LINE: i64 = 16;
const MOST_BYTES_KEPT: usize = 1 << 29;
/// The clock is read once in so many blocks.
const BLOCKS_A_LOOK: usize = 1 << 10;

/// There is no result if a move raises a heap, if there are over 63 moves, or if the lines do not suit the box.
pub fn of_box(
    ruleset: &Ruleset,
    top: &[i64],
    progress: Progress,
    deadline: Deadline,
) -> Option<Search<Vec<u8>>> {
    let raises_a_heap = ruleset.moves().iter().flatten().any(|&entry| entry < 0);
    if raises_a_heap || top.last()? + 1 < SHORTEST_LINE {
        return None;
    }
    let lines = Lines::new(ruleset, top);
    // A value may be as large as the number of moves.
    match lines.within.len() + lines.across.len() {
        ..8 => lines.values::<u8>(progress, deadline),
        8..16 => lines.values::<u16>(progress, deadline),
        16..32 => lines.values::<u32>(progress, deadline),
        32..64 => lines.values::<u64>(progress, deadline),
        _ => None,
    }
}

struct Lines {
    /// The largest heaps that number the lines.
    top: Vector,
    length: usize,
    /// What each move takes that lowers only the last heap.
    within: Vec<usize>,
    across: Vec<Across>,
}

/// A move into an earlier line.
struct Across {
    from_other_heaps: Vector,
    from_last_heap: usize,
    lines_back: usize,
}

impl Lines {
    fn new(ruleset: &Ruleset, top: &[i64]) -> Self {
        let last = top.len() - 1;
        let is_short = |step: &&Vector| izip!(*step, top).all(|(entry, most)| entry <= most);
        let (mut within, mut across) = (Vec::new(), Vec::new());
        for step in ruleset.moves().iter().filter(is_short) {
            let place = super::place(&step[..last], top).expect("the move fits in the box");
            match place {
                0 => within.push(step[last] as usize),
                lines_back => across.push(Across {
                    from_other_heaps: step[..last].to_vec(),
                    from_last_heap: step[last] as usize,
                    lines_back,
                }),
            }
        }
        Self {
            top: top[..last].to_vec(),
            length: top[last] as usize + 1,
            within,
            across,
        }
    }

    fn values<W: Word>(&self, progress: Progress, deadline: Deadline) -> Option<Search<Vec<u8>>> {
        // The latest lines are kept in a circle. Each has a blank margin before it, so no move needs a test there.
        let taken = self.across.iter().map(|step| &step.from_last_heap);
        let margin = (taken.chain(&self.within).max()).map_or(0, |most| most.next_multiple_of(RUN));
        let stride = margin + self.length.next_multiple_of(RUN);
        let kept = (self.across.iter()).fold(1, |kept, step| kept.max(step.lines_back + 1));
        if kept * stride > MOST_BYTES_KEPT / size_of::<W>() {
            return None;
        }
        let mut cells = vec![W::zero(); kept * stride];
        let count: i64 = self.top.iter().map(|most| most + 1).product();
        let mut values = vec![0; count as usize * self.length];
        let (mut heaps, mut sources, mut blocks) = (vec![0; self.top.len()], Vec::new(), 0);
        let mut seen = [[W::zero(); RUN]; RUNS_A_BLOCK];
        for (line, slot, values) in izip!(0.., (0..kept).cycle(), values.chunks_mut(self.length)) {
            let start = |lines_back: usize| {
                let earlier = slot.checked_sub(lines_back);
                earlier.unwrap_or_else(|| slot + kept - lines_back) * stride + margin
            };
            let possible = self.across.iter().filter(|step| step.is_possible(&heaps));
            sources.clear();
            sources.extend(possible.map(|step| start(step.lines_back) - step.from_last_heap));
            for (first, values) in izip!((0..).step_by(BLOCK), values.chunks_mut(BLOCK)) {
                if blocks % BLOCKS_A_LOOK == 0 {
                    if let Err(late) = deadline.check() {
                        return Some(Err(late));
                    }
                    progress(f64::from(line) / count as f64);
                }
                blocks += 1;
                let seen = &mut seen[..values.len().div_ceil(RUN)];
                gather(seen, &cells[first..], &sources);
                settle(&mut cells, start(0) + first, seen, &self.within);
                read_values(values, &cells[start(0) + first..]);
            }
            vector::advance(&mut heaps, &self.top);
        }
        Some(Ok(values))
    }
}

impl Across {
    fn is_possible(&self, heaps: &[i64]) -> bool {
        izip!(&self.from_other_heaps, heaps).all(|(taken, heap)| taken <= heap)
    }
}

#[inline(always)]
fn run_at<W>(cells: &[W], at: usize) -> &[W; RUN] {
    cells[at..].first_chunk().expect("lines are whole runs")
}

/// Sets `seen` to the union of the stretches of cells that start at the sources.
#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
fn gather<W: Word>(seen: &mut [[W; RUN]], cells: &[W], sources: &[usize]) {
    for (run, seen) in seen.iter_mut().enumerate() {
        let mut union = [W::zero(); RUN];
        for source in sources {
            add(&mut union, run_at(cells, source + run * RUN));
        }
        *seen = union;
    }
}

#[inline(always)]
fn add<W: Word>(into: &mut [W; RUN], from: &[W; RUN]) {
    for cell in 0..RUN {
        into[cell] |= from[cell];
    }
}

/// Fills the block of cells from `start` on. `seen` has the values of its options in other lines.
#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
fn settle<W: Word>(cells: &mut [W], start: usize, seen: &[[W; RUN]], within: &[usize]) {
    let seen_each = seen.as_flattened();
    for (cell, seen) in izip!(&mut cells[start..], seen_each) {
        *cell = seen.first_free();
    }
    // Each cell follows from earlier ones, so only the true values need no correction.
    for _ in 0..MOST_CORRECTIONS {
        let mut changes = [W::zero(); RUN];
        // Backwards, no run waits for the one before it to be written.
        for (run, mut options) in seen.iter().copied().enumerate().rev() {
            let at = start + run * RUN;
            for taken in within {
                add(&mut options, run_at(cells, at - taken));
            }
            let old = *run_at(cells, at);
            for cell in 0..RUN {
                options[cell] = options[cell].first_free();
                changes[cell] |= options[cell] ^ old[cell];
            }
            cells[at..][..RUN].copy_from_slice(&options);
        }
        if changes.into_iter().fold(W::zero(), W::bitor).is_zero() {
            return;
        }
    }
    for (at, &seen) in izip!(start.., seen_each) {
        let options = within.iter().map(|taken| cells[at - taken]);
        cells[at] = options.fold(seen, W::bitor).first_free();
    }
}

#[multiversion(targets("x86_64+avx512bw+avx512vl+avx512bitalg", "x86_64+avx2"))]
fn read_values<W: Word>(values: &mut [u8], cells: &[W]) {
    let value = |cell: W| cell.trailing_zeros() as u8;
    let (runs, rest) = values.as_chunks_mut::<RUN>();
    for (values, cells) in izip!(&mut *runs, cells.as_chunks::<RUN>().0) {
        for cell in 0..RUN {
            values[cell] = value(cells[cell]);
        }
    }
    for (stored, &cell) in izip!(rest, &cells[runs.len() * RUN..]) {
        *stored = value(cell);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::model::ruleset::minus;

    fn played(moves: &[Vector], top: &[i64]) -> Vec<u8> {
        let mut known = HashMap::new();
        let value_of = |position: Vector| {
            let options = moves.iter().map(|step| minus(&position, step));
            let seen = Vec::from_iter(options.filter_map(|option| known.get(&option).copied()));
            let value = (0..).find(|value| !seen.contains(value)).unwrap();
            known.insert(position, value);
            value
        };
        vector::under(top).map(value_of).collect()
    }

    fn compare(moves: Vec<Vector>, top: &[i64]) {
        let expected = played(&moves, top);
        let ruleset = Ruleset::new(top.len(), moves, Vec::new());
        let found = of_box(&ruleset, top, &mut |_| {}, Deadline::NEVER);
        assert!(found == Some(Ok(expected)), "{ruleset:?} under {top:?}");
    }

    #[test]
    fn values_agree_with_play() {
        let mut random = fastrand::Rng::with_seed(3);
        for most_moves in [3, 7, 15, 31, 63].repeat(20) {
            let dimension = random.usize(1..=4);
            let mut top = Vector::from_iter((1..dimension).map(|_| random.i64(0..5)));
            top.push(random.choice([15, 63, 64, 200, 1100]).unwrap());
            let mut moves = Vec::new();
            for _ in 0..random.usize(..=most_moves) {
                let others = random.choice([0, 1, 3]).unwrap();
                let mut step = Vector::from_iter((1..dimension).map(|_| random.i64(0..=others)));
                let last = random.choice([2, 6, 150]).unwrap();
                step.push(random.i64(0..=last));
                moves.extend(Some(step).filter(|step| step.iter().any(|&entry| entry > 0)));
            }
            compare(moves, &top);
        }
    }

    #[test]
    fn the_largest_value_fits_in_its_cell() {
        for most in [7, 8, 15, 16, 31, 32, 63] {
            compare((1..=most).map(|taken| vec![taken]).collect(), &[300]);
            compare((1..=most).map(|taken| vec![taken, 0]).collect(), &[70, 20]);
        }
    }
}
