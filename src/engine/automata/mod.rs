//! Sets of vectors of natural numbers, described by automata on their digits. Nothing here knows of
//! games.

mod affine;
mod dfa;
pub mod fold;
pub mod guess;
mod lightest;
mod lowering;
mod minimise;
pub mod pump;
pub mod rays;
#[cfg(test)]
mod tests;

pub use affine::Affine;
use dfa::digits;
pub use dfa::{Dfa, DfaLimits, State};
