//! The smallest position at which two linear formulas differ.

use itertools::Itertools;

use super::case::{Case, Found, Stop, Work};
use super::cover::{Cover, permuted};
use super::{Cell, Form, pieces};
use crate::model::formula::{Formula, Permutation};

/// Finds a position that meets the bounds, and lies in an image of a piece of the first side but in
/// none of the second.
fn excess(
    sides: [&(Vec<Permutation>, Vec<Cell>); 2],
    bounds: &[Form],
    work: &Work,
) -> Found<Option<Vec<i64>>> {
    let [(images, pieces), (others, theirs)] = sides;
    let heaps = images[0].len();
    let mut cover = Cover::by_cells(others, theirs);
    for (image, piece) in images.iter().cartesian_product(pieces) {
        let variables = heaps + piece.extras.len();
        let values = [
            permuted(&Form::variables(0..heaps), image),
            Form::variables(heaps..variables),
        ]
        .concat();
        let constraints = piece
            .constraints(heaps)
            .iter()
            .map(|form| form.at(&values))
            .chain(bounds.iter().cloned())
            .collect();
        match Case::new(variables, constraints, work).prove(&mut cover) {
            Err(Stop::FailsAt(position)) => return Ok(Some(position)),
            result => drop(result?),
        }
    }
    Ok(None)
}

/// The least position at which the formulas differ, by the sum of the heaps and then in
/// lexicographic order.
pub fn smallest(formulas: [&Formula; 2], work: &Work) -> Found<Option<Vec<i64>>> {
    let heaps = formulas[0].variables.len();
    let [ours, theirs] = formulas.map(|formula| {
        pieces::of(&formula.condition, heaps, work).map(|(pieces, _)| (formula.images(), pieces))
    });
    let (ours, theirs) = (ours?, theirs?);
    let differing = |bounds: &[Form]| match excess([&ours, &theirs], bounds, work)? {
        None => excess([&theirs, &ours], bounds, work),
        found => Ok(found),
    };
    let (mut bounds, Some(mut position)) = (Vec::new(), differing(&[])?) else {
        return Ok(None);
    };
    for measure in [Form::new([vec![0], vec![1; heaps]].concat())]
        .into_iter()
        .chain(Form::variables(0..heaps))
    {
        // The first position found is mostly the least, so one less is tried before the range is
        // halved.
        let (mut low, mut tried) = (0, measure.value(&position) - 1);
        while low < measure.value(&position) {
            match differing(&[&bounds[..], &[Form::number(tried).minus(&measure)]].concat())? {
                Some(smaller) => position = smaller,
                None => low = tried + 1,
            }
            tried = (low + measure.value(&position) - 1) / 2;
        }
        bounds.push(Form::number(low).minus(&measure));
    }
    Ok(Some(position))
}
