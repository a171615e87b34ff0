//! Guesses of a short formula for a game's P-positions, from tables. A guess proves nothing.

use crate::formula::Formula;
use crate::game::Game;
use crate::search::{Deadline, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    /// The natural vectors of a lattice: equations and congruences.
    Lattice,
    /// A position is P when all its binary layers are.
    Layers,
    /// Each coordinate has a threshold and a period.
    Periodic,
    /// A union of polyhedral pieces.
    Pieces,
}

impl Method {
    pub const ALL: [Self; 4] = [Self::Lattice, Self::Layers, Self::Periodic, Self::Pieces];
}

/// A formula on the heaps that agrees with a larger table than it was fitted on. `effort` runs from 0 to 3.
pub fn guess(_game: &Game, _method: Method, _effort: u32, deadline: Deadline) -> Search<Option<Formula>> {
    deadline.check().map(|()| None)
}
