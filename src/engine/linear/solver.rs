//! The floating-point solver, behind a trait so that tests can put a liar in its place.

use good_lp::{Expression, ProblemVariables, SolverModel, variable};

use crate::model::deadline::Deadline;

/// The most nodes of branch and bound for one integer program. The limit is a count, so that the
/// result does not depend on the clock.
const NODES: u64 = 300;

#[derive(Clone, Copy)]
pub struct Variable {
    pub cost: f64,
    pub min: f64,
    pub max: f64,
    pub integer: bool,
}

/// The sum of the terms equals `bound` or, without `equality`, is at least `bound`. A term is a
/// variable's index with its coefficient.
pub struct Constraint {
    pub terms: Vec<(usize, f64)>,
    pub equality: bool,
    pub bound: f64,
}

/// The problem of minimising the total cost of the variables under the constraints.
pub struct Program {
    pub variables: Vec<Variable>,
    pub constraints: Vec<Constraint>,
}

pub trait Solver {
    /// Suggests a value for each variable. The values may be wrong in any way, and `None` proves
    /// nothing either.
    fn suggest(&self, program: &Program, deadline: Deadline) -> Option<Vec<f64>>;
}

pub struct Microlp;

impl Solver for Microlp {
    fn suggest(&self, program: &Program, deadline: Deadline) -> Option<Vec<f64>> {
        let mut problem = ProblemVariables::new();
        let variables: Vec<_> = problem.add_all(program.variables.iter().map(|unknown| {
            let definition = variable().min(unknown.min).max(unknown.max);
            if unknown.integer {
                definition.integer()
            } else {
                definition
            }
        }));
        let cost: Expression = program
            .variables
            .iter()
            .zip(&variables)
            .map(|(unknown, &x)| unknown.cost * x)
            .sum();
        let mut model = problem.minimise(cost).using(good_lp::microlp);
        for constraint in &program.constraints {
            let sum: Expression = constraint
                .terms
                .iter()
                .map(|&(i, coefficient)| coefficient * variables[i])
                .sum();
            model.add_constraint(if constraint.equality {
                sum.eq(constraint.bound)
            } else {
                sum.geq(constraint.bound)
            });
        }
        let mut options = microlp::SolveOptions::default();
        options.node_limit = Some(NODES);
        options.time_limit = deadline.remaining();
        let solution = model
            .as_inner()
            .solve_with(options)
            .ok()?
            .into_solution()
            .ok()?;
        Some(solution.iter().map(|(_, value)| value).collect())
    }
}

#[cfg(test)]
pub fn liars() -> Vec<Box<dyn Solver>> {
    struct Liar(fn(usize, f64) -> f64);
    struct AlwaysInfeasible;

    impl Solver for Liar {
        fn suggest(&self, program: &Program, deadline: Deadline) -> Option<Vec<f64>> {
            let truth = Microlp
                .suggest(program, deadline)
                .unwrap_or_else(|| vec![1.0; program.variables.len()]);
            Some(
                truth
                    .into_iter()
                    .enumerate()
                    .map(|(i, value)| self.0(i, value))
                    .collect(),
            )
        }
    }

    impl Solver for AlwaysInfeasible {
        fn suggest(&self, _: &Program, _: Deadline) -> Option<Vec<f64>> {
            None
        }
    }

    vec![
        Box::new(AlwaysInfeasible),
        Box::new(Liar(|_, _| 0.0)),
        Box::new(Liar(|_, _| f64::NAN)),
        Box::new(Liar(|_, _| f64::INFINITY)),
        Box::new(Liar(|_, value| -value)),
        Box::new(Liar(|i, value| if i == 0 { value + 1.0 } else { value })),
    ]
}
