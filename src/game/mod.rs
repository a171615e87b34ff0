//! GAME arguments: inline forms and files, read into complexes and rulesets that cannot be invalid.

pub mod arguments;
mod error;
mod families;
mod flag;
mod formats;
pub mod identity;
mod inline;
mod labels;
mod lists;
mod octal;
mod records;
mod source;
pub mod text;
mod validate;

pub use error::InputError;
pub use labels::Labels;
#[cfg(any(test, fuzzing))]
pub use source::read_bytes;
pub use source::{Entry, read, read_keeping, read_one};

use std::collections::BTreeSet;

use num_bigint::BigInt;

use self::flag::Flag;
use self::formats::Format;
use crate::lattice::Ruleset;
use crate::simplicial::Complex;
use crate::size::Vector;

#[derive(Clone, Debug)]
pub enum Game {
    Simplicial(Nim),
    Lattice(Ruleset),
}

/// Simplicial Nim on a complex.
#[derive(Clone, Debug)]
pub struct Nim {
    pub complex: Complex,
    pub labels: Labels,
    /// Sorted.
    pub defeated: Vec<Vector>,
}

impl Game {
    /// The number of heaps.
    pub fn dimension(&self) -> usize {
        match self {
            Self::Simplicial(nim) => nim.complex.vertices(),
            Self::Lattice(ruleset) => ruleset.dimension(),
        }
    }

    /// Sorted.
    pub fn defeated(&self) -> &[Vector] {
        match self {
            Self::Simplicial(nim) => &nim.defeated,
            Self::Lattice(ruleset) => ruleset.defeated(),
        }
    }

    pub fn is_defeated(&self, position: &[i64]) -> bool {
        self.defeated()
            .binary_search_by(|own| own.as_slice().cmp(position))
            .is_ok()
    }

    pub fn is_defeated_big(&self, position: &[BigInt]) -> bool {
        let small: Option<Vector> = position.iter().map(|entry| entry.try_into().ok()).collect();
        small.is_some_and(|position| self.is_defeated(&position))
    }

    /// A move depends only on the change, and a change past a machine word only on its sign.
    pub fn has_move_big(&self, from: &[BigInt], to: &[BigInt]) -> bool {
        let change = from
            .iter()
            .zip(to)
            .map(|(from, to)| (from - to).clamp((-1_i64 << 62).into(), (1_i64 << 62).into()));
        self.has_move(
            &Vec::from_iter(change.filter_map(|entry| entry.try_into().ok())),
            &vec![0; to.len()],
        )
    }

    /// Whether a move leads from one position to another, given that neither is defeated.
    pub fn has_move(&self, from: &[i64], to: &[i64]) -> bool {
        match self {
            Self::Simplicial(nim) => nim.complex.has_move(from, to),
            Self::Lattice(ruleset) => ruleset.has_move(from, to),
        }
    }

    /// The complex, for a subject that is defined only for complexes in normal play.
    pub fn plain_complex(&self, subject: &str) -> Result<(&Complex, &Labels), InputError> {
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

    fn also_defeating(self, positions: Vec<Vector>) -> Self {
        match self {
            Self::Simplicial(nim) => {
                let defeated = BTreeSet::from_iter([nim.defeated, positions].concat())
                    .into_iter()
                    .collect();
                Self::Simplicial(Nim { defeated, ..nim })
            }
            Self::Lattice(ruleset) => Self::Lattice(ruleset.also_defeating(positions)),
        }
    }
}

/// The options that complete or change a game.
#[derive(Clone, Debug, Default, clap::Args, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Read the file in this format, whatever it looks like
    #[arg(long, value_name = "NAME")]
    format: Option<Format>,
    /// Play on this complex of a graph, not on its edges
    #[arg(long = "as", value_name = "COMPLEX")]
    #[serde(rename = "as")]
    flag: Option<Flag>,
    /// The rank of the matroids in a file of basis strings
    #[arg(long, value_name = "R")]
    rank: Option<usize>,
    /// The number of vertices, where some are in no circuit
    #[arg(long, value_name = "N")]
    vertices: Option<usize>,
    /// Remove these positions from the board, such as '[[0,0],[1,0]]'
    #[arg(long, value_name = "LIST")]
    defeated: Option<String>,
    /// Misère play: remove the positions that have no move
    #[arg(long)]
    misere: bool,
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
        Ok(match game {
            Game::Simplicial(nim) if self.misere => {
                let defeated = nim
                    .complex
                    .misere(&nim.defeated.into_iter().collect())
                    .into_iter()
                    .collect();
                Game::Simplicial(Nim { defeated, ..nim })
            }
            Game::Lattice(ruleset) if self.misere => Game::Lattice(ruleset.misere()?),
            game => game,
        })
    }
}
