//! The stages of Fink's construction, which turns a recurrence into a lattice game on N^3.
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

mod stages;

pub use self::stages::{Circuit, Error, Placement, Recurrence};
pub use crate::search::compile::scheme::Variant;
