//! Sets of points of N², as rows of bits. A row holds the points of one weight, so no move stays
//! within a row, and a whole row is played at once.

use crate::search::compile::plane::{Point, at_least, weigh};

/// The way in which points are laid out as rows of bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    /// The weight of a point is its row. The two weights have no common factor.
    pub weights: Point,
}

impl Frame {
    /// The coordinate that numbers the bits of a row: the one that keeps rows short.
    fn axis(self) -> usize {
        usize::from(self.weights[1] > self.weights[0])
    }

    /// The row and the bit of a point, or how far a move shifts each.
    pub fn place(self, point: Point) -> (i64, i64) {
        (weigh(self.weights, point), point[self.axis()])
    }

    pub fn point(self, row: usize, bit: usize) -> Option<Point> {
        let (axis, mut point) = (self.axis(), [bit as i64; 2]);
        point[1 - axis] = (row as i64 - self.weights[axis] * bit as i64) / self.weights[1 - axis];
        (at_least(point, [0, 0]) && weigh(self.weights, point) == row as i64).then_some(point)
    }
}

/// A set of points that weigh less than its number of rows.
#[derive(Clone, PartialEq, Eq)]
pub struct Sheet {
    frame: Frame,
    rows: Vec<Vec<u64>>,
}

impl Sheet {
    /// All the points that weigh less than `rows`.
    pub fn board(frame: Frame, rows: usize) -> Self {
        let (heavy, light) = (
            frame.weights[frame.axis()] as usize,
            frame.weights[1 - frame.axis()] as usize,
        );
        let row = |row: usize| {
            let mut words = vec![0; row / heavy / 64 + 1];
            let first = (0..light).find(|&bit| frame.point(row, bit).is_some());
            for bit in first
                .into_iter()
                .flat_map(|first| (first..=row / heavy).step_by(light))
            {
                words[bit / 64] |= 1 << (bit % 64);
            }
            words
        };
        Self {
            frame,
            rows: (0..rows).map(row).collect(),
        }
    }

    pub fn truncated(mut self, rows: usize) -> Self {
        self.rows.truncate(rows);
        self
    }

    pub fn holds(&self, point: Point) -> bool {
        let (row, bit) = self.frame.place(point);
        at_least(point, [0, 0])
            && self
                .rows
                .get(row as usize)
                .is_some_and(|words| words[bit as usize / 64] >> (bit % 64) & 1 == 1)
    }

    pub fn remove(&mut self, point: Point) {
        if self.holds(point) {
            let (row, bit) = self.frame.place(point);
            self.rows[row as usize][bit as usize / 64] &= !(1 << (bit % 64));
        }
    }

    /// The points of the set, the lightest first.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let words = self.rows.iter().enumerate().flat_map(|(row, words)| {
            (0..)
                .zip(words)
                .map(move |(index, word)| (row, index, word))
        });
        words
            .filter(|(_, _, word)| **word != 0)
            .flat_map(move |(row, index, word)| {
                let bits = (0..64).filter(move |bit| word >> bit & 1 == 1);
                bits.filter_map(move |bit| self.frame.point(row, 64 * index + bit))
            })
    }

    /// Takes away the points of `other + step`.
    pub fn subtract(&mut self, other: &Self, step: Point) {
        let (down, shift) = self.frame.place(step);
        for (row, words) in self.rows.iter_mut().enumerate() {
            clear(words, other.row(row as i64 - down), shift);
        }
    }

    /// Whether `step` leads from one of these points to one of `other`.
    pub fn reaches(&self, other: &Self, step: Point) -> bool {
        let (down, shift) = self.frame.place(step);
        (0..).zip(&self.rows).any(|(row, words)| {
            words
                .iter()
                .zip(shifted(other.row(row - down), shift))
                .any(|(word, other)| word & other != 0)
        })
    }

    /// The P-positions, if only these points may be P. Each move must weigh more than 0.
    pub fn play(mut self, moves: &[Point]) -> Self {
        for row in 0..self.rows.len() {
            let (before, rest) = self.rows.split_at_mut(row);
            for (down, shift) in moves.iter().map(|&step| self.frame.place(step)) {
                if let Some(from) = row.checked_sub(down as usize) {
                    clear(&mut rest[0], &before[from], shift);
                }
            }
        }
        self
    }

    fn row(&self, row: i64) -> &[u64] {
        usize::try_from(row)
            .ok()
            .and_then(|row| self.rows.get(row))
            .map_or(&[], Vec::as_slice)
    }
}

fn clear(words: &mut [u64], other: &[u64], shift: i64) {
    words
        .iter_mut()
        .zip(shifted(other, shift))
        .for_each(|(word, other)| *word &= !other);
}

/// The words of a row whose bits have all gone up by `shift`. The iterator never ends.
fn shifted(words: &[u64], shift: i64) -> impl Iterator<Item = u64> {
    let word = |index: i64| {
        usize::try_from(index)
            .ok()
            .and_then(|index| words.get(index))
            .map_or(0, |&word| word)
    };
    let bits = shift.rem_euclid(64);
    (-shift.div_euclid(64)..)
        .map(move |index| word(index) << bits | word(index - 1) >> 1 >> (63 - bits))
}
