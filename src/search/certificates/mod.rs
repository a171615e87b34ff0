//! What a search found, written as a certificate.

mod automaton;
mod linear;
mod simplicial;
mod table;

pub use automaton::{formula, p_position, solution, stratified};
pub use simplicial::{circuits, nim_regular, property_p};
pub use table::{not_nim_regular, outcomes, p_positions, recurrence};
