//! Gordan's alternative: some linear form is positive on all of the given vectors, or some nonzero
//! nonnegative combination of them is zero, and never both.
//!
//! Each side is tried with the floating-point solver and made exact. If neither comes out, exact
//! pivoting decides.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive};

use super::{Constraint, NullSpace, Program, Solver, Sparse, Variable, pivot};
use crate::model::deadline::{Deadline, Search};

#[derive(Debug)]
pub enum Alternative {
    /// A form that is positive on every vector.
    Positive(Sparse),
    /// Positive multipliers, by the vectors' indices, whose combination is zero.
    Dependent(Sparse),
}

pub fn gordan(
    vectors: &[Sparse],
    dimension: usize,
    solver: &dyn Solver,
    deadline: Deadline,
) -> Search<Alternative> {
    if let Some(index) = vectors.iter().position(Sparse::is_zero) {
        return Ok(Alternative::Dependent(Sparse::unit(index)));
    }
    let suggest = |program: Program| -> Search<_> {
        let suggestion = solver.suggest(&program, deadline);
        deadline.check().map(|()| suggestion)
    };
    let floats = Floats::of(vectors, dimension);
    if let Some(form) =
        suggest(floats.form_program())?.and_then(|guess| floats.round(&guess, vectors))
    {
        return Ok(Alternative::Positive(form));
    }
    if let Some(guess) = suggest(floats.dependence_program())?
        && let Some(multipliers) = solve_on_support(&guess, vectors, dimension, deadline)?
    {
        return Ok(Alternative::Dependent(multipliers));
    }
    pivot::decide(vectors, dimension, deadline)
}

/// The vectors as the solver sees them. Each coordinate is divided by 2 to the power of its shift,
/// so that no entry is huge.
struct Floats {
    vectors: Vec<Vec<(usize, f64)>>,
    shifts: Vec<u64>,
}

impl Floats {
    fn of(vectors: &[Sparse], dimension: usize) -> Self {
        let mut shifts = vec![0; dimension];
        for (i, entry) in vectors.iter().flat_map(Sparse::entries) {
            shifts[*i] = shifts[*i].max(entry.bits().saturating_sub(8));
        }
        let float = |(i, entry): &(usize, BigInt)| {
            (
                *i,
                BigRational::new_raw(entry.clone(), BigInt::one() << shifts[*i])
                    .to_f64()
                    .unwrap_or(0.0),
            )
        };
        Self {
            vectors: vectors
                .iter()
                .map(|vector| vector.entries().iter().map(float).collect())
                .collect(),
            shifts,
        }
    }

    /// The program for a form that is at least 1 on every vector. It minimises the total of those
    /// values, which keeps the form small.
    fn form_program(&self) -> Program {
        let mut variables = vec![
            Variable {
                cost: 0.0,
                min: 0.0,
                max: 0.0,
                integer: false
            };
            self.shifts.len()
        ];
        for &(i, entry) in self.vectors.iter().flatten() {
            let cost = variables[i].cost + entry;
            variables[i] = Variable {
                cost,
                min: f64::NEG_INFINITY,
                max: f64::INFINITY,
                integer: false,
            };
        }
        let at_least_one = |terms: &Vec<_>| Constraint {
            terms: terms.clone(),
            equality: false,
            bound: 1.0,
        };
        Program {
            variables,
            constraints: self.vectors.iter().map(at_least_one).collect(),
        }
    }

