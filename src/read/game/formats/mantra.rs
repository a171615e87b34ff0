//! The objects of the MANTRA collection of manifolds: the facets are the `triangulation`, and the name is the `id`.

use serde::Deserialize;

use super::json::at;
use crate::model::game::Game;
use crate::read::InputError;
use crate::read::game::validate;

#[derive(Deserialize)]
pub struct Manifold {
    id: Option<String>,
    triangulation: Vec<Vec<i64>>,
    n_vertices: Option<usize>,
}

pub fn game(manifold: Manifold) -> Result<(Game, Option<String>), InputError> {
    let game = validate::numbered(&manifold.triangulation, None, &at("triangulation"))?;
    match manifold.n_vertices {
        Some(declared) if declared != game.dimension() => Err(InputError::new(format!(
            "n_vertices is {declared}, but the triangulation has {}",
            game.dimension()
        ))),
        _ => Ok((game, manifold.id)),
    }
}
