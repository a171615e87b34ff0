//! Gordan's alternative by the simplex method in exact rationals: slow, and never wrong.
//!
//! Phase one on `Σ λᵢ·vᵢ = 0, Σ λᵢ = 1, λ ≥ 0`, with Bland's rule. If the artificial variables cannot all reach
//! zero, the dual solution is a form that is positive on every vector.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::{Alternative, Sparse};
use crate::search::{Deadline, Search};

pub fn decide(vectors: &[Sparse], dimension: usize, deadline: Deadline) -> Search<Alternative> {
    let count = vectors.len();
    let mut equations: Vec<_> = Sparse::transpose(vectors, dimension);
    equations.push(Sparse::from_dense(vec![1; count]));
    // Columns: the multipliers, an artificial variable for each equation, and the right-hand side.
    let last = count + equations.len();
    let mut costs = vec![BigRational::zero(); last + 1];
    let mut rows = Vec::new();
    for (index, equation) in equations.iter().enumerate() {
        let mut row: Vec<_> = equation.to_dense(last + 1).into_iter().map(BigRational::from).collect();
        row[last] = BigInt::from(index == dimension).into();
        costs.iter_mut().zip(&row).for_each(|(cost, entry)| *cost -= entry);
        row[count + index] = BigRational::one();
        rows.push(row);
    }
    let mut basic: Vec<_> = (count..last).collect();

    while let Some(column) = (0..last).find(|&column| costs[column].is_negative()) {
        let bounding = (0..rows.len()).filter(|&row| rows[row][column].is_positive());
        let leaving = bounding.min_by_key(|&row| (&rows[row][last] / &rows[row][column], basic[row]));
        let leaving = leaving.expect("a sum of nonnegative variables is bounded below");
        let pivot: Vec<_> = rows[leaving].iter().map(|entry| entry / &rows[leaving][column]).collect();
        for row in rows.iter_mut().chain([&mut costs]).filter(|row| !row[column].is_zero()) {
            deadline.check()?;
            let factor = row[column].clone();
            row.iter_mut().zip(&pivot).filter(|(_, p)| !p.is_zero()).for_each(|(entry, p)| *entry -= &factor * p);
        }
        (rows[leaving], basic[leaving]) = (pivot, column);
    }

    if costs[last].is_zero() {
        let mut values = vec![BigRational::zero(); last];
        basic.iter().zip(&rows).for_each(|(&column, row)| values[column].clone_from(&row[last]));
        Ok(Alternative::Dependent(integer_multiple(&values[..count])))
    } else {
        let form: Vec<_> = costs[count..count + dimension].iter().map(|cost| cost - BigRational::one()).collect();
        Ok(Alternative::Positive(integer_multiple(&form)))
    }
}

fn integer_multiple(vector: &[BigRational]) -> Sparse {
    let scale = vector.iter().fold(BigInt::one(), |scale, entry| scale.lcm(entry.denom()));
    Sparse::from_dense(vector.iter().map(|entry| (entry * &scale).to_integer())).primitive()
}
