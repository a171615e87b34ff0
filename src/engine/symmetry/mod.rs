//! The permutations of some points that keep a set of rows.
//!
//! A symmetry keeps the colours that refinement gives. So once a few points are marked and all
//! colours differ, the images of the marked points determine it.

pub mod colours;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use self::colours::Row;
use crate::model::deadline::{Deadline, Search, Unknown};

/// A permutation, as the list of the points' images.
type Permutation = Vec<usize>;

/// A mark that is needed almost always at least doubles the size of the group, so no group that can
/// be listed needs more marks than this.
const MOST_MARKS: usize = 64;

/// A vector, by its nonzero entries in order. A symmetry takes each row to one with the same tint.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SparseRow {
    pub tint: u64,
    pub entries: Vec<(usize, i64)>,
}

impl Row for SparseRow {
    fn tint(&self) -> u64 {
        self.tint
    }

    fn entries(&self) -> impl Iterator<Item = (usize, i64)> {
        self.entries.iter().copied()
    }
}

type Colours = Vec<u64>;

struct Backtrack<'a> {
    rows: &'a [SparseRow],
    is_row: FxHashSet<&'a SparseRow>,
    /// The colours before each mark, and the point that gets it.
    marks: Vec<(Colours, usize)>,
    /// The colours after all marks. No two are equal.
    last: Colours,
    most: usize,
    deadline: Deadline,
}

/// All permutations of the points that keep the set of rows, sorted, unless there are more than
/// `most`.
pub fn group(
    points: usize,
    rows: &[SparseRow],
    most: usize,
    deadline: Deadline,
) -> Search<Vec<Permutation>> {
    let mut search = Backtrack {
        rows,
        is_row: rows.iter().collect(),
        marks: Vec::new(),
        last: Vec::new(),
        most,
        deadline,
    };
    let first = search.refined(vec![1; points])?;
    let mut colours = first.clone();
    while let Some(point) = shared(&colours) {
        if search.marks.len() == MOST_MARKS {
            return Err(search.too_many());
        }
        let next = search.marked(&colours, point)?;
        search
            .marks
            .push((std::mem::replace(&mut colours, next), point));
    }
    search.last = colours;
    let mut found = Vec::new();
    search.extend(0, &first, &mut found)?;
    found.sort_unstable();
    Ok(found)
}

/// The first point that shares its colour with another.
fn shared(colours: &[u64]) -> Option<usize> {
    let counts = colours.iter().counts();
    colours.iter().position(|colour| counts[colour] > 1)
}

impl Backtrack<'_> {
    fn refined(&self, colours: Colours) -> Search<Colours> {
        let classes = |colours: &Colours| {
            self.deadline
                .check()
                .ok()
                .map(|()| FxHashSet::from_iter(colours).len())
        };
        let colours = colours::refined(colours, self.rows, classes);
        self.deadline.check().map(|()| colours)
    }

    fn too_many(&self) -> Unknown {
        Unknown::Limit(format!(
            "it has more than {} symmetries, which is the limit",
            self.most
        ))
    }

    fn marked(&self, colours: &[u64], point: usize) -> Search<Colours> {
        let mut colours = colours.to_vec();
        colours[point] = colours::singled_out(colours[point]);
        self.refined(colours)
    }

    /// Adds to `found` the symmetries that fit `colours`, which comes from marking an image of each
    /// of the first `depth` marked points.
    fn extend(&self, depth: usize, colours: &[u64], found: &mut Vec<Permutation>) -> Search<()> {
        let order = |colours: &[u64]| {
            colours
                .iter()
                .copied()
                .zip(0..)
                .sorted_unstable()
                .collect::<Vec<(_, usize)>>()
        };
        let wanted = self
            .marks
            .get(depth)
            .map_or(&self.last, |(wanted, _)| wanted);
        let mut image = vec![0; colours.len()];
        for ((colour, point), (other, target)) in order(wanted).into_iter().zip(order(colours)) {
            if colour != other {
                return Ok(());
            }
            image[point] = target;
        }
        if let Some(&(_, point)) = self.marks.get(depth) {
            for target in colours.iter().positions(|&colour| colour == wanted[point]) {
                self.extend(depth + 1, &self.marked(colours, target)?, found)?;
            }
        } else if self.preserves(&image) {
            found.push(image);
        }
        if found.len() > self.most {
            Err(self.too_many())
        } else {
            Ok(())
        }
    }

    fn preserves(&self, image: &[usize]) -> bool {
        self.rows.iter().all(|row| {
            let entries = row
                .entries
                .iter()
                .map(|&(point, entry)| (image[point], entry))
                .sorted_unstable()
                .collect();
            self.is_row.contains(&SparseRow {
                tint: row.tint,
                entries,
            })
        })
    }
}
