//! `linear` evidence: a proof that a piecewise-linear formula gives the P-positions of a complex.
//!
//! It rests on the kernel lemma: a set is the P-positions if no move stays inside it, and every
//! other position has a move into it. Each half is proved by cases. An impossible case ends in a
//! Farkas combination, which is a sum of multiples of its constraints that comes to a negative
//! constant. An xor is a variable of which only a few laws are known.

mod case;
mod cell;
mod cover;
mod difference;
mod evidence;
mod form;
mod laws;
mod pieces;
mod project;
mod settle;
mod simplex;
mod strategy;
mod tree;
mod xor_cover;
mod xor_moves;

use itertools::{Itertools, iproduct};
use num_bigint::BigInt;

pub use case::out_of_pivots;
pub use cell::Cell;
pub use form::Form;
pub use project::Region;
pub use simplex::{Basis, Outcome};
pub use tree::Tree;

use self::case::{Case, Empty, Found, Stop, Work, too_large};
use self::cover::{Cover, Moves, Reason, permuted};
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::formula::{Condition, Formula, Permutation};

pub const MOST_PIVOTS: u64 = 20_000_000;
/// The most trees in [`Proof::apart`].
const MOST_PAIRS: usize = 200_000;

pub struct Proof {
    pub group: Vec<Permutation>,
    /// The cells on which the formula's condition holds.
    pub pieces: Vec<Cell>,
    /// The proof that the condition holds nowhere else.
    pub inside: Tree,
    pub faces: Vec<Vec<usize>>,
    /// The proofs that no move joins two pieces, one for each two pieces, symmetry and face.
    pub apart: Vec<Tree>,
    /// The winning strategy, up to symmetry.
    pub regions: Vec<(Reason, Tree)>,
    /// The part of the board that the regions are shown to cover, and the proof that its images are
    /// the whole.
    pub domain: (Cell, Tree),
    pub cover: Tree,
}

fn ended<T>(result: Found<T>) -> Search<Option<T>> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(Stop::FailsAt(_)) => Ok(None),
        Err(Stop::Unknown(why)) => Err(why),
    }
}

/// Proves the formula, or gives `None` if it is wrong. It must be linear but for xors, and its
/// symmetries must be a group of symmetries of the complex whose facets are `faces`.
pub fn prove(
    formula: &Formula,
    faces: Vec<Vec<usize>>,
    pivots: u64,
    deadline: Deadline,
) -> Search<Option<Proof>> {
    let work = Work {
        pivots: pivots.into(),
        deadline,
    };
    match search(formula, faces, &work) {
        Err(Stop::FailsAt(_)) if !formula.condition.is_linear() => Err(Unknown::NoMethod(
            "it does not follow from the four laws of xor that such a proof has".into(),
        )),
        result => ended(result),
    }
}

/// The smallest position at which two linear formulas differ.
pub fn first_difference(formulas: [&Formula; 2], deadline: Deadline) -> Search<Option<Vec<i64>>> {
    let work = Work {
        pivots: MOST_PIVOTS.into(),
        deadline,
    };
    ended(difference::smallest(formulas, &work)).map(Option::flatten)
}

/// For each linear condition, a proof that no values of so many variables meet it. Or else values that meet one.
pub fn refute_each(
    conditions: &[Condition],
    variables: usize,
    deadline: Deadline,
) -> Search<Result<Vec<Tree>, Vec<i64>>> {
    let work = Work {
        pivots: MOST_PIVOTS.into(),
        deadline,
    };
    match conditions
        .iter()
        .map(|condition| pieces::none(condition, variables, &work))
        .collect()
    {
        Ok(trees) => Ok(Ok(trees)),
        Err(Stop::FailsAt(point)) => Ok(Err(point)),
        Err(Stop::Unknown(why)) => Err(why),
    }
}

fn search(formula: &Formula, faces: Vec<Vec<usize>>, work: &Work) -> Found<Proof> {
    let (heaps, group) = (formula.variables.len(), formula.images());
    let (pieces, inside) = pieces::of(&formula.condition, heaps, work)?;
    if pieces.len().pow(2) * group.len() * faces.len() > MOST_PAIRS {
        return Err(too_large("needs too many pairs of pieces"));
    }
    let pairs = iproduct!(&pieces, &pieces, &group, &faces);
    let apart = pairs
        .map(|(from, to, image, face)| joining(from, to, image, face, work).prove(&mut Empty))
        .try_collect()?;

    let domain = cover::domain(&group);
    let moves = Moves::new(heaps, &faces, &pieces, work)?;
    let (regions, covered) = strategy::find(&formula.condition, &group, &moves, &domain, work)?;
    let mut cover = Case::new(heaps, Vec::new(), work)
        .prove(&mut Cover::by_cells(&group, std::slice::from_ref(&domain)))?;
    cover.regions(&mut |number| *number = regions.len());
    Ok(Proof {
        group,
        pieces,
        inside,
        faces,
        apart,
        regions,
        domain: (domain, covered),
        cover,
    })
}

/// The case that a move within the face leads from one piece to an image of another.
fn joining<'a>(
    from: &Cell,
    to: &Cell,
    image: &Permutation,
    face: &[usize],
    work: &'a Work,
) -> Case<'a> {
    let heaps = image.len();
    let (first, second) = (heaps + face.len(), heaps + face.len() + from.extras.len());
    let (variables, mut before) = (second + to.extras.len(), Form::variables(0..heaps));
    face.iter().zip(heaps..).for_each(|(&vertex, taken)| {
        before[vertex] = before[vertex].plus(1, &Form::variable(taken))
    });
    let before = [before, Form::variables(first..second)].concat();
    let after = [
        permuted(&Form::variables(0..heaps), image),
        Form::variables(second..variables),
    ]
    .concat();
    let mut constraints = vec![Form::new(
        [vec![-1], vec![0; heaps], vec![1; face.len()]].concat(),
    )];
    let mut triples = Vec::new();
    for (cell, values) in [(from, before), (to, after)] {
        triples.extend(
            cell.triples(heaps)
                .into_iter()
                .map(|triple| triple.map(|form| form.at(&values))),
        );
        constraints.extend(cell.constraints(heaps).iter().map(|form| form.at(&values)));
    }
    Case::new(variables, constraints, work).with_triples(&triples)
}

impl Proof {
    /// The position itself if it is P, and else the P-position that its winning move leads to.
    pub fn best_move(&self, position: &[BigInt]) -> Option<Vec<BigInt>> {
        iproduct!(&self.regions, &self.group).find_map(|((reason, _), image)| {
            let Reason::Move(region) = reason else {
                return None;
            };
            let mut values = permuted(position, image);
            region
                .cell
                .extras
                .iter()
                .chain(&region.extras)
                .for_each(|extra| values.push(extra.big_value(&values)));
            region
                .cell
                .forms
                .iter()
                .all(|form| form.big_value(&values) >= BigInt::ZERO)
                .then(|| {
                    let mut to = position.to_vec();
                    image
                        .iter()
                        .zip(&region.to)
                        .for_each(|(&index, heap)| to[index] = heap.big_value(&values));
                    to
                })
        })
    }
}
