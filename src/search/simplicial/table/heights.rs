//! The height of the P-position on each line, from pipelines. Beside a Nim heap, these are the values.
//!
//! No move joins that heap with another. So the lines can be solved a word at a time, from the bottom, with those
//! barred whose P-position is in an earlier word. Each core takes one word, and follows the core with the word below.

use itertools::{Itertools, izip};
use multiversion::multiversion;
use num_traits::AsPrimitive;
use rayon::prelude::*;

use super::Sweep;
use super::pipeline::{Lanes, MOST_FACETS, Pipeline};
use crate::engine::word::{Word, lines_with};
use crate::model::deadline::{Deadline, Search};

/// The longest line for which a pipeline is quicker than slabs.
const LONGEST_LINE: usize = 1 << 10;
/// A core goes through about so many lines before it hands them on.
const LINES_A_STRETCH: usize = 1 << 20;
/// Heights are sorted out of their lanes in blocks of so many layers and lines.
const LAYERS_A_TASK: usize = 8;
const LINES_IN_CACHE: usize = 1 << 9;

type Progress<'a> = &'a mut dyn FnMut(f64);

impl Sweep {
    /// For a plan that is in order, and whose last vertex is isolated: the last heap of the
    /// P-position on each line, in lexicographic order. Each line must have one. There is no result
    /// if such a heap may not fit in `H`, or there is no pipeline that would be quick.
    pub fn last_heaps<H: Word + 'static>(
        &self,
        progress: Progress,
        deadline: Deadline,
    ) -> Option<Search<Vec<H>>>
    where
        u32: AsPrimitive<H>,
    {
        let sizes = self.sizes();
        let [heights, _, ref middle @ .., layers] = sizes[..] else {
            unreachable!("there are three axes")
        };
        if heights > LONGEST_LINE.min(1 << H::BITS) || self.facets_per_axis() > MOST_FACETS {
            return None;
        }
        match layers {
            ..=2 => None,
            3..=8 => self.last_heaps_with::<H, 8>(progress, deadline),
            9..=16 => self.last_heaps_with::<H, 16>(progress, deadline),
            17..=32 => self.last_heaps_with::<H, 32>(progress, deadline),
            33..=64 => self.last_heaps_with::<H, 64>(progress, deadline),
            // With fewer strips than layers, most lanes would be idle at each step.
            _ if middle.iter().product::<usize>() < layers => None,
            65..=128 => self.last_heaps_with::<H, 128>(progress, deadline),
            _ => self.last_heaps_with::<H, 256>(progress, deadline),
        }
    }

    fn last_heaps_with<H: Word + 'static, const L: usize>(
        &self,
        progress: Progress,
        deadline: Deadline,
    ) -> Option<Search<Vec<H>>>
    where
        u32: AsPrimitive<H>,
    {
        let sizes = self.sizes();
        let (lines, layers) = (sizes[1], sizes[sizes.len() - 1]);
        let floors = (0..sizes[0] as u32)
            .step_by(<u32 as Word>::BITS)
            .collect_vec();
        let first = Pipeline::<u32, L>::new(&sizes, &self.facets)?;
        let (layer_size, steps) = (first.strips * lines, first.steps());
        let cores = rayon::current_num_threads().min(floors.len());
        let others = (1..cores.min(first.copies_that_fit()))
            .flat_map(|_| Pipeline::new(&sizes, &self.facets));
        let mut pipelines = others.chain([first]).collect_vec();

        // How far each line is known to have no P-position, in the order of the steps.
        let mut heights = vec![[H::zero(); L]; steps * lines];
        let stretch = LINES_A_STRETCH.div_ceil(L * lines) * lines;
        let mut stretches = heights.chunks_mut(stretch).collect_vec();
        let (all, mut found) = ((layers * layer_size) as u64, 0);
        for floors in floors.chunks(pipelines.len()) {
            pipelines.iter_mut().for_each(Pipeline::restart);
            for round in 0..stretches.len() + floors.len() - 1 {
                if let Err(late) = deadline.check() {
                    return Some(Err(late));
                }
                let ended = (round + 1).saturating_sub(stretches.len());
                let due = stretches[..=round - ended].iter_mut().rev();
                let due = izip!(&mut pipelines[ended..], &floors[ended..], due).collect_vec();
                found += (due.into_par_iter())
                    .map(|(pipeline, &floor, heights)| climb(pipeline, heights, floor))
                    .sum::<u64>();
                progress(found as f64 / all as f64);
            }
            if found == all {
                break;
            }
        }
        drop(pipelines);
        Some(Ok(in_order(&heights, lines, layers, layer_size)))
    }
}

/// Takes the pipeline's next steps, in the word that starts at `floor`. Gives the number of P-positions there.
fn climb<H: Word + 'static, const L: usize>(
    pipeline: &mut Pipeline<u32, L>,
    heights: &mut [Lanes<H, L>],
    floor: u32,
) -> u64
where
    u32: AsPrimitive<H>,
{
    let (mut barred, mut count) = (vec![[0; L]; pipeline.lines], 0);
    for heights in heights.chunks_exact_mut(pipeline.lines) {
        let heights = heights.as_flattened_mut();
        bar_lower(barred.as_flattened_mut(), heights, floor.as_());
        let found = pipeline.solve(&mut barred, &mut [[0; L]; 2]).as_flattened();
        raise(heights, found, floor.as_());
        count += lines_with(found, u32::MAX);
    }
    count
}

#[multiversion(targets("x86_64+avx512bw+avx512vl+avx512vpopcntdq", "x86_64+avx2"))]
fn bar_lower<H: Word + 'static>(barred: &mut [u32], heights: &[H], floor: H) {
    for (line, &height) in izip!(barred, heights) {
        *line = u32::all_if(height < floor);
    }
}

/// Takes each line that has come as far as `floor` up to its P-position, or else past the word.
#[multiversion(targets("x86_64+avx512bw+avx512vl+avx512vpopcntdq", "x86_64+avx2"))]
fn raise<H: Word + 'static>(heights: &mut [H], found: &[u32], floor: H)
where
    u32: AsPrimitive<H>,
{
    for (height, line) in izip!(heights, found) {
        let higher = floor.wrapping_add(&line.trailing_zeros().as_());
        *height = if *height == floor { higher } else { *height };
    }
}

/// Gives one layer after another. Each lane is a strip of so many lines behind the one before it.
fn in_order<H: Word + 'static, const L: usize>(
    heights: &[Lanes<H, L>],
    lines: usize,
    layers: usize,
    layer_size: usize,
) -> Vec<H> {
    let mut in_order = vec![H::zero(); layers * layer_size];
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
    in_order
}
