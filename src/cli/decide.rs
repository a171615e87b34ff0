//! `nimcert decide`: each question, from a game to a finding.

use super::answer::{self, Finding};
use super::arguments::Question;
use super::status::Status;
use crate::game::{Game, InputError};
use crate::lattice::stratified;
use crate::linear::Microlp;
use crate::search::{Deadline, Unknown};
use crate::simplicial::property_p;
use crate::{certificate, render};

pub fn run(question: &Question) -> Status {
    match question {
        Question::PropertyP(asking) => answer::run(asking, property_p),
        Question::Stratified(asking) => answer::run(asking, stratified),
    }
}

fn property_p(game: &Game, deadline: Deadline) -> Result<Finding, InputError> {
    let Game::Simplicial(complex, labels) = game else {
        return Err(InputError::new("property P is defined for complexes, and this is a lattice game"));
    };
    Ok(property_p::decide(complex, &Microlp, deadline).map_or_else(Finding::from, |evidence| Finding::Answer {
        holds: evidence.holds(),
        headline: if evidence.holds() { "has property P" } else { "does not have property P" }.into(),
        reason: render::property_p::reason(&evidence, labels),
        certificate: certificate::property_p(complex, &evidence),
    }))
}

fn stratified(game: &Game, deadline: Deadline) -> Result<Finding, InputError> {
    let Game::Lattice(ruleset) = game else {
        return Ok(
            Unknown::NoMethod("stratification is decided only for lattice games, and this is a complex".into()).into()
        );
    };
    let weights = match ruleset.positivity(deadline) {
        Ok(weights) => weights.map_err(|why| {
            InputError::new(format!("the ruleset has no positivity weights: {}", render::endless(&why)))
        })?,
        Err(unknown) => return Ok(unknown.into()),
    };
    let mut attempts = Vec::new();
    Ok(match stratified::refute(ruleset, &weights, &mut attempts, deadline) {
        Ok(evidence) => {
            let mut reason = render::stratified::reason(&evidence);
            let outside = "The ruleset fails the tangent cone axiom, so this is not a game of Guo and Miller's.";
            reason.extend(ruleset.tangent_cone_failure().map(|_| outside.into()));
            let certificate = certificate::not_stratified(ruleset, &evidence);
            Finding::Answer { holds: false, headline: "has no affine stratification".into(), reason, certificate }
        }
        Err(why) => Finding::Unknown { why, tried: render::stratified::tried(&attempts, &weights) },
    })
}
