//! Certificates as JSON, in the format of `docs/format.md`. The verifier sees nothing else of the search.

mod lattice;
mod layout;
mod simplicial;

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use serde_json::{Value, json};

pub use lattice::not_stratified;
pub use layout::laid_out;
pub use simplicial::property_p;

fn certificate(game: Value, claim: &str, holds: bool, evidence: Value) -> Value {
    json!({ "format": "nimcert/1", "game": game, "claim": { "kind": claim, "holds": holds }, "evidence": evidence })
}

/// A number up to 2^53 and a string past that, so that every JSON reader keeps it whole.
pub fn integer(value: &BigInt) -> Value {
    value.to_i64().filter(|small| small.unsigned_abs() <= 1 << 53).map_or_else(|| value.to_string().into(), Value::from)
}
