//! Which shadows a pipeline keeps, and where they lie in its memory.
//!
//! A shadow on an axis is kept for as many steps as a token on that axis is worth, so the slowest axis takes nearly
//! all the memory. Hence facets with the same slowest axis share one shadow. It spreads along that axis alone, and
//! takes in the shadows of those facets without the axis, which are shared in the same way.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;

/// The set of the axes 0 and 1, which lie within a strip.
const LOW_AXES: u64 = 0b11;

pub struct Layout {
    /// The words of memory. The first four strips are the P-positions of the latest step, spread upwards along each
    /// set of the axes 0 and 1. Then come the latest strips of each shadow.
    pub words: usize,
    /// Each comes after those that it takes in.
    pub shadows: Vec<Shadow>,
    /// The positions of the next strip that have a move to a P-position in an earlier one.
    pub blocking: Vec<Source>,
}

/// The newest strip of a shadow is the union of `first` and `others`.
pub struct Shadow {
    pub newest: Cursor,
    pub first: Cursor,
    /// The oldest is first, since the newest strip may take its place.
    pub others: Vec<Source>,
}

/// A strip, of which only the lanes count that a gate lets through.
#[derive(Clone)]
pub struct Source {
    pub strip: Cursor,
    /// An axis from 2 on stands for the lanes in which its heap is not empty, and 0 for all lanes.
    pub gate: usize,
}

/// A place in the memory that goes round in a circle.
#[derive(Clone)]
pub struct Cursor {
    at: usize,
    circle: Range<usize>,
}

impl Cursor {
    fn at_start(circle: Range<usize>) -> Self {
        let at = circle.start;
        Self { at, circle }
    }

    /// Gives the place, and goes on by so many words.
    #[inline(always)]
    pub fn advance(&mut self, words: usize) -> usize {
        let at = self.at;
        self.at += words;
        if self.at == self.circle.end {
            self.at = self.circle.start;
        }
        at
    }
}

impl Layout {
    /// `sizes` has the number of heap sizes on each of at least three axes, and a facet is a set of axes.
    pub fn new(sizes: &[usize], facets: &[u64], lanes: usize) -> Self {
        let strip = sizes[1] * lanes;
        let mut builder = Builder {
            sizes,
            strip,
            words: 4 * strip,
            shadows: Vec::new(),
            known: FxHashMap::default(),
            earlier: Vec::new(),
        };
        builder.shadows_of(facets);
        // A face's shadow is within that of a larger face, and then blocks nothing more.
        let is_within_another = |faces: &[u64]| {
            let is_larger = |other: u64| other != faces[0] && faces[0] & !other == 0;
            let mut others = builder.known.keys();
            faces.len() == 1 && others.any(|other| other.len() == 1 && is_larger(other[0]))
        };
        let blocking = (builder.earlier.iter())
            .filter(|(faces, _)| !is_within_another(faces))
            .map(|(_, source)| source.clone())
            .collect();
        Self {
            words: builder.words,
            shadows: builder.shadows,
            blocking,
        }
    }
}

struct Builder<'a> {
    sizes: &'a [usize],
    /// The words of a strip.
    strip: usize,
    words: usize,
    shadows: Vec<Shadow>,
    /// The newest strip of the shadow of each list of faces.
    known: FxHashMap<Vec<u64>, Cursor>,
    /// The strips of each shadow with one token fewer, after its faces.
    earlier: Vec<(Vec<u64>, Source)>,
}

impl Builder<'_> {
    /// The strips whose union is the shadow of the faces.
    fn shadows_of(&mut self, faces: &[u64]) -> Vec<Cursor> {
        let slowest = |face: u64| self.axes_of(face).first().copied();
        let by_axis = faces.iter().map(|&face| (slowest(face), face)).sorted();
        let mut strips = Vec::new();
        for (axis, faces) in &by_axis.chunk_by(|(axis, _)| *axis) {
            let faces = faces.map(|(_, face)| face);
            match axis {
                Some(axis) => strips.push(self.shared_shadow(faces.collect(), axis)),
                None => strips.extend(faces.map(|face| self.within_strip(face))),
            }
        }
        strips
    }

    /// The one shadow of some faces that have the same slowest axis.
    fn shared_shadow(&mut self, faces: Vec<u64>, slowest: usize) -> Cursor {
        if let Some(newest) = self.known.get(&faces) {
            return newest.clone();
        }
        let (axes, mut parts) = match faces[..] {
            [face] => (self.axes_of(face), vec![self.within_strip(face)]),
            _ => {
                let rest = faces.iter().map(|face| face & !(1 << slowest));
                (vec![slowest], self.shadows_of(&rest.collect_vec()))
            }
        };
        // A shift of lanes must not read the strip that is being written.
        let kept = self.steps_back(slowest).max(2);
        let circle = self.words..self.words + kept * self.strip;
        self.words = circle.end;

        let earlier = axes.iter().map(|&axis| self.token_fewer(&circle, axis));
        let mut others = earlier.collect_vec();
        self.earlier
            .extend(others.iter().map(|source| (faces.clone(), source.clone())));
        let (newest, first) = (Cursor::at_start(circle), parts.remove(0));
        others.extend(parts.into_iter().map(|strip| Source { strip, gate: 0 }));
        self.known.insert(faces, newest.clone());
        self.shadows.push(Shadow {
            newest: newest.clone(),
            first,
            others,
        });
        newest
    }

    /// The step's own P-positions, spread along those of the axes 0 and 1 that the face holds.
    fn within_strip(&self, face: u64) -> Cursor {
        let start = (face & LOW_AXES) as usize * self.strip;
        Cursor::at_start(start..start + self.strip)
    }

    /// The strip of a circle with one token fewer on the axis. On the last axis, that is in the lane before.
    fn token_fewer(&self, circle: &Range<usize>, axis: usize) -> Source {
        let lanes_back = usize::from(axis == self.sizes.len() - 1);
        let circle = circle.start - lanes_back..circle.end - lanes_back;
        let at = circle.end - self.steps_back(axis) * self.strip;
        Source {
            strip: Cursor { at, circle },
            gate: axis,
        }
    }

    /// The face's axes from 2 on, with the slowest first.
    fn axes_of(&self, face: u64) -> Vec<usize> {
        let axes = (2..self.sizes.len()).filter(|axis| face >> axis & 1 == 1);
        axes.sorted_by_key(|&axis| Reverse(self.steps_back(axis)))
            .collect()
    }

    /// How many steps earlier the strip with one token fewer on the axis was done.
    fn steps_back(&self, axis: usize) -> usize {
        match axis == self.sizes.len() - 1 {
            true => 1,
            false => self.sizes[2..axis].iter().product(),
        }
    }
}
