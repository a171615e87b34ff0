//! Affine families of positions, such as `6i, 6j, 1`: each heap is an affine function of some
//! parameters.

use itertools::Itertools;
use num_bigint::BigInt;

use super::heap_names;
use crate::model::vector::Vector;

/// The positions origin + Σ tⱼ·steps\[j\], where each parameter tⱼ is a natural number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Family {
    /// The names of the parameters, in alphabetical order.
    pub parameters: Vec<String>,
    pub origin: Vector,
    pub steps: Vec<Vector>,
}

impl Family {
    pub fn whole_board(dimension: usize) -> Self {
        let unit = |axis| (0..dimension).map(|i| i64::from(i == axis)).collect();
        Self {
            parameters: heap_names(dimension),
            origin: vec![0; dimension],
            steps: (0..dimension).map(unit).collect(),
        }
    }

    pub fn position(&self, values: &[i64]) -> Vector {
        let moved = |axis: usize| {
            values
                .iter()
                .zip(&self.steps)
                .map(|(value, step)| value * step[axis])
                .sum::<i64>()
        };
        self.origin
            .iter()
            .enumerate()
            .map(|(axis, start)| start + moved(axis))
            .collect()
    }

    pub fn big_position(&self, values: &[BigInt]) -> Vec<BigInt> {
        let moved = |axis: usize| {
            values
                .iter()
                .zip(&self.steps)
                .map(|(value, step)| value * step[axis])
                .sum::<BigInt>()
        };
        self.origin
            .iter()
            .enumerate()
            .map(|(axis, start)| start + moved(axis))
            .collect()
    }

    /// Each heap as it was understood, such as `6i + 1`.
    pub fn heaps(&self) -> Vec<String> {
        let heap = |axis: usize| {
            let terms = self
                .steps
                .iter()
                .zip(&self.parameters)
                .map(|(step, name)| (step[axis], name.as_str()));
            let terms = terms
                .chain([(self.origin[axis], "")])
                .filter(|&(factor, _)| factor != 0);
            let mut terms = terms.map(|(factor, name)| match factor {
                1 if !name.is_empty() => name.into(),
                -1 if !name.is_empty() => format!("-{name}"),
                _ => format!("{factor}{name}"),
            });
            Some(terms.join(" + ").replace("+ -", "- "))
                .filter(|text| !text.is_empty())
                .unwrap_or("0".into())
        };
        (0..self.origin.len()).map(heap).collect()
    }
}
