//! The clique complex and the independence complex of a graph.
//!
//! Either may have exponentially many facets, but its circuits are just the graph's non-edges, or its edges.

use itertools::Itertools;

use super::validate;
use crate::model::complex::{Complex, Given};
use crate::model::game::{Game, Nim};
use crate::model::vertex_set::VertexSet;
use crate::read::InputError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Flag {
    Clique,
    Independence,
}

impl Flag {
    pub(super) fn of(self, game: Game) -> Result<Game, InputError> {
        let Game::Simplicial(nim) = game else {
            return Err(no_graph("this is a lattice game"));
        };
        let (vertices, neighbours) = (nim.complex.vertices(), neighbours(&nim)?);
        let is_circuit = |&(one, other): &(usize, usize)| {
            neighbours[one].contains(other) == (self == Self::Independence)
        };
        let circuits = pairs(vertices)
            .filter(is_circuit)
            .take(validate::MOST_SETS + 1)
            .collect_vec();
        validate::set_count(circuits.len()).map_err(|error| error.within("--as"))?;
        let circuits = circuits
            .into_iter()
            .map(|(one, other)| VertexSet::of(vertices, [one, other]))
            .collect();
        Ok(Game::Simplicial(Nim {
            complex: Complex::new(vertices, Given::Circuits, circuits),
            ..nim
        }))
    }
}

fn no_graph(why: &str) -> InputError {
    InputError::new(format!("--as is for graphs, and {why}"))
}

fn pairs(vertices: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..vertices).flat_map(|second| (0..second).map(move |first| (first, second)))
}

/// For each vertex, the others that share an edge with it, if the complex is a graph.
fn neighbours(nim: &Nim) -> Result<Vec<VertexSet>, InputError> {
    let (vertices, (given, sets)) = (nim.complex.vertices(), nim.complex.given());
    let mut listed = vec![VertexSet::empty(vertices); vertices];
    for (one, other) in sets.iter().filter_map(|set| set.iter().collect_tuple()) {
        listed[one].insert(other);
        listed[other].insert(one);
    }
    if given == Given::Facets {
        return match sets.iter().find(|facet| facet.len() > 2) {
            Some(facet) => Err(no_graph(&format!(
                "the face {} has more than two vertices",
                crate::model::text::set(facet, &nim.labels)
            ))),
            None => Ok(listed),
        };
    }
    let others = |(vertex, mut apart): (usize, VertexSet)| {
        apart.insert(vertex);
        apart.complement()
    };
    let neighbours = listed.into_iter().enumerate().map(others).collect_vec();
    // Every circuit of three is a triangle of edges, so any further triangle is a face. Each is met once for each edge.
    let hollow = 3 * sets.iter().filter(|circuit| circuit.len() == 3).count();
    let mut edges = pairs(vertices).filter(|&(one, other)| neighbours[one].contains(other));
    match edges.try_fold(hollow, |left, (one, other)| {
        left.checked_sub(neighbours[one].common(&neighbours[other]))
    }) {
        Some(_) => Ok(neighbours),
        None => Err(no_graph(
            "this complex has a face with more than two vertices",
        )),
    }
}
