//! The number of P-positions, from pipelines. Each core takes a *band* of the lines of every strip, and follows the
//! core with the band before.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::mpsc::channel;
use std::thread;

use itertools::Itertools;
use multiversion::multiversion;

use super::Sweep;
use super::pipeline::{Carry, MOST_FACETS, Pipeline};
use crate::engine::word::Word;
use crate::model::deadline::{Deadline, Search};
use crate::model::vector::Vector;
use crate::search::boxes::Visitor;

/// A core takes so many steps before it hands their carries on.
const STEPS_A_STRETCH: usize = 1 << 10;
/// A core may get so many stretches ahead of the next.
const STRETCHES_AHEAD: usize = 4;
/// With fewer lines to a band, most of a step's time would go into starting its loops.
const FEWEST_LINES: usize = 6;
/// With so few facets through an average axis, a pipeline is quicker than slabs.
const FEW_FACETS: usize = 4;
/// With more facets, P-positions are rare if one facet leaves out at most so many axes. Slabs then skip most of the box.
const AXES_LEFT_OUT: usize = 2;

impl Sweep {
    /// There is no result if a line is too long, or there is no pipeline that would be quick.
    pub(super) fn count_in_lanes(
        &self,
        defeated: &[Vector],
        visitor: &mut dyn Visitor,
        deadline: Deadline,
    ) -> Option<Search<u64>> {
        if !self.suits_lanes() {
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

    fn suits_lanes(&self) -> bool {
        let (sizes, facets) = (self.sizes(), self.facets_per_axis());
        let fills_lanes = 2 * sizes[sizes.len() - 1] > self.word_bits;
        let is_large = |facet: &u64| facet.count_ones() as usize + AXES_LEFT_OUT >= sizes.len();
        // Eight lanes of a byte each make too short a vector to pay for many shadows.
        let bears_many = self.word_bits > 8 && !self.facets.iter().any(is_large);
        fills_lanes && facets <= if bears_many { MOST_FACETS } else { FEW_FACETS }
    }

    fn count_with<W: Word, const L: usize>(
        &self,
        defeated: &[Vector],
        visitor: &mut dyn Visitor,
        deadline: Deadline,
    ) -> Option<Search<u64>> {
        let sizes = self.sizes();
        let (mut earlier_bands, inside) = (self.bands(), W::max_value() >> (W::BITS - sizes[0]));
        let mut last = self.band::<W, L>(earlier_bands.pop()?, defeated)?;
        if last.pipeline.copies_that_fit() <= earlier_bands.len() {
            return None;
        }
        let stretches = last.pipeline.steps().div_ceil(STEPS_A_STRETCH);
        // A band has a thread of its own, since it is much slower if it moves from one core's cache to another's.
        thread::scope(|scope| {
            let (to_first, mut from_earlier) = channel();
            for _ in 0..=STRETCHES_AHEAD * earlier_bands.len() {
                let empty = vec![[[W::zero(); L]; 2]; STEPS_A_STRETCH];
                to_first.send(empty).ok()?;
            }
            for lines in earlier_bands {
                let (to_next, from_this) = channel();
                let arriving = std::mem::replace(&mut from_earlier, from_this);
                let work = move || {
                    let mut band = self.band::<W, L>(lines, defeated)?;
                    (arriving.into_iter())
                        .try_for_each(|carries| to_next.send(band.take_stretch(carries)).ok())
                };
                thread::Builder::new().spawn_scoped(scope, work).ok()?;
            }
            let mut count = 0;
            for stretch in 0..stretches {
                if let Err(late) = deadline.check() {
                    return Some(Err(late));
                }
                visitor.progress(stretch as f64 / stretches as f64);
                let mut carries = last.take_stretch(from_earlier.recv().ok()?);
                count += take_count(&mut carries, inside);
                to_first.send(carries).ok()?;
            }
            Some(Ok(count))
        })
    }

    /// The lines of each band. None has more than the last.
    fn bands(&self) -> Vec<Range<usize>> {
        let sizes = self.sizes();
        let (lines, strips) = (
            sizes[1],
            sizes[2..sizes.len() - 1].iter().product::<usize>(),
        );
        let useful = (lines / FEWEST_LINES).min(strips / STEPS_A_STRETCH);
        let cores = useful.clamp(1, rayon::current_num_threads());
        (0..cores)
            .map(|core| core * lines / cores..(core + 1) * lines / cores)
            .collect()
    }

    fn band<W: Word, const L: usize>(
        &self,
        lines: Range<usize>,
        defeated: &[Vector],
    ) -> Option<Band<W, L>> {
        let mut sizes = self.sizes();
        sizes[1] = lines.len();
        let last = sizes.len() - 1;
        let place = |heaps: Vec<usize>| {
            let axes = (2..last).rev();
            Place {
                step: heaps[last] + axes.fold(0, |strip, axis| strip * sizes[axis] + heaps[axis]),
                line: heaps[1] - lines.start,
                lane: heaps[last],
                bit: heaps[0],
            }
        };
        let defeated = (defeated.iter())
            .filter_map(|position| self.on_axes(position))
            .filter(|heaps| lines.contains(&heaps[1]))
            .map(place)
            .sorted_by_key(|place| Reverse(place.step));
        Some(Band {
            pipeline: Pipeline::new(&sizes, &self.facets)?,
            step: 0,
            defeated: defeated.collect(),
        })
    }
}

struct Band<W, const L: usize> {
    pipeline: Pipeline<W, L>,
    step: usize,
    /// Those that are still to come, with the next one last.
    defeated: Vec<Place>,
}

/// Where a pipeline meets a position.
struct Place {
    step: usize,
    line: usize,
    lane: usize,
    bit: usize,
}

impl<W: Word, const L: usize> Band<W, L> {
    /// Takes a step for each carry, as far as there are any left.
    fn take_stretch(&mut self, mut carries: Vec<Carry<W, L>>) -> Vec<Carry<W, L>> {
        let mut barred = vec![[W::zero(); L]; self.pipeline.lines];
        for (step, carry) in (self.step..self.pipeline.steps()).zip(&mut carries) {
            barred.as_flattened_mut().fill(W::zero());
            while let Some(place) = self.defeated.pop_if(|place| place.step == step) {
                barred[place.line][place.lane] |= W::one() << place.bit;
            }
            self.pipeline.solve(&mut barred, carry);
        }
        self.step += carries.len();
        carries
    }
}

/// Empties the carries of whole strips, and counts their P-positions among the bits `inside`. Two in one strip never
/// have the same bit, since one would have a move to the other.
#[multiversion(targets("x86_64+avx2"))]
fn take_count<W: Word, const L: usize>(carries: &mut [Carry<W, L>], inside: W) -> u64 {
    let in_strip = |[found, _]: &Carry<W, L>| {
        let counts = found.iter().map(|&bits| (bits & inside).count_ones());
        u64::from(counts.fold(0, u32::wrapping_add))
    };
    let count = carries.iter().map(in_strip).sum();
    carries.fill([[W::zero(); L]; 2]);
    count
}
