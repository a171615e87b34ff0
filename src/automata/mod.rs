//! Sets of vectors of natural numbers, described by automata on their digits. Nothing here knows of games.

mod affine;
mod dfa;
pub mod guess;
mod minimise;
pub mod pump;
#[cfg(test)]
mod tests;

pub use affine::Affine;
pub use dfa::{Dfa, Limits, State};
