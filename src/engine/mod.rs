//! Tools for the searches: linear programs, cones, lattices, automata, symmetry and lines of bits.
//! None of them knows what a game is.

pub mod automata;
pub mod cone;
pub mod lattices;
pub mod linear;
pub mod symmetry;
pub mod word;
