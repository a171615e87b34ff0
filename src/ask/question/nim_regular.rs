//! Has the complex a Nim-basis?

use itertools::Itertools;

use super::{Finding, Stop};
use crate::model::deadline::Deadline;
use crate::model::game::Game;
use crate::model::text::{counted, set, some_of, tuple};
use crate::search::certificates;
use crate::search::outcomes::Table;
use crate::search::simplicial::nim_regular::{self, Evidence, layer};

/// Sets of a basis that are printed. The certificate has all of them.
const SHOWN: usize = 256;

pub fn ask(game: &Game, deadline: Deadline) -> Result<Finding, Stop> {
    let (complex, labels) = game.plain_complex("Nim-regularity")?;
    Ok(match nim_regular::decide(complex, deadline)? {
        Evidence::Basis(basis) => {
            let sets = some_of(basis.sets.iter().map(|own| set(own, labels)), SHOWN);
            let duocs = match &basis.unlike_duocs {
                None => "It is exactly the disjoint unions of circuits.".into(),
                Some(odd) => {
                    let how = if basis.sets.contains(odd) {
                        "is in the basis, and is no such union"
                    } else {
                        "is such a union, and is not in the basis"
                    };
                    format!(
                        "It is not the disjoint unions of circuits: {} {how}.",
                        set(odd, labels)
                    )
                }
            };
            let reason = vec![
                format!("Its Nim-basis has {}: {sets}.", counted(basis.sets.len(), "set")),
                duocs,
                "A position is P exactly when, for each binary digit, the heaps that have it are a set of the basis."
                    .into(),
            ];
            Finding::certified(
                true,
                "is Nim-regular",
                reason,
                certificates::nim_regular(complex, &basis),
            )
            .with(
                "basis",
                basis.sets.iter().map(|own| labels.json(own)).collect_vec(),
            )
            .with("basis_is_duocs", basis.unlike_duocs.is_none())
        }
        Evidence::Breach(position) => {
            let table = Table::covering(game, &position, deadline)?;
            let layers = [0, 1].map(|bit| layer(&position, bit)).map(|own| {
                (0..position.len())
                    .map(|v| i64::from(own.contains(v)))
                    .collect_vec()
            });
            let not_p = layers
                .iter()
                .filter(|layer| !table.is_p(layer))
                .map(|layer| format!("{} is N", tuple(layer)))
                .join(" and ");
            let reason = vec![
                format!(
                    "{} = {} + 2*{} is a P-position, but {not_p}.",
                    tuple(&position),
                    tuple(&layers[0]),
                    tuple(&layers[1])
                ),
                "With a Nim-basis, a position is P exactly when all of its binary layers are."
                    .into(),
            ];
            Finding::certified(
                false,
                "is not Nim-regular",
                reason,
                certificates::not_nim_regular(game, &table),
            )
            .with("position", position)
        }
    })
}
