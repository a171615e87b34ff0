//! Points of Z², the two lattices L that a recurrence can live on, and the classes of points modulo
//! mL for a scale m.

use itertools::{Itertools, iproduct};

pub type Point = [i64; 2];

pub fn add(p: Point, q: Point) -> Point {
    [p[0] + q[0], p[1] + q[1]]
}

pub fn sub(p: Point, q: Point) -> Point {
    [p[0] - q[0], p[1] - q[1]]
}

pub fn times(factor: i64, p: Point) -> Point {
    [factor * p[0], factor * p[1]]
}

pub fn weigh(weights: Point, p: Point) -> i64 {
    weights[0] * p[0] + weights[1] * p[1]
}

/// Whether p is at least q in both coordinates.
pub fn at_least(p: Point, q: Point) -> bool {
    p[0] >= q[0] && p[1] >= q[1]
}

/// The points that are above no other, sorted.
pub fn minimal(points: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut lowest = i64::MAX;
    let is_new_low = |p: &Point| {
        let before = lowest;
        lowest = lowest.min(p[1]);
        lowest < before
    };
    points.into_iter().sorted().filter(is_new_low).collect()
}

/// The least positive weights under which every vector weighs more than 0, or else one or two
/// vectors that allow none.
pub fn half_plane(vectors: &[Point]) -> Result<Point, Vec<Point>> {
    if let Some(&vector) = vectors.iter().find(|&&vector| at_least([0, 0], vector)) {
        return Err(vec![vector]);
    }
    // A descent of the Stern–Brocot tree: each vector bounds the ratio of the weights on one side.
    let (mut flat, mut steep) = ([1, 0], [0, 1]);
    loop {
        let weights = add(flat, steep);
        let light = |axis: usize| {
            vectors
                .iter()
                .find(|&&vector| vector[axis] < 0 && weigh(weights, vector) <= 0)
        };
        match (light(0), light(1)) {
            (None, None) => return Ok(weights),
            (Some(_), None) => flat = weights,
            (None, Some(_)) => steep = weights,
            (Some(&left), Some(&down)) => return Err(vec![left, down]),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lattice {
    #[default]
    Square,
    /// The points with an even sum.
    Checkerboard,
}

impl Lattice {
    /// The lattice's index in Z², which is also the distance between its points on an axis.
    pub fn index(self) -> i64 {
        if self == Self::Square { 1 } else { 2 }
    }

    pub fn holds(self, p: Point) -> bool {
        (p[0] + p[1]) % self.index() == 0
    }

    /// The lattice's minimal nonzero points in N², which Fink calls B″.
    pub fn steps(self) -> &'static [Point] {
        if self == Self::Square {
            &[[1, 0], [0, 1]]
        } else {
            &[[2, 0], [1, 1], [0, 2]]
        }
    }
}

/// Z² modulo mL.
#[derive(Clone, Copy, Debug)]
pub struct Torus {
    pub lattice: Lattice,
    pub scale: i64,
}

impl Torus {
    pub fn classes(self) -> usize {
        (self.scale * self.scale * self.lattice.index()) as usize
    }

    /// The number of the point's class, which is below [`Self::classes`].
    #[inline]
    pub fn class(self, [x, y]: Point) -> usize {
        // Both lattices are spanned by (1,1) and (index,0).
        let (row, width) = (y.rem_euclid(self.scale), self.scale * self.lattice.index());
        (row * width + (x - y + row).rem_euclid(width)) as usize
    }

    /// The points of N² that are above no nonzero point of mL in N², which Fink calls F. They meet
    /// every class.
    pub fn corner(self) -> impl Iterator<Item = Point> {
        let side = 0..self.scale * self.lattice.index();
        let is_low = move |&p: &Point| {
            !self
                .lattice
                .steps()
                .iter()
                .any(|&step| at_least(p, times(self.scale, step)))
        };
        iproduct!(side.clone(), side)
            .map(Point::from)
            .filter(is_low)
    }
}
