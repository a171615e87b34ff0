//! Lattice games (Guo and Miller): a position is a vector in N^d, and a move subtracts a vector of
//! the ruleset.

mod automaton;
mod box_table;
mod levels;
mod periods;
mod positivity;
mod region;
pub mod stratified;
mod table;

pub use automaton::PSet;
pub use box_table::BoxTable;
pub use levels::Levels;
pub use positivity::Endless;
pub use table::Table;
