//! Simplicial Nim: a move lowers the heaps of one face of a complex.

mod automaton;
pub mod circuits;
mod complex;
mod misere;
pub mod nim_regular;
mod parts;
pub mod property_p;
mod span;
mod table;
mod transversals;
mod vertex_set;

pub use automaton::breaches;
pub use complex::{Complex, Given, Listing};
pub use span::Span;
pub use table::Sweep;
pub use vertex_set::VertexSet;
