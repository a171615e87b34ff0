//! The Lean checker against the Rust verifier, and both against play.
//!
//! Every test here is ignored, so that `cargo test` needs no Lean. `NIMCERT_LEAN` names the program to test.

mod checker;
mod corpus;
mod differential;
mod export;
mod harness;
mod judge;
mod mutants;
mod mutate;
mod runner;
mod two_faults;
