//! Have the P-positions an affine stratification?

use super::{Finding, Stop, require_end};
use crate::game::Game;
use crate::lattice::stratified;
use crate::search::{Deadline, Unknown};
use crate::{certificate, render};

pub fn ask(game: &Game, deadline: Deadline) -> Result<Finding, Stop> {
    let Game::Lattice(ruleset) = game else {
        return Err(Unknown::NoMethod(
            "stratification is decided only for lattice games, and this is a complex".into(),
        )
        .into());
    };
    require_end(game, deadline)?;
    let weights = ruleset.small_weights(deadline)?;
    let mut attempts = Vec::new();
    Ok(match stratified::refute(ruleset, &weights, &mut attempts, deadline) {
        Ok(evidence) => {
            let mut reason = render::stratified::reason(&evidence);
            let outside = "The ruleset fails the tangent cone axiom, so this is not a game of Guo and Miller's.";
            reason.extend(ruleset.tangent_cone_failure().map(|_| outside.into()));
            Finding::certified(
                false,
                "has no affine stratification",
                reason,
                certificate::not_stratified(ruleset, &evidence),
            )
        }
        Err(why) => Finding::unknown(why, render::stratified::tried(&attempts, &weights)),
    })
}
