//! P-sets that are unions of a few *pieces*, up to symmetry.
//!
//!
//! A piece is the part of a flat (an affine subspace) where some literals hold. A literal is an
//! inequality, a congruence, or an xor that vanishes.

mod fit;
mod flat;
mod literal;
mod rule;

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use self::fit::Fit;
use self::flat::Flat;
use self::literal::{Language, Literal};
use super::sample::{Sample, Sides};
use super::{Budget, within_limits};
use crate::model::deadline::{Deadline, Search};
use crate::model::formula::{Condition, Formula, Permutation};
use crate::model::game::Game;
use crate::model::vector::Vector;
use crate::model::vertex_set::VertexSet;
use crate::search::symmetry;

const MOST_HEAPS: usize = 10;
const MOST_SYMMETRIES: usize = 5040;
/// The most tokens that a short move takes.
const SHORT_MOVE: usize = 4;
/// This many attempts are made to cover the smaller table in a way that fits the larger.
const ATTEMPTS: u64 = 6;
/// Up to this many pieces read better written out in full than up to symmetry.
const FEW_IMAGES: usize = 3;
/// The most pieces that are written out in full, where the formula may have no symmetries.
const MOST_IMAGES: usize = 120;

/// A position, filled up with zeros.
type Point = [i16; MOST_HEAPS];

fn point(position: &[i64]) -> Point {
    std::array::from_fn(|heap| position.get(heap).map_or(0, |&size| size as i16))
}

fn position(point: &Point, heaps: usize) -> Vector {
    point[..heaps].iter().map(|&heap| heap.into()).collect()
}

fn value(form: &[i64], point: &Point) -> i64 {
    form.iter()
        .zip(point)
        .map(|(factor, &heap)| factor * i64::from(heap))
        .sum()
}

fn index(sample: &Sample, point: &Point) -> usize {
    sample.index(
        point[..sample.game.dimension()]
            .iter()
            .map(|&heap| heap.into()),
    )
}

fn images(sample: &Sample, group: &[Permutation], point: &Point) -> impl Iterator<Item = usize> {
    group
        .iter()
        .map(|image| sample.index(image.iter().map(|&heap| point[heap].into())))
}

fn is_defeated(game: &Game, point: &Point) -> bool {
    game.is_defeated(&point.map(i64::from)[..game.dimension()])
}

#[derive(Clone)]
struct Piece {
    flat: Flat,
    literals: Vec<Literal>,
}

impl Piece {
    /// Whether the piece holds the point, which must lie in its flat.
    fn admits(&self, point: &Point) -> bool {
        self.literals.iter().all(|literal| literal.holds(point))
    }

    fn condition(&self) -> Condition {
        Condition::all(
            self.flat
                .coset
                .conditions()
                .into_iter()
                .chain(self.literals.iter().map(Literal::condition)),
        )
    }

    fn permuted(&self, image: &[usize]) -> Option<Self> {
        let frame = self
            .flat
            .frame
            .iter()
            .map(|position| image.iter().map(|&heap| position[heap]).collect())
            .collect_vec();
        let literals = self
            .literals
            .iter()
            .map(|literal| literal.permuted(image))
            .collect();
        Some(Self {
            flat: Flat::through(&frame)?,
            literals,
        })
    }
}