    /// Rounds a multiple of the solver's guess to an integer form that is positive on every vector.
    /// Strict inequalities survive rounding once the scale is large enough, and small scales are
    /// tried first.
    fn round(&self, guess: &[f64], vectors: &[Sparse]) -> Option<Sparse> {
        let largest_shift = self.shifts.iter().copied().max().unwrap_or(0);
        let unshifted = |(&entry, &shift): (&f64, &u64)| {
            Some(BigRational::from_float(entry)? / (BigInt::one() << shift))
        };
        let guess: Vec<_> = guess
            .iter()
            .zip(&self.shifts)
            .map(unshifted)
            .collect::<Option<_>>()?;
        let scales = (1..=12)
            .map(BigInt::from)
            .chain((4..48).map(|power| BigInt::one() << (power + largest_shift)));
        let mut forms = scales
            .map(|scale| Vec::from_iter(guess.iter().map(|x| (x * &scale).round().to_integer())));
        let form =
            forms.find(|form| vectors.iter().all(|vector| vector.dot(form).is_positive()))?;
        Some(Sparse::from_dense(form).primitive())
    }

    /// The program for nonnegative multipliers that sum to 1 and combine the vectors to zero.
    fn dependence_program(&self) -> Program {
        let mut columns = vec![Vec::new(); self.shifts.len()];
        for (index, vector) in self.vectors.iter().enumerate() {
            vector
                .iter()
                .for_each(|&(i, entry)| columns[i].push((index, entry)));
        }
        let zero = columns
            .into_iter()
            .filter(|terms| !terms.is_empty())
            .map(|terms| (terms, 0.0));
        let total = (
            (0..self.vectors.len()).map(|index| (index, 1.0)).collect(),
            1.0,
        );
        let constraints = zero.chain([total]).map(|(terms, bound)| Constraint {
            terms,
            equality: true,
            bound,
        });
        let variables = vec![
            Variable {
                cost: 0.0,
                min: 0.0,
                max: 1.0,
                integer: false
            };
            self.vectors.len()
        ];
        Program {
            variables,
            constraints: constraints.collect(),
        }
    }
}

/// Makes the solver's multipliers exact. At a vertex of the program, they are the only dependence
/// among the vectors that they use, so it is enough to solve for that dependence.
fn solve_on_support(
    guess: &[f64],
    vectors: &[Sparse],
    dimension: usize,
    deadline: Deadline,
) -> Search<Option<Sparse>> {
    let support: Vec<_> = (0..vectors.len()).filter(|&i| guess[i] > 1e-9).collect();
    let equations = Sparse::transpose(support.iter().map(|&i| &vectors[i]), dimension);
    let null_space = NullSpace::of(&equations, support.len(), deadline)?;
    let mut solutions = null_space
        .basis()
        .iter()
        .cloned()
        .map(Sparse::ending_positive);
    let solution = solutions.find(|solution| {
        solution
            .entries()
            .iter()
            .all(|(_, entry)| entry.is_positive())
    });
    Ok(solution.map(|solution| {
        Sparse::new(
            solution
                .entries()
                .iter()
                .map(|(i, entry)| (support[*i], entry.clone())),
        )
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::linear::{Microlp, liars};

    /// Each side carries its own proof, so checking it is an oracle.
    fn checked_side(vectors: &[Sparse], dimension: usize, solver: &dyn Solver) -> bool {
        match gordan(vectors, dimension, solver, Deadline::NEVER).unwrap() {
            Alternative::Positive(form) => {
                assert!(
                    vectors
                        .iter()
                        .all(|vector| vector.dot(&form.to_dense(dimension)).is_positive())
                );
                true
            }
            Alternative::Dependent(multipliers) => {
                assert!(
                    !multipliers.is_zero()
                        && multipliers.entries().iter().all(|(_, m)| m.is_positive())
                );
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
            liars()
                .iter()
                .for_each(|liar| assert_eq!(checked_side(&vectors, dimension, &**liar), side));
        }
        assert!(sides.iter().all(|&count| count > 50), "{sides:?}");
    }

    #[test]
    fn a_cone_too_thin_for_floats_is_still_decided() {
        let big = BigInt::from(10).pow(40);
        let pair = |gap: i32| {
            [
                Sparse::from_dense([big.clone(), -&big - 1]),
                Sparse::from_dense([-&big, &big + gap]),
            ]
        };
        assert!(checked_side(&pair(2), 2, &Microlp));
        assert!(!checked_side(&pair(1), 2, &Microlp));
    }
}
