//! Has this conjecture a counterexample?

use itertools::Itertools;
use serde_json::json;

use super::{Finding, Stop, require_end, require_heaps};
use crate::ask::Notes;
use crate::model::certificate::types::{Certificate, Claim};
use crate::model::conjecture::Conjecture;
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::game::Game;
use crate::model::table::Table;
use crate::model::vector::{Vector, big};
use crate::search::refute::{Counterexample, refute};

pub fn ask(
    game: &Game,
    conjecture: &Conjecture,
    max_heap: u32,
    deadline: Deadline,
) -> Result<Finding, Stop> {
    require_heaps("the conjecture", conjecture.dimension(), game)?;
    require_end(game, deadline)?;
    let hunted = refute(conjecture, game, max_heap.into(), deadline);
    let found = match &hunted.found {
        Some(counterexample) => certificate(game, conjecture, counterexample, deadline),
        None => {
            let range = hunted
                .searched
                .map(|most| format!("no counterexample has all values at most {most}"));
            let stopped = hunted.stopped.as_ref().map(Unknown::to_string);
            Err(Unknown::Limit(
                range.into_iter().chain(stopped).join("; then "),
            ))
        }
    };
    Ok(Finding::noted(found, Notes::Refute(hunted)))
}

/// The claim is the outcomes of the positions that the conjecture names at the counterexample.
fn certificate(
    game: &Game,
    conjecture: &Conjecture,
    found: &Counterexample,
    deadline: Deadline,
) -> Search<Certificate> {
    let mut positions = found
        .outcomes
        .iter()
        .flatten()
        .map(|(heaps, _)| heaps.clone())
        .sorted()
        .dedup()
        .collect_vec();
    // A sentence can be false by its comparisons alone, but a claim needs a position.
    if positions.is_empty() {
        positions.push(first_undefeated(game));
    }
    let top = (0..game.dimension())
        .map(|axis| positions.iter().map(|heaps| heaps[axis]).fold(0, i64::max));
    let table = Table::covering(game, &top.collect_vec(), deadline)?;
    let [p, n] = [true, false].map(|is_p| {
        positions
            .iter()
            .filter(|heaps| table.is_p(heaps) == is_p)
            .map(|heaps| big(heaps))
            .collect()
    });
    let mut certificate = Certificate::new(game, Claim::Outcomes { p, n }, table.into_evidence());
    certificate
        .about
        .insert("conjecture".into(), json!(conjecture.to_string()));
    certificate
        .about
        .insert("counterexample".into(), conjecture.values(&found.slots));
    Ok(certificate)
}

fn first_undefeated(game: &Game) -> Vector {
    let mut position = vec![0; game.dimension()];
    while game.is_defeated(&position) {
        position[0] += 1;
    }
    position
}