/// Guesses a union of pieces. The formula lists symmetries only if `symmetric`.
pub(super) fn guess(game: &Game, symmetric: bool, budget: Budget) -> Search<Option<Formula>> {
    let (heaps, effort) = (game.dimension(), i64::from(budget.effort));
    if heaps > MOST_HEAPS {
        return Ok(None);
    }
    let sides = Sides::of(game, budget)?;
    let sample = Sample::new(game, sides.fit, budget.deadline)?;
    let identity = vec![(0..heaps).collect_vec()];
    let group = within_limits(symmetry::group(game, MOST_SYMMETRIES, budget.deadline).map(Some))?;
    let group = group.unwrap_or_else(|| identity.clone());

    // The pieces of a complex in normal play are mostly cones, and parities mostly fit them by
    // chance.
    let conic = matches!(game, Game::Simplicial(nim) if nim.defeated.is_empty());
    let largest = if effort < 2 && heaps > 3 { 1 } else { 2 };
    let mut language = match conic {
        true => Language::new(heaps, largest, 0, if effort < 3 { 1 } else { 2 }),
        false => Language::new(heaps, largest, 2 + effort, 6 + 2 * effort),
    };
    let mut larger = None;
    // A linear formula says more, so xor comes last.
    for xor_weight in [0, 4 + effort]
        .into_iter()
        .take(if effort == 0 { 1 } else { 2 })
    {
        language.xor_weight = xor_weight;
        let largest = if conic { 2 } else { 3 + effort };
        // An xor can thin out a flat along a move, as it does for Nim.
        let moves = if xor_weight == 0 {
            &short_moves(game)[..]
        } else {
            &[]
        };
        let fit = Fit {
            moves,
            sample: &sample,
            group: &group,
            language: &language,
            largest,
            affine: !conic,
        };
        let mut budget = budget;
        for attempt in 0..ATTEMPTS {
            let Some(fitted) = within_limits(fit.pieces(attempt, &mut budget).map(Some))? else {
                break;
            };
            let Some(pieces) = fitted else { continue };
            let most = if symmetric { FEW_IMAGES } else { MOST_IMAGES };
            let (pieces, group) = match in_full(&pieces, &group, &sample, most) {
                Some(all) => (all, &identity),
                None if symmetric => (pieces, &group),
                None => continue,
            };
            let larger = match &mut larger {
                Some(larger) => larger,
                none => none.insert(Sample::new(game, sides.check, budget.deadline)?),
            };
            if agree(&pieces, group, larger, budget.deadline)? {
                let condition = Condition::any(pieces.iter().map(Piece::condition));
                return Ok(Some(Formula::on_heaps(
                    heaps,
                    condition,
                    (group.len() > 1).then(|| group.clone()),
                )));
            }
        }
    }
    Ok(None)
}

/// The moves of a complex that take few tokens. Any multiple of a move is a move, so no polyhedron
/// of P-positions extends far in such a direction.
fn short_moves(game: &Game) -> Vec<Vector> {
    let (Game::Simplicial(nim), heaps) = (game, game.dimension()) else {
        return Vec::new();
    };
    let lowered =
        (1..=SHORT_MOVE).flat_map(|tokens| (0..heaps).combinations_with_replacement(tokens));
    let moves = lowered.filter(|lowered| {
        nim.complex
            .is_face(&VertexSet::of(heaps, lowered.iter().copied()))
    });
    moves
        .map(|lowered| {
            (0..heaps)
                .map(|heap| lowered.iter().filter(|&&other| other == heap).count() as i64)
                .collect()
        })
        .collect()
}

/// Writes the pieces out without symmetries, keeping each image that adds a position of the table.
/// The result is `None` if that takes more than `most` pieces, and more than there were.
fn in_full(
    pieces: &[Piece],
    group: &[Permutation],
    sample: &Sample,
    most: usize,
) -> Option<Vec<Piece>> {
    let (mut all, mut covered) = (Vec::new(), FixedBitSet::with_capacity(sample.is_p.len()));
    for piece in pieces {
        let mut points = Vec::new();
        piece.flat.all(sample.side, |point| {
            points.extend(piece.admits(point).then_some(*point));
            true
        });
        for image in group.chunks(1) {
            let places = points.iter().flat_map(|point| images(sample, image, point));
            if places.filter(|&place| !covered.put(place)).count() > 0 {
                all.push(piece.permuted(&image[0])?);
            }
            if all.len() > most.max(pieces.len()) {
                return None;
            }
        }
    }
    Some(all)
}

/// Whether the images of the pieces hold all P-positions of the table, and no N-position.
fn agree(
    pieces: &[Piece],
    group: &[Permutation],
    sample: &Sample,
    deadline: Deadline,
) -> Search<bool> {
    let mut covered = FixedBitSet::with_capacity(sample.is_p.len());
    let mut visited = 0_u64;
    for piece in pieces {
        let is_sound = piece.flat.all(sample.side, |point| {
            visited += 1;
            if visited.is_multiple_of(1 << 16) && deadline.check().is_err() {
                return false;
            }
            let place = index(sample, point);
            if covered[place] || !piece.admits(point) {
                return true;
            }
            covered.extend(images(sample, group, point));
            sample.is_p[place] || is_defeated(sample.game, point)
        });
        deadline.check()?;
        if !is_sound {
            return Ok(false);
        }
    }
    Ok(sample.is_p.is_subset(&covered))
}
