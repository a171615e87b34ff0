//! Gordan's alternative: some linear form is positive on all of the given vectors, or some nonzero
//! nonnegative combination of them is zero, and never both.
//!
//! Each side is tried with the floating-point solver and made exact. If neither comes out, exact pivoting decides.

use num_bigint::BigInt;
use num_traits::{FromPrimitive, Signed, ToPrimitive};

use super::{Constraint, Kernel, Program, Solver, Sparse, Variable, pivot};
use crate::search::{Deadline, Search};

#[derive(Debug)]
pub enum Alternative {
    /// A form that is positive on every vector.
    Positive(Sparse),
    /// Positive multipliers, by the vectors' indices, whose combination is zero.
    Dependent(Sparse),
}

pub fn gordan(vectors: &[Sparse], dimension: usize, solver: &dyn Solver, deadline: Deadline) -> Search<Alternative> {
    if let Some(index) = vectors.iter().position(Sparse::is_zero) {
        return Ok(Alternative::Dependent(Sparse::unit(index)));
    }
    let suggest = |program: Option<Program>| -> Search<_> {
        let suggestion = program.and_then(|program| solver.suggest(&program, deadline));
        deadline.check().map(|()| suggestion)
    };
    if let Some(form) = suggest(form_program(vectors, dimension))?.and_then(|guess| round(&guess, vectors)) {
        return Ok(Alternative::Positive(form));
    }
    if let Some(guess) = suggest(dependence_program(vectors, dimension))?
        && let Some(multipliers) = solve_on_support(&guess, vectors, dimension, deadline)?
    {
        return Ok(Alternative::Dependent(multipliers));
    }
    pivot::decide(vectors, dimension, deadline)
}

/// `None` if an entry is too large for a float to be of use.
fn floats(vector: &Sparse) -> Option<Vec<(usize, f64)>> {
    vector.entries().iter().map(|(i, entry)| Some((*i, entry.to_i64()? as f64))).collect()
}

/// Every vector gets at least 1, and their total is least, which keeps the form small.
fn form_program(vectors: &[Sparse], dimension: usize) -> Option<Program> {
    let mut variables = vec![Variable { cost: 0.0, min: 0.0, max: 0.0, integer: false }; dimension];
    let mut constraints = Vec::new();
    for vector in vectors {
        let terms = floats(vector)?;
        for &(i, entry) in &terms {
            let cost = variables[i].cost + entry;
            variables[i] = Variable { cost, min: f64::NEG_INFINITY, max: f64::INFINITY, integer: false };
        }
        constraints.push(Constraint { terms, equality: false, bound: 1.0 });
    }
    Some(Program { variables, constraints })
}

/// Strict inequalities survive rounding once the scale is large enough. Small scales come first.
fn round(guess: &[f64], vectors: &[Sparse]) -> Option<Sparse> {
    (1..=12).map(f64::from).chain((4..48).map(|power| 2f64.powi(power))).find_map(|scale| {
        let form: Vec<_> =
            guess.iter().map(|entry| BigInt::from_f64((entry * scale).round())).collect::<Option<_>>()?;
        vectors.iter().all(|vector| vector.dot(&form).is_positive()).then(|| Sparse::from_dense(form).primitive())
    })
}

fn dependence_program(vectors: &[Sparse], dimension: usize) -> Option<Program> {
    let mut constraints = Vec::new();
    for column in Sparse::transpose(vectors, dimension).iter().filter(|column| !column.is_zero()) {
        constraints.push(Constraint { terms: floats(column)?, equality: true, bound: 0.0 });
    }
    constraints.push(Constraint { terms: (0..vectors.len()).map(|i| (i, 1.0)).collect(), equality: true, bound: 1.0 });
    let variables = vec![Variable { cost: 0.0, min: 0.0, max: 1.0, integer: false }; vectors.len()];
    Some(Program { variables, constraints })
}

/// A vertex of the program is the only dependence among the vectors that it uses, so solve for that exactly.
fn solve_on_support(guess: &[f64], vectors: &[Sparse], dimension: usize, deadline: Deadline) -> Search<Option<Sparse>> {
    let support: Vec<_> = (0..vectors.len()).filter(|&i| guess[i] > 1e-9).collect();
    let equations = Sparse::transpose(support.iter().map(|&i| &vectors[i]), dimension);
    let kernel = Kernel::of(&equations, support.len(), deadline)?;
    let mut solutions = kernel.basis().iter().cloned().map(Sparse::ending_positive);
    let solution = solutions.find(|solution| solution.entries().iter().all(|(_, entry)| entry.is_positive()));
    Ok(solution.map(|solution| Sparse::new(solution.entries().iter().map(|(i, entry)| (support[*i], entry.clone())))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::linear::{Microlp, liars};

    /// Each side carries its own proof, so checking it is an oracle.
    fn checked_side(vectors: &[Sparse], dimension: usize, solver: &dyn Solver) -> bool {
        match gordan(vectors, dimension, solver, Deadline::NEVER).unwrap() {
            Alternative::Positive(form) => {
                assert!(vectors.iter().all(|vector| vector.dot(&form.to_dense(dimension)).is_positive()));
                true
            }
            Alternative::Dependent(multipliers) => {
                assert!(!multipliers.is_zero() && multipliers.entries().iter().all(|(_, m)| m.is_positive()));
                assert!(multipliers.times(vectors).is_zero());
                false
            }
        }
    }

    #[test]
    fn every_solver_gives_a_valid_side_and_the_same_one() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut sides = [0, 0];
        for _ in 0..300 {
            let dimension = random.usize(1..5);
            let vectors: Vec<_> = (0..random.usize(1..8))
                .map(|_| Sparse::from_dense((0..dimension).map(|_| random.i64(-3..4))))
                .collect();
            let side = checked_side(&vectors, dimension, &Microlp);
            sides[usize::from(side)] += 1;
            liars().iter().for_each(|liar| assert_eq!(checked_side(&vectors, dimension, &**liar), side));
        }
        assert!(sides.iter().all(|&count| count > 50), "{sides:?}");
    }

    #[test]
    fn a_cone_too_thin_for_floats_is_still_decided() {
        let big = BigInt::from(10).pow(40);
        let pair = |gap: i32| [Sparse::from_dense([big.clone(), -&big - 1]), Sparse::from_dense([-&big, &big + gap])];
        assert!(checked_side(&pair(2), 2, &Microlp));
        assert!(!checked_side(&pair(1), 2, &Microlp));
    }
}
