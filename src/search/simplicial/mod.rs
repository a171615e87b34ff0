//! Simplicial Nim: a move lowers the heaps of one face of a complex.

mod automaton;
pub mod circuits;
pub mod nim_regular;
mod parts;
pub mod property_p;
mod span;
mod table;

pub use automaton::breaches;
pub use span::Span;
pub use table::Sweep;
