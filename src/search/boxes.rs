//! The box of positions that a table covers: listening to its table, and refusing one that is too large.

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::model::deadline::{Search, Unknown};
use crate::model::vector::{Vector, positions};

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

/// A set of positions of one box, with a bit for each.
pub struct BoxSet {
    strides: Vec<usize>,
    /// Words that start as zeros take no time or memory until they are written.
    words: Vec<u64>,
}

impl BoxSet {
    pub fn empty(top: &[i64]) -> Search<Self> {
        let cells = positions(top);
        admit(top, &(&cells / 8_u8))?;
        let stride = |axis: usize| {
            top[axis + 1..]
                .iter()
                .map(|&most| most as usize + 1)
                .product()
        };
        Ok(Self {
            strides: (0..top.len()).map(stride).collect(),
            words: vec![0; cells.to_usize().unwrap_or(0).div_ceil(64)],
        })
    }

    fn index(&self, position: &[i64]) -> usize {
        position
            .iter()
            .zip(&self.strides)
            .map(|(&heap, stride)| heap as usize * stride)
            .sum()
    }

    pub fn contains(&self, position: &[i64]) -> bool {
        let index = self.index(position);
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    pub fn insert(&mut self, position: &[i64]) {
        let index = self.index(position);
        self.words[index / 64] |= 1 << (index % 64);
    }
}

impl Visitor for BoxSet {
    fn position(&mut self, position: &[i64]) -> Search<()> {
        self.insert(position);
        Ok(())
    }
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
