//! A table for a complex with few facets, in which every operation is on a whole vector of lines.
//!
//! Each facet has a *shadow*: the positions from which lowering its heaps, perhaps by nothing,
//! reaches a P-position. The shadow on a line follows from those on the lines with one token fewer.
//!
//! A *strip* is a set of lines along axis 1. Each layer of the last axis has a *lane* of the
//! vectors, and goes through its strips in order, one step behind the lane before it. So all that a
//! step needs is known from earlier steps, and the lanes do not wait for each other.

use std::array;
use std::cell::Cell;
use std::cmp::Reverse;
use std::ops::Range;

use itertools::{Itertools, izip};
use multiversion::multiversion;

use crate::engine::word::{Word, blank_lines};
use crate::model::vector::{self, Vector};

const MOST_BYTES: usize = 1 << 30;
/// The bytes of a cache line. A vector that lies across two is much slower.
const ALIGNMENT: usize = 64;

/// A line for each lane.
pub type Lanes<W, const L: usize> = [W; L];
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
    /// For each entry of `top`, the lanes in which that heap is not empty. Then come all lanes but
    /// the first, which have a layer below them.
    gates: Vec<Gate<W, L>>,
    /// The lanes that have started and not ended.
    running: Gate<W, L>,
    /// All ones if some facet holds both axis 0 and axis 1, and else zero.
    within: W,
    /// From `start` on, this has the P-positions of the strip, spread upwards along each set of the
    /// axes 0 and 1. Then come the latest strips of each shadow.
    memory: Vec<W>,
    start: usize,
    shadows: Vec<Shadow>,
    sources: Vec<Source>,
}

struct Shadow {
    /// Which of the axes 0 and 1 the facet holds.
    low_axes: usize,
    /// The oldest is first, since the new strip may take its place.
    sources: Range<usize>,
    newest: Cursor,
}

/// A shadow's strip with one token fewer on one of the facet's heaps.
struct Source {
    strip: Cursor,
    gate: usize,
}

/// A place in the memory that goes round in a circle.
struct Cursor {
    at: usize,
    circle: Range<usize>,
}

impl Cursor {
    #[inline(always)]
    fn advance(&mut self, words: usize) {
        self.at += words;
        if self.at == self.circle.end {
            self.at = self.circle.start;
        }
    }
}

impl<W: Word, const L: usize> Pipeline<W, L> {
    /// `sizes` has the number of heap sizes on each of at least three axes, and a facet is a set of
    /// axes. There is no pipeline if the lanes are too few, or it would take too much memory.
    pub fn new(sizes: &[usize], facets: &[u64]) -> Option<Self> {
        let last = sizes.len() - 1;
        let (lines, middle, layers) = (sizes[1], &sizes[2..last], sizes[last]);
        let steps_back = |axis: usize| match axis == last {
            true => 1,
            false => sizes[2..axis].iter().product(),
        };
        let (strip, mut shadows, mut sources) = (lines * L, Vec::new(), Vec::new());
        let mut end = 4 * strip;
        for &facet in facets.iter().filter(|&facet| facet >> 2 != 0) {
            let axes = (2..=last).filter(|axis| facet >> axis & 1 == 1);
            let axes = axes.sorted_by_key(|&axis| Reverse(steps_back(axis)));
            // A shift of lanes must not read the strip that is being written.
            let kept = axes.clone().map(steps_back).fold(2, usize::max);
            let circle = end..end + kept * strip;
            let first = sources.len();
            for axis in axes {
                let (lanes_back, gate) = match axis == last {
                    true => (1, middle.len()),
                    false => (0, last - 1 - axis),
                };
                let circle = circle.start - lanes_back..circle.end - lanes_back;
                let at = circle.end - steps_back(axis) * strip;
                let strip = Cursor { at, circle };
                sources.push(Source { strip, gate });
            }
            end = circle.end;
            shadows.push(Shadow {
                low_axes: (facet & 3) as usize,
                sources: first..sources.len(),
                newest: Cursor {
                    at: circle.start,
                    circle,
                },
            });
        }
        if layers > L || end > MOST_BYTES / size_of::<W>() {
            return None;
        }
        let memory = blank_lines::<W>(end + ALIGNMENT);
        let mut gates = vec![[W::zero(); L]; middle.len()];
        gates.push(array::from_fn(|lane| W::all_if(lane > 0)));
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
            shadows,
            sources,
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
    pub fn solve(&mut self, barred: &mut [Lanes<W, L>]) -> &[Lanes<W, L>] {
        take_step(self, barred);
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
        for (gate, &heap) in self.gates.iter_mut().zip(&self.strip) {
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
fn take_step<W: Word, const L: usize>(pipeline: &mut Pipeline<W, L>, barred: &mut [Lanes<W, L>]) {
    pipeline.move_gates();
    let (lines, gates) = (pipeline.lines, &pipeline.gates[..]);
    let memory = Cell::from_mut(&mut pipeline.memory[pipeline.start..]).as_slice_of_cells();
    let blocked = Cell::from_mut(barred.as_flattened_mut()).as_slice_of_cells();
    let blocked = strip_at(blocked, 0, lines);
    let spread = |low_axes: usize| strip_at(memory, low_axes * lines * L, lines);

    merge(blocked, blocked, &pipeline.sources, memory, gates);
    let own = [spread(0), spread(1), spread(2), spread(3)];
    solve_lines(blocked, own, pipeline.running, pipeline.within);
    for shadow in &mut pipeline.shadows {
        let newest = strip_at(memory, shadow.newest.at, lines);
        let sources = &pipeline.sources[shadow.sources.clone()];
        merge(newest, own[shadow.low_axes], sources, memory, gates);
        shadow.newest.advance(lines * L);
    }
    for source in &mut pipeline.sources {
        source.strip.advance(lines * L);
    }
}

#[inline(always)]
fn strip_at<W, const L: usize>(memory: &[Cell<W>], at: usize, lines: usize) -> Strip<'_, W, L> {
    &memory[at..].as_chunks().0[..lines]
}

/// Sets `into` to the union of `so_far` and the sources, of which there must be some.
#[inline(always)]
fn merge<'a, W: Word, const L: usize>(
    into: Strip<'a, W, L>,
    mut so_far: Strip<'a, W, L>,
    sources: &[Source],
    memory: &[Cell<W>],
    gates: &[Gate<W, L>],
) {
    let open = |source: &Source| {
        let strip = strip_at::<W, L>(memory, source.strip.at, into.len());
        (strip, gates[source.gate])
    };
    // Four wide gates would not stay in registers.
    let (fours, rest) = match size_of::<Lanes<W, L>>() {
        ..=ALIGNMENT => sources.as_chunks::<4>(),
        _ => (&[][..], sources),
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
    for pair in rest.chunks(2) {
        let ((a, a_gate), (b, b_gate)) = (open(&pair[0]), open(&pair[pair.len() - 1]));
        for (into, so_far, a, b) in izip!(into, so_far, a, b) {
            let union =
                lanes(|l| so_far[l].get() | a[l].get() & a_gate[l] | b[l].get() & b_gate[l]);
            store(into, union);
        }
        so_far = into;
    }
}

/// A line's P-position is one bit, and the negative of that bit has all bits set from there upwards.
#[inline(always)]
fn solve_lines<W: Word, const L: usize>(
    blocked: Strip<W, L>,
    [plain, upward, onward, both]: [Strip<W, L>; 4],
    running: Gate<W, L>,
    within: W,
) {
    let (mut earlier, mut above_earlier) = ([W::zero(); L], [W::zero(); L]);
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
