//! Slabs: boxes of positions as bits, with whole-slab operations that the compiler turns into
//! vector code.
//!
//! A slab is solved one layer of its last axis at a time. A move from a layer into an earlier one
//! uses a facet through that axis. So each layer casts a *shadow* on the later ones: its
//! P-positions, spread upwards along the facet's other axes.

use std::marker::PhantomData;

use multiversion::multiversion;

use crate::engine::word::{Word, lines_with};
use crate::model::complex::maximal;
use crate::model::deadline::Deadline;

/// A slab is spread one position at a time if it has at most one nonzero word in this many.
const SPARSE: usize = 512;
/// A single position is spread within a block of at most this many words, which is then copied.
const BLOCK: usize = 256;
/// A search for a word tests this many at once.
const RUN: usize = 64;
/// Beside a pass over this many words, a look at the clock costs nothing.
const LARGE: usize = 1 << 13;

/// The traces of the facets through some axes. A facet's trace is the set of lower axes that it
/// holds, and only the maximal traces are kept.
pub struct Traces(Vec<u64>);

impl Traces {
    pub fn new(facets: &[u64], through: u64, lower_axes: usize) -> Self {
        let through = facets.iter().filter(|&facet| facet & through == through);
        Self(maximal(
            through.map(|facet| facet & ((1 << lower_axes) - 1)),
        ))
    }

    /// A word of all ones if some trace holds these axes, and else zero.
    fn mask<W: Word>(&self, axes: u64) -> W {
        W::all_if(self.0.iter().any(|trace| trace & axes == axes))
    }
}

/// The layout of a slab. Axis 0 runs along the bits of a line. A line is padded to whole words, as
/// if the box were larger there.
pub struct Shape<W> {
    /// The number of positions in a line, without the padding.
    heights: usize,
    /// For each axis, the number of words in a slab on the axes up to that one.
    spans: Vec<usize>,
    traces: Vec<Traces>,
    /// After the deadline, work on a large slab is cut short, and the slab holds nonsense. So the
    /// caller has to check the deadline afterwards.
    deadline: Deadline,
    word: PhantomData<W>,
}

#[multiversion(targets("x86_64+avx2"))]
fn merge<W: Word>(into: &mut [W], from: &[W]) {
    into.iter_mut()
        .zip(from)
        .for_each(|(word, &other)| *word |= other);
}

/// Adds the block at the start of `into`, and again after each `stride` words.
#[multiversion(targets("x86_64+avx2"))]
fn merge_each<W: Word>(into: &mut [W], stride: usize, block: &[W]) {
    for into in into.chunks_mut(stride) {
        (into.iter_mut().zip(block)).for_each(|(word, &other)| *word |= other);
    }
}

/// Adds to each layer of `into` those of `from` up to it. `union` is room for one layer.
fn merge_running<W: Word>(into: &mut [W], from: &[W], union: &mut [W]) {
    let add = |word: &mut W, other: W, union: &mut W| {
        *union |= other;
        *word |= *union;
    };
    // For layers of one word, a loop over each would cost more than its work.
    if union.len() == 1 {
        let mut union = W::zero();
        return into
            .iter_mut()
            .zip(from)
            .for_each(|(word, &other)| add(word, other, &mut union));
    }
    union.fill(W::zero());
    for (into, from) in into
        .chunks_exact_mut(union.len())
        .zip(from.chunks_exact(union.len()))
    {
        into.iter_mut()
            .zip(from)
            .zip(&mut *union)
            .for_each(|((word, &other), union)| add(word, other, union));
    }
}

/// The place of the first word that differs from `usual` in some of these bits.
#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
fn first_unusual<W: Word>(words: &[W], usual: W, bits: W) -> Option<usize> {
    let mut start = 0;
    for run in words.as_chunks::<RUN>().0 {
        let differences = run.iter().fold(W::zero(), |all, &word| all | word ^ usual);
        if differences & bits != W::zero() {
            break;
        }
        start += RUN;
    }
    (start..words.len()).find(|&at| (words[at] ^ usual) & bits != W::zero())
}

