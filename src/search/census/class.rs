//! Small complexes up to isomorphism.
//!
//! The canonical form is found as nauty finds it: vertices are coloured by their circuits until the
//! colours settle, one vertex of a shared colour is singled out, and so on. The least list of
//! circuits among the outcomes is the form.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::engine::symmetry::colours::{self, Row};
use crate::model::complex::{Complex, Given};
use crate::model::vertex_set::VertexSet;

pub const MOST_VERTICES: usize = 9;

/// A set of vertices, with a bit for each.
pub type Mask = u16;

/// For each vertex of a class, the vertex that it stands for.
pub type Labelling = [u8; MOST_VERTICES];

type Colours = [u64; MOST_VERTICES];

/// A complex in canonical form. Classes are ordered by their number of vertices first.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Class {
    vertices: usize,
    /// The circuits, sorted.
    circuits: Vec<Mask>,
}

pub fn members(mut set: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let least = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(least)
    })
}

/// A vertex as a tree or a name spells it.
pub fn digit(vertex: usize) -> char {
    char::from(b'1' + vertex as u8)
}

impl Row for Mask {
    fn tint(&self) -> u64 {
        0
    }

    fn entries(&self) -> impl Iterator<Item = (usize, i64)> {
        members(*self).map(|vertex| (vertex, 1))
    }
}

/// Whether swapping the two vertices keeps the circuits, which must be sorted.
fn are_twins(circuits: &[Mask], a: u8, b: u8) -> bool {
    let both = 1 << a | 1 << b;
    circuits.iter().all(|circuit| {
        (circuit & both).count_ones() != 1 || circuits.binary_search(&(circuit ^ both)).is_ok()
    })
}

/// The search for the labelling that gives the least list of circuits.
struct Labeller<'a> {
    vertices: Mask,
    /// The circuits, sorted.
    circuits: &'a [Mask],
    least: Option<(Vec<Mask>, Labelling)>,
}

impl Labeller<'_> {
    fn by_colour(&self, colours: &Colours) -> Labelling {
        let mut order = Labelling::default();
        members(self.vertices)
            .zip(&mut order)
            .for_each(|(vertex, place)| *place = vertex as u8);
        order[..self.vertices.count_ones() as usize]
            .sort_unstable_by_key(|&vertex| (colours[usize::from(vertex)], vertex));
        order
    }

    fn search(&mut self, colours: Colours) {
        let count = self.vertices.count_ones() as usize;
        let colours = colours::refined(colours, self.circuits, |colours| {
            let (mut met, mut classes) = (Colours::default(), 0);
            for colour in members(self.vertices).map(|vertex| colours[vertex]) {
                met[classes] = colour;
                classes += usize::from(met[..classes].iter().all(|&other| other != colour));
            }
            (classes < count).then_some(classes)
        });
        let order = self.by_colour(&colours);
        // Where all vertices of a colour are twins, any order of them gives the same list.
        let cells =
            order[..count].chunk_by(|&a, &b| colours[usize::from(a)] == colours[usize::from(b)]);
        let Some(cell) = cells.into_iter().find(|cell| {
            !cell[1..]
                .iter()
                .all(|&other| are_twins(self.circuits, cell[0], other))
        }) else {
            return self.consider(order);
        };
        for (index, &vertex) in cell.iter().enumerate() {
            if !cell[..index]
                .iter()
                .any(|&earlier| are_twins(self.circuits, earlier, vertex))
            {
                let mut singled = colours;
                singled[usize::from(vertex)] = colours::singled_out(colours[usize::from(vertex)]);
                self.search(singled);
            }
        }
    }

    fn consider(&mut self, order: Labelling) {
        let mut bits = [0; MOST_VERTICES];
        (0..self.vertices.count_ones() as usize)
            .for_each(|place| bits[usize::from(order[place])] = 1 << place);
        let mut circuits = self
            .circuits
            .iter()
            .map(|&circuit| members(circuit).map(|vertex| bits[vertex]).sum())
            .collect_vec();
        circuits.sort_unstable();
        if self
            .least
            .as_ref()
            .is_none_or(|(least, _)| circuits < *least)
        {
            self.least = Some((circuits, order));
        }
    }
}

impl Class {
    pub fn point() -> Self {
        Self {
            vertices: 1,
            circuits: Vec::new(),
        }
    }

    /// The class of the complex on these vertices with these circuits, which must be sorted.
    pub fn of(vertices: Mask, circuits: &[Mask]) -> (Self, Labelling) {
        let mut labeller = Labeller {
            vertices,
            circuits,
            least: None,
        };
        labeller.search([1; MOST_VERTICES]);
        let (circuits, labelling) = labeller.least.expect("the search reaches a labelling");
        (
            Self {
                vertices: vertices.count_ones() as usize,
                circuits,
            },
            labelling,
        )
    }

