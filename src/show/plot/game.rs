//! A picture of a game itself.

use super::complex::{self, Marks};
use super::{Scene, ruleset};
use crate::ask::{Limits, Question, ask};
use crate::model::deadline::{Deadline, Search};
use crate::model::game::{Game, Nim};
use crate::model::text::{some_of, tuple};
use crate::show::evidence::{self, Statement};

pub fn draw(game: &Game, deadline: Deadline) -> Search<Scene> {
    match game {
        Game::Lattice(moves) => ruleset::draw(moves),
        Game::Simplicial(Nim {
            complex,
            labels,
            defeated,
        }) => {
            complex::check_size(complex)?;
            let marks = if defeated.is_empty() {
                property_p(game, deadline)
            } else {
                Marks::saying(format!(
                    "Defeated: {}.",
                    some_of(defeated.iter().map(|heaps| tuple(heaps)), 6)
                ))
            };
            complex::draw(complex, labels, &marks, deadline)
        }
    }
}

/// What is known of property P. The search gets half the time, since the complex is drawn whatever
/// it finds.
fn property_p(game: &Game, deadline: Deadline) -> Marks {
    let answer = ask(
        game,
        &Question::PropertyP,
        &Limits::default().timeout(deadline.left() / 2),
    )
    .ok();
    match answer.as_ref().and_then(|answer| answer.verified()) {
        None => Marks::saying(
            "Property P was not decided within the limits, so no violation is marked.",
        ),
        Some(found) if found.claim.holds() => {
            Marks::saying("Property P holds, so there is no violation to mark.")
        }
        Some(found) => evidence::shown(&found.evidence)
            .marks(Statement {
                game,
                claim: &found.claim,
            })
            .unwrap_or_default(),
    }
}
