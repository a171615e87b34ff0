//! What a pipeline is run for: the number of P-positions, and the height of the one on each line.

use std::cmp::Reverse;

use itertools::{Itertools, izip};
use multiversion::multiversion;
use rayon::prelude::*;

use super::Sweep;
use super::pipeline::{Lanes, Pipeline};
use crate::engine::word::{Word, lines_with};
use crate::model::deadline::{Deadline, Search};
use crate::model::vector::Vector;
use crate::search::boxes::Visitor;

/// The clock is read once in so many steps.
const STEPS_A_LOOK: usize = 1 << 10;
/// Heights are sorted out of their lanes in blocks of so many layers and lines.
const LAYERS_A_TASK: usize = 8;
const LINES_IN_CACHE: usize = 1 << 9;
/// The most facets through an average axis for which a pipeline is quicker than slabs. With more,
/// P-positions are rare, and slabs skip most of the box. They cannot where each line has one.
const FOR_COUNTS: usize = 4;
const FOR_LAST_HEAPS: usize = 24;

impl Sweep {
    fn facets_per_axis(&self) -> usize {
        let sizes = self.facets.iter().map(|facet| facet.count_ones() as usize);
        sizes.sum::<usize>().div_ceil(self.axes.len())
    }

    /// There is no result if a line is too long, half the lanes would be idle, or there is no pipeline.
    pub(super) fn count_in_lanes(
        &self,
        defeated: &[Vector],
        visitor: &mut dyn Visitor,
        deadline: Deadline,
    ) -> Option<Search<u64>> {
        let sizes = self.sizes();
        let fills_lanes = 2 * sizes[sizes.len() - 1] > self.word_bits;
        if !fills_lanes || self.facets_per_axis() > FOR_COUNTS {
            return None;
        }
        match self.word_bits {
            8 => self.count_with::<u8, 8>(defeated, visitor, deadline),
            16 => self.count_with::<u16, 16>(defeated, visitor, deadline),
            32 => self.count_with::<u32, 32>(defeated, visitor, deadline),
            // A strip of longer lines outgrows the first cache, and slabs are then as quick.
            _ => None,
        }
    }

    fn count_with<W: Word, const L: usize>(
        &self,
        defeated: &[Vector],
        visitor: &mut dyn Visitor,
        deadline: Deadline,
    ) -> Option<Search<u64>> {
        let sizes = self.sizes();
        let mut pipeline = Pipeline::<W, L>::new(&sizes, &self.facets)?;
        let last = sizes.len() - 1;
        let step_of = |heaps: &[usize]| {
            let axes = (2..last).rev();
            heaps[last] + axes.fold(0, |strip, axis| strip * sizes[axis] + heaps[axis])
        };
        let mut defeated = (defeated
            .iter()
            .filter_map(|position| self.on_axes(position)))
        .map(|heaps| (step_of(&heaps), heaps))
        .sorted_by_key(|(step, _)| Reverse(*step))
        .collect_vec();
        let inside = W::max_value() >> (W::BITS - sizes[0]);
        let (steps, mut barred, mut count) = (pipeline.steps(), vec![[W::zero(); L]; sizes[1]], 0);
        for step in 0..steps {
            if step % STEPS_A_LOOK == 0 {
                if let Err(late) = deadline.check() {
                    return Some(Err(late));
                }
                visitor.progress(step as f64 / steps as f64);
            }
            barred.as_flattened_mut().fill(W::zero());
            while let Some((_, heaps)) = defeated.pop_if(|(due, _)| *due == step) {
                barred[heaps[1]][heaps[last]] |= W::one() << heaps[0];
            }
            count += lines_with(pipeline.solve(&mut barred).as_flattened(), inside);
        }
        Some(Ok(count))
    }

    /// For a plan that is in order, and whose last vertex is isolated: the last heap of the
    /// P-position on each line, in lexicographic order. Each line must have one. There is no result
    /// if such a heap may not fit in a byte, or there is no pipeline.
    pub fn last_heaps(
        &self,
        progress: &mut dyn FnMut(f64),
        deadline: Deadline,
    ) -> Option<Search<Vec<u8>>> {
        let sizes = self.sizes();
        if sizes[0] > 1 << u8::BITS || self.facets_per_axis() > FOR_LAST_HEAPS {
            return None;
        }
        match sizes[sizes.len() - 1] {
            ..=2 => None,
            3..=8 => self.last_heaps_with::<8>(progress, deadline),
            9..=16 => self.last_heaps_with::<16>(progress, deadline),
            17..=32 => self.last_heaps_with::<32>(progress, deadline),
            _ => self.last_heaps_with::<64>(progress, deadline),
        }
    }

