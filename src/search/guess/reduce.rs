//! Smaller complexes whose P-positions give those of a complex in normal play.
//!
//! A move in a join is a move in one factor or in several, so a position is P when it is P in each.
//! The factors are the components of the circuits, and a vertex in no circuit must be 0. *Twins*
//! lie in the same facets, so they can always be lowered together, and only their sum matters.

use itertools::Itertools;

use crate::model::complex::{Complex, Given};
use crate::model::deadline::{Deadline, Search};
use crate::model::game::{Game, Nim};
use crate::model::labels::Labels;
use crate::model::vertex_set::VertexSet;

const MOST_VERTICES: usize = 64;
const MOST_CIRCUITS: usize = 1000;

pub struct Factors {
    /// The vertices in no circuit.
    pub idle: Vec<usize>,
    pub factors: Vec<Factor>,
}

pub struct Factor {
    pub game: Game,
    /// For each heap of the factor, the heaps of the whole game that it is the sum of.
    pub heaps: Vec<Vec<usize>>,
    pub is_whole: bool,
}

impl Factor {
    pub fn whole(game: &Game) -> Self {
        Self {
            game: game.clone(),
            heaps: (0..game.dimension()).map(|heap| vec![heap]).collect(),
            is_whole: true,
        }
    }

    pub fn has_twins(&self) -> bool {
        self.heaps.iter().any(|twins| twins.len() > 1)
    }

    fn on(component: &VertexSet, circuits: &[VertexSet]) -> Self {
        let link = |vertex| {
            let around = circuits.iter().filter(|circuit| circuit.contains(vertex));
            around
                .map(|circuit| {
                    circuit
                        .iter()
                        .filter(|&other| other != vertex)
                        .collect_vec()
                })
                .sorted()
                .collect_vec()
        };
        let twins = component
            .iter()
            .map(|vertex| (link(vertex), vertex))
            .into_group_map();
        let heaps = twins.into_values().sorted().collect_vec();
        let merged = circuits
            .iter()
            .filter(|circuit| circuit.is_subset(component))
            .map(|circuit| {
                VertexSet::of(
                    heaps.len(),
                    heaps
                        .iter()
                        .positions(|twins| twins.iter().any(|&v| circuit.contains(v))),
                )
            });
        let complex = Complex::new(heaps.len(), Given::Circuits, merged.collect());
        let game = Game::Simplicial(Nim {
            complex,
            labels: Labels::standard(heaps.len()),
            defeated: Vec::new(),
        });
        Self {
            game,
            heaps,
            is_whole: false,
        }
    }
}

/// Splits the game into its factors, or gives `None` if it does not reduce.
pub fn factors(game: &Game, deadline: Deadline) -> Search<Option<Factors>> {
    let vertices = game.dimension();
    let complex = match game {
        Game::Simplicial(nim) if nim.defeated.is_empty() && vertices <= MOST_VERTICES => {
            &nim.complex
        }
        _ => return Ok(None),
    };
    let circuits = complex.circuits(MOST_CIRCUITS, deadline)?;
    if !circuits.complete || circuits.sets.len() > MOST_CIRCUITS {
        return Ok(None);
    }
    let mut components = Vec::<VertexSet>::new();
    for circuit in &circuits.sets {
        let met = components.extract_if(.., |component| component.meets(circuit));
        let joined = met.fold(circuit.clone(), |joined, component| {
            joined.union(&component)
        });
        components.push(joined);
    }
    components.sort_unstable();
    let idle = components
        .iter()
        .fold(VertexSet::full(vertices), VertexSet::without)
        .iter()
        .collect();
    let factors = components
        .iter()
        .map(|component| Factor::on(component, &circuits.sets))
        .collect_vec();
    Ok(factors
        .iter()
        .all(|factor| factor.heaps.len() < vertices)
        .then_some(Factors { idle, factors }))
}
