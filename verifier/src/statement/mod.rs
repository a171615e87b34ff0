//! The statement: a game and a claim about it. This is all that a reader of a verdict has to trust.

mod claim;
mod complex;
pub mod expression;
pub mod family;
mod formula;
mod recurrence;
mod ruleset;
mod transitions;
mod transversals;
mod vertex_set;
mod wording;

use std::fmt::{self, Write};

use num_bigint::BigInt;
use num_traits::Signed;
use sha2::{Digest, Sha256};

pub use claim::Claim;
pub use complex::Complex;
pub use formula::{Formula, units};
pub use ruleset::Ruleset;
pub use transitions::Transitions;
pub use vertex_set::VertexSet;
pub use wording::Wording;

use crate::json::{Value, unknown_kind};
use crate::limits::Budget;
use crate::rules::Result;

pub struct Statement {
    pub game: Game,
    pub claim: Claim,
}

pub enum Game {
    Simplicial(Complex),
    Lattice(Ruleset),
    /// All complexes, or only the graphs.
    Family {
        graphs: bool,
    },
}

impl Statement {
    pub fn read(root: &Value, budget: &mut Budget) -> Result<Self> {
        let game = root.field("game", |game| match game.kind()? {
            "simplicial" => Complex::read(game, budget).map(Game::Simplicial),
            "lattice" => Ruleset::read(game).map(Game::Lattice),
            "family" => game
                .only_keys(&["kind", "family"])
                .and(game.field("family", |name| match name.text()? {
                    name @ ("graphs" | "complexes") => Ok(Game::Family {
                        graphs: name == "graphs",
                    }),
                    name => Err(unknown_kind(name)),
                })),
            kind => Err(unknown_kind(kind)),
        })?;
        let claim = root.field("claim", |claim| Claim::read(claim, &game, budget))?;
        Ok(Self { game, claim })
    }

    /// Gives the whole statement as JSON, with keys and lists sorted and no white space.
    pub fn canonical(&self) -> String {
        let game = match &self.game {
            Game::Simplicial(complex) => complex.canonical(),
            Game::Lattice(ruleset) => ruleset.canonical(),
            Game::Family { graphs } => {
                format!(r#"{{"family":"{}","kind":"family"}}"#, family_name(*graphs))
            }
        };
        format!(r#"{{"claim":{},"game":{game}}}"#, self.claim.canonical())
    }
}

/// Gives the SHA-256 of a version prefix and a canonical statement, in hexadecimal.
pub fn digest(canonical: &str) -> String {
    let hash = Sha256::new_with_prefix("nimcert-statement/1\n").chain_update(canonical);
    let digits = hash
        .finalize()
        .into_iter()
        .flat_map(|byte| [byte >> 4, byte & 15]);
    digits
        .filter_map(|digit| char::from_digit(digit.into(), 16))
        .collect()
}

impl Game {
    pub fn dimension(&self) -> usize {
        match self {
            Self::Simplicial(complex) => complex.vertices(),
            Self::Lattice(ruleset) => ruleset.dimension,
            Self::Family { .. } => 0,
        }
    }

    /// Sorted.
    pub fn defeated(&self) -> &[Vec<i64>] {
        match self {
            Self::Simplicial(complex) => &complex.defeated,
            Self::Lattice(ruleset) => &ruleset.defeated,
            Self::Family { .. } => &[],
        }
    }

    pub fn is_defeated(&self, position: &[BigInt]) -> bool {
        small(position).is_some_and(|position| self.defeated().binary_search(&position).is_ok())
    }

    /// Whether a move leads from one position to another, given that neither is defeated.
    pub fn has_move(&self, from: &[BigInt], to: &[BigInt], budget: &mut Budget) -> Result<bool> {
        let change: Vec<_> = from.iter().zip(to).map(|(from, to)| from - to).collect();
        match self {
            Self::Lattice(ruleset) => {
                Ok(small(&change).is_some_and(|change| ruleset.moves.contains(&change)))
            }
            _ => {
                let (complex, lowered) = (
                    self.complex()?,
                    VertexSet::of(change.iter().map(BigInt::is_positive)),
                );
                Ok(from != to
                    && !change.iter().any(BigInt::is_negative)
                    && complex.is_face(&lowered, budget)?)
            }
        }
    }

    pub fn complex(&self) -> Result<&Complex> {
        let Self::Simplicial(complex) = self else {
            return Err(fault!(
                EvidenceGame,
                "this kind of evidence is for a complex"
            ));
        };
        Ok(complex)
    }

    pub fn ruleset(&self) -> Result<&Ruleset> {
        let Self::Lattice(ruleset) = self else {
            return Err(fault!(
                EvidenceGame,
                "this kind of evidence is for a lattice game"
            ));
        };
        Ok(ruleset)
    }
}

impl Statement {
    pub fn words(&self, wording: &mut Wording) -> String {
        let claim = self.claim.words(&self.game, wording);
        match &self.game {
            Game::Family { graphs } if matches!(self.claim, Claim::Classification(_)) => {
                format!(
                    "Up to isomorphism, the nonempty {} {claim}.",
                    family_name(*graphs)
                )
            }
            Game::Family { graphs } => format!("Among the {}, {claim}.", family_name(*graphs)),
            Game::Simplicial(complex) => format!("The {} {claim}.", complex.words(wording)),
            Game::Lattice(ruleset) => {
                format!(
                    "The {} {claim}. {}",
                    ruleset.words(wording),
                    ruleset.axioms()
                )
            }
        }
    }
}

fn family_name(graphs: bool) -> &'static str {
    if graphs { "graphs" } else { "complexes" }
}

/// The vector in machine words, if it fits.
pub fn small(vector: &[BigInt]) -> Option<Vec<i64>> {
    vector.iter().map(|entry| entry.try_into().ok()).collect()
}

/// The list, sorted, unless it has a repeat.
fn distinct<T: Ord>(mut list: Vec<T>) -> Option<Vec<T>> {
    list.sort_unstable();
    list.windows(2)
        .all(|pair| pair[0] != pair[1])
        .then_some(list)
}

/// `open`, the items with commas between them, and `close`.
fn bracketed<T: fmt::Display>(
    open: char,
    items: impl IntoIterator<Item = T>,
    close: char,
) -> String {
    let mut text = String::with_capacity(56);
    text.push(open);
    for (index, item) in items.into_iter().enumerate() {
        text.extend((index > 0).then_some(','));
        // Writing to a string cannot fail.
        let _ = write!(text, "{item}");
    }
    text.push(close);
    text
}

/// A vector as the papers write it.
pub fn tuple<T: fmt::Display>(entries: &[T]) -> String {
    bracketed('(', entries, ')')
}

fn canonical_rows<T: fmt::Display>(rows: &[Vec<T>]) -> String {
    bracketed('[', rows.iter().map(|row| bracketed('[', row, ']')), ']')
}
