//! Boxes of positions: walking one, listening to its table, and refusing one that is too large.

use itertools::Itertools;
use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

use crate::search::{Search, Unknown};

pub type Vector = Vec<i64>;

pub const MOST_BYTES: u64 = 4 << 30;
/// A table of more positions than this would take hours.
const MOST_POSITIONS: u64 = 1 << 44;

/// Hears of a table's P-positions as they are found.
pub trait Visitor {
    /// If not, they are only counted, which is faster.
    fn wants_positions(&self) -> bool {
        true
    }

    fn position(&mut self, position: &[i64]) -> Search<()>;

    /// The share of the table that is done.
    fn progress(&mut self, _share: f64) {}
}

impl Visitor for Vec<Vector> {
    fn position(&mut self, position: &[i64]) -> Search<()> {
        self.push(position.to_vec());
        Ok(())
    }
}

/// The positions that are at most `top` in each coordinate, in lexicographic order.
#[cfg(test)]
pub fn under(top: &[i64]) -> impl Iterator<Item = Vector> + use<> {
    top.iter().map(|&most| 0..=most).multi_cartesian_product()
}

/// Steps to the next position under `top`. After the last, it is back at zero and tells so.
pub fn advance(position: &mut [i64], top: &[i64]) -> bool {
    position.iter_mut().zip(top).rev().any(|(entry, &most)| {
        *entry = if *entry < most { *entry + 1 } else { 0 };
        *entry > 0
    })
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

pub fn positions(top: &[i64]) -> BigUint {
    top.iter()
        .map(|&most| BigUint::from(most.unsigned_abs()) + 1_u8)
        .product()
}

/// Refuses a table that takes too much memory, or has too many positions.
pub fn admit(top: &[i64], bytes: &BigUint) -> Search<()> {
    if *bytes > MOST_BYTES.into() {
        Err(too_large(
            top,
            bytes,
            &format!("the limit is {}", memory(&MOST_BYTES.into())),
        ))
    } else if positions(top) > MOST_POSITIONS.into() {
        Err(too_large(
            top,
            bytes,
            &format!("the limit is {} positions", roughly(&MOST_POSITIONS.into())),
        ))
    } else {
        Ok(())
    }
}

pub fn too_large(top: &[i64], bytes: &BigUint, limit: &str) -> Unknown {
    Unknown::Limit(format!(
        "the box has {} positions and would need {} of memory; {limit}",
        roughly(&positions(top)),
        memory(bytes)
    ))
}

/// In full up to a billion, and then as 1.2e10.
pub fn roughly(number: &BigUint) -> String {
    let digits = number.to_string();
    if digits.len() <= 9 {
        digits
    } else {
        format!("{}e{}", digits.chars().take(2).join("."), digits.len() - 1)
    }
}

fn memory(bytes: &BigUint) -> String {
    let units = ["bytes", "KiB", "MiB", "GiB", "TiB", "PiB"];
    match units
        .get(bytes.bits().saturating_sub(1) as usize / 10)
        .zip(bytes.to_f64())
    {
        Some((unit, size)) => {
            format!(
                "{:.1} {unit}",
                size / 1024_f64.powi((bytes.bits().saturating_sub(1) / 10) as i32)
            )
        }
        None => format!("{} bytes", roughly(bytes)),
    }
}
