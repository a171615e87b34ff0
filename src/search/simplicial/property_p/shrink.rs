//! Makes a combination small enough to print, by a bounded integer program over the point-circuit
//! matrix.

use itertools::Itertools;
use num_bigint::BigInt;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};

use crate::engine::linear::{Constraint, Program, Solver, Variable};
use crate::model::combination::Combination;
use crate::model::deadline::{Deadline, Search};
use crate::model::vertex_set::VertexSet;

/// This many circuits are offered to one program, besides those of the combination.
const CIRCUITS: usize = 120;
/// The number of faces that are tried, times the number of circuits in each program, is at most
/// this.
const EFFORT: usize = 400;
const LARGEST_COEFFICIENT: u32 = 64;
/// A combination this small is left alone: those of size three have been looked for already.
const SMALL: u32 = 4;

/// The smallest combination found on the first few faces, or `best` itself.
pub fn shrink(
    mut best: Combination,
    circuits: &[VertexSet],
    faces: &[&VertexSet],
    solver: &dyn Solver,
    deadline: Deadline,
) -> Search<Combination> {
    let in_use: Vec<_> = best
        .terms()
        .iter()
        .map(|(_, circuit)| circuit.clone())
        .collect();
    if in_use.len() > CIRCUITS {
        return Ok(best);
    }
    let used = in_use
        .iter()
        .fold(VertexSet::empty(best.vertices()), VertexSet::union);
    let nearest = circuits
        .iter()
        .sorted_by_key(|circuit| (circuit.len() - circuit.common(&used), circuit.len()));
    let columns: Vec<_> = in_use
        .iter()
        .chain(nearest.take(CIRCUITS))
        .unique()
        .collect();

    for face in faces.iter().take(EFFORT / columns.len()) {
        let size = best.size();
        if size <= SMALL.into() {
            break;
        }
        let suggestion = solver.suggest(&program(best.vertices(), &columns, face, &size), deadline);
        deadline.check()?;
        let found = suggestion.and_then(|values| exact(best.vertices(), &columns, face, &values));
        best = found.filter(|found| found.size() < size).unwrap_or(best);
    }
    Ok(best)
}

/// Variable 2c is how often circuit c is added, and 2c + 1 how often it is subtracted.
fn program(vertices: usize, columns: &[&VertexSet], face: &VertexSet, size: &BigInt) -> Program {
    let row = |weight: &dyn Fn(&VertexSet) -> usize| -> Vec<_> {
        let weights = columns
            .iter()
            .map(|circuit| weight(circuit) as f64)
            .enumerate()
            .filter(|&(_, w)| w != 0.0);
        weights
            .flat_map(|(column, w)| [(2 * column, w), (2 * column + 1, -w)])
            .collect()
    };
    let at_vertex = |vertex| Constraint {
        terms: row(&|circuit| circuit.contains(vertex).into()),
        equality: !face.contains(vertex),
        bound: 0.0,
    };
    let mut constraints: Vec<_> = (0..vertices)
        .map(at_vertex)
        .filter(|row| !row.terms.is_empty())
        .collect();
    constraints.push(Constraint {
        terms: row(&|circuit| circuit.common(face)),
        equality: false,
        bound: 1.0,
    });
    if let Some(size) = size.to_u32() {
        let terms = (0..2 * columns.len())
            .map(|variable| (variable, -1.0))
            .collect();
        constraints.push(Constraint {
            terms,
            equality: false,
            bound: 1.0 - f64::from(size),
        });
    }
    let variable = Variable {
        cost: 1.0,
        min: 0.0,
        max: LARGEST_COEFFICIENT.into(),
        integer: true,
    };
    Program {
        variables: vec![variable; 2 * columns.len()],
        constraints,
    }
}

/// The suggestion, rounded, if it really is a violation inside the face.
fn exact(
    vertices: usize,
    columns: &[&VertexSet],
    face: &VertexSet,
    values: &[f64],
) -> Option<Combination> {
    let terms = values
        .iter()
        .tuples()
        .zip(columns)
        .map(|((added, subtracted), &circuit)| {
            Some((
                BigInt::from_f64((added - subtracted).round())?,
                circuit.clone(),
            ))
        });
    let combination = Combination::new(vertices, terms.collect::<Option<_>>()?);
    let sum = combination.sum();
    let valid = !sum.iter().any(Signed::is_negative) && !sum.iter().all(Zero::is_zero);
    (valid && combination.support().is_subset(face)).then_some(combination)
}
