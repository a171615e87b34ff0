//! Has the complex property P? With a witness: is this printed identity a violation of it?

use itertools::Itertools;
use num_traits::Signed;

use super::{Finding, Stop, settled};
use crate::engine::linear::Microlp;
use crate::model::combination::Combination;
use crate::model::complex::Complex;
use crate::model::deadline::Deadline;
use crate::model::game::Game;
use crate::model::labels::Labels;
use crate::read::InputError;
use crate::read::game::identity::{self, Identity};
use crate::search::certificates;
use crate::search::simplicial::circuits;
use crate::search::simplicial::property_p::{self, Evidence};
use crate::show::words;

pub fn ask(game: &Game, witness: Option<&str>, deadline: Deadline) -> Result<Finding, Stop> {
    let (complex, labels) = game.plain_complex("property P")?;
    let finding = |evidence: Evidence| {
        let headline = if evidence.holds() {
            "has property P"
        } else {
            "does not have property P"
        };
        let reason = words::property_p::reason(&evidence, labels);
        Finding::certified(
            evidence.holds(),
            headline,
            reason,
            certificates::property_p(complex, &evidence),
        )
    };
    let search = || Ok(finding(property_p::decide(complex, &Microlp, deadline)?));
    let Some(witness) = witness else {
        return search();
    };
    Ok(match printed(game, witness)? {
        Ok(combination) => {
            let mut finding = finding(Evidence::Combination(combination));
            finding.reason.insert(
                0,
                "The printed identity is right, and is the evidence:".into(),
            );
            finding.with("witness", "confirmed")
        }
        Err(why) => Finding {
            misprint: Some(why),
            ..settled(search())?
        },
    })
}

/// The violation that an identity prints, or what is wrong with it.
pub fn printed(game: &Game, witness: &str) -> Result<Result<Combination, String>, InputError> {
    let (complex, labels) = game.plain_complex("property P")?;
    let identity = identity::parse(witness, labels).map_err(|error| error.within("the witness"))?;
    Ok(violation(complex, labels, identity)
        .map_err(|why| format!("The printed identity is wrong: {why}.")))
}

/// The circuits of the identity, all brought to one side, if they are a violation.
fn violation(
    complex: &Complex,
    labels: &Labels,
    Identity { mut left, right }: Identity,
) -> Result<Combination, String> {
    let vertices = complex.vertices();
    let is_circuit = |(_, set): &(_, _)| circuits::test(complex, set).is_ok();
    if let Some(mut right) = right {
        let [ours, theirs] =
            [&left, &right].map(|side| Combination::new(vertices, side.clone()).sum());
        if let Some(vertex) = (0..vertices).find(|&vertex| ours[vertex] != theirs[vertex]) {
            let label = &labels.all()[vertex];
            return Err(format!(
                "at vertex {label} the left side is {} and the right side {}",
                ours[vertex], theirs[vertex]
            ));
        }
        if !left.iter().all(is_circuit) && right.iter().all(is_circuit) {
            std::mem::swap(&mut left, &mut right);
        }
        left.extend(
            right
                .into_iter()
                .filter(is_circuit)
                .map(|(coefficient, circuit)| (-coefficient, circuit)),
        );
    }
    if let Some((set, why)) = left
        .iter()
        .find_map(|(_, set)| Some((set, circuits::test(complex, set).err()?)))
    {
        return Err(words::not_a_circuit(set, &why, labels));
    }
    let combination = Combination::new(vertices, left);
    let support = combination.support();
    match combination
        .sum()
        .iter()
        .find_position(|entry| entry.is_negative())
    {
        Some((vertex, entry)) => Err(format!(
            "its circuits add up to {entry} at vertex {}",
            labels.all()[vertex]
        )),
        None if support.is_empty() => Err("its circuits add up to zero".into()),
        None if !complex.is_face(&support) => Err(format!(
            "its support {} is not a face",
            crate::model::text::set(&support, labels)
        )),
        None => Ok(combination),
    }
}
