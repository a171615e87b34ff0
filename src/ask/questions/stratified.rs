//! Have the P-positions an affine stratification?

use super::{Finding, Stop, require_end};
use crate::ask::Notes;
use crate::model::certificate::read_back;
use crate::model::certificate::types::{Certificate, Claim, Evidence};
use crate::model::deadline::Deadline;
use crate::model::game::Game;
use crate::search::guess;
use crate::search::solve::stratified::{self, Tried};

pub fn ask(game: &Game, deadline: Deadline) -> Result<Finding, Stop> {
    require_end(game, deadline)?;
    let mut tried = Tried::default();
    let evidence = stratified::decide(game, &mut tried, deadline);
    let generating_function = evidence
        .as_ref()
        .ok()
        .and_then(|evidence| generating_function(game, evidence, deadline));
    let found = evidence.map(|evidence| {
        let holds = !matches!(evidence, Evidence::Pump { .. } | Evidence::FormulaPump(_));
        Certificate::new(game, Claim::Stratified { holds }, evidence)
    });
    Ok(Finding::noted(
        found,
        Notes::Stratified {
            tried,
            generating_function,
        },
    ))
}

/// There is one for a lattice game whose P-positions are eventually periodic in each coordinate.
fn generating_function(game: &Game, evidence: &Evidence, deadline: Deadline) -> Option<String> {
    let formula = read_back::solution(evidence)?;
    let mut guesses =
        (0..3).filter_map(|effort| guess::generating_function(game, effort, deadline).ok()?);
    let function = guesses.find(|function| function.agrees_with(&formula, deadline) == Ok(true))?;
    Some(function.to_string())
}
