//! The picture that best shows a verified certificate. It is drawn from the checked data, with vertices by number.

use std::time::Duration;

use itertools::Itertools;
use num_bigint::BigInt;

use super::complex::{self, Marks, Tone};
use super::slice::{self, Cell};
use super::{Scene, ruleset};
use crate::certificate::read_back::{self, big};
use crate::certificate::types::{Automaton, Certificate, Claim, Evidence, PSet, Set};
use crate::formula::Family;
use crate::game::{Game, Nim};
use crate::render::{counted, set, tuple};
use crate::search::{Deadline, Search, Unknown};
use crate::simplicial::VertexSet;
use crate::size::Vector;

const SIDE: usize = 32;
const WIDTH: usize = 288;
/// Below this, no position of the picture overflows.
const LARGEST_ENTRY: i64 = 1 << 40;

pub fn draw(certificate: &Certificate) -> Search<Scene> {
    match (read_back::game(&certificate.game), &certificate.evidence) {
        (game, Evidence::Pump { start, step, p_set: PSet::Automaton(automaton), .. }) => {
            ray(&game, automaton, start, step)
        }
        (Game::Lattice(ruleset), _) => ruleset::draw(&ruleset),
        (Game::Simplicial(nim), _) => {
            complex::check_size(&nim.complex)?;
            let deadline = Deadline::after(Duration::from_secs(10));
            complex::draw(&nim.complex, &nim.labels, &marks(certificate, &nim), deadline)
        }
    }
}

fn marks(Certificate { claim, evidence, .. }: &Certificate, Nim { complex, labels, .. }: &Nim) -> Marks {
    let vertices = complex.vertices();
    let insets = |sets: &[Set], tone| {
        read_back::sets(vertices, sets).into_iter().map(|own| (set(&own, labels), own, tone)).collect_vec()
    };
    let showing = |insets: Vec<_>, caption: &str| match insets.is_empty() {
        true => Marks::saying("It has no circuit."),
        false => Marks { insets, ..Marks::saying(caption) },
    };
    let heaps = |position: &[BigInt], what: &str| Marks {
        heaps: position.iter().map(ToString::to_string).collect(),
        ..Marks::saying(format!("The heaps, in blue, of {what} {}.", tuple(position)))
    };
    match (evidence, claim) {
        (Evidence::Combination { terms }, _) => Marks::violation(&read_back::combination(vertices, terms), labels),
        (Evidence::Pointed { points }, _) => {
            let circuits = points.iter().map(|point| point.circuit.clone()).collect_vec();
            showing(insets(&circuits, Tone::Added), "Each circuit has a vertex that is in no other.")
        }
        (Evidence::TwoPartitions { first, second }, _) => showing(
            [insets(first, Tone::Added), insets(second, Tone::Subtracted)].concat(),
            "The circuits are two partitions, solid and dashed. Each part of one meets each part of the other.",
        ),
        (Evidence::Weights { vectors }, _) => {
            Marks::saying(format!("Property P holds, by {}.", counted(vectors.len(), "weight vector")))
        }
        (Evidence::Basis { sets }, _) => {
            Marks::saying(format!("Its Nim-basis has {}.", counted(read_back::sets(vertices, sets).len(), "set")))
        }
        (Evidence::Circuits {}, Claim::Circuits { circuits, .. }) => {
            showing(insets(circuits, Tone::Added), "The complex and its circuits.")
        }
        (Evidence::Difference { set }, _) => showing(
            insets(std::slice::from_ref(set), Tone::Subtracted),
            "The list of circuits is wrong about this set.",
        ),
        (_, Claim::PPosition { position, move_to: Some(to), .. }) => Marks {
            face: Some(VertexSet::of(vertices, (0..vertices).filter(|&vertex| position[vertex] != to[vertex]))),
            heaps: position
                .iter()
                .zip(to)
                .map(|(a, b)| if a == b { a.to_string() } else { format!("{a}→{b}") })
                .collect(),
            ..Marks::saying(format!("The heaps are in blue. A move on the gold face wins: to {}.", tuple(to)))
        },
        (_, Claim::PPosition { position, holds: true, .. }) => heaps(position, "the P-position"),
        (_, Claim::PPosition { position, .. }) => heaps(position, "the N-position"),
        (_, Claim::Outcomes { n, .. }) if !n.is_empty() => heaps(&n[0], "the N-position"),
        (_, Claim::Outcomes { p, .. }) => heaps(&p[0], "the P-position"),
        (_, Claim::PPositions { top, .. }) => heaps(&big(top), "the table's largest position"),
        (Evidence::Table { top, .. }, _) => {
            heaps(&big(top), "a position whose outcome is not that of its binary layers:")
        }
        _ => Marks::default(),
    }
}

/// The plane of the ray's class, where it is one and shows the ray. Otherwise the ray itself, folded into rows.
fn ray(game: &Game, automaton: &Automaton, start: &Vector, step: &Vector) -> Search<Scene> {
    let period = (0..start.len()).map(|axis| automaton.period(axis)).collect_vec();
    if [start, step, &period].into_iter().flatten().any(|&entry| entry > LARGEST_ENTRY) {
        return Err(Unknown::Limit("the ray's entries are too large to draw".into()));
    }
    let times = |vector: &Vector, factor: usize| vector.iter().map(|entry| entry * factor as i64).collect_vec();
    let at = |t: usize| start.iter().zip(times(step, t)).map(|(start, own)| start + own).collect_vec();
    let along = |axis: usize| (0..start.len()).map(|own| if own == axis { period[axis] } else { 0 }).collect();
    let is_shown = |t: &usize| automaton.split(&big(&at(*t))).1.iter().all(|entry| *entry < SIDE.into());
    let on_ray = (0..SIDE).take_while(is_shown).map(at).collect_vec();
    let (origin, steps, on_ray) = match period.iter().positions(|&period| period > 0).collect_vec()[..] {
        [first, second] if on_ray.len() >= 4 => (
            read_back::small(&automaton.split(&big(start)).0).unwrap_or_default(),
            [along(first), along(second)],
            on_ray,
        ),
        _ => (start.clone(), [step.clone(), times(step, SIDE)], Vec::new()),
    };
    let plane = Family { parameters: vec!["i".into(), "j".into()], origin, steps: steps.into() };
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
    let folded = if on_ray.is_empty() { format!(" Here t = i + {SIDE}j.") } else { String::new() };
    scene.caption(&format!(
        "Along the ray {} + t{}, being P never becomes periodic.{folded}",
        tuple(start),
        tuple(step)
    ));
    Ok(scene)
}