/// The words that are not zero, with their places.
fn nonzero_words<W: Word>(slab: &[W]) -> impl Iterator<Item = (usize, W)> {
    let next = |start: usize| {
        first_unusual(&slab[start..], W::zero(), W::max_value()).map(|further| start + further)
    };
    std::iter::successors(next(0), move |at| next(at + 1)).map(|at| (at, slab[at]))
}

/// The words that are not zero, with their places, if the slab is sparse.
fn few_words<W: Word>(slab: &[W]) -> Option<Vec<(usize, W)>> {
    let most = slab.len() / SPARSE;
    Some(Vec::from_iter(nonzero_words(slab).take(most + 1))).filter(|few| few.len() <= most)
}

impl<W: Word> Shape<W> {
    pub fn new(sizes: &[usize], facets: &[u64], deadline: Deadline) -> Self {
        let mut spans = vec![sizes[0].div_ceil(W::BITS)];
        sizes[1..]
            .iter()
            .for_each(|size| spans.push(spans[spans.len() - 1] * size));
        let traces = (0..sizes.len())
            .map(|axis| Traces::new(facets, 1 << axis, axis))
            .collect();
        Self {
            heights: sizes[0],
            spans,
            traces,
            deadline,
            word: PhantomData,
        }
    }

    fn is_late_for(&self, slab: &[W]) -> bool {
        slab.len() >= LARGE && self.deadline.check().is_err()
    }

    pub fn words(&self) -> usize {
        self.spans[self.spans.len() - 1]
    }

    pub fn line_words(&self) -> usize {
        self.spans[0]
    }

    /// Working memory: room to spread in, and then a shadow for each axis except that of the lines.
    pub fn scratch(&self) -> Vec<Vec<W>> {
        let lengths = [self.words()]
            .into_iter()
            .chain(self.spans[..self.spans.len() - 1].iter().copied());
        lengths.map(|words| vec![W::zero(); words]).collect()
    }

    /// The word and the bit of a position.
    pub fn locate(&self, heaps: &[usize]) -> (usize, usize) {
        let line: usize = heaps[1..]
            .iter()
            .zip(&self.spans)
            .map(|(heap, span)| heap * span)
            .sum();
        (line + heaps[0] / W::BITS, heaps[0] % W::BITS)
    }

    /// Turns the positions that are blocked from outside the slab into the slab's P-positions.
    /// Returns false if all are blocked.
    pub fn solve(&self, slab: &mut [W], scratch: &mut [Vec<W>]) -> bool {
        let axis = scratch.len() - 1;
        let inside = match self.line_words() {
            1 => self.inside(),
            _ => W::max_value(),
        };
        let Some(free) = first_unusual(slab, W::max_value(), inside) else {
            slab.fill(W::zero());
            return false;
        };
        if axis == 0 {
            let bit = slab[free].first_free();
            slab.fill(W::zero());
            slab[free] = bit;
            return true;
        }
        let (lower, [shadow]) = scratch.split_at_mut(axis) else {
            unreachable!("the last is split off")
        };
        shadow.fill(W::zero());
        if axis <= 2 && self.line_words() == 1 {
            self.solve_lines(slab, shadow, axis);
            return true;
        }
        let mut layers = slab.chunks_exact_mut(shadow.len());
        while let Some(layer) = layers.next()
            && !self.is_late_for(layer)
        {
            merge(layer, shadow);
            if self.solve(layer, lower) && layers.len() > 0 {
                self.spread(&self.traces[axis], layer, shadow, &mut lower[0]);
            }
        }
        true
    }

    /// Runs the innermost loops, for lines of one word. A line's P-position is one bit, and the
    /// negative of that bit has all bits set from there upwards.
    fn solve_lines(&self, slab: &mut [W], shadow: &mut [W], axis: usize) {
        let [along, across, both] = [1, 2, 3].map(|axes| self.traces[axis].mask::<W>(axes));
        if axis == 1 {
            let mut blocked = W::zero();
            for line in slab {
                *line = (*line | blocked).first_free();
                blocked |= *line | line.wrapping_neg() & along;
            }
            return;
        }
        let within = self.traces[1].mask::<W>(1);
        for layer in slab.chunks_exact_mut(shadow.len()) {
            let (mut blocked, mut cast) = (W::zero(), W::zero());
            for (line, shade) in layer.iter_mut().zip(&mut *shadow) {
                let bit = (*line | *shade | blocked).first_free();
                let above = bit.wrapping_neg();
                blocked |= bit | above & within;
                cast |= bit & across | above & both;
                *shade |= bit | above & along | cast;
                *line = bit;
            }
        }
    }

