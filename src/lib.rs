//! The search half of nimcert: it answers questions about Simplicial Nim and lattice games, and writes a
//! certificate for each answer.
//!
//! Nothing here is trusted. Every certificate goes through the `nimcert-verify` crate before its answer is
//! given. The interface is the command line, so the only public items are [`run`] and the stages in [`compile`].

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod ask;
mod audit;
mod cli;
pub mod compile;
mod engine;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod model;
mod read;
mod search;
mod show;

pub use cli::run;
