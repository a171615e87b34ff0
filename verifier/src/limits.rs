//! What the verifier will take on. Past any of these it declines: it neither accepts nor rejects.

use crate::rules::Result;

/// Bytes of one certificate, after decompression.
pub const FILE_BYTES: usize = 32 << 20;
/// JSON values in one certificate. Once read, a value of two bytes can take two hundred.
/// The census of Nim-regular complexes on 7 vertices needs more than half of these.
pub const VALUES: usize = 1 << 23;
/// Arrays and objects inside one another.
pub const DEPTH: usize = 64;
/// Decimal digits of a numerator or denominator, or of a vector's common denominator.
pub const DIGITS: usize = 1000;
/// The largest integer that every JSON reader keeps whole, and the largest where a small one is needed.
pub const INTEGER: u64 = 1 << 53;
pub const VERTICES: usize = 4096;
/// Facets or circuits in one list.
pub const SETS: usize = 200_000;
pub const DIMENSION: usize = 64;
/// Entries of the one array that a `table` for a complex, or a `basis`, is checked in.
pub const CELLS: usize = 1 << 26;
/// Steps of work for one certificate. A step is about one operation on a machine word.
pub const WORK: usize = 1 << 30;
/// Steps charged for each word that a check keeps, so that the limit on work bounds memory too.
const STEPS_PER_WORD: usize = 16;

/// The steps that a check has left.
pub struct Budget(usize);

impl Budget {
    pub fn new() -> Self {
        Self(WORK)
    }

    /// Pays, in advance, the product of the factors.
    pub fn spend(&mut self, factors: &[usize]) -> Result<()> {
        let steps = factors
            .iter()
            .fold(1, |product: usize, &factor| product.saturating_mul(factor));
        let left = self.0.checked_sub(steps);
        self.0 =
            left.ok_or_else(|| fault!(LimitWork, "checking it takes more than {WORK} steps"))?;
        Ok(())
    }

    /// Pays for keeping one value of so many words in a hash table.
    pub fn keep(&mut self, words: usize) -> Result<()> {
        self.spend(&[words.saturating_add(24), STEPS_PER_WORD])
    }
}

/// The result of a checked operation on machine integers.
pub fn fits<T>(value: Option<T>) -> Result<T> {
    value.ok_or_else(|| {
        fault!(
            LimitInteger,
            "an intermediate value does not fit in 64 bits"
        )
    })
}

#[cfg(test)]
mod tests;
