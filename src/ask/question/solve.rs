//! What are the P-positions, for all heap sizes?

use serde_json::Value;

use super::{Answer, Finding, Stop, nim_regular, property_p, require_end, settled};
use crate::model::deadline::{Deadline, Unknown};
use crate::model::game::Game;
use crate::search::certificates;
use crate::search::solve::{Kind, Solver};
use crate::show::words;

pub fn ask(game: &Game, kind: Option<Kind>, deadline: Deadline) -> Result<Finding, Stop> {
    require_end(game, deadline)?;
    let mut solver = Solver::new(game, kind, deadline);
    let mut finding = match solver.describe() {
        Ok(solution) => {
            let (dfa, formula) = (
                solution.proof.automaton().map(|p_set| p_set.dfa()),
                solution.formula.as_ref(),
            );
            let (headline, mut reason) = match formula {
                Some(formula) => (
                    "has a formula for all heap sizes",
                    vec![words::solution::formula(formula, None)],
                ),
                None => ("has an automaton for all heap sizes", Vec::new()),
            };
            reason.push(words::solution::proof(&solution.proof));
            reason.extend(formula.is_none().then(|| {
                "From its certificate, `plot` draws it and `explain --walnut` exports it.".into()
            }));
            let symmetries = formula.and_then(|formula| formula.symmetries.as_ref().map(Vec::len));
            Finding::certified(
                true,
                headline,
                reason,
                certificates::solution(game, &solution),
            )
            .with("formula", formula.map(ToString::to_string))
            .with("symmetries", symmetries)
            .with("states", dfa.map(|dfa| dfa.states()))
            .with("base", dfa.map(|dfa| dfa.base()))
        }
        Err(why) => {
            let unproved = solver
                .unproved
                .as_ref()
                .map(|formula| format!("Not proved: {}", words::solution::formula(formula, None)));
            let unknown = Finding::unknown(&why, Vec::from_iter(unproved));
            if why == Unknown::TimedOut || kind.is_some() {
                unknown
            } else {
                by_theorem(game, deadline).unwrap_or(unknown)
            }
        }
    };
    for key in ["formula", "symmetries", "states", "base"] {
        finding.details.entry(key).or_insert(Value::Null);
    }
    finding.answer = if finding.certificate.is_some() {
        Answer::Solved
    } else {
        Answer::Unknown
    };
    Ok(finding)
}

/// Property P and a Nim-basis each give the P-positions, and reach complexes that are too large for an automaton.
fn by_theorem(game: &Game, deadline: Deadline) -> Option<Finding> {
    game.as_plain()?;
    let holding = |result, description: &str| {
        let mut finding = settled(result)
            .ok()
            .filter(|finding| finding.answer == Answer::Yes)?;
        finding.reason.insert(0, description.into());
        finding.details.clear();
        Some(finding)
    };
    holding(
        property_p::ask(game, None, deadline),
        "So its P-positions are the sums of circuits, by Horrocks' Theorem 12.",
    )
    .or_else(|| {
        holding(
            nim_regular::ask(game, deadline),
            "So a position is P exactly when all its binary layers are in the Nim-basis.",
        )
    })
}
