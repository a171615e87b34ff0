//! Certified answers about Simplicial Nim and lattice games.
//!
//! Both are games for two players on heaps of tokens, in which the player who cannot move loses. A *P-position* is one
//! from which the player to move loses. Build or read a [`Game`], [`ask`](ask()) a [`Question`] about its P-positions, and
//! the [`Answer`] comes with a certificate that a separate verifier has accepted.
//!
//! ```
//! use nimcert::{Complex, Conclusion, FormulaClaim, Game, Limits, Question};
//!
//! // Four heaps in a row. A move takes tokens from one heap, or from two that are side by side.
//! let game = Game::from(Complex::from_facets([[1, 2], [2, 3], [3, 4]])?);
//!
//! // Is the sum of two P-positions always a P-position?
//! let answer = nimcert::ask(&game, &Question::PropertyP, &Limits::default())?;
//! assert_eq!(answer.conclusion(), Conclusion::No);
//! println!("{answer}");
//!
//! // The digest is for citing, the JSON for anyone to check again, and the explanation for a reader.
//! let certificate = answer.certificate().expect("only an unknown has none");
//! assert!(certificate.digest().starts_with("0576399b"));
//! assert!(certificate.json().contains(r#""kind": "property-p""#));
//! assert!(certificate.explain().contains("So property P fails."));
//!
//! // Games and formulas can be read as the command line reads them.
//! let ring = Game::read("cycle:4,2")?;
//! let formula = Question::Formula(FormulaClaim::parse("a = c and b = d", &ring)?);
//! assert_eq!(nimcert::ask(&ring, &formula, &Limits::default())?.conclusion(), Conclusion::Yes);
//! # Ok::<(), nimcert::Error>(())
//! ```
//!
//! The search in this crate is not trusted: every certificate goes through the `nimcert-verify` crate before its answer
//! is given. [`compile`] builds lattice games that compute a recurrence, and [`run`] is the whole command line.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

// The eight rooms, from the top. Each uses only those after it, which `tests/cli/layers.rs` checks.
mod cli;

mod audit;

mod show;

mod ask;

mod read;

mod search;

mod engine;

mod model;

pub mod compile;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;

pub use ask::certified::Certified;
pub use ask::questions::recurrence::Computation;
pub use ask::{Answer, Conclusion, Error, Limits, Position, Question, ask};
pub use cli::run;
pub use model::complex::Complex;
pub use model::conjecture::Conjecture;
pub use model::formula::FormulaClaim;
pub use model::game::{Game, Nim};
pub use model::identity::Identity;
pub use model::ruleset::Ruleset;

/// The example of the manual's page is run as a test too.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
