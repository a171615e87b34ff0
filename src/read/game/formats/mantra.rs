//! The objects of the MANTRA collection of manifolds: the facets are the `triangulation`, and the name is the `id`.

use serde::Deserialize;

use super::json::at;
use crate::model::complex::Given;
use crate::model::game::Game;
use crate::model::labels::{Label, Labels};
use crate::read::InputError;
use crate::read::game::validate;

#[derive(Deserialize)]
pub struct Manifold {
    id: Option<String>,
    triangulation: Vec<Vec<i64>>,
    n_vertices: Option<usize>,
}

pub fn game(manifold: Manifold) -> Result<(Game, Option<String>), InputError> {
    let game = complex("triangulation", &manifold.triangulation)?;
    match manifold.n_vertices {
        Some(declared) if declared != game.dimension() => Err(InputError::new(format!(
            "n_vertices is {declared}, but the triangulation has {}",
            game.dimension()
        ))),
        _ => Ok((game, manifold.id)),
    }
}

/// The complex on the numbers that the faces under this key use.
pub fn complex(key: &str, faces: &[Vec<i64>]) -> Result<Game, InputError> {
    let mut used = faces.concat();
    used.sort_unstable();
    used.dedup();
    validate::vertex_count(used.len())?;
    let labels = Labels::declared(
        used.iter()
            .map(|&number| Label::Number(number.into()))
            .collect(),
    )?;
    let indices = |face: &Vec<i64>| {
        face.iter()
            .map(|number| used.partition_point(|own| own < number))
            .collect()
    };
    validate::complex(
        Given::Facets,
        labels,
        &faces.iter().map(indices).collect::<Vec<_>>(),
        &at(key),
    )
}
