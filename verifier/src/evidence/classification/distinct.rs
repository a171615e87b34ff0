//! Checks that no two members of a list are isomorphic.
//!
//! Each vertex gets a colour that no isomorphism changes. Only complexes with the same colours are
//! compared, by trying each map of vertices that keeps them.

use super::cost;
use crate::budget::Budget;
use crate::rules::{Result, Rule, rejected};
use crate::statement::game::family::SmallComplex;

const DISTINCT: Rule = rejected("classification.distinct");

/// A vertex is in at most 70 faces of one size, so a colour in this base counts those of each size.
const COLOUR_BASE: u64 = 71;

fn colours(complex: &SmallComplex) -> Vec<u64> {
    let faces = || (0..complex.is_face.len()).filter(|&set| complex.is_face[set]);
    let colour = |vertex| {
        let around = faces().filter(|face| face >> vertex & 1 == 1);
        around.map(|face| COLOUR_BASE.pow(face.count_ones())).sum()
    };
    (0..complex.vertices()).map(colour).collect()
}

pub fn check(members: &[SmallComplex], budget: &mut Budget) -> Result<()> {
    let colours = Vec::from_iter(members.iter().map(colours));
    let mut palettes = Vec::from_iter(colours.iter().cloned().zip(0_usize..));
    palettes
        .iter_mut()
        .for_each(|(palette, _)| palette.sort_unstable());
    palettes.sort_unstable();
    for alike in palettes.chunk_by(|a, b| a.0 == b.0) {
        for (place, &(_, second)) in alike.iter().enumerate() {
            for &(_, first) in &alike[..place] {
                let free = Vec::from_iter(colours[first].iter().copied().enumerate());
                let pair = [&members[second], &members[first]];
                let same = extends(pair, &[0], &colours[second], &free, budget)?;
                require!(
                    !same,
                    DISTINCT,
                    "the members {first} and {second} are isomorphic"
                );
            }
        }
    }
    Ok(())
}

/// Tells whether an isomorphism extends a map of the first vertices, under which their sets have
/// these `images`. The other vertices have these colours, and go to `free` ones of the same colour.
fn extends(
    pair @ [from, to]: [&SmallComplex; 2],
    images: &[usize],
    colours: &[u64],
    free: &[(usize, u64)],
    budget: &mut Budget,
) -> Result<bool> {
    let Some((&wanted, colours)) = colours.split_first() else {
        return Ok(true);
    };
    for (place, &(vertex, colour)) in free.iter().enumerate() {
        if colour != wanted {
            continue;
        }
        budget.spend(cost::placing_a_vertex(images.len()))?;
        let with_vertex = images.iter().map(|&image| with_new_vertex(image, vertex));
        let images = Vec::from_iter(images.iter().copied().chain(with_vertex));
        let keeps_faces = images
            .iter()
            .zip(&from.is_face)
            .all(|(&image, &is_face)| to.is_face[image] == is_face);
        let mut rest = free.to_vec();
        rest.remove(place);
        if keeps_faces && extends(pair, &images, colours, &rest, budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn with_new_vertex(set: usize, vertex: usize) -> usize {
    set | 1 << vertex
}
