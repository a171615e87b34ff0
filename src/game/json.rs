//! Game files: the `game` object of a certificate, alone or inside its certificate.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Game, InputError, Labels, validate};
use crate::lattice::Ruleset;
use crate::simplicial::Given;
use crate::size::Vector;

/// One flat shape for both kinds: serde's tagged enums buffer the file, and then blame the wrong line.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a game object")]
struct GameFile {
    kind: Kind,
    name: Option<String>,
    #[serde(rename = "about")]
    _about: Option<IgnoredAny>,
    vertices: Option<usize>,
    facets: Option<Vec<Vec<i64>>>,
    circuits: Option<Vec<Vec<i64>>>,
    dimension: Option<usize>,
    moves: Option<Vec<Vector>>,
    defeated: Option<Vec<Vector>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Simplicial,
    Lattice,
}

#[derive(Deserialize)]
struct Certificate<T> {
    game: T,
}

/// The game, and its name if the file gives one. The text must start with `{`.
pub fn parse(text: &str) -> Result<(Game, Option<String>), InputError> {
    let read = || match serde_json::from_str::<Certificate<Option<IgnoredAny>>>(text) {
        Ok(Certificate { game: Some(_) }) => serde_json::from_str::<Certificate<_>>(text).map(|file| file.game),
        Ok(_) => serde_json::from_str::<GameFile>(text),
        Err(error) if error.is_data() => serde_json::from_str::<GameFile>(text),
        Err(error) => Err(error),
    };
    let mut file = read().map_err(|error| match error.is_eof() {
        true => InputError::new(format!(
            "the JSON ends early, at line {} column {}; is the file cut off?",
            error.line(),
            error.column()
        )),
        false => InputError::new(["usize", "i64"].iter().fold(error.to_string(), |text, rust| {
            text.replace(&format!("expected {rust}"), "expected a whole number")
        })),
    })?;
    let name = file.name.take().filter(|name| !name.trim().is_empty());
    let game = match file.kind {
        Kind::Simplicial => complex(file),
        Kind::Lattice => lattice(file),
    };
    Ok((game?, name))
}

fn complex(file: GameFile) -> Result<Game, InputError> {
    if file.dimension.is_some() || file.moves.is_some() {
        return Err(InputError::new("a simplicial game has no `dimension` or `moves`"));
    }
    let vertices = validate::vertex_count(file.vertices.ok_or_else(|| InputError::new("missing field `vertices`"))?)?;
    let (given, key, rows) = match (file.facets, file.circuits) {
        (Some(facets), None) => (Given::Facets, "facets", facets),
        (None, Some(circuits)) => (Given::Circuits, "circuits", circuits),
        _ => return Err(InputError::new("a simplicial game has exactly one of `facets` and `circuits`")),
    };
    let mut sets = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        if let Some(vertex) = row.iter().find(|vertex| !(1..=vertices as i64).contains(vertex)) {
            return Err(at(key)(
                index,
                InputError::new(format!("the vertex {vertex} is out of the range 1..{vertices}")),
            ));
        }
        sets.push(row.iter().map(|&vertex| vertex as usize - 1).collect());
    }
    let defeated = file.defeated.unwrap_or_default();
    validate::defeated(&defeated, vertices, &at("defeated"))?;
    Ok(validate::complex(given, Labels::standard(vertices), &sets, &at(key))?.also_defeating(defeated))
}

fn lattice(file: GameFile) -> Result<Game, InputError> {
    if file.vertices.is_some() || file.facets.is_some() || file.circuits.is_some() {
        return Err(InputError::new("a lattice game has no `vertices`, `facets` or `circuits`"));
    }
    let moves = file.moves.ok_or_else(|| InputError::new("missing field `moves`"))?;
    let dimension = file.dimension.or(moves.first().map(Vec::len));
    let dimension = dimension.ok_or_else(|| InputError::new("missing field `dimension`"))?;
    let defeated = file.defeated.unwrap_or_default();
    validate::moves(&moves, dimension, &at("moves"))?;
    validate::defeated(&defeated, dimension, &at("defeated"))?;
    Ok(Game::Lattice(Ruleset::new(dimension, moves, defeated)))
}

fn at(key: &str) -> impl Fn(usize, InputError) -> InputError {
    move |index, error| error.within(format_args!("{key}[{index}]"))
}
