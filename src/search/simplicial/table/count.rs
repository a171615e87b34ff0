//! The number of P-positions, from a pipeline.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Sweep;
use super::pipeline::Pipeline;
use crate::engine::word::{Word, lines_with};
use crate::model::deadline::{Deadline, Search};
use crate::model::vector::Vector;
use crate::search::boxes::Visitor;

/// The clock is read once in so many steps.
const STEPS_A_LOOK: usize = 1 << 10;
/// The most facets through an average axis for which a pipeline is quicker than slabs. With more,
/// P-positions are rare, and slabs skip most of the box.
const MOST_FACETS: usize = 4;

impl Sweep {
    /// There is no result if a line is too long, half the lanes would be idle, or there is no pipeline.
    pub(super) fn count_in_lanes(
        &self,
        defeated: &[Vector],
        visitor: &mut dyn Visitor,
        deadline: Deadline,
    ) -> Option<Search<u64>> {
        let sizes = self.sizes();
        let fills_lanes = 2 * sizes[sizes.len() - 1] > self.word_bits;
        if !fills_lanes || self.facets_per_axis() > MOST_FACETS {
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
}
