//! Slabs: boxes of positions as bits, with whole-slab operations that the compiler turns into vector code.
//!
//! A slab is solved one layer of its last axis at a time. A move from a layer into an earlier one uses a facet
//! through that axis. So it blocks the union of the earlier layers, spread upwards along the facet's other axes.

use std::marker::PhantomData;
use std::ops::BitOrAssign;

use num_traits::{PrimInt, WrappingAdd, WrappingNeg};

use crate::simplicial::complex::maximal;

pub trait Word: PrimInt + WrappingAdd + WrappingNeg + BitOrAssign + Send + Sync {
    const BITS: usize = 8 * size_of::<Self>();

    /// All bits from the lowest that is set.
    fn upwards(self) -> Self {
        self | self.wrapping_neg()
    }

    /// The lowest bit that is not set.
    fn first_free(self) -> Self {
        !self & self.wrapping_add(&Self::one())
    }
}

impl<W: PrimInt + WrappingAdd + WrappingNeg + BitOrAssign + Send + Sync> Word for W {}

/// What the facets through some axes have of the lower axes: only the maximal sets.
pub struct Traces(Vec<u64>);

impl Traces {
    pub fn new(facets: &[u64], through: u64, lower_axes: usize) -> Self {
        let through = facets.iter().filter(|&facet| facet & through == through);
        Self(maximal(through.map(|facet| facet & ((1 << lower_axes) - 1))))
    }
}

/// Axis 0 runs along the bits of a line. A line is padded to whole words, as if the box were larger there.
pub struct Shape<W> {
    heights: usize,
    /// The words of a slab on the axes up to each.
    spans: Vec<usize>,
    traces: Vec<Traces>,
    word: PhantomData<W>,
}

pub fn merge<W: Word>(into: &mut [W], from: &[W]) {
    into.iter_mut().zip(from).for_each(|(word, &other)| *word |= other);
}

impl<W: Word> Shape<W> {
    pub fn new(sizes: &[usize], facets: &[u64]) -> Self {
        let mut spans = vec![sizes[0].div_ceil(W::BITS)];
        sizes[1..].iter().for_each(|size| spans.push(spans[spans.len() - 1] * size));
        let traces = (0..sizes.len()).map(|axis| Traces::new(facets, 1 << axis, axis)).collect();
        Self { heights: sizes[0], spans, traces, word: PhantomData }
    }

    pub fn words(&self) -> usize {
        self.spans[self.spans.len() - 1]
    }

    pub fn line_words(&self) -> usize {
        self.spans[0]
    }

    /// Room to spread in, and then a union for each axis but the line's.
    pub fn scratch(&self) -> Vec<Vec<W>> {
        let lengths = [self.words()].into_iter().chain(self.spans[..self.spans.len() - 1].iter().copied());
        lengths.map(|words| vec![W::zero(); words]).collect()
    }

    /// The word and the bit of a position.
    pub fn locate(&self, heaps: &[usize]) -> (usize, usize) {
        let line: usize = heaps[1..].iter().zip(&self.spans).map(|(heap, span)| heap * span).sum();
        (line + heaps[0] / W::BITS, heaps[0] % W::BITS)
    }

    /// Turns the positions that are blocked from outside the slab into the slab's P-positions.
    pub fn solve(&self, slab: &mut [W], scratch: &mut [Vec<W>]) {
        let axis = scratch.len() - 1;
        if axis == 0 {
            let free = slab.iter().position(|&word| word != W::max_value()).map(|at| (at, slab[at].first_free()));
            slab.fill(W::zero());
            free.into_iter().for_each(|(at, bit)| slab[at] = bit);
        } else if axis == 1 && self.line_words() == 1 {
            self.solve_lines(slab);
        } else {
            let (lower, [union]) = scratch.split_at_mut(axis) else { unreachable!("the last is split off") };
            for (index, layer) in slab.chunks_exact_mut(union.len()).enumerate() {
                if index > 0 {
                    self.spread(&self.traces[axis], union, layer, &mut lower[0]);
                }
                self.solve(layer, lower);
                if index > 0 { merge(union, layer) } else { union.copy_from_slice(layer) }
            }
        }
    }

    /// The innermost loop, where a layer is one word.
    fn solve_lines(&self, lines: &mut [W]) {
        let mut blocked = W::zero();
        if self.traces[1].0 == [1] {
            for line in lines {
                *line = (*line | blocked).first_free();
                blocked |= line.wrapping_neg();
            }
        } else {
            for line in lines {
                *line = (*line | blocked).first_free();
                blocked |= *line;
            }
        }
    }

    /// Adds to `into` whatever lies above a position of `from` along the axes of one trace.
    pub fn spread(&self, traces: &Traces, from: &[W], into: &mut [W], room: &mut [W]) {
        let room = &mut room[..from.len()];
        for &trace in &traces.0 {
            let by_words = self.line_words() == 1;
            if trace == 0 {
                merge(into, from);
            } else if trace == 1 && by_words {
                into.iter_mut().zip(from).for_each(|(word, &other)| *word |= other.upwards());
            } else if trace == 2 && by_words {
                for (into, from) in into.chunks_exact_mut(self.spans[1]).zip(from.chunks_exact(self.spans[1])) {
                    let mut union = W::zero();
                    into.iter_mut().zip(from).for_each(|(word, &other)| {
                        union |= other;
                        *word |= union;
                    });
                }
            } else {
                room.copy_from_slice(from);
                (0..self.spans.len()).filter(|axis| trace >> axis & 1 == 1).for_each(|axis| self.fill_up(room, axis));
                merge(into, room);
            }
        }
    }

    fn fill_up(&self, slab: &mut [W], axis: usize) {
        let Some(stride) = axis.checked_sub(1).map(|below| self.spans[below]) else {
            if self.line_words() == 1 {
                return slab.iter_mut().for_each(|word| *word = word.upwards());
            }
            for line in slab.chunks_exact_mut(self.line_words()) {
                if let Some(first) = line.iter().position(|word| !word.is_zero()) {
                    line[first] = line[first].upwards();
                    line[first + 1..].fill(W::max_value());
                }
            }
            return;
        };
        for block in slab.chunks_exact_mut(self.spans[axis]) {
            if stride == 1 {
                (1..block.len()).for_each(|at| block[at] |= block[at - 1]);
                continue;
            }
            block.chunks_exact_mut(stride).reduce(|below, layer| {
                merge(layer, below);
                layer
            });
        }
    }

    /// The line and the height of each P-position of solved slabs that is not in the padding.
    pub fn p_positions(&self, slabs: &[W]) -> impl Iterator<Item = (usize, usize)> {
        let words = slabs.iter().enumerate().filter(|(_, word)| !word.is_zero());
        let line = self.line_words();
        let found = words.map(move |(at, word)| (at / line, at % line * W::BITS + word.trailing_zeros() as usize));
        found.filter(|&(_, height)| height < self.heights)
    }

    pub fn count(&self, slab: &[W]) -> u64 {
        if self.line_words() > 1 {
            return self.p_positions(slab).count() as u64;
        }
        let inside = W::max_value() >> (W::BITS - self.heights);
        let in_chunk =
            |chunk: &[W]| chunk.iter().fold(0_u32, |n, &word| n.wrapping_add((word & inside != W::zero()).into()));
        slab.chunks(1 << 30).map(|chunk| u64::from(in_chunk(chunk))).sum()
    }
}
