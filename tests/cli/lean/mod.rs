//! The Lean checker against the Rust verifier, and both against play.
//!
//! The tests that run Lean are ignored, so that `cargo test` needs none. `NIMCERT_LEAN` names the program to test.

mod checker;
mod corpus;
mod differential;
mod export;
mod harness;
mod judge;
mod mutants;
mod mutate;
mod reshape;
mod runner;
mod seeds;
mod solved;
mod two_faults;
