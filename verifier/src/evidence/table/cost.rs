//! The prices of checking a table.

use crate::budget::Steps;

/// Each move has a cursor that passes each listed position once.
pub fn cursors(moves: usize, listed: usize, dimension: usize) -> Steps {
    Steps(moves) * listed * dimension
}

/// A position of a lattice game is compared with each move's cursor, and with a few more.
pub fn lattice_position(moves: usize, dimension: usize) -> Steps {
    (Steps(moves) + 4) * dimension
}

/// A facet is copied into a sorted set.
pub fn keeping_a_facet(axes: usize) -> Steps {
    (Steps(axes) + 32) * 8
}

/// A sweep looks one step back along each axis from each cell.
pub fn sweeps(sweeps: usize, cells: usize, axes: usize) -> Steps {
    Steps(sweeps) * cells * axes
}
