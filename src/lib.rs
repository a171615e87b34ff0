//! The search half of nimcert: it answers questions about Simplicial Nim and lattice games, and writes a
//! certificate for each answer.
//!
//! Nothing here is trusted. Every certificate goes through the `nimcert-verify` crate before its answer is
//! given. The interface is the command line, so the only public items are [`run`] and the stages in [`compile`].

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod audit;
mod automata;
mod census;
mod certificate;
mod certified;
mod cli;
pub mod compile;
mod conjecture;
mod describe;
mod explain;
mod export;
mod formula;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod game;
mod lattice;
mod linear;
mod outcomes;
mod plot;
mod question;
mod render;
mod search;
mod simplicial;
mod size;
mod solve;
mod symmetry;
mod syntax;

pub use cli::run;
