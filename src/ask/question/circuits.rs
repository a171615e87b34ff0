//! Are these exactly the circuits?

use super::{Finding, Stop};
use crate::model::deadline::Deadline;
use crate::model::game::Game;
use crate::read::game::arguments;
use crate::search::certificates;
use crate::search::simplicial::circuits::{self, Difference};
use crate::show::words;

pub fn ask(game: &Game, list: &str, deadline: Deadline) -> Result<Finding, Stop> {
    let (complex, labels) = game.plain_complex("a list of circuits")?;
    let listed =
        arguments::sets(list, labels).map_err(|error| error.within("the list of circuits"))?;
    let (wrong, reason) = match circuits::difference(complex, &listed, deadline)? {
        None => (
            None,
            "Each is a minimal non-face, and there is no other.".into(),
        ),
        Some(Difference::Listed(set, why)) => (
            Some(set.clone()),
            format!("{}.", words::not_a_circuit(&set, &why, labels)),
        ),
        Some(Difference::LeftOut(set)) => (
            Some(set.clone()),
            format!(
                "The circuit {} is left out.",
                crate::model::text::set(&set, labels)
            ),
        ),
    };
    let headline = if wrong.is_none() {
        "has exactly these circuits"
    } else {
        "does not have exactly these circuits"
    };
    Ok(Finding::certified(
        wrong.is_none(),
        headline,
        vec![reason],
        certificates::circuits(complex, &listed, wrong.as_ref()),
    ))
}
