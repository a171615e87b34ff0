//! Vectors of machine integers. An overflow declines the certificate.

use num_bigint::BigInt;

use crate::limits::fits;
use crate::rules::Result;

/// Gives sum + factor · entry.
pub fn plus_product(sum: i64, factor: i64, entry: i64) -> Result<i64> {
    let product = entry.checked_mul(factor);
    fits(product.and_then(|product| product.checked_add(sum)))
}

pub fn add_multiple(sum: &mut [i64], factor: i64, vector: &[i64]) -> Result<()> {
    for (sum, &entry) in sum.iter_mut().zip(vector) {
        *sum = plus_product(*sum, factor, entry)?;
    }
    Ok(())
}

pub fn units(dimension: usize) -> Vec<Vec<i64>> {
    (0..dimension)
        .map(|axis| (0..dimension).map(|i| (i == axis).into()).collect())
        .collect()
}

/// Gives the vector in machine integers, if it fits.
pub fn narrowed(vector: &[BigInt]) -> Option<Vec<i64>> {
    vector.iter().map(|entry| entry.try_into().ok()).collect()
}

pub fn widened(vector: &[i64]) -> Vec<BigInt> {
    vector.iter().map(|&entry| entry.into()).collect()
}
