//! Has the complex a Nim-basis?

use super::{Finding, Stop};
use crate::model::certificate::types::{Certificate, Claim};
use crate::model::deadline::Deadline;
use crate::model::game::Game;
use crate::search::simplicial::nim_regular::{self, Regularity};

pub fn ask(game: &Game, deadline: Deadline) -> Result<Finding, Stop> {
    let (complex, _) = game.plain_complex("Nim-regularity")?;
    let regularity = nim_regular::decide(complex, deadline)?;
    let basis_is_duocs = match &regularity {
        Regularity::Basis(basis) => Some(basis.is_duocs),
        Regularity::Breach(_) => None,
    };
    let claim = Claim::NimRegular {
        holds: basis_is_duocs.is_some(),
        basis_is_duocs,
    };
    Ok(Ok(Certificate::new(
        game,
        claim,
        regularity.evidence(game, deadline)?,
    ))
    .into())
}
