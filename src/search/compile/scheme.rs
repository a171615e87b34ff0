//! The variants of the construction, and the control gates by which each knows the inputs and the
//! edge.

use itertools::Itertools;

use super::recurrence::Recurrence;

/// Where the game keeps the initial values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// They are in the defeated positions.
    A,
    /// They are in the moves.
    B,
    /// There are no initial values.
    C,
}

impl Variant {
    pub(crate) fn letter(self) -> &'static str {
        match self {
            Self::A => "a",
            Self::B => "b",
            Self::C => "c",
        }
    }
}

/// A variant, as it is carried out for one recurrence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    /// Variant A for an open boundary. What is defeated or off the board reads as the default.
    Open,
    /// Variant A with the input on one row, where two gates find the edges.
    Walls,
    /// Variant A for any other input. The word of all N is no symbol's, so the circuit itself sees
    /// the edge.
    Blank,
    B,
    C,
    /// Variant C as in Fink's Example 2.5, with no control gates and only the moves of his lines
    /// (2.5) to (2.7), as printed.
    Bare,
}

/// Why a variant cannot be used for a recurrence.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error(
        "variant C takes no input: the one initial value must be the default, at the cell (0,0)"
    )]
    HasInput,
    #[error(
        "variant A needs an initial cell on each axis, so that only finitely many positions are defeated"
    )]
    MissesAnAxis,
}

/// A gate that has no wire into it, and is N where a move to slice 0 makes it so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// This gate, Fink's in′, is P where the rule does not apply.
    Edge,
    /// This gate, Fink's in″, is P at the origin alone.
    Origin,
    /// This gate is P where the given coordinate of the cell is too small for an offset.
    Wall(usize),
}

impl Control {
    pub fn name(self) -> &'static str {
        match self {
            Self::Edge => "edge",
            Self::Origin => "origin",
            Self::Wall(0) => "wall1",
            Self::Wall(_) => "wall2",
        }
    }
}

impl Scheme {
    /// The scheme that carries out a variant. With no variant given, it takes C if that applies,
    /// and B if not.
    pub fn choose(recurrence: &Recurrence, variant: Option<Variant>) -> Result<Self, Unfit> {
        let has_input = recurrence.inputs != [([0, 0], recurrence.default)];
        let on_axis = |axis: usize| recurrence.inputs.iter().any(|(cell, _)| cell[axis] == 0);
        match variant {
            Some(Variant::C) if has_input => Err(Unfit::HasInput),
            Some(Variant::A) if !(on_axis(0) && on_axis(1)) => Err(Unfit::MissesAnAxis),
            Some(Variant::A) if recurrence.open => Ok(Self::Open),
            Some(Variant::A) if has_walls(recurrence) => Ok(Self::Walls),
            Some(Variant::A) => Ok(Self::Blank),
            Some(Variant::B) => Ok(Self::B),
            _ => Ok(if has_input { Self::B } else { Self::C }),
        }
    }

    pub fn variant(self) -> Variant {
        match self {
            Self::Open | Self::Walls | Self::Blank => Variant::A,
            Self::B => Variant::B,
            Self::C | Self::Bare => Variant::C,
        }
    }

    /// The scheme's control gates. `Origin` comes last, since it feeds the others.
    pub fn controls(self) -> &'static [Control] {
        match self {
            Self::Open | Self::Blank | Self::Bare => &[],
            Self::Walls => &[Control::Wall(0), Control::Wall(1)],
            Self::B => &[Control::Edge, Control::Origin],
            Self::C => &[Control::Edge],
        }
    }
}

/// Whether the inputs fill a row, and the offsets lead to the row before. The tangent cone axiom
/// gives the outer two.
fn has_walls(recurrence: &Recurrence) -> bool {
    let rows = recurrence.inputs.iter().map(|(cell, _)| cell[0] + cell[1]);
    rows.dedup().eq([recurrence.inputs.len() as i64 - 1])
        && recurrence
            .offsets
            .iter()
            .all(|offset| recurrence.lattice.steps().contains(offset))
}