    /// Adds to `into` whatever lies above a position of `from` along the axes of one trace.
    pub fn spread(&self, traces: &Traces, from: &[W], into: &mut [W], room: &mut [W]) {
        let by_words = self.line_words() == 1;
        let is_costly = traces.0.iter().any(|trace| trace.count_ones() > 1) && from.len() >= SPARSE;
        if by_words
            && is_costly
            && let Some(few) = few_words(from)
        {
            for (done, (&trace, &(at, word))) in itertools::iproduct!(&traces.0, &few).enumerate() {
                if done % 64 == 63 && self.is_late_for(from) {
                    return;
                }
                self.spread_word(trace, at, word, into, room);
            }
            return;
        }
        for (done, &trace) in traces.0.iter().enumerate() {
            if done % 8 == 7 && self.is_late_for(from) {
                return;
            }
            if trace == 0 {
                merge(into, from);
            } else if trace == 1 && by_words {
                into.iter_mut()
                    .zip(from)
                    .for_each(|(word, &other)| *word |= other.upwards());
            } else if trace > 1 && trace.is_power_of_two() {
                let axis = trace.ilog2() as usize;
                let (block, union) = (self.spans[axis], &mut room[..self.spans[axis - 1]]);
                for (into, from) in into.chunks_exact_mut(block).zip(from.chunks_exact(block)) {
                    merge_running(into, from, union);
                }
            } else {
                let room = &mut room[..from.len()];
                room.copy_from_slice(from);
                (0..self.spans.len())
                    .filter(|axis| trace >> axis & 1 == 1)
                    .for_each(|axis| self.fill_up(room, axis));
                merge(into, room);
            }
        }
    }

    /// Adds to `into` what lies above one word along the axes of a trace, where a line is one word.
    fn spread_word(&self, trace: u64, at: usize, word: W, into: &mut [W], room: &mut [W]) {
        let bits = if trace & 1 == 1 { word.upwards() } else { word };
        let in_trace = |axis: &usize| trace >> axis & 1 == 1;
        let low_axes = (1..self.spans.len()).take_while(|&axis| self.spans[axis] <= BLOCK);
        let last_low = low_axes.filter(in_trace).last().unwrap_or(0);
        let block = &mut room[..self.spans[last_low]];
        let offset = at % block.len();
        block.fill(W::zero());
        block[offset] = bits;
        for axis in (1..=last_low).filter(in_trace) {
            self.fill_up(block, axis);
        }
        let high_axes = trace >> (last_low + 1) << (last_low + 1);
        self.cast(into, at - offset, block, high_axes);
    }

    /// Adds a block at a place, and at those above it along these axes.
    fn cast(&self, into: &mut [W], at: usize, block: &[W], axes: u64) {
        let Some(axis) = axes.checked_ilog2().map(|axis| axis as usize) else {
            return merge(&mut into[at..], block);
        };
        let stride = self.spans[axis - 1];
        let end = (at + 1).next_multiple_of(self.spans[axis]);
        match axes ^ 1 << axis {
            0 => merge_each(&mut into[at..end], stride, block),
            lower => (at..end)
                .step_by(stride)
                .for_each(|at| self.cast(into, at, block, lower)),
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
        let found = words.map(move |(at, word)| {
            (
                at / line,
                at % line * W::BITS + word.trailing_zeros() as usize,
            )
        });
        found.filter(|&(_, height)| height < self.heights)
    }

    /// The bits that are not padding, where a line is one word.
    fn inside(&self) -> W {
        W::max_value() >> (W::BITS - self.heights)
    }

    pub fn count(&self, slab: &[W]) -> u64 {
        if self.line_words() > 1 {
            return self.p_positions(slab).count() as u64;
        }
        lines_with(slab, self.inside())
    }
}