    /// No move joins the last heap with another. So the lines can be solved a word at a time, from
    /// the bottom, with those barred whose P-position is in an earlier word. Each core takes one
    /// word, and follows the core with the word below it.
    fn last_heaps_with<const L: usize>(
        &self,
        progress: &mut dyn FnMut(f64),
        deadline: Deadline,
    ) -> Option<Search<Vec<u8>>> {
        let sizes = self.sizes();
        let (lines, layers) = (sizes[1], sizes[sizes.len() - 1]);
        let floors = (0..sizes[0]).step_by(<u32 as Word>::BITS).collect_vec();
        let first = Pipeline::<u32, L>::new(&sizes, &self.facets)?;
        let (strips, steps) = (first.strips, first.steps());
        let cores = rayon::current_num_threads().min(floors.len());
        let mut pipelines = vec![first];
        for _ in 1..cores.min(pipelines[0].copies_that_fit()) {
            pipelines.extend(Pipeline::new(&sizes, &self.facets));
        }
        // How far each line is known to have no P-position, in the order of the steps.
        let mut heights = vec![[0_u8; L]; steps * lines];
        let mut stretches = heights.chunks_mut(STEPS_A_LOOK * lines).collect_vec();
        let (tasks, mut done) = (floors.len() * stretches.len(), 0);
        for floors in floors.chunks(pipelines.len()) {
            pipelines.iter_mut().for_each(Pipeline::restart);
            for round in 0..stretches.len() + floors.len() - 1 {
                if let Err(late) = deadline.check() {
                    return Some(Err(late));
                }
                let ended = (round + 1).saturating_sub(stretches.len());
                let due = stretches[..=round - ended].iter_mut().rev();
                let due = izip!(&mut pipelines[ended..], &floors[ended..], due).collect_vec();
                done += due.len();
                (due.into_par_iter())
                    .for_each(|(pipeline, &floor, heights)| climb(pipeline, heights, floor as u8));
                progress(done as f64 / tasks as f64);
            }
        }
        let layer_size = strips * lines;
        drop(pipelines);
        let mut in_order = vec![0; layers * layer_size];
        let groups = in_order.par_chunks_mut(LAYERS_A_TASK * layer_size);
        groups.enumerate().for_each(|(group, layers)| {
            for start in (0..layer_size).step_by(LINES_IN_CACHE) {
                for (lane, layer) in (group * LAYERS_A_TASK..).zip(layers.chunks_mut(layer_size)) {
                    let end = layer_size.min(start + LINES_IN_CACHE);
                    let heights = &heights[start + lane * lines..];
                    izip!(&mut layer[start..end], heights)
                        .for_each(|(heap, lanes)| *heap = lanes[lane]);
                }
            }
        });
        Some(Ok(in_order))
    }
}

/// Takes the pipeline's next steps, in the word that starts at `floor`.
fn climb<const L: usize>(pipeline: &mut Pipeline<u32, L>, heights: &mut [Lanes<u8, L>], floor: u8) {
    let mut barred = vec![[0; L]; pipeline.lines];
    for heights in heights.chunks_exact_mut(pipeline.lines) {
        bar_lower(&mut barred, heights, floor);
        raise(heights, pipeline.solve(&mut barred), floor);
    }
}

#[multiversion(targets("x86_64+avx512bw+avx512vl+avx512vpopcntdq", "x86_64+avx2"))]
fn bar_lower<const L: usize>(barred: &mut [Lanes<u32, L>], heights: &[Lanes<u8, L>], floor: u8) {
    for (line, &height) in izip!(barred.as_flattened_mut(), heights.as_flattened()) {
        *line = u32::all_if(height < floor);
    }
}

/// Takes each line that has come as far as `floor` up to its P-position, or else past the word.
#[multiversion(targets("x86_64+avx512bw+avx512vl+avx512vpopcntdq", "x86_64+avx2"))]
fn raise<const L: usize>(heights: &mut [Lanes<u8, L>], found: &[Lanes<u32, L>], floor: u8) {
    for (height, line) in izip!(heights.as_flattened_mut(), found.as_flattened()) {
        let higher = floor.wrapping_add(line.trailing_zeros() as u8);
        *height = if *height == floor { higher } else { *height };
    }
}
