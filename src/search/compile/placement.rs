//! Where the gates of a circuit stand: their positions, the scale m and the shape I.

use super::circuit::{Circuit, Source};
use super::plane::{Point, Torus, sub, times};
use super::recurrence::Recurrence;

/// The largest scale m. A game has about 2m² moves.
pub const LARGEST_SCALE: i64 = 200;

/// A circuit with a position for each gate. It need not meet the conditions.
#[derive(Clone, Debug)]
pub struct Placement {
    pub circuit: Circuit,
    /// The offsets of the recurrence.
    pub offsets: Vec<Point>,
    pub torus: Torus,
    /// The shape I, for which the P-positions of slice 0 are I + mL. It holds the origin, and is
    /// closed downwards in N².
    pub shape: Vec<Point>,
    /// The position of each gate.
    pub positions: Vec<Point>,
}

impl Placement {
    /// A placement whose shape suits the recurrence's weights: a square if they are equal, and else
    /// two points.
    pub fn new(
        recurrence: &Recurrence,
        circuit: Circuit,
        scale: i64,
        positions: Vec<Point>,
    ) -> Self {
        let shape = match recurrence.weights() {
            [1, 1] => vec![[0, 0], [1, 0], [0, 1], [1, 1]],
            [across, up] if across < up => vec![[0, 0], [1, 0]],
            _ => vec![[0, 0], [0, 1]],
        };
        let (offsets, torus) = (
            recurrence.offsets.clone(),
            Torus {
                lattice: recurrence.lattice,
                scale,
            },
        );
        Self {
            circuit,
            offsets,
            torus,
            shape,
            positions,
        }
    }

    pub fn position(&self, source: Source) -> Point {
        match source {
            Source::Gate(gate) => self.positions[gate],
            Source::Input { offset, bit } => sub(
                self.positions[self.circuit.outputs[bit]],
                times(self.torus.scale, self.offsets[offset]),
            ),
        }
    }

    /// The move that a wire is.
    pub fn vector(&self, (source, gate): (Source, usize)) -> Point {
        sub(self.positions[gate], self.position(source))
    }
}
