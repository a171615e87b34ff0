//! The picture that best shows a verified certificate. It is drawn from the checked data, with vertices by number.

use std::time::Duration;

use itertools::Itertools;
use num_bigint::BigInt;

use super::complex::{self, Marks, Tone};
use super::slice::{self, Cell};
use super::{Scene, automaton, formula, recurrence, ruleset};
use crate::model::certificate::kernel::Kernel;
use crate::model::certificate::read_back;
use crate::model::certificate::types::{Automaton, Certificate, Claim, Evidence, PSet, Set};
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::formula::{Family, Formula};
use crate::model::game::{Game, Nim};
use crate::model::text::{counted, set, tuple};
use crate::model::vector::{Vector, big};
use crate::model::vertex_set::VertexSet;

const SIDE: usize = 32;
const WIDTH: usize = 288;
/// Below this, no position of the picture overflows.
pub(super) const LARGEST_ENTRY: i64 = 1 << 40;

/// Whether its picture has more to tell than one of its game.
pub fn is_telling(certificate: &Certificate) -> bool {
    matches!(
        certificate.claim,
        Claim::Formula { .. }
            | Claim::PAutomaton { .. }
            | Claim::Stratified { .. }
            | Claim::Recurrence(_)
    )
}

pub fn draw(certificate: &Certificate) -> Search<Scene> {
    let game = read_back::game(&certificate.game);
    match (&certificate.claim, &certificate.evidence) {
        (
            _,
            Evidence::Pump {
                start,
                step,
                p_set: PSet::Automaton(automaton),
                ..
            },
        ) => ray(&game, automaton, start, step),
        (Claim::PAutomaton { .. }, Evidence::Automaton(own)) => {
            automaton::draw(own, game.dimension())
        }
        (
            Claim::Formula {
                variables,
                at,
                formula,
                symmetries,
                counterexample,
                ..
            },
            evidence,
        ) => {
            let formula = read_back::formula(variables, formula, symmetries.as_deref());
            let family = read_back::family(variables, at.as_ref());
            with_formula(
                &game,
                &formula,
                &family,
                counterexample
                    .as_deref()
                    .zip(Kernel::of(&certificate.claim, evidence)),
            )
        }
        (
            Claim::Stratified { .. },
            Evidence::Solution {
                variables,
                formula,
                symmetries,
                ..
            },
        ) => {
            let formula = read_back::formula(variables, formula, symmetries.as_deref());
            with_formula(&game, &formula, &read_back::family(variables, None), None)
        }
        (Claim::Recurrence(own), evidence)
            if let Some(kernel) = Kernel::of(&certificate.claim, evidence) =>
        {
            recurrence::draw(&game, own, &kernel)
        }
        _ => marked(&game, |nim| marks(certificate, nim)),
    }
}

/// Only a complex takes marks.
fn marked(game: &Game, marks: impl FnOnce(&Nim) -> Marks) -> Search<Scene> {
    match game {
        Game::Lattice(ruleset) => ruleset::draw(ruleset),
        Game::Simplicial(nim) => {
            complex::check_size(&nim.complex)?;
            complex::draw(
                &nim.complex,
                &nim.labels,
                &marks(nim),
                Deadline::after(Duration::from_secs(10)),
            )
        }
    }
}

/// The formula's plane. Otherwise the game, with the heaps that the formula speaks of or is wrong about.
fn with_formula(
    game: &Game,
    formula: &Formula,
    family: &Family,
    refuted: Option<(&[BigInt], Kernel)>,
) -> Search<Scene> {
    let (counterexample, kernel) = refuted.unzip();
    if let Some(scene) = formula::plane(game, formula, family, counterexample) {
        return Ok(scene);
    }
    let position = counterexample.map(|values| family.big_position(values));
    let heaps = position.as_ref().map_or_else(
        || family.heaps(),
        |own| own.iter().map(ToString::to_string).collect(),
    );
    let mut scene = marked(game, |_| Marks {
        heaps,
        ..Marks::default()
    })?;
    scene.caption(&formula::caption(formula, family, position.is_none()));
    if let Some((position, kernel)) = position.zip(kernel) {
        let (outcome, truth) = if kernel.is_p(&position) {
            ("P", "fails")
        } else {
            ("N", "holds")
        };
        scene.caption(&format!(
            "{} is {outcome}, but the formula {truth}.",
            tuple(&position)
        ));
    }
    Ok(scene)
}

