//! Gordan's alternative by the simplex method in exact arithmetic: slow, and never wrong.
//!
//! This is phase one of the method on `Σ λᵢ·vᵢ = 0, Σ λᵢ = 1, λ ≥ 0`, where the vᵢ are the vectors
//! and the λᵢ their multipliers. Bland's rule keeps it from cycling. If the artificial variables
//! cannot all reach zero, the dual solution is a form that is positive on every vector. The whole
//! tableau has one denominator, the last pivot, by which the next step divides exactly; that spares
//! a gcd for every entry.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::{Alternative, Sparse};
use crate::model::deadline::{Deadline, Search};

pub fn decide(vectors: &[Sparse], dimension: usize, deadline: Deadline) -> Search<Alternative> {
    let count = vectors.len();
    let mut equations: Vec<_> = Sparse::transpose(vectors, dimension);
    equations.push(Sparse::from_dense(vec![1; count]));
    // The columns are the multipliers, an artificial variable for each equation, and the right-hand
    // side.
    let last = count + equations.len();
    let mut costs = vec![BigInt::ZERO; last + 1];
    let mut rows = Vec::new();
    for (index, equation) in equations.iter().enumerate() {
        let mut row = equation.to_dense(last + 1);
        row[last] = (index == dimension).into();
        costs
            .iter_mut()
            .zip(&row)
            .for_each(|(cost, entry)| *cost -= entry);
        row[count + index] = BigInt::one();
        rows.push(row);
    }
    let mut basic: Vec<_> = (count..last).collect();
    let mut denominator = BigInt::one();

    while let Some(column) = (0..last).find(|&column| costs[column].is_negative()) {
        let ratio = |row: &[BigInt]| BigRational::new_raw(row[last].clone(), row[column].clone());
        let bounding = (0..rows.len()).filter(|&row| rows[row][column].is_positive());
        let leaving = bounding.min_by_key(|&row| (ratio(&rows[row]), basic[row]));
        let leaving = leaving.expect("a sum of nonnegative variables is bounded below");
        let pivot = std::mem::take(&mut rows[leaving]);
        for row in rows
            .iter_mut()
            .chain([&mut costs])
            .filter(|row| !row.is_empty())
        {
            deadline.check()?;
            let factor = row[column].clone();
            for (entry, other) in row.iter_mut().zip(&pivot) {
                *entry = (&*entry * &pivot[column] - &factor * other) / &denominator;
            }
        }
        denominator.clone_from(&pivot[column]);
        (rows[leaving], basic[leaving]) = (pivot, column);
    }

    if costs[last].is_zero() {
        let mut values = vec![BigInt::ZERO; last];
        basic
            .iter()
            .zip(&rows)
            .for_each(|(&column, row)| values[column].clone_from(&row[last]));
        Ok(Alternative::Dependent(
            Sparse::from_dense(values.into_iter().take(count)).primitive(),
        ))
    } else {
        let form = costs[count..count + dimension]
            .iter()
            .map(|cost| cost - &denominator);
        Ok(Alternative::Positive(Sparse::from_dense(form).primitive()))
    }
}
