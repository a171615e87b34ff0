//! Are the P-positions given by this formula, for all heap sizes?

use itertools::Itertools;
use serde_json::Value;

use super::{Finding, Stop, require_end};
use crate::model::certificate;
use crate::model::deadline::{Deadline, Unknown};
use crate::model::formula::{Family, Formula};
use crate::model::game::Game;
use crate::model::text::{counted, tuple};
use crate::read::InputError;
use crate::search::certificates;
use crate::search::solve::Kind;
use crate::search::solve::claim::{Claim, Counterexample, Verdict};
use crate::search::symmetry;
use crate::show::words;

const MOST_SYMMETRIES: usize = 5040;
/// The verifier's limit.
const MOST_VARIABLES: usize = 64;

/// The formula and the family, as a certificate would state them.
pub fn claimed(
    game: &Game,
    text: &str,
    symmetric: bool,
    at: Option<&str>,
    deadline: Deadline,
) -> Result<(Formula, Option<Family>), InputError> {
    if symmetric && at.is_some() {
        return Err(InputError::new(
            "--symmetric permutes heaps, but with --at the variables are parameters",
        ));
    }
    let family = at
        .map(|text| Family::claimable(text, game.dimension()).map_err(|error| error.within("--at")))
        .transpose()?;
    let mut formula = Formula::parse(
        text,
        game.dimension(),
        family.as_ref().map(|family| &family.parameters[..]),
    )?;
    if formula.variables.len() > MOST_VARIABLES {
        return Err(InputError::too_large(format!(
            "a formula has at most {MOST_VARIABLES} variables"
        )));
    }
    if symmetric {
        let group = symmetry::group(game, MOST_SYMMETRIES, deadline)
            .map_err(|why| InputError::too_large(why.to_string()))?;
        formula.symmetries = Some(group).filter(|group| group.len() > 1);
    }
    Ok((formula, family))
}

pub(super) fn ask(
    game: &Game,
    text: &str,
    symmetric: bool,
    at: Option<&str>,
    kind: Option<Kind>,
    deadline: Deadline,
) -> Result<Finding, Stop> {
    let (formula, family) = claimed(game, text, symmetric, at, deadline)?;
    require_end(game, deadline)?;
    let mut claim = Claim::new(game, &formula, family.as_ref(), kind, deadline);
    let (mut finding, counterexample) = match claim.decide() {
        Ok(verdict) => {
            let certificate = certificates::formula(game, &formula, family.as_ref(), &verdict);
            match verdict {
                Verdict::Proved(proof) => {
                    let reason = vec![words::solution::proof(&proof)];
                    (
                        Finding::certified(
                            true,
                            "has this formula, for all heap sizes",
                            reason,
                            certificate,
                        ),
                        Value::Null,
                    )
                }
                Verdict::Refuted(found) => {
                    let mut reason = failure(game, &formula, family.as_ref(), &found, deadline)?;
                    let others = symmetry::group(game, MOST_SYMMETRIES, deadline)
                        .ok()
                        .filter(|_| !symmetric && at.is_none());
                    if others.is_some_and(|group| {
                        Formula {
                            symmetries: Some(group),
                            ..formula.clone()
                        }
                        .holds_big(&found.values)
                    }) && !formula.holds_big(&found.values)
                    {
                        reason
                            .push("A symmetric image of it does satisfy the formula; --symmetric allows that.".into());
                    }
                    let values = found.values.iter().map(certificate::integer).collect();
                    (
                        Finding::certified(
                            false,
                            "has a counterexample to this formula",
                            reason,
                            certificate,
                        ),
                        values,
                    )
                }
            }
        }
        Err(why) => {
            let range = claim
                .tested
                .map(|most| format!("It is right wherever no variable is over {most}."));
            (Finding::unknown(why, Vec::from_iter(range)), Value::Null)
        }
    };
    finding
        .reason
        .insert(0, words::solution::formula(&formula, family.as_ref()));
    let tested = claim.tested.filter(|_| finding.certificate.is_none());
    Ok(finding
        .with("formula", formula.to_string())
        .with("counterexample", counterexample)
        .with("tested", tested))
}

fn failure(
    game: &Game,
    formula: &Formula,
    at: Option<&Family>,
    found: &Counterexample,
    deadline: Deadline,
) -> Result<Vec<String>, Unknown> {
    let position = at.map_or_else(
        || found.values.clone(),
        |family| family.big_position(&found.values),
    );
    let values = formula
        .variables
        .iter()
        .zip(&found.values)
        .map(|(name, value)| format!("{name} = {value}"))
        .join(", ");
    let place = if at.is_some() {
        format!("{}, at {values},", tuple(&position))
    } else {
        tuple(&position)
    };
    let outcome = match found.evidence.winning_move(game, &position, deadline)? {
        Some(to) => format!(
            "satisfies it but is N, with a winning move to {}",
            tuple(&to)
        ),
        None => "is P but does not satisfy it".into(),
    };
    let total = found.values.iter().sum::<num_bigint::BigInt>();
    let size = match usize::try_from(&total) {
        _ if !found.is_smallest => {
            "There may be a smaller counterexample, outside the table.".into()
        }
        Ok(total) if at.is_none() => format!(
            "No counterexample has fewer than {}.",
            counted(total, "token")
        ),
        _ => format!("In no counterexample do the variables add up to less than {total}."),
    };
    Ok([format!("{place} {outcome}.")]
        .into_iter()
        .chain((total > 0.into()).then_some(size))
        .collect())
}
