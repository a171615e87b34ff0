//! Here a move is subtracted from the position. Some papers add it, and so print the opposite signs.

use std::time::Duration;

use itertools::Itertools;

use crate::model::deadline::Deadline;
use crate::model::game::Game;
use crate::model::ruleset::Ruleset;
use crate::model::text::tuple;
use crate::read::{InputError, Warning};

/// The hint is not worth a longer search than this.
const PATIENCE: Duration = Duration::from_millis(500);
const MOST_SHOWN: usize = 8;

/// A warning for moves with which play ends only if they are added.
pub fn doubt(game: &Game) -> Option<Warning> {
    let Game::Lattice(ruleset) = game else {
        return None;
    };
    // A move with no negative entry could be added for ever.
    if !ruleset
        .moves()
        .iter()
        .all(|step| step.iter().any(|&entry| entry < 0))
    {
        return None;
    }
    let negated = ruleset
        .moves()
        .iter()
        .map(|step| step.iter().map(|entry| -entry).collect());
    let negated = Ruleset::new(ruleset.dimension(), negated.collect(), Vec::new());
    let deadline = Deadline::after(PATIENCE);
    if ruleset.positivity(deadline).ok()?.is_ok() || negated.positivity(deadline).ok()?.is_err() {
        return None;
    }
    let moves = negated
        .moves()
        .iter()
        .take(MOST_SHOWN)
        .map(|step| tuple(step))
        .join(", ");
    let more = if negated.moves().len() > MOST_SHOWN {
        ", …"
    } else {
        ""
    };
    let hint = format!("if your source adds them, negate them: {moves}{more}");
    let cause =
        "moves are subtracted from the position, and these have positivity weights only when added";
    Some(InputError::new(cause).hint(hint).into())
}
