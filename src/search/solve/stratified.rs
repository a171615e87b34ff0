//! Is a game stratified? Yes by property P, by a mosaic, cones, a quotient or a linear formula, and no by a pump.

use itertools::Itertools;

use super::restriction::{self, Restriction};
use super::stops::{self, Stops};
use super::{Description, EFFORTS, PSet, Solution, Solver, pumps, quotients};
use crate::engine::linear::Microlp;
use crate::model::certificate::types::Evidence;
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::game::{Game, Nim};
use crate::model::ruleset::Ruleset;
use crate::search::guess::Method;
use crate::search::lattice::stratified::{Attempt, PumpSearch};
use crate::search::simplicial::property_p;

const LINEAR: [Method; 3] = [Method::Lattice, Method::Periodic, Method::Pieces];
/// On at most so many heaps, a mosaic shows nearly all that a long search for a formula would.
const MOSAIC_HEAPS: usize = 3;
/// On so few coordinates a formula or a mosaic comes before a quotient, since it has a generating function.
const FEW_COORDINATES: usize = 4;

/// What was tried, whatever came of it.
#[derive(Debug, Default)]
pub struct Tried {
    /// The regions of a lattice game that were searched for a pump.
    pub regions: Vec<Attempt>,
    pub stops: Stops,
}

/// The evidence is a `pump` or a `formula-pump` exactly if the game is not stratified.
pub fn decide(game: &Game, tried: &mut Tried, deadline: Deadline) -> Search<Evidence> {
    let mut solver = Solver::new(game, None, deadline);
    let result = match game {
        Game::Simplicial(nim) => of_complex(&mut solver, nim),
        Game::Lattice(ruleset) => of_lattice(&mut solver, ruleset, &mut tried.regions),
    };
    tried.stops = solver.stops;
    result
}

/// The evidence that the game is stratified, if the solution gives it.
fn linear(solution: &Solution) -> Option<Evidence> {
    Some(
        solution
            .proof
            .evidence_with(solution.stratifying_formula()?),
    )
}

/// One round of one method.
enum Step {
    Mosaic(u32),
    Formula(u32),
    Quotient,
    Pump(u32),
}

/// The rounds of the methods for a lattice game, with the likeliest for their cost first.
fn steps(ruleset: &Ruleset) -> Vec<Step> {
    // A game with few moves is nearly always a mosaic. With many, a mosaic's table is the dearer and the less likely.
    let head_start = ruleset.moves().len().max(1).ilog2() / 2;
    let (early, late): (Vec<_>, Vec<_>) =
        EFFORTS.partition(|&effort| effort == 0 || ruleset.dimension() > MOSAIC_HEAPS);
    let (mut steps, mut pumps) = (Vec::new(), 0..PumpSearch::ROUNDS);
    for effort in EFFORTS {
        steps.push(Step::Mosaic(effort));
        steps.extend(early.contains(&effort).then_some(Step::Formula(effort)));
        let has_few_heaps = ruleset.dimension() <= FEW_COORDINATES;
        steps.extend((effort == 0 && has_few_heaps).then_some(Step::Quotient));
        let is_due = |&round: &u32| round <= effort + head_start && EFFORTS.contains(&round);
        steps.extend(pumps.take_while_ref(is_due).map(Step::Pump));
    }
    steps.extend(
        pumps
            .map(Step::Pump)
            .interleave(late.into_iter().map(Step::Formula)),
    );
    steps
}

fn of_lattice(
    solver: &mut Solver,
    ruleset: &Ruleset,
    regions: &mut Vec<Attempt>,
) -> Search<Evidence> {
    let (game, deadline) = (solver.game, solver.limits.deadline);
    let by_quotient = |stops: &mut Stops| -> Search<_> {
        Ok(quotients::find(game, stops, deadline)?.map(Evidence::Quotient))
    };
    let has_few_heaps = ruleset.dimension() <= FEW_COORDINATES;
    if !has_few_heaps && let Some(evidence) = by_quotient(&mut solver.stops)? {
        return Ok(evidence);
    }
    let mut pump_search = PumpSearch::new(ruleset, regions, solver.limits.deadline)?;
    for step in steps(ruleset) {
        let found = match step {
            Step::Mosaic(round) => match solver.by_mosaic(round)? {
                Some(Description::Mosaic(mosaic)) => Some(Evidence::Mosaic(mosaic)),
                Some(Description::Solution(solution)) => linear(&solution),
                Some(Description::Cones(_)) | None => None,
            },
            Step::Formula(effort) => solver
                .by_formula(effort, &LINEAR, None)?
                .as_ref()
                .and_then(linear),
            Step::Quotient => by_quotient(&mut solver.stops)?,
            Step::Pump(_) if ruleset.is_misere() => None,
            Step::Pump(round) => pump_search
                .round(round)?
                .map(|(p_set, ray)| pumps::by_automaton(&PSet::Lattice(p_set), ray)),
        };
        if let Some(evidence) = found {
            return Ok(evidence);
        }
    }
    if ruleset.is_misere() {
        return Err(solver.failure());
    }
    Err(Unknown::Limit(
        "no mosaic, no linear formula and no pump was found within the limits on regions and tables"
            .into(),
    ))
}

fn of_complex(solver: &mut Solver, nim: &Nim) -> Search<Evidence> {
    if nim.defeated.is_empty() {
        let found = property_p::decide(&nim.complex, &Microlp, solver.limits.deadline);
        let holding = found.map(|evidence| Some(evidence).filter(Evidence::proves_property_p));
        if let Some(evidence) =
            solver
                .stops
                .sift_or(stops::Method::PropertyP, holding, "a violation was found")?
        {
            return Ok(evidence);
        }
    }
    let deadline = solver.limits.deadline;
    let (mut known, mut restriction) = (None, Restriction::new(nim, deadline));
    for round in 0..restriction::ROUNDS {
        let found = restriction.round(round);
        if let Some(summary) = restriction.summary() {
            (solver.stops).note(stops::Method::Restriction, Unknown::NoMethod(summary));
        }
        if let Some(evidence) = super::attempt(found)? {
            return Ok(evidence);
        }
        if EFFORTS.contains(&round)
            && let Some(evidence) = on_whole_board(solver, nim, &mut known, round)?
        {
            return Ok(evidence);
        }
    }
    Err(match known {
        Some(_) => Unknown::NoMethod(
            "the game was solved, but neither a linear formula nor a pump was found".into(),
        ),
        None => solver.failure(),
    })
}

/// One round on the complex itself. `known` has its P-positions, once they are found.
fn on_whole_board(
    solver: &mut Solver,
    nim: &Nim,
    known: &mut Option<Solution>,
    effort: u32,
) -> Search<Option<Evidence>> {
    let solution = match (solver.by_cones(effort)?, &known) {
        (Some(Description::Cones(cones)), _) => return Ok(Some(Evidence::Cones(cones))),
        (Some(Description::Solution(solution)), _) => Some(*solution),
        (_, Some(known)) => solver.by_formula(effort, &LINEAR, known.proof.automaton())?,
        (_, None) => super::attempt(solver.round(effort))?,
    };
    if let Some(evidence) = solution.as_ref().and_then(linear) {
        return Ok(Some(evidence));
    }
    *known = solution.or(known.take());
    let Some(solution) = known else {
        return Ok(None);
    };
    let vertices = (0..nim.complex.vertices()).collect_vec();
    let found = pumps::find(nim, &vertices, solution, effort, solver.limits.deadline);
    (solver.stops).sift_or(stops::Method::Pump, found, "none was found")
}
