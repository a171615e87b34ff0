//! GAME arguments: inline forms and files, read into complexes and rulesets that cannot be invalid.

pub mod arguments;
mod comments;
mod families;
mod flag;
mod formats;
mod heaps;
pub mod identity;
mod inline;
mod item;
mod latex;
mod lists;
mod octal;
mod parameters;
mod plain_digits;
mod records;
pub mod selection;
mod signs;
mod source;
pub mod validate;

pub use flag::Flag;
pub use formats::Format;
#[cfg(any(test, fuzzing))]
pub use source::read_bytes;
#[cfg(test)]
pub use source::read_one;
pub use source::{Entry, only_entry, read, read_copy, read_keeping};

use crate::model::complex::Complex;
use crate::model::game::Game;
use crate::model::labels::Labels;
use crate::read::{InputError, Warning};

/// A game, with the doubts about how its text was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub game: Game,
    pub warnings: Vec<Warning>,
}

impl From<Game> for Reading {
    fn from(game: Game) -> Self {
        Self {
            game,
            warnings: Vec::new(),
        }
    }
}

/// The options that complete or change a game.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Read the file in this format, whatever it looks like
    pub format: Option<Format>,
    /// Whether the first line of a plain list is a heading or a line of counts, and so no row
    pub header: Option<bool>,
    /// The text that stands for an empty cell, such as NA
    pub missing: Option<String>,
    /// Play on this complex of a graph, not on its edges
    #[serde(rename = "as")]
    pub flag: Option<Flag>,
    /// The rank of the matroids in a file of basis strings
    pub rank: Option<usize>,
    /// The number of vertices, where some are in no circuit
    pub vertices: Option<usize>,
    /// Remove these positions from the board, such as '[[0,0],[1,0]]'
    pub defeated: Option<String>,
    /// Misère play: whoever moves last loses
    pub misere: bool,
}

impl Options {
    fn apply(&self, mut game: Game) -> Result<Game, InputError> {
        if let Some(flag) = self.flag {
            game = flag.of(game)?;
        }
        match (&game, self.vertices) {
            (Game::Lattice(_), Some(_)) => {
                return Err(InputError::new(
                    "--vertices is for complexes, and this is a lattice game",
                ));
            }
            (_, Some(count)) if count != game.dimension() => {
                let cause = format!(
                    "--vertices disagrees with the game, which has {} vertices",
                    game.dimension()
                );
                return Err(InputError::new(cause)
                    .hint("--vertices adds vertices only to a complex written as circuits:…"));
            }
            _ => {}
        }
        if let Some(list) = &self.defeated {
            let positions = inline::defeated(list, game.dimension())
                .map_err(|error| error.within("--defeated"))?;
            game = game.also_defeating(positions);
        }
        Ok(if self.misere {
            game.in_misere_play()
        } else {
            game
        })
    }
}

impl Game {
    /// The complex, for a subject that is defined only for complexes in normal play.
    pub(crate) fn plain_complex(&self, subject: &str) -> Result<(&Complex, &Labels), InputError> {
        match self {
            Self::Simplicial(nim) if nim.defeated.is_empty() => Ok((&nim.complex, &nim.labels)),
            Self::Simplicial(_) => Err(InputError::new(format!(
                "{subject} is for normal play, with no defeated position"
            ))),
            Self::Lattice(_) => Err(InputError::new(format!(
                "{subject} is for complexes, and this is a lattice game"
            ))),
        }
    }
}
