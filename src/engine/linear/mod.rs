//! Linear algebra and linear programs. A floating-point solver only makes suggestions: whatever
//! leaves this module as a fact has been computed or checked in exact arithmetic.

mod gordan;
mod null_space;
mod pivot;
mod solver;
mod sparse;

pub use gordan::{Alternative, gordan};
pub use null_space::NullSpace;
#[cfg(test)]
pub use solver::liars;
pub use solver::{Constraint, Microlp, Program, Solver, Variable};
pub use sparse::Sparse;
