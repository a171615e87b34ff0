//! What the verifier will take on. Past a limit it declines: it neither accepts nor rejects.

use crate::rules::{Result, Rule, declined};

pub struct Limit {
    pub most: usize,
    pub rule: Rule,
}

const fn limit(id: &'static str, most: usize) -> Limit {
    let rule = declined(id);
    Limit { most, rule }
}

/// The bytes of a certificate are limited both before and after decompression.
pub const FILE_BYTES: Limit = limit("limit.file", 32 << 20);
/// Once read, a JSON value of two bytes can take two hundred. The census of Nim-regular complexes
/// on 7 vertices needs more than half of these values.
pub const VALUES: Limit = limit("limit.values", 1 << 23);
pub const DEPTH: Limit = limit("limit.depth", 64);
/// Decimal digits are limited in each number, and in the common denominator of a vector.
pub const DIGITS: Limit = limit("limit.digits", 1000);
pub const VERTICES: Limit = limit("limit.vertices", 4096);
pub const SETS: Limit = limit("limit.sets", 200_000);
pub const DIMENSION: Limit = limit("limit.dimension", 64);
/// A `table` for a complex, or a `basis`, is checked in an array of at most this many entries.
pub const CELLS: Limit = limit("limit.cells", 1 << 26);
/// A fuzzer gets less, or it would spend its time on files that are declined in the end.
pub const WORK: Limit = limit("limit.work", if cfg!(fuzzing) { 1 << 23 } else { 1 << 30 });
/// This is the largest integer that every JSON reader keeps whole.
pub const MOST_INTEGER: u64 = 1 << 53;
pub const INTEGER: Rule = declined("limit.integer");

impl Limit {
    #[inline]
    pub fn admit(&self, count: usize, things: &str) -> Result<()> {
        let Self { most, rule } = *self;
        require!(count <= most, rule, "it has more than {most} {things}");
        Ok(())
    }
}

/// Declines if a checked operation on machine integers has overflowed.
pub fn fits<T>(value: Option<T>) -> Result<T> {
    value.ok_or_else(|| fault!(INTEGER, "an intermediate value does not fit in 64 bits"))
}
