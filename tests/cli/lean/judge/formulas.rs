//! Claims about all heap sizes, played out at small ones.

use serde_json::Value;

use super::numbers;
use super::outcomes::is_in_reach;
use crate::common::formula;
use crate::common::play::{Play, rows, under};

/// About how many values of the variables are tried.
const VALUES: f64 = 200.0;

fn small(count: usize) -> impl Iterator<Item = Vec<i64>> {
    under(&vec![VALUES.powf(1.0 / count as f64) as i64 - 1; count])
}

/// The letter that the pieces of a mosaic give to a position.
fn marks_p(pieces: &[Value], position: &[i64]) -> Option<bool> {
    let value = |form: &Value| {
        let terms = numbers(form)?.into_iter().zip([1].iter().chain(position));
        Some(
            terms
                .map(|(factor, &entry)| i128::from(factor) * i128::from(entry))
                .sum::<i128>(),
        )
    };
    for piece in pieces {
        if piece["where"]
            .as_array()?
            .iter()
            .all(|form| value(form) >= Some(0))
        {
            let mut place = 0;
            for residue in piece["residues"].as_array()? {
                let modulus = i128::from(residue["modulus"].as_i64()?);
                place = place * modulus + value(&residue["form"])?.rem_euclid(modulus);
            }
            return Some(piece["outcomes"].as_str()?.as_bytes()[place as usize] == b'P');
        }
    }
    Some(false)
}

/// Only the check of the evidence makes sure of this, so a rejected claim may lack it.
fn is_an_automaton(claim: &Value) -> bool {
    let next = rows(&claim["next"]);
    let is_state = |&state: &i64| (0..next.len() as i64).contains(&state);
    let is_whole =
        |row: &Vec<i64>| row.len() > 1 && claim["base"] == row.len() && row.iter().all(is_state);
    !next.is_empty() && next.iter().all(is_whole)
}

pub fn upholds(play: &mut Play, game: &Value, claim: &Value, evidence: &Value) -> Option<bool> {
    let mut is_right = |values: &[i64]| {
        let position = formula::position(claim, values)?;
        is_in_reach(game, evidence, &position)?.then_some(())?;
        let claimed = match claim["kind"].as_str()? {
            "formula" | "solution" => {
                formula::holds(claim, values)? && !play.is_defeated(&position)
            }
            "p-automaton" if is_an_automaton(claim) => formula::accepts(claim, &position),
            "p-automaton" => return None,
            "cones" | "p-cones" => formula::is_in_a_cone(claim, &position)?,
            _ => marks_p(claim["pieces"].as_array()?, &position)?,
        };
        Some(claimed == play.is_p(&position))
    };
    if let Some(values) = claim.get("counterexample") {
        return Some(!is_right(&numbers(values)?)?);
    }
    let heaps = game.get("vertices").or(game.get("dimension"))?.as_u64()? as usize;
    let count = claim["variables"].as_array().map_or(heaps, Vec::len);
    small(count)
        .filter_map(|values| is_right(&values))
        .reduce(|all, right| all && right)
}
