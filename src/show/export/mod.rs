//! The automaton of a verified certificate, in the formats of other programs.

pub mod dot;
pub mod walnut;