    /// The class of the complex with these facets, whose vertices count from 1, or `None` if it has
    /// too many vertices.
    pub fn of_facets(facets: &[Vec<usize>]) -> Option<Self> {
        let vertices = facets
            .iter()
            .flatten()
            .copied()
            .max()
            .filter(|&most| most <= MOST_VERTICES)?;
        let masks = facets
            .iter()
            .map(|facet| {
                facet
                    .iter()
                    .fold(0, |mask: Mask, vertex| mask | 1 << vertex >> 1)
            })
            .collect_vec();
        let is_face = |set: Mask| masks.iter().any(|facet| set & !facet == 0);
        let circuits = (0..1 << vertices)
            .filter(|&set| !is_face(set) && members(set).all(|vertex| is_face(set ^ 1 << vertex)));
        Some(Self::of((1 << vertices) - 1, &circuits.collect_vec()).0)
    }

    pub fn vertices(&self) -> usize {
        self.vertices
    }

    pub fn circuits(&self) -> &[Mask] {
        &self.circuits
    }

    /// The classes that deleting one vertex gives. The point has none.
    pub fn deletions(&self) -> impl Iterator<Item = Self> {
        let all: Mask = (1 << self.vertices) - 1;
        let rests = members(all).map(move |vertex| all ^ 1 << vertex);
        rests.filter(|&rest| rest != 0).map(|rest| {
            let inside = self.circuits.iter().filter(|&circuit| circuit & !rest == 0);
            Self::of(rest, &inside.copied().collect_vec()).0
        })
    }

    /// How many swaps of two vertices are automorphisms.
    pub fn pairs_of_twins(&self) -> usize {
        let pairs = (0..self.vertices as u8).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs
            .filter(|&(a, b)| are_twins(&self.circuits, a, b))
            .count()
    }

    /// The facets, sorted as the lists of their vertices are.
    fn facet_masks(&self) -> Vec<Mask> {
        let all: Mask = (1 << self.vertices) - 1;
        // Each circuit has to lose a vertex, and no more is lost than has to be.
        let mut facets = vec![all];
        for &circuit in &self.circuits {
            let broken = Vec::from_iter(facets.extract_if(.., |facet| circuit & !*facet == 0));
            let kept = facets.len();
            for facet in broken {
                for smaller in members(circuit).map(|vertex| facet ^ 1 << vertex) {
                    if facets[..kept].iter().all(|other| smaller & !other != 0) {
                        facets.push(smaller);
                    }
                }
            }
        }
        // No facet lies inside another, so the one with the first vertex at which they differ is less.
        facets.sort_unstable_by_key(|facet| Reverse(facet.reverse_bits()));
        facets
    }

    /// The facets, sorted, with the vertices counted from 1.
    pub fn facets(&self) -> Vec<Vec<usize>> {
        let list = |facet| members(facet).map(|vertex| vertex + 1).collect();
        self.facet_masks().into_iter().map(list).collect()
    }

    pub fn complex(&self) -> Complex {
        let circuits = self
            .circuits
            .iter()
            .map(|&circuit| VertexSet::of(self.vertices, members(circuit)));
        Complex::new(self.vertices, Given::Circuits, circuits.collect())
    }

    /// The complex as it would be typed on the command line.
    pub fn name(&self) -> String {
        let mut name = String::from("facets");
        for (index, facet) in self.facet_masks().into_iter().enumerate() {
            name.push(if index == 0 { ':' } else { ',' });
            name.extend(members(facet).map(digit));
        }
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::certificate;
    use crate::model::deadline::Deadline;

    #[test]
    fn relabelling_never_changes_the_class() {
        let mut rng = fastrand::Rng::with_seed(7);
        for round in 0..400 {
            let vertices = rng.usize(2..=MOST_VERTICES);
            let all: Mask = (1 << vertices) - 1;
            // Every other complex is unchanged by rotation, so that colours alone cannot order its
            // vertices.
            let turns = if round % 2 == 0 { vertices } else { 1 };
            let seeds = (0..rng.usize(..5))
                .map(|_| u32::from(rng.u16(..=all)))
                .filter(|set| set.count_ones() > 1)
                .collect_vec();
            let sets = seeds
                .iter()
                .cartesian_product(0..turns)
                .map(|(set, turn)| (set << turn | set << turn >> vertices) as Mask & all);
            let sets = sets.sorted().dedup().collect_vec();
            let circuits = sets
                .iter()
                .copied()
                .filter(|set| sets.iter().all(|other| other == set || other & !set != 0))
                .collect_vec();
            let mut image = (0..vertices as u8).collect_vec();
            rng.shuffle(&mut image);
            let moved = |circuits: &[Mask], image: &[u8]| {
                circuits
                    .iter()
                    .map(|&set| members(set).map(|vertex| 1 << image[vertex]).sum::<Mask>())
                    .sorted()
                    .collect_vec()
            };
            let (class, labelling) = Class::of(all, &circuits);
            assert_eq!(Class::of(all, &moved(&circuits, &image)).0, class);
            assert_eq!(moved(class.circuits(), &labelling), circuits);
            let facets = class.complex().facets(usize::MAX, Deadline::NEVER).unwrap();
            assert_eq!(class.facets(), certificate::sets(&facets.sets));
            assert_eq!(Class::of_facets(&class.facets()), Some(class));
        }
    }
}
