//! Does this game compute this recurrence, on a window? A game that does not is taken for a mistake in the question.

use itertools::Itertools;

use super::{Finding, Stop, settled};
use crate::model::certificate::types;
use crate::model::deadline::Deadline;
use crate::model::game::Game;
use crate::model::text::{counted, tuple};
use crate::model::vector::Vector;
use crate::read::InputError;
use crate::search::certificates;
use crate::search::compile::encode::{Code, spelled};
use crate::search::compile::plane::weigh;
use crate::search::compile::recurrence::Recurrence;
use crate::search::compile::ruleset::Compiled;
use crate::search::compile::scheme::Scheme;
use crate::search::compile::window::Window;

/// A recurrence, its window, and where a game is said to show it.
pub struct Computation {
    pub recurrence: Recurrence,
    pub bound: i64,
    pub scale: i64,
    pub outputs: Vec<Vector>,
    pub code: Code,
}

impl Computation {
    fn by(&self, game: &Game) -> Result<Compiled, InputError> {
        match game {
            Game::Lattice(ruleset) if ruleset.dimension() == 3 => Ok(Compiled {
                ruleset: ruleset.clone(),
                scale: self.scale,
                outputs: self.outputs.clone(),
                code: self.code.clone(),
                // Nothing is assumed of how the game was made.
                scheme: Scheme::Bare,
            }),
            _ => Err(InputError::new(
                "a recurrence is computed by a lattice game on N^3",
            )),
        }
    }

    pub(super) fn ask(&self, game: &Game, deadline: Deadline) -> Result<Finding, Stop> {
        check(
            &self.recurrence,
            &self.by(game)?,
            Some(self.bound),
            deadline,
        )
    }

    pub(super) fn is(&self, game: &Game, claim: &types::Recurrence) -> Result<bool, InputError> {
        let sorted = types::Recurrence {
            inputs: claim.inputs.iter().sorted().cloned().collect(),
            ..claim.clone()
        };
        Ok(types::Recurrence::new(&self.recurrence, &self.by(game)?, self.bound) == sorted)
    }
}

/// With no bound, the window is the default one.
pub fn of_compiled(
    recurrence: &Recurrence,
    compiled: &Compiled,
    bound: Option<i64>,
    deadline: Deadline,
) -> Result<Finding, InputError> {
    settled(check(recurrence, compiled, bound, deadline))
}

pub fn check_window(recurrence: &Recurrence, bound: i64) -> Result<(), InputError> {
    let least = recurrence
        .inputs
        .iter()
        .map(|&(cell, _)| weigh(recurrence.weights(), cell))
        .min()
        .unwrap_or(0);
    if bound < least {
        Err(InputError::new(format!(
            "the window holds no cell; the first has weight {least}"
        )))
    } else {
        Ok(())
    }
}

fn check(
    recurrence: &Recurrence,
    compiled: &Compiled,
    bound: Option<i64>,
    deadline: Deadline,
) -> Result<Finding, Stop> {
    let window = Window::new(recurrence, compiled, bound)?;
    let table = window.table(deadline)?;
    if let Some((cell, symbol)) = window.first_wrong(&table) {
        let shown = spelled(
            &compiled
                .positions(cell)
                .map(|own| table.is_p(&own))
                .collect_vec(),
        );
        let (cell, word) = (tuple(&cell), spelled(&compiled.code[symbol]));
        let cause = format!(
            "the game does not compute the recurrence: the cell {cell} shows {shown}, not {word}"
        );
        return Err(InputError::new(cause).into());
    }
    let (claim, cells) = (
        types::Recurrence::new(recurrence, compiled, window.bound),
        recurrence.cells(window.bound).count(),
    );
    let reason = vec![format!(
        "The window is the {} with {}.",
        counted(cells, "cell"),
        claim.window_in_words()
    )];
    let certificate =
        certificates::recurrence(&Game::Lattice(compiled.ruleset.clone()), claim, &table);
    let finding = Finding::certified(true, "computes the recurrence", reason, certificate);
    Ok(finding.with("window", window.bound).with("cells", cells))
}
