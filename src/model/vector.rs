//! Positions and moves as vectors of integers, and the box of positions under one of them.

#[cfg(test)]
use itertools::Itertools;
use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

pub type Vector = Vec<i64>;

/// The positions that are at most `top` in each coordinate, in lexicographic order.
#[cfg(test)]
pub fn under(top: &[i64]) -> impl Iterator<Item = Vector> + use<> {
    top.iter().map(|&most| 0..=most).multi_cartesian_product()
}

/// Steps to the next position under `top`. After the last position it wraps around to zero, and
/// returns false.
pub fn advance(position: &mut [i64], top: &[i64]) -> bool {
    position.iter_mut().zip(top).rev().any(|(entry, &most)| {
        *entry = if *entry < most { *entry + 1 } else { 0 };
        *entry > 0
    })
}

pub fn dot(a: &[i64], b: &[i64]) -> i64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The vector of this length that has the entries at these places, and zeros elsewhere.
pub fn spread(entries: &[i64], places: impl Iterator<Item = usize>, length: usize) -> Vector {
    let mut vector = vec![0; length];
    for (place, &entry) in places.zip(entries) {
        vector[place] = entry;
    }
    vector
}

pub fn big(vector: &[i64]) -> Vec<BigInt> {
    vector.iter().map(|&entry| entry.into()).collect()
}

/// The vector in machine words, if it leaves room in them for some arithmetic.
pub fn small(vector: &[BigInt]) -> Option<Vector> {
    vector
        .iter()
        .map(|entry| entry.to_i64().filter(|_| entry.bits() <= 31))
        .collect()
}

/// The number of positions that are at most `top` in each coordinate.
pub fn positions(top: &[i64]) -> BigUint {
    top.iter()
        .map(|&most| BigUint::from(most.unsigned_abs()) + 1_u8)
        .product()
}
