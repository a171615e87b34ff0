//! A table for a complex, in which every operation is on a whole vector of lines.
//!
//! Each facet has a *shadow*: the positions from which lowering its heaps, perhaps by nothing,
//! reaches a P-position. The shadow on a line follows from those on the lines with one token fewer.
//!
//! A *strip* is a set of lines along axis 1. Each layer of the last axis has a *lane* of the
//! vectors, and goes through its strips in order, one step behind the lane before it. So all that a
//! step needs is known from earlier steps, and the lanes do not wait for each other.

use std::array;
use std::cell::Cell;

use itertools::izip;
use multiversion::multiversion;

use super::layout::{Layout, Source};
use crate::engine::word::{Word, blank_lines};
use crate::model::vector::{self, Vector};

/// The most facets through an average axis for which a pipeline is tried.
pub const MOST_FACETS: usize = 256;
const MOST_BYTES: usize = 1 << 30;
/// The bytes of a cache line. A vector that lies across two is much slower.
const ALIGNMENT: usize = 64;

/// A line for each lane.
pub type Lanes<W, const L: usize> = [W; L];
/// The P-positions in a strip's lines so far, and the positions at or above them in their lines.
pub type Carry<W, const L: usize> = [Lanes<W, L>; 2];
/// All ones in the lanes that it lets through, and zero in the others.
type Gate<W, const L: usize> = [W; L];
/// A strip in the pipeline's memory, where one may be read while it is written.
type Strip<'a, W, const L: usize> = &'a [[Cell<W>; L]];

pub struct Pipeline<W, const L: usize> {
    /// The largest heaps on the axes that number the strips, with the slowest first.
    top: Vector,
    /// The number of lines in a strip.
    pub lines: usize,
    layers: usize,
    /// The number of strips in a layer.
    pub strips: usize,
    /// The strip that the first lane does next, by its heaps and by its number.
    strip: Vector,
    step: usize,
    /// For each axis from 2 on, the lanes in which its heap is not empty. The first two let all lanes through.
    gates: Vec<Gate<W, L>>,
    /// The lanes that have started and not ended.
    running: Gate<W, L>,
    /// All ones if some facet holds both axis 0 and axis 1, and else zero.
    within: W,
    /// What the layout describes begins at `start`.
    memory: Vec<W>,
    start: usize,
    layout: Layout,
}

impl<W: Word, const L: usize> Pipeline<W, L> {
    /// `sizes` has the number of heap sizes on each of at least three axes, and a facet is a set of
    /// axes. There is no pipeline if the lanes are too few, or it would take too much memory.
    pub fn new(sizes: &[usize], facets: &[u64]) -> Option<Self> {
        let last = sizes.len() - 1;
        let (lines, middle, layers) = (sizes[1], &sizes[2..last], sizes[last]);
        let layout = Layout::new(sizes, facets, L);
        if layers > L || layout.words > MOST_BYTES / size_of::<W>() {
            return None;
        }
        let memory = blank_lines::<W>(layout.words + ALIGNMENT);
        let mut gates = vec![[W::max_value(); L]; sizes.len()];
        // Only the first lane has no layer below it.
        gates[last][0] = W::zero();
        Some(Self {
            top: middle.iter().rev().map(|&size| size as i64 - 1).collect(),
            lines,
            layers,
            strips: middle.iter().product(),
            strip: vec![0; middle.len()],
            step: 0,
            gates,
            running: [W::zero(); L],
            within: W::all_if(facets.iter().any(|facet| facet & 3 == 3)),
            start: memory.as_ptr().align_offset(ALIGNMENT).min(ALIGNMENT),
            memory,
            layout,
        })
    }

    /// How many pipelines like this one may be kept at once.
    pub fn copies_that_fit(&self) -> usize {
        MOST_BYTES / size_of_val(&self.memory[..])
    }

    /// At step s, lane l has the strip number s - l of layer l.
    pub fn steps(&self) -> usize {
        self.strips + self.layers - 1
    }

    /// Starts again after the last step. The gates keep out whatever the shadows still hold.
    pub fn restart(&mut self) {
        self.step = 0;
        self.strip.fill(0);
        self.running = [W::zero(); L];
    }

    /// Takes one step. `barred` has positions that may not be P, and is used up. Gives the strip's
    /// P-positions, of which a lane that is not running has none.
    ///
    /// `carry` comes from the pipeline with the earlier lines of the strip, if any, and gains these lines.
    pub fn solve(&mut self, barred: &mut [Lanes<W, L>], carry: &mut Carry<W, L>) -> &[Lanes<W, L>] {
        take_step(self, barred, carry);
        &self.memory[self.start..].as_chunks().0[..self.lines]
    }

    #[inline(always)]
    fn move_gates(&mut self) {
        let push = |gate: &mut Gate<W, L>, is_open: bool| {
            *gate = array::from_fn(|lane| match lane {
                0 => W::all_if(is_open),
                _ => gate[lane - 1],
            });
        };
        for (gate, &heap) in self.gates[2..].iter_mut().zip(self.strip.iter().rev()) {
            push(gate, heap > 0);
        }
        let is_under_way = self.step < self.strips;
        push(&mut self.running, is_under_way);
        if let Some(idle) = self.running.get_mut(self.layers) {
            *idle = W::zero();
        }
        vector::advance(&mut self.strip, &self.top);
        self.step += 1;
    }
}

