//! Why a game has no affine stratification, or what was tried in vain.

use itertools::Itertools;
use num_bigint::BigInt;

use super::SHOWN;
use crate::engine::automata::pump::Pump;
use crate::engine::automata::rays::PumpedRay;
use crate::model::text::{counted, some_of, tuple};
use crate::search::lattice::stratified::{Attempt, BASES, Progress, Region};
use crate::search::solve::PSet;

pub fn reason(p_set: &PSet, PumpedRay { start, step, pump }: &PumpedRay) -> Vec<String> {
    let base = pump.base;
    let [short, long] = if pump.short_is_member {
        ["P", "not P"]
    } else {
        ["not P", "P"]
    };
    let digits = |word: &[usize]| word.iter().rev().join("");
    let pattern = |middle: &str| {
        let parts = [
            digits(&pump.w),
            middle.into(),
            digits(&pump.v),
            format!("({})^i", digits(&pump.alpha)),
            digits(&pump.u),
        ];
        parts.iter().filter(|part| !part.is_empty()).join(" ")
    };
    let examples = |j| (1..=4).map(|i| value(pump, i, j)).join(", ");
    vec![
        super::solution::automaton(p_set),
        format!(
            "Along the ray {} + t*{} they never become periodic. In base {base}, for all i, j >= 1:",
            tuple(start),
            tuple(step)
        ),
        format!(
            "  t = {} is {short}, as for t = {}, ...",
            pattern(""),
            examples(0)
        ),
        format!(
            "  t = {} is {long}, as for t = {}, ...",
            pattern(&format!("({})^j", digits(&pump.beta))),
            examples(1)
        ),
        "A set with an affine stratification is eventually periodic along every ray.".into(),
    ]
}

/// The number uαⁱvβʲw.
pub fn value(pump: &Pump, i: usize, j: usize) -> BigInt {
    let word = [
        &pump.u[..],
        &pump.alpha.repeat(i),
        &pump.v,
        &pump.beta.repeat(j),
        &pump.w,
    ]
    .concat();
    word.iter()
        .rev()
        .fold(BigInt::ZERO, |value, &digit| value * pump.base + digit)
}

pub fn tried(attempts: &[Attempt]) -> Vec<String> {
    let bases = BASES.iter().join(", ");
    let lines = attempts.iter().filter_map(|attempt| {
        let outcome = match attempt.outcome {
            Progress::Untried => return None,
            Progress::NoAutomaton { bound } => {
                format!("no automaton in bases {bases} from a table up to weight {bound}")
            }
            Progress::NoPump { states, base, rays } => {
                let states = counted(states, "state");
                let finding = if rays == 0 {
                    "they are periodic".into()
                } else {
                    format!("no pump on {rays} rays")
                };
                format!("a base-{base} automaton with {states} gives the P-positions; {finding}")
            }
        };
        Some(format!("  {}: {outcome}", region(&attempt.region)))
    });
    let mut lines = lines.collect_vec();
    if lines.len() > SHOWN {
        let more = lines.split_off(SHOWN).len();
        lines.push(format!("  and {more} more regions"));
    }
    if !lines.is_empty() {
        lines.insert(0, "Tried for a pump:".into());
    }
    lines
}

pub(super) fn region(region: &Region) -> String {
    if region.is_whole_board() {
        return "the whole board".into();
    }
    let slices = region.slices.iter().map(|slice| {
        let entry = |(axis, value): (usize, &i64)| {
            if region.free.contains(&axis) {
                "*".into()
            } else {
                value.to_string()
            }
        };
        tuple(&slice.iter().enumerate().map(entry).collect_vec())
    });
    format!(
        "the slice{} {}",
        if region.slices.len() == 1 { "" } else { "s" },
        some_of(slices, 4)
    )
}
