//! Both checkers at their limits, under a cap on memory and on time.
//!
//! The tests of the Lean checker are ignored, so that `cargo test` needs no Lean. `NIMCERT_LEAN` names the program.
#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;

mod capped;
mod costly;
mod costly_cones;
mod costly_deductions;
mod costly_joins;
mod costly_mosaics;
mod costly_quotients;
mod costly_tiles;
mod costly_xors;
mod edges;
mod files;
