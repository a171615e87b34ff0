//! The outcomes in a box, a byte each, and convex parts of that box as runs along its last coordinate.

use std::ops::Range;

use crate::model::deadline::{Deadline, Search};
use crate::model::mosaic::value;
use crate::model::ruleset::Ruleset;
use crate::model::vector::{self, Vector, dot};
use crate::search::boxes::Visitor;
use crate::search::lattice::{BoxTable, Levels};

pub struct Grid {
    /// The number of values of each coordinate.
    pub sides: Vector,
    pub strides: Vector,
    /// `P` or `N` for each position, in lexicographic order. A defeated position has `N`.
    pub letters: Vec<u8>,
    /// The first position of each row, one after another.
    starts: Vec<i64>,
}

/// Some neighbouring positions of one row.
#[derive(Clone)]
pub struct Run {
    pub row: usize,
    pub along: Range<i64>,
}

/// The runs are in order, and none is empty.
pub type Part = Vec<Run>;

impl Visitor for Grid {
    fn position(&mut self, position: &[i64]) -> Search<()> {
        self.letters[dot(&self.strides, position) as usize] = b'P';
        Ok(())
    }
}

impl Grid {
    pub fn tabulate(ruleset: &Ruleset, sides: &[i64], deadline: Deadline) -> Search<Self> {
        let corner = Vector::from_iter(sides.iter().map(|side| side - 1));
        let last = sides.len() - 1;
        let top = [&corner[..last], &[0]].concat();
        let (mut start, mut starts) = (vec![0; sides.len()], vec![0; sides.len()]);
        while vector::advance(&mut start, &top) {
            starts.extend(&start);
        }
        let mut grid = Self {
            sides: sides.to_vec(),
            strides: (0..=last)
                .map(|axis| sides[axis + 1..].iter().product())
                .collect(),
            letters: Vec::new(),
            starts,
        };
        if let Some(levels) = Levels::of_outcomes(ruleset, &corner, deadline) {
            let letter = |value: u8| if value == 0 { b'P' } else { b'N' };
            grid.letters = levels
                .values(&mut |_| {})?
                .into_iter()
                .map(letter)
                .collect();
        } else {
            let table = BoxTable::build(ruleset, &corner, deadline)?;
            grid.letters = vec![b'N'; sides.iter().product::<i64>() as usize];
            table.scan(&mut grid, deadline)?;
        }
        Ok(grid)
    }

    pub fn dimension(&self) -> usize {
        self.sides.len()
    }

    fn row_length(&self) -> i64 {
        self.sides[self.dimension() - 1]
    }

    pub fn start(&self, row: usize) -> &[i64] {
        &self.starts[row * self.dimension()..][..self.dimension()]
    }

    pub fn position(&self, row: usize, along: i64) -> Vector {
        [&self.start(row)[..self.dimension() - 1], &[along]].concat()
    }

    /// The places of a run in `letters`.
    pub fn places(&self, Run { row, along }: &Run) -> Range<usize> {
        let first = *row * self.row_length() as usize;
        first + along.start as usize..first + along.end as usize
    }

    /// The row that holds a vector's other coordinates, unless those are outside the box.
    pub fn row_of(&self, position: impl Iterator<Item = i64>) -> Option<usize> {
        let mut entries = position.zip(&self.sides[..self.dimension() - 1]);
        entries.try_fold(0, |row, (entry, &side)| {
            (0..side)
                .contains(&entry)
                .then(|| row * side as usize + entry as usize)
        })
    }

    pub fn rows(&self) -> usize {
        self.starts.len() / self.dimension()
    }

    pub fn whole(&self) -> Part {
        let along = 0..self.row_length();
        let run = |row| Run {
            row,
            along: along.clone(),
        };
        (0..self.rows()).map(run).collect()
    }

    /// The positions of a run at which all the forms are at least 0. The result may be empty.
    pub fn cut(&self, run: &Run, forms: &[Vector]) -> Run {
        let mut along = run.along.clone();
        for form in forms {
            let (first, slope) = (value(form, self.start(run.row)), form[self.dimension()]);
            match slope {
                1.. => along.start = along.start.max(-first.div_euclid(slope)),
                ..0 => along.end = along.end.min(first.div_euclid(-slope) + 1),
                0 if first < 0 => along.end = along.start,
                0 => {}
            }
        }
        Run {
            row: run.row,
            along,
        }
    }

    pub fn within(&self, part: &[Run], forms: &[Vector]) -> Part {
        let runs = part.iter().map(|run| self.cut(run, forms));
        runs.filter(|run| !run.along.is_empty()).collect()
    }

    /// The least and the greatest product with a vector, unless the part is empty.
    pub fn extent(&self, part: &[Run], normal: &[i64]) -> Option<(i64, i64)> {
        let slope = normal[self.dimension() - 1];
        let ends = part.iter().flat_map(|Run { row, along }| {
            let first = dot(normal, self.start(*row));
            [along.start, along.end - 1].map(|end| first + slope * end)
        });
        itertools::Itertools::minmax(ends).into_option()
    }
}

pub fn size(part: &[Run]) -> i64 {
    part.iter().map(|run| run.along.end - run.along.start).sum()
}
