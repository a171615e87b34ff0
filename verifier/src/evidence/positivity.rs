//! Play in a lattice game ends if every move lowers the weight of the position, a natural number.

use num_bigint::BigInt;
use num_traits::Signed;

use crate::rules::{Fault, Result, Rule};
use crate::statement::{Ruleset, tuple};

pub fn weight(weights: &[i64], vector: &[i64]) -> BigInt {
    weights
        .iter()
        .zip(vector)
        .map(|(&weight, &entry)| BigInt::from(weight) * entry)
        .sum()
}

/// The rules are those for unusable weights and for a move that does not lower the weight.
pub fn check(weights: &[i64], ruleset: &Ruleset, [unusable, rising]: [Rule; 2]) -> Result<()> {
    let broken = |rule, message| {
        Err(Fault {
            rule,
            place: String::new(),
            message,
        })
    };
    if weights.len() != ruleset.dimension || weights.iter().any(|&weight| weight <= 0) {
        return broken(
            unusable,
            format!("positivity needs {} positive entries", ruleset.dimension),
        );
    }
    match ruleset
        .moves
        .iter()
        .find(|step| !weight(weights, step).is_positive())
    {
        Some(step) => broken(
            rising,
            format!(
                "the move {} has weight {}",
                tuple(step),
                weight(weights, step)
            ),
        ),
        None => Ok(()),
    }
}
