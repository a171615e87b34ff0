//! A formula as it is put forward for the P-positions of a game.

use super::{Family, Formula};

/// The claim that a position is P exactly when a formula holds, for all heap sizes.
#[derive(Clone, Debug)]
pub struct FormulaClaim {
    /// The formula, with no symmetries yet. Its variables have the names that a certificate would
    /// give them.
    pub(crate) formula: Formula,
    /// The positions that the claim is about, unless it is about all.
    pub(crate) at: Option<Family>,
    /// Whether the claim is made up to the game's symmetries.
    pub(crate) is_symmetric: bool,
    /// What the claim's author calls each variable.
    pub(crate) names: Vec<String>,
    /// Warnings about places where the text may have been meant in another way.
    pub(crate) cautions: Vec<String>,
}

impl FormulaClaim {
    /// The claim that a position is P exactly when some image of it, under the game's symmetries,
    /// satisfies the formula.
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
