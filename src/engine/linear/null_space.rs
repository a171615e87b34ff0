//! The integer solutions of a homogeneous linear system, kept as a basis while equations are added.
//!
//! An equation that follows from the earlier ones costs only one product for each basis vector,
//! which suits a point-circuit matrix: it has very many columns, and its rank is reached early.

use num_bigint::BigInt;
use num_traits::Zero;

use super::Sparse;
use crate::model::deadline::{Deadline, Search};

pub struct NullSpace {
    basis: Vec<Sparse>,
}

impl NullSpace {
    /// The solutions of no equations, which are the whole space.
    pub fn new(unknowns: usize) -> Self {
        Self {
            basis: (0..unknowns).map(Sparse::unit).collect(),
        }
    }

    pub fn of(equations: &[Sparse], unknowns: usize, deadline: Deadline) -> Search<Self> {
        let mut null_space = Self::new(unknowns);
        for equation in equations {
            deadline.check()?;
            let dense = equation.to_dense(unknowns);
            null_space.impose(|vector| vector.dot(&dense));
        }
        Ok(null_space)
    }

    /// Adds the equation `form = 0`, and tells whether it was independent of the others.
    pub fn impose(&mut self, form: impl Fn(&Sparse) -> BigInt) -> bool {
        let mut values: Vec<_> = self.basis.iter().map(form).collect();
        let candidates = (0..values.len()).filter(|&i| !values[i].is_zero());
        let Some(pivot) =
            candidates.min_by_key(|&i| (values[i].bits(), self.basis[i].entries().len()))
        else {
            return false;
        };
        let (vector, value) = (self.basis.remove(pivot), values.remove(pivot));
        for (other, other_value) in self
            .basis
            .iter_mut()
            .zip(values)
            .filter(|(_, other_value)| !other_value.is_zero())
        {
            *other = other.combine(&value, &vector, &-other_value).primitive();
        }
        true
    }

    pub fn basis(&self) -> &[Sparse] {
        &self.basis
    }
}