fn marks(
    Certificate {
        claim, evidence, ..
    }: &Certificate,
    Nim {
        complex, labels, ..
    }: &Nim,
) -> Marks {
    let vertices = complex.vertices();
    let insets = |sets: &[Set], tone| {
        read_back::sets(vertices, sets)
            .into_iter()
            .map(|own| (set(&own, labels), own, tone))
            .collect_vec()
    };
    let showing = |insets: Vec<_>, caption: &str| match insets.is_empty() {
        true => Marks::saying("It has no circuit."),
        false => Marks {
            insets,
            ..Marks::saying(caption)
        },
    };
    let heaps = |position: &[BigInt], what: &str| Marks {
        heaps: position.iter().map(ToString::to_string).collect(),
        ..Marks::saying(format!(
            "The heaps, in blue, of {what} {}.",
            tuple(position)
        ))
    };
    match (evidence, claim) {
        (Evidence::Combination { terms }, _) => {
            Marks::violation(&read_back::combination(vertices, terms), labels)
        }
        (Evidence::Pointed { points }, _) => {
            let circuits = points
                .iter()
                .map(|point| point.circuit.clone())
                .collect_vec();
            showing(
                insets(&circuits, Tone::Added),
                "Each circuit has a vertex that is in no other.",
            )
        }
        (Evidence::TwoPartitions { first, second }, _) => showing(
            [insets(first, Tone::Added), insets(second, Tone::Subtracted)].concat(),
            "The circuits are two partitions, solid and dashed. Each part of one meets each part of the other.",
        ),
        (Evidence::Weights { vectors }, _) => Marks::saying(format!(
            "Property P holds, by {}.",
            counted(vectors.len(), "weight vector")
        )),
        (Evidence::Basis { sets }, _) => Marks::saying(format!(
            "Its Nim-basis has {}.",
            counted(read_back::sets(vertices, sets).len(), "set")
        )),
        (Evidence::Circuits {}, Claim::Circuits { circuits, .. }) => showing(
            insets(circuits, Tone::Added),
            "The complex and its circuits.",
        ),
        (Evidence::Difference { set }, _) => showing(
            insets(std::slice::from_ref(set), Tone::Subtracted),
            "The list of circuits is wrong about this set.",
        ),
        (
            _,
            Claim::PPosition {
                position,
                move_to: Some(to),
                ..
            },
        ) => Marks {
            face: Some(VertexSet::of(
                vertices,
                (0..vertices).filter(|&vertex| position[vertex] != to[vertex]),
            )),
            heaps: position
                .iter()
                .zip(to)
                .map(|(a, b)| {
                    if a == b {
                        a.to_string()
                    } else {
                        format!("{a}→{b}")
                    }
                })
                .collect(),
            ..Marks::saying(format!(
                "The heaps are in blue. A move on the gold face wins: to {}.",
                tuple(to)
            ))
        },
        (
            _,
            Claim::PPosition {
                position,
                holds: true,
                ..
            },
        ) => heaps(position, "the P-position"),
        (_, Claim::PPosition { position, .. }) => heaps(position, "the N-position"),
        (_, Claim::Outcomes { n, .. }) if !n.is_empty() => heaps(&n[0], "the N-position"),
        (_, Claim::Outcomes { p, .. }) => heaps(&p[0], "the P-position"),
        (_, Claim::PPositions { top, .. }) => heaps(&big(top), "the table's largest position"),
        (Evidence::Table { top, .. }, _) => heaps(
            &big(top),
            "a position whose outcome is not that of its binary layers:",
        ),
        _ => Marks::default(),
    }
}

/// The plane of the ray's class, where it is one and shows the ray. Otherwise the ray itself, folded into rows.
fn ray(game: &Game, automaton: &Automaton, start: &Vector, step: &Vector) -> Search<Scene> {
    let period = (0..start.len())
        .map(|axis| automaton.period(axis))
        .collect_vec();
    if [start, step, &period]
        .into_iter()
        .flatten()
        .any(|&entry| entry > LARGEST_ENTRY)
    {
        return Err(Unknown::Limit(
            "the ray's entries are too large to draw".into(),
        ));
    }
    let times = |vector: &Vector, factor: usize| {
        vector
            .iter()
            .map(|entry| entry * factor as i64)
            .collect_vec()
    };
    let at = |t: usize| {
        start
            .iter()
            .zip(times(step, t))
            .map(|(start, own)| start + own)
            .collect_vec()
    };
    let along = |axis: usize| {
        (0..start.len())
            .map(|own| if own == axis { period[axis] } else { 0 })
            .collect()
    };
    let is_shown = |t: &usize| {
        automaton
            .split(&big(&at(*t)))
            .1
            .iter()
            .all(|entry| *entry < SIDE.into())
    };
    let on_ray = (0..SIDE).take_while(is_shown).map(at).collect_vec();
    let is_capped = |&axis: &usize| automaton.caps.iter().any(|cap| cap.vertex == axis + 1);
    let free = period
        .iter()
        .positions(|&period| period > 0)
        .filter(|axis| !is_capped(axis))
        .collect_vec();
    let corner = (0..start.len()).map(|axis| {
        if free.contains(&axis) {
            start[axis] % period[axis]
        } else {
            start[axis]
        }
    });
    let (origin, steps, on_ray) = match free[..] {
        [first, second] if on_ray.len() >= 4 => {
            (corner.collect(), [along(first), along(second)], on_ray)
        }
        _ => (start.clone(), [step.clone(), times(step, SIDE)], Vec::new()),
    };
    let plane = Family {
        parameters: vec!["i".into(), "j".into()],
        origin,
        steps: steps.into(),
    };
    let mut scene = slice::cells(&plane, SIDE, WIDTH, |i, j| {
        let position = plane.position(&[i as i64, j as i64]);
        match (on_ray.contains(&position), automaton.is_p(&big(&position))) {
            (true, true) => Cell::RayP,
            (true, false) => Cell::RayN,
            (false, true) => Cell::P,
            (false, false) if game.is_defeated(&position) => Cell::Defeated,
            (false, false) => Cell::N,
        }
    });
    let folded = if on_ray.is_empty() {
        format!(" Here t = i + {SIDE}j.")
    } else {
        String::new()
    };
    scene.caption(&format!(
        "Along the ray {} + t{}, being P never becomes periodic.{folded}",
        tuple(start),
        tuple(step)
    ));
    Ok(scene)
}
