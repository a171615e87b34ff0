//! What are the P-positions, for all heap sizes?

use super::{Finding, Stop, nim_regular, property_p, require_end};
use crate::ask::Notes;
use crate::model::certificate::types::{Certificate, Claim, Evidence};
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::game::Game;
use crate::search::solve::{Description, Kind, Solution, Solver, doubling, quotients};

pub fn ask(game: &Game, kind: Option<Kind>, deadline: Deadline) -> Result<Finding, Stop> {
    // The defect is most wanted when the time has run out, so its table may take a little more.
    let overtime = Deadline::after(deadline.left().saturating_add(deadline.left() / 4));
    require_end(game, deadline)?;
    let mut solver = Solver::new(game, kind, deadline);
    let quotient = match kind {
        None => quotients::find(game, &mut solver.stops, deadline).transpose(),
        Some(_) => None,
    };
    let found = match quotient {
        Some(found) => {
            found.map(|found| Certificate::new(game, found.claim(), Evidence::Quotient(found)))
        }
        None => described(game, kind, &mut solver, deadline),
    };
    let defects = match found {
        Ok(_) => Vec::new(),
        Err(_) => doubling::measure(game, overtime).unwrap_or_default(),
    };
    Ok(Finding::noted(
        found,
        Notes::Solve {
            unproved: solver.unproved,
            stops: solver.stops,
            defects,
        },
    ))
}

fn described(
    game: &Game,
    kind: Option<Kind>,
    solver: &mut Solver,
    deadline: Deadline,
) -> Search<Certificate> {
    match solver.describe() {
        Ok(Description::Solution(solution)) => Ok(certificate(game, &solution)),
        Ok(Description::Cones(found)) => {
            let claim = Claim::PCones {
                generators: found.generators.clone(),
                cones: found.cones.clone(),
            };
            Ok(Certificate::new(game, claim, Evidence::Cones(found)))
        }
        Ok(Description::Mosaic(mosaic)) => {
            let claim = Claim::PMosaic {
                pieces: mosaic.pieces.clone(),
            };
            Ok(Certificate::new(game, claim, Evidence::Mosaic(mosaic)))
        }
        Err(why) if why == Unknown::TimedOut || kind.is_some() => Err(why),
        Err(why) => by_theorem(game, deadline).ok_or(why),
    }
}

fn certificate(game: &Game, Solution { proof, formula }: &Solution) -> Certificate {
    let evidence = proof.evidence();
    let claim = match (formula, evidence.automaton()) {
        (Some(formula), _) => Claim::formula(formula, None, None),
        (None, Some(automaton)) => Claim::PAutomaton {
            base: automaton.base,
            next: automaton.next.clone(),
            accepting: automaton.accepting.clone(),
        },
        (None, None) => unreachable!("a linear proof has its formula"),
    };
    Certificate::new(game, claim, evidence)
}

/// Property P and a Nim-basis each give the P-positions, and reach complexes that are too large for an automaton.
fn by_theorem(game: &Game, deadline: Deadline) -> Option<Certificate> {
    let holding =
        |result: Result<Finding, Stop>| result.ok()?.found.ok().filter(|found| found.claim.holds());
    holding(property_p::ask(game, deadline)).or_else(|| holding(nim_regular::ask(game, deadline)))
}
