//! A formula as it is put forward for the P-positions of a game.

use super::{Family, Formula};

/// The claim that a position is P exactly when a formula holds, for all heap sizes.
#[derive(Clone, Debug)]
pub struct FormulaClaim {
    /// It has no symmetries yet, and its variables are those that a certificate would have.
    pub(crate) formula: Formula,
    /// The positions that the claim is about, unless it is about all.
    pub(crate) at: Option<Family>,
    pub(crate) is_symmetric: bool,
    /// What its author calls each variable.
    pub(crate) names: Vec<String>,
    /// Where the text may have been meant in another way.
    pub(crate) cautions: Vec<String>,
}

impl FormulaClaim {
    /// The claim that a position is P exactly when some image of it, under the game's symmetries, satisfies the formula.
    pub fn up_to_symmetry(self) -> Self {
        Self {
            is_symmetric: true,
            ..self
        }
    }

    /// The number of heaps of the game that it was read for.
    pub(crate) fn dimension(&self) -> usize {
        self.at
            .as_ref()
            .map_or(self.formula.variables.len(), |family| family.origin.len())
    }
}
