//! Tools for the searches: linear programs, automata and symmetry. None of them knows what a game
//! is.

pub mod automata;
pub mod linear;
pub mod symmetry;
