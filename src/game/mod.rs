//! GAME arguments: inline forms and files, read into complexes and rulesets that cannot be invalid.

mod error;
mod families;
mod graph6;
mod inline;
mod json;
mod labels;
mod lists;
mod source;
mod validate;

pub use error::InputError;
pub use labels::Labels;
pub use source::{Entry, read};

use crate::lattice::Ruleset;
use crate::simplicial::Complex;

#[derive(Clone, Debug)]
pub enum Game {
    Simplicial(Complex, Labels),
    Lattice(Ruleset),
}

/// The options that complete or change a game.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Options {
    /// The number of vertices, where some are in no circuit
    #[arg(long, value_name = "N")]
    vertices: Option<usize>,
    /// Remove these positions from a lattice game, such as '[[0,0],[1,0]]'
    #[arg(long, value_name = "LIST")]
    defeated: Option<String>,
    /// Misère play in a lattice game: remove the positions that have no move
    #[arg(long)]
    misere: bool,
}

impl Options {
    fn apply(&self, game: Game) -> Result<Game, InputError> {
        match game {
            Game::Simplicial(..) if self.defeated.is_some() || self.misere => {
                Err(InputError::new("--defeated and --misere are for lattice games, and this is a complex"))
            }
            Game::Simplicial(complex, _) if self.vertices.is_some_and(|count| count != complex.vertices()) => {
                let cause = format!("--vertices disagrees with the game, which has {} vertices", complex.vertices());
                Err(InputError::new(cause).hint("--vertices adds vertices only to a complex written as circuits:…"))
            }
            Game::Simplicial(..) => Ok(game),
            Game::Lattice(_) if self.vertices.is_some() => {
                Err(InputError::new("--vertices is for complexes, and this is a lattice game"))
            }
            Game::Lattice(mut ruleset) => {
                if let Some(list) = &self.defeated {
                    let positions = inline::defeated(list, ruleset.dimension()).map_err(|e| e.within("--defeated"))?;
                    ruleset = ruleset.also_defeating(positions);
                }
                Ok(Game::Lattice(if self.misere { ruleset.misere()? } else { ruleset }))
            }
        }
    }
}
