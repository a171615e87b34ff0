//! Simplicial Nim: a move lowers the heaps of one face of a complex.

mod complex;
pub mod property_p;
mod span;
mod transversals;
mod vertex_set;

pub use complex::{Complex, Given, Listing};
pub use span::Span;
pub use vertex_set::VertexSet;