/// All that this calls is inlined, so that it gets the same vector instructions.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn take_step<W: Word, const L: usize>(
    pipeline: &mut Pipeline<W, L>,
    barred: &mut [Lanes<W, L>],
    carry: &mut Carry<W, L>,
) {
    pipeline.move_gates();
    let (lines, gates) = (pipeline.lines, &pipeline.gates[..]);
    let memory = Cell::from_mut(&mut pipeline.memory[pipeline.start..]).as_slice_of_cells();
    let blocked = Cell::from_mut(barred.as_flattened_mut()).as_slice_of_cells();
    let blocked = strip_at(blocked, 0, lines);
    let spread = |low_axes: usize| strip_at(memory, low_axes * lines * L, lines);

    let Layout {
        shadows, blocking, ..
    } = &mut pipeline.layout;
    merge(blocked, blocked, blocking, memory, gates);
    let own = [spread(0), spread(1), spread(2), spread(3)];
    *carry = solve_lines(blocked, own, *carry, pipeline.running, pipeline.within);
    for shadow in shadows {
        let newest = strip_at(memory, shadow.newest.advance(lines * L), lines);
        let first = strip_at(memory, shadow.first.advance(lines * L), lines);
        merge(newest, first, &mut shadow.others, memory, gates);
    }
}

#[inline(always)]
fn strip_at<W, const L: usize>(memory: &[Cell<W>], at: usize, lines: usize) -> Strip<'_, W, L> {
    &memory[at..].as_chunks().0[..lines]
}

/// Sets `into` to the union of `so_far` and the sources, and advances those. With no source, nothing is set.
#[inline(always)]
fn merge<'a, W: Word, const L: usize>(
    into: Strip<'a, W, L>,
    mut so_far: Strip<'a, W, L>,
    sources: &mut [Source],
    memory: &[Cell<W>],
    gates: &[Gate<W, L>],
) {
    let open = |source: &mut Source| {
        let at = source.strip.advance(into.len() * L);
        let strip = strip_at::<W, L>(memory, at, into.len());
        (strip, gates[source.gate])
    };
    // Four wide gates would not stay in registers.
    let (fours, rest) = match size_of::<Lanes<W, L>>() {
        ..=ALIGNMENT => sources.as_chunks_mut::<4>(),
        _ => (&mut [][..], sources),
    };
    for [a, b, c, d] in fours {
        let ((a, a_gate), (b, b_gate)) = (open(a), open(b));
        let ((c, c_gate), (d, d_gate)) = (open(c), open(d));
        for (into, so_far, a, b, c, d) in izip!(into, so_far, a, b, c, d) {
            let half: Lanes<W, L> = lanes(|l| a[l].get() & a_gate[l] | b[l].get() & b_gate[l]);
            let rest: Lanes<W, L> = lanes(|l| c[l].get() & c_gate[l] | d[l].get() & d_gate[l]);
            store(into, lanes(|l| so_far[l].get() | half[l] | rest[l]));
        }
        so_far = into;
    }
    let (pairs, odd) = rest.as_chunks_mut::<2>();
    for [a, b] in pairs {
        let ((a, a_gate), (b, b_gate)) = (open(a), open(b));
        for (into, so_far, a, b) in izip!(into, so_far, a, b) {
            let union =
                lanes(|l| so_far[l].get() | a[l].get() & a_gate[l] | b[l].get() & b_gate[l]);
            store(into, union);
        }
        so_far = into;
    }
    if let [a] = odd {
        let (a, a_gate) = open(a);
        for (into, so_far, a) in izip!(into, so_far, a) {
            store(into, lanes(|l| so_far[l].get() | a[l].get() & a_gate[l]));
        }
    }
}

/// A line's P-position is one bit, and the negative of that bit has all bits set from there upwards.
#[inline(always)]
fn solve_lines<W: Word, const L: usize>(
    blocked: Strip<W, L>,
    [plain, upward, onward, both]: [Strip<W, L>; 4],
    [mut earlier, mut above_earlier]: Carry<W, L>,
    running: Gate<W, L>,
    within: W,
) -> Carry<W, L> {
    for (blocked, plain, upward, onward, both) in izip!(blocked, plain, upward, onward, both) {
        let bit: Lanes<W, L> = lanes(|l| {
            (blocked[l].get() | earlier[l] | above_earlier[l] & within).first_free() & running[l]
        });
        let above = lanes(|l| bit[l].wrapping_neg());
        earlier = lanes(|l| earlier[l] | bit[l]);
        above_earlier = lanes(|l| above_earlier[l] | above[l]);
        store(plain, bit);
        store(upward, above);
        store(onward, earlier);
        store(both, above_earlier);
    }
    [earlier, above_earlier]
}

/// As `array::from_fn`, but sure to be inlined.
#[inline(always)]
fn lanes<W: Word, const L: usize>(line: impl Fn(usize) -> W) -> Lanes<W, L> {
    let mut lanes = [W::zero(); L];
    for (lane, word) in lanes.iter_mut().enumerate() {
        *word = line(lane);
    }
    lanes
}

#[inline(always)]
fn store<W: Word, const L: usize>(into: &[Cell<W>; L], lanes: Lanes<W, L>) {
    for lane in 0..L {
        into[lane].set(lanes[lane]);
    }
}
