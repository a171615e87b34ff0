//! Fink's construction: a lattice game on N^3 whose outcomes spell out a recurrence.
//!
//! A position is P exactly when none of its options is, so it is a NOR gate. The symbols are encoded as outcomes, the
//! rule becomes a circuit, the gates are placed in a tile, and the moves are the wires and what keeps all else N.
//!
//! ```
//! use std::time::Duration;
//!
//! use nimcert::compile::{Recurrence, Variant};
//!
//! let circuit = Recurrence::elementary(110, "1")?.circuit(Variant::B)?;
//! assert_eq!(circuit.code(), ["N", "P"]);
//! let game = circuit.place(Duration::from_secs(60))?.game()?;
//! assert!(game.contains(r#""kind": "lattice""#));
//! # Ok::<(), nimcert::compile::Error>(())
//! ```

pub(crate) mod anneal;
pub(crate) mod circuit;
pub(crate) mod claim;
pub(crate) mod conditions;
pub(crate) mod encode;
pub(crate) mod game_file;
pub(crate) mod given;
mod library;
pub(crate) mod minimise;
pub(crate) mod placement;
pub(crate) mod plane;
pub(crate) mod read;
pub(crate) mod recurrence;
pub(crate) mod ruleset;
pub(crate) mod scheme;
pub(crate) mod synthesis;
pub(crate) mod window;

pub use library::{Circuit, Error, Placement, Recurrence};
pub use scheme::Variant;
