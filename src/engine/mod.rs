//! Tools for the searches: linear programs and automata. None of them knows what a game is.

pub mod automata;
pub mod linear;
