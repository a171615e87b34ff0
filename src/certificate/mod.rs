//! Certificates as JSON, in the format of `docs/format.md`. The verifier sees nothing else of the search.

mod lattice;
mod layout;
mod simplicial;
mod table;

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use serde_json::{Value, json};

pub use lattice::not_stratified;
pub use layout::laid_out;
pub use simplicial::{circuits, nim_regular, property_p};
pub use table::{not_nim_regular, outcomes, p_position, p_positions};

fn certificate(game: Value, claim: Value, evidence: Value) -> Value {
    [("format", json!("nimcert/1")), ("game", game), ("claim", claim), ("evidence", evidence)].into_iter().collect()
}

fn yes_or_no(kind: &str, holds: bool) -> Value {
    json!({ "kind": kind, "holds": holds })
}

/// A number up to 2^53 and a string past that, so that every JSON reader keeps it whole.
pub fn integer(value: &BigInt) -> Value {
    value.to_i64().filter(|small| small.unsigned_abs() <= 1 << 53).map_or_else(|| value.to_string().into(), Value::from)
}
