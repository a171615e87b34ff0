//! Slices 0 and 1 of a game, played out: each P-position, the lightest first, makes N all that can move to it.

use itertools::{Itertools, iproduct};

pub struct Board {
    side: i64,
    is_p: Vec<bool>,
}

impl Board {
    /// Right at the positions of the two slices that are at most `far` in the first two coordinates.
    pub fn new(moves: &[Vec<i64>], defeated: &[Vec<i64>], far: i64) -> Self {
        let is_downhill = |&(u, v): &(i64, i64)| {
            moves
                .iter()
                .all(|step| step[2] > 0 || u * step[0] + v * step[1] > 0)
        };
        let (u, v) = iproduct!(1..9, 1..9).find(is_downhill).expect("play ends");
        let bound = (u + v) * far
            + moves
                .iter()
                .map(|step| -u * step[0] - v * step[1])
                .max()
                .unwrap()
                .max(0);
        let side = bound / u.min(v) + 1;
        let mut board = Self {
            side,
            is_p: vec![true; (2 * side * side) as usize],
        };
        defeated
            .iter()
            .for_each(|position| board.strike(position[0], position[1], position[2]));
        for (z, weight) in iproduct!(0..2, 0..=bound) {
            for x in (0..=weight / u).filter(|x| (weight - u * x) % v == 0) {
                let y = (weight - u * x) / v;
                if board.is_p(x, y, z) {
                    moves
                        .iter()
                        .for_each(|step| board.strike(x + step[0], y + step[1], z + step[2]));
                }
            }
        }
        board
    }

    fn index(&self, x: i64, y: i64, z: i64) -> Option<usize> {
        let is_inside = z < 2 && x.min(y) >= 0 && x.max(y) < self.side;
        is_inside.then(|| ((z * self.side + y) * self.side + x) as usize)
    }

    fn strike(&mut self, x: i64, y: i64, z: i64) {
        self.index(x, y, z)
            .into_iter()
            .for_each(|index| self.is_p[index] = false);
    }

    pub fn is_p(&self, x: i64, y: i64, z: i64) -> bool {
        self.index(x, y, z).is_some_and(|index| self.is_p[index])
    }

    pub fn word(&self, outputs: &[Vec<i64>], [x, y]: [i64; 2]) -> String {
        outputs
            .iter()
            .map(|output| {
                if self.is_p(output[0] + x, output[1] + y, output[2]) {
                    'P'
                } else {
                    'N'
                }
            })
            .join("")
    }
}
