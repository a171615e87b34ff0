//! What a verified certificate says to a question, with no search. It says nothing unless it is about the very same
//! game and arguments.

use itertools::Itertools;
use serde_json::json;

use super::{Answer, Question, p_position, property_p};
use crate::certificate::types::{Certificate, Claim, Evidence};
use crate::certificate::{self, read_back};
use crate::game::{Game, InputError, arguments};
use crate::outcomes::Table;
use crate::render::{self, counted, tuple};

pub struct Reading {
    pub answer: Answer,
    /// The evidence in one line.
    pub summary: String,
    /// Why the question's printed witness is wrong.
    pub misprint: Option<String>,
}

fn small(position: &[num_bigint::BigInt]) -> Vec<i64> {
    read_back::small(position).unwrap_or_default()
}

fn table(evidence: &Evidence) -> Option<Table> {
    let Evidence::Table { top, positivity, bound, p_positions } = evidence else { return None };
    Some(Table {
        top: top.clone(),
        weight: positivity.clone().zip(*bound),
        p_positions: read_back::sorted(p_positions),
    })
}

impl Question {
    pub fn read(&self, game: &Game, certificate: &Certificate) -> Result<Option<Reading>, InputError> {
        // Reading a game back sorts its lists, whose order is no part of a statement.
        if json!(certificate::game(&read_back::game(&certificate.game))) != json!(certificate::game(game)) {
            return Ok(None);
        }
        let (vertices, mut misprint) = (game.dimension(), None);
        let holds = match (self, &certificate.claim) {
            (Self::PropertyP { witness }, Claim::PropertyP { holds }) => {
                match witness.as_ref().map(|witness| property_p::printed(game, witness)).transpose()? {
                    Some(Ok(printed)) => {
                        let Evidence::Combination { terms } = &certificate.evidence else { return Ok(None) };
                        if read_back::combination(vertices, terms).terms() != printed.terms() {
                            return Ok(None);
                        }
                    }
                    other => misprint = other.and_then(Result::err),
                }
                *holds
            }
            (Self::NimRegular, Claim::NimRegular { holds, basis_is_duocs }) if *holds == basis_is_duocs.is_some() => {
                *holds
            }
            (Self::Circuits { list }, Claim::Circuits { circuits, holds })
                if arguments::sets(list, game.plain_complex("a list of circuits")?.1)?
                    == read_back::sets(vertices, circuits) =>
            {
                *holds
            }
            (Self::Stratified, Claim::Stratified { holds }) => *holds,
            (Self::PPosition { position, move_to }, Claim::PPosition { position: from, holds, move_to: stored })
                if arguments::position(position, game)? == *from =>
            {
                let printed = move_to.as_ref().map(|text| arguments::vector(text, game)).transpose()?;
                if printed != *stored {
                    // The table under the position shows a printed move to be wrong. A right one has to be in the claim.
                    let Some((to, table)) = printed.zip(table(&certificate.evidence)).filter(|_| stored.is_none())
                    else {
                        return Ok(None);
                    };
                    misprint = p_position::illegal(game, from, &to).or_else(|| {
                        Some(p_position::losing(&to, &read_back::big(table.winning_move(game, &small(&to))?)))
                    });
                    if misprint.is_none() {
                        return Ok(None);
                    }
                }
                *holds
            }
            (Self::Table { max_heap }, Claim::PPositions { top, .. }) if arguments::top(max_heap, game)? == *top => {
                true
            }
            // `about` only suggests the values. They count if the claimed outcomes make the conjecture false at them.
            (Self::Refute { conjecture, .. }, Claim::Outcomes { p, n })
                if certificate.about.get("counterexample").is_some_and(|values| {
                    conjecture.fails_at(
                        values,
                        game.dimension(),
                        &p.iter().map(|own| small(own)).collect_vec(),
                        &n.iter().map(|own| small(own)).collect_vec(),
                    )
                }) =>
            {
                false
            }
            _ => return Ok(None),
        };
        let answer = if holds { Answer::Yes } else { Answer::No };
        Ok(Some(Reading { answer, summary: summary(game, certificate).unwrap_or_default(), misprint }))
    }
}

fn summary(game: &Game, Certificate { claim, evidence, .. }: &Certificate) -> Option<String> {
    let labels = || game.plain_complex("").ok().map(|(_, labels)| labels);
    let outcome = |position: &Vec<i64>, table: &Table| match table.winning_move(game, position) {
        Some(to) => format!("{} is N, with a winning move to {}", tuple(position), tuple(to)),
        None => format!("{} is P", tuple(position)),
    };
    Some(match (claim, evidence) {
        (_, Evidence::Combination { terms }) => {
            let evidence =
                crate::simplicial::property_p::Evidence::Combination(read_back::combination(game.dimension(), terms));
            format!("It lacks property P: {}.", render::property_p::reason(&evidence, labels()?).first()?)
        }
        (_, Evidence::Weights { vectors }) => {
            format!("It has property P, by {}.", counted(vectors.len(), "weight vector"))
        }
        (_, Evidence::Pointed { .. }) => "It has property P: each circuit has a vertex of its own.".into(),
        (_, Evidence::TwoPartitions { .. }) => "It has property P: the circuits are two partitions that cross.".into(),
        (Claim::NimRegular { basis_is_duocs, .. }, Evidence::Basis { .. }) => {
            let not = if *basis_is_duocs == Some(true) { "" } else { "not " };
            format!("It has a Nim-basis, which is {not}the disjoint unions of circuits.")
        }
        (Claim::NimRegular { .. }, Evidence::Table { top, .. }) => {
            format!("It is not Nim-regular: the outcome of {} is not that of its binary layers.", tuple(top))
        }
        (_, Evidence::Circuits {}) => "These are exactly the circuits.".into(),
        (Claim::Circuits { circuits, .. }, Evidence::Difference { set }) => {
            let set = read_back::set(game.dimension(), set);
            let how = if read_back::sets(game.dimension(), circuits).contains(&set) {
                "is listed, but is no circuit"
            } else {
                "is a circuit, but is not listed"
            };
            format!("{} {how}.", render::set(&set, labels()?))
        }
        (Claim::PPosition { position, move_to: Some(to), .. }, _) => {
            format!("{} is N, with a winning move to {}.", tuple(position), tuple(to))
        }
        (Claim::PPosition { position, .. }, _) => format!("{}.", outcome(&small(position), &table(evidence)?)),
        (Claim::Outcomes { p, n }, _) => {
            let table = table(evidence)?;
            format!("{}.", p.iter().chain(n).map(|position| outcome(&small(position), &table)).join("; "))
        }
        (Claim::PPositions { top, positions }, _) => {
            format!("It has {} at or below {}.", counted(positions.len(), "P-position"), tuple(top))
        }
        (_, Evidence::Pump { start, step, .. }) => {
            format!(
                "It is not stratified: the outcomes along {} + t*{} never become periodic.",
                tuple(start),
                tuple(step)
            )
        }
        _ => return None,
    })
}
