//! Have the P-positions an affine stratification?

use serde_json::Value;

use super::{Finding, Stop, require_end};
use crate::model::deadline::Deadline;
use crate::model::formula::Formula;
use crate::model::game::Game;
use crate::search::certificates;
use crate::search::guess;
use crate::search::solve::stratified::{self, Evidence};
use crate::show::words;

pub fn ask(game: &Game, deadline: Deadline) -> Result<Finding, Stop> {
    require_end(game, deadline)?;
    let mut attempts = Vec::new();
    let evidence = match stratified::decide(game, &mut attempts, deadline) {
        Ok(evidence) => evidence,
        Err(why) => {
            let finding = Finding::unknown(why, words::stratified::tried(&attempts));
            return Ok(finding
                .with("formula", Value::Null)
                .with("generating_function", Value::Null));
        }
    };
    let (mut formula, mut function) = (None, None);
    let mut reason = match &evidence {
        Evidence::PropertyP(_) => {
            vec![
                "It has property P, so its P-positions are the natural vectors in the lattice that its circuits span."
                    .into(),
            ]
        }
        Evidence::Linear(own, proof) => {
            (formula, function) = (
                Some(own.to_string()),
                generating_function(game, own, deadline),
            );
            let mut reason = vec![
                words::solution::formula(own, None),
                words::solution::proof(proof),
            ];
            reason.extend(function.iter().map(|function| {
                format!("Generating function, not part of the certificate: {function}")
            }));
            reason
        }
        Evidence::Pump(p_set, ray) => words::stratified::reason(p_set, ray),
    };
    let holds = !matches!(evidence, Evidence::Pump(..));
    if matches!(game, Game::Lattice(ruleset) if !holds && ruleset.tangent_cone_failure().is_some())
    {
        reason.push(
            "The ruleset fails the tangent cone axiom, so this is not a game of Guo and Miller's."
                .into(),
        );
    }
    let headline = if holds {
        "has an affine stratification"
    } else {
        "has no affine stratification"
    };
    let finding = Finding::certified(
        holds,
        headline,
        reason,
        certificates::stratified(game, &evidence),
    );
    Ok(finding
        .with("formula", formula)
        .with("generating_function", function))
}

/// For a lattice game whose P-positions are eventually periodic in each coordinate.
fn generating_function(game: &Game, formula: &Formula, deadline: Deadline) -> Option<String> {
    let guesses = (0..3).filter(|_| matches!(game, Game::Lattice(_)));
    let mut guesses =
        guesses.filter_map(|effort| guess::generating_function(game, effort, deadline).ok()?);
    guesses
        .find(|function| function.agrees_with(formula, deadline) == Ok(true))
        .map(|function| function.to_string())
}
