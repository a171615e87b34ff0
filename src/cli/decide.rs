//! The questions of `nimcert decide`, and how their arguments become a question about one game.

use clap::Subcommand;

use super::arguments::{Asking, GAMES};
use crate::ask::{Error, Position, Question};
use crate::model::certificate;
use crate::model::conjecture::Conjecture;
use crate::model::formula::FormulaClaim;
use crate::model::game::Game;
use crate::model::identity::Identity;
use crate::read::game::arguments;
use crate::search::solve::Kind;

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Decide {
    /// Are the P-positions of a complex closed under addition?
    #[command(after_help = GAMES)]
    PropertyP {
        #[command(flatten)]
        asking: Asking,
        /// Check this very identity, such as 'e12 + e23 + e24 - e134 = 3e2'. A wrong one exits with 1
        #[arg(long, value_name = "IDENTITY", allow_hyphen_values = true)]
        witness: Option<String>,
    },
    /// Has a complex a Nim-basis?
    #[command(after_help = GAMES)]
    NimRegular(Asking),
    /// Is this position P? If not, what is a winning move?
    #[command(after_help = GAMES)]
    PPosition {
        #[command(flatten)]
        asking: Asking,
        /// The heaps, such as 5,2,2,10 or 10^30,10^30+1,1. In an octal game: how many heaps have each size, or heaps:3,5,5
        position: String,
        /// Check that this very move wins. A wrong one exits with 1
        #[arg(long, value_name = "POSITION")]
        move_to: Option<String>,
    },
    /// Does this formula give the P-positions, for all heap sizes?
    #[command(after_help = GAMES)]
    Formula {
        #[command(flatten)]
        asking: Asking,
        /// In the heaps a, b, c, … or x1, x2, …, such as 'a = c and b = d' or 'a xor b xor c = 0'
        #[arg(allow_hyphen_values = true)]
        formula: String,
        /// It is enough that some image of the position under the game's symmetries satisfies it
        #[arg(long, conflicts_with = "at")]
        symmetric: bool,
        /// Claim it of these positions only, such as '6i, 6j, 1'. The formula is then in their parameters
        #[arg(long, value_name = "POSITIONS", allow_hyphen_values = true)]
        at: Option<String>,
        /// Use this kind of evidence only. Cones prove no given formula [default: whichever is found first]
        #[arg(long, value_name = "KIND")]
        evidence: Option<Kind>,
    },
    /// Is this sentence about outcomes and values true, for all values of its variables?
    #[command(after_help = GAMES)]
    Conjecture {
        #[command(flatten)]
        asking: Asking,
        /// Such as 'P(x) iff P(x + (3,4))' or 'G(a,b,c) = a xor b xor c'
        #[arg(allow_hyphen_values = true)]
        sentence: String,
        /// Prove it from this formula for the P-positions, which is proved first. It is for a game that `solve` cannot guess
        #[arg(long, allow_hyphen_values = true)]
        formula: Option<String>,
        /// Read that formula up to the game's symmetries
        #[arg(long, requires = "formula")]
        symmetric: bool,
    },
    /// Are these exactly the circuits of a complex?
    #[command(after_help = GAMES)]
    Circuits {
        #[command(flatten)]
        asking: Asking,
        /// Such as 24,134 or '[[2,4],[1,3,4]]'
        list: String,
    },
    /// Do the P-positions have an affine stratification?
    #[command(after_help = GAMES)]
    Stratified(Asking),
}

impl Decide {
    pub fn asking(&self) -> &Asking {
        match self {
            Self::PropertyP { asking, .. }
            | Self::NimRegular(asking)
            | Self::PPosition { asking, .. }
            | Self::Formula { asking, .. }
            | Self::Conjecture { asking, .. }
            | Self::Circuits { asking, .. }
            | Self::Stratified(asking) => asking,
        }
    }

    /// The kind of evidence that `--evidence` asks for.
    pub fn evidence(&self) -> Option<Kind> {
        if let Self::Formula { evidence, .. } = self {
            *evidence
        } else {
            None
        }
    }

    pub fn question(&self, game: &Game) -> Result<Question, Error> {
        Ok(match self {
            Self::PropertyP { witness: None, .. } => Question::PropertyP,
            Self::PropertyP {
                witness: Some(identity),
                ..
            } => Question::Violation(Identity::parse(identity, game)?),
            Self::NimRegular(_) => Question::NimRegular,
            Self::PPosition {
                position, move_to, ..
            } => {
                let from = Position::parse(position, game)
                    .map_err(|error| error.within("the position"))?;
                match move_to {
                    None => Question::PPosition(from),
                    Some(to) => Question::WinningMove {
                        from,
                        to: Position::parse(to, game).map_err(|error| error.within("--move-to"))?,
                    },
                }
            }
            Self::Formula {
                formula,
                symmetric,
                at,
                ..
            } => Question::Formula(match at {
                Some(positions) => FormulaClaim::parse_at(formula, positions, game)?,
                None if *symmetric => FormulaClaim::parse(formula, game)?.up_to_symmetry(),
                None => FormulaClaim::parse(formula, game)?,
            }),
            Self::Circuits { list, .. } => {
                let (_, labels) = game.plain_complex("a list of circuits")?;
                let sets = arguments::sets(list, labels)
                    .map_err(|error| error.within("the list of circuits"))?;
                Question::Circuits(certificate::sets(&sets))
            }
            Self::Conjecture {
                sentence,
                formula,
                symmetric,
                ..
            } => Question::Conjecture(Conjecture::parse(sentence, game)?.by_text(
                formula.as_deref(),
                *symmetric,
                game,
            )?),
            Self::Stratified(_) => Question::Stratified,
        })
    }
}
