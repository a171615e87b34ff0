//! A mutator for certificates. Few changes to their bytes get past the reader, so most of these
//! are the changes to a JSON value that the tests of the two checkers make.

#[path = "../../tests/cli/lean/mutate.rs"]
pub mod mutate;
#[path = "../../tests/cli/lean/reshape.rs"]
mod reshape;

use fastrand::Rng;
use serde_json::Value;

fn changed(bytes: &[u8], rng: &mut Rng) -> Option<String> {
    let before: Value = serde_json::from_slice(bytes).ok()?;
    let mut value = before.clone();
    match rng.u8(..4) {
        0 => None,
        1 => mutate::structure(rng, &mut value, &before),
        _ => reshape::gently(rng, &mut value),
    }?;
    (value != before).then(|| value.to_string())
}

/// Changes the first `size` bytes in place, and gives their new number.
pub fn mutated(bytes: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    match changed(&bytes[..size], &mut Rng::with_seed(seed.into())) {
        Some(text) if text.len() <= most => {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(bytes, size, most),
    }
}
