//! Are these exactly the circuits?

use itertools::Itertools;

use super::{Finding, Stop};
use crate::ask::build::from_zero;
use crate::model::certificate;
use crate::model::certificate::types::{Certificate, Claim, Evidence};
use crate::model::deadline::Deadline;
use crate::model::game::Game;
use crate::model::vertex_set::VertexSet;
use crate::read::InputError;
use crate::search::simplicial::circuits;

pub fn ask(game: &Game, sets: &[Vec<usize>], deadline: Deadline) -> Result<Finding, Stop> {
    let (complex, _) = game.plain_complex("a list of circuits")?;
    let listed = listed(sets, complex.vertices())?;
    let wrong = circuits::difference(complex, &listed, deadline)?;
    let claim = Claim::Circuits {
        circuits: certificate::sets(&listed),
        holds: wrong.is_none(),
    };
    let evidence = wrong.map_or(Evidence::Circuits {}, |set| Evidence::Difference {
        set: certificate::set(&set),
    });
    Ok(Ok(Certificate::new(game, claim, evidence)).into())
}

/// The sets, sorted and without repeats.
pub fn listed(sets: &[Vec<usize>], vertices: usize) -> Result<Vec<VertexSet>, InputError> {
    let sets = sets
        .iter()
        .map(|set| Ok(VertexSet::of(vertices, from_zero(set, vertices)?)));
    sets.process_results(|sets| sets.sorted().dedup().collect())
}
