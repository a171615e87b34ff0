//! Claims about the outcomes of given positions, played out.

use itertools::Itertools;
use serde_json::Value;

use super::{EFFORT, is_near, is_positive, numbers, weight};
use crate::common::play::{Play, rows, under};

/// Whether play from this position, and from any under it, is short. A lattice game needs weights to show that.
pub fn is_in_reach(game: &Value, evidence: &Value, position: &[i64]) -> Option<bool> {
    let Some(moves) = game.get("moves").map(rows) else {
        return Some(is_near(position));
    };
    let weights = numbers(&evidence.get("proof").unwrap_or(evidence)["positivity"])?;
    if weights.len() != position.len() || !is_positive(&weights, &moves) {
        return None;
    }
    let longest = weight(&weights, position) as f64;
    let size: f64 = weights
        .iter()
        .map(|&entry| longest / entry as f64 + 1.0)
        .product();
    Some(longest < 5000.0 && size * (moves.len() + 1) as f64 <= EFFORT)
}

/// A well-formed claim names no defeated position, so there "not P" is N.
pub fn upholds(play: &mut Play, game: &Value, claim: &Value, evidence: &Value) -> Option<bool> {
    let near = |position: &[i64]| is_in_reach(game, evidence, position)?.then_some(());
    if let Some(top) = numbers(&claim["top"]) {
        near(&top)?;
        return Some(
            under(&top)
                .filter(|position| play.is_p(position))
                .eq(rows(&claim["positions"]).into_iter().sorted()),
        );
    }
    // A heap past 2^53 is a string, and is far out of reach.
    ["position", "move_to", "p", "n"]
        .iter()
        .all(|key| !claim[key].to_string().contains('"'))
        .then_some(())?;
    let (p, n) = match (numbers(&claim["position"]), numbers(&claim["move_to"])) {
        (Some(from), Some(to)) => {
            // The moves of a lattice game can be listed from any position.
            if game.get("moves").is_none() {
                near(&from)?;
            }
            if !play.options(&from).contains(&to) {
                return Some(false);
            }
            (vec![to], Vec::from_iter(near(&from).map(|()| from)))
        }
        (Some(position), None) if claim["holds"] == true => (vec![position], vec![]),
        (Some(position), None) => (vec![], vec![position]),
        (None, _) => (rows(&claim["p"]), rows(&claim["n"])),
    };
    p.iter().chain(&n).try_for_each(|position| near(position))?;
    Some(
        p.iter().all(|position| play.is_p(position))
            && !n.iter().any(|position| play.is_p(position)),
    )
}
