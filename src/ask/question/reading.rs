//! What a verified certificate says to a question, with no search. It says nothing unless it is about the very same
//! game and arguments.

use std::time::Duration;

use itertools::Itertools;
use num_bigint::BigInt;

use super::{Answer, Question, formula, p_position, property_p};
use crate::model::certificate::kernel::Kernel;
use crate::model::certificate::read_back;
use crate::model::certificate::types::{Certificate, Claim, Evidence};
use crate::model::deadline::Deadline;
use crate::model::game::Game;
use crate::model::text::{counted, tuple};
use crate::read::InputError;
use crate::read::game::arguments;
use crate::show::words;

pub struct Reading {
    pub answer: Answer,
    /// The evidence in one line.
    pub summary: String,
    /// Why the question's printed witness is wrong.
    pub misprint: Option<String>,
}

/// For the symmetries of a game, which a formula may have to be compared with.
const TIME: Duration = Duration::from_secs(60);

impl Question {
    pub fn read(
        &self,
        game: &Game,
        certificate: &Certificate,
    ) -> Result<Option<Reading>, InputError> {
        if !certificate.game.is(game) {
            return Ok(None);
        }
        let (vertices, mut misprint) = (game.dimension(), None);
        let holds = match (self, &certificate.claim) {
            (Self::PropertyP { witness }, Claim::PropertyP { holds }) => {
                match witness
                    .as_ref()
                    .map(|witness| property_p::printed(game, witness))
                    .transpose()?
                {
                    Some(Ok(printed)) => {
                        let Evidence::Combination { terms } = &certificate.evidence else {
                            return Ok(None);
                        };
                        if read_back::combination(vertices, terms).terms() != printed.terms() {
                            return Ok(None);
                        }
                    }
                    other => misprint = other.and_then(Result::err),
                }
                *holds
            }
            (
                Self::NimRegular,
                Claim::NimRegular {
                    holds,
                    basis_is_duocs,
                },
            ) if *holds == basis_is_duocs.is_some() => *holds,
            (Self::Circuits { list }, Claim::Circuits { circuits, holds })
                if arguments::sets(list, game.plain_complex("a list of circuits")?.1)?
                    == read_back::sets(vertices, circuits) =>
            {
                *holds
            }
            (Self::Stratified, Claim::Stratified { holds }) => *holds,
            (
                Self::PPosition { position, move_to },
                Claim::PPosition {
                    position: from,
                    holds,
                    move_to: stored,
                },
            ) if arguments::position(position, game)? == *from => {
                let printed = move_to
                    .as_ref()
                    .map(|text| arguments::vector(text, game))
                    .transpose()?;
                // The evidence may show a printed move to be wrong. A right one has to be in the claim.
                if let Some(to) = printed.filter(|to| Some(to) != stored.as_ref()) {
                    misprint = p_position::illegal(game, from, &to)
                        .or_else(|| losing(game, &to, certificate));
                    if misprint.is_none() {
                        return Ok(None);
                    }
                }
                *holds
            }
            (
                Self::Formula {
                    formula: text,
                    symmetric,
                    at: heaps,
                    ..
                },
                Claim::Formula {
                    holds,
                    variables,
                    at,
                    formula: condition,
                    symmetries,
                    ..
                },
            ) => {
                let asked = formula::claimed(
                    game,
                    text,
                    *symmetric,
                    heaps.as_deref(),
                    Deadline::after(TIME),
                )?;
                let family = at.as_ref().map(|at| read_back::family(variables, Some(at)));
                if asked
                    != (
                        read_back::formula(variables, condition, symmetries.as_deref()),
                        family,
                    )
                {
                    return Ok(None);
                }
                *holds
            }
            (Self::Table { max_heap }, Claim::PPositions { top, .. })
                if arguments::top(max_heap, game)? == *top =>
            {
                true
            }
            (Self::Recurrence(own), Claim::Recurrence(claim)) if own.is(game, claim)? => true,
            // `about` only suggests the values. They count if the claimed outcomes make the conjecture false at them.
            (Self::Refute { conjecture, .. }, Claim::Outcomes { p, n })
                if certificate
                    .about
                    .get("counterexample")
                    .is_some_and(|values| {
                        let [p, n] = [p, n].map(|list| {
                            list.iter()
                                .filter_map(|own| read_back::small(own))
                                .collect_vec()
                        });
                        conjecture.fails_at(values, game.dimension(), &p, &n)
                    }) =>
            {
                false
            }
            _ => return Ok(None),
        };
        let answer = if holds { Answer::Yes } else { Answer::No };
        Ok(Some(Reading {
            answer,
            summary: summary(game, certificate).unwrap_or_default(),
            misprint,
        }))
    }
}

/// Why a legal move does not win, if the evidence shows that.
fn losing(
    game: &Game,
    to: &[BigInt],
    Certificate {
        claim, evidence, ..
    }: &Certificate,
) -> Option<String> {
    match Kernel::of(claim, evidence)? {
        Kernel::Automaton(automaton) if !automaton.covers(to) => None,
        solved @ (Kernel::Automaton(_) | Kernel::Formula(..)) => (!solved.is_p(to))
            .then(|| format!("The printed move is wrong: {} is an N-position.", tuple(to))),
        // A table under another move is that of another entry.
        _ if matches!(
            claim,
            Claim::PPosition {
                move_to: Some(_),
                ..
            }
        ) =>
        {
            None
        }
        table => Some(p_position::losing(to, &table.winning_move(game, to)?)),
    }
}

fn summary(
    game: &Game,
    Certificate {
        claim, evidence, ..
    }: &Certificate,
) -> Option<String> {
    let labels = || game.as_plain().map(|(_, labels)| labels);
    let outcome = |position: &[BigInt], kernel: &Kernel| match kernel.winning_move(game, position) {
        Some(to) => format!(
            "{} is N, with a winning move to {}",
            tuple(position),
            tuple(&to)
        ),
        None => format!(
            "{} is {}",
            tuple(position),
            if kernel.is_p(position) { "P" } else { "N" }
        ),
    };
    Some(match (claim, evidence) {
        (
            Claim::Stratified { .. },
            Evidence::Solution {
                variables,
                formula,
                symmetries,
                ..
            },
        ) => {
            let formula = read_back::formula(variables, formula, symmetries.as_deref());
            format!(
                "It is stratified. {}.",
                words::solution::formula(&formula, None)
            )
        }
        (Claim::Stratified { holds: true }, _) => {
            "It is stratified, since it has property P.".into()
        }
        (
            Claim::Formula {
                variables,
                at,
                counterexample: Some(values),
                ..
            },
            _,
        ) => {
            let (position, kernel) = (
                read_back::family(variables, at.as_ref()).big_position(values),
                Kernel::of(claim, evidence)?,
            );
            let truth = if kernel.is_p(&position) {
                "fails"
            } else {
                "holds"
            };
            format!(
                "{}, but the formula {truth} there.",
                outcome(&position, &kernel)
            )
        }
        (Claim::Formula { .. }, Evidence::Automaton(automaton)) => format!(
            "The formula is right for all heap sizes, by a base-{} automaton with {}.",
            automaton.base,
            counted(automaton.next.len(), "state")
        ),
        (_, Evidence::Linear(proof)) => {
            format!(
                "The formula is right for all heap sizes, by a winning strategy with {}.",
                counted(proof.cases(), "case")
            )
        }
        (_, Evidence::Combination { terms }) => {
            let evidence = crate::search::simplicial::property_p::Evidence::Combination(
                read_back::combination(game.dimension(), terms),
            );
            format!(
                "It lacks property P: {}.",
                words::property_p::reason(&evidence, labels()?).first()?
            )
        }
        (_, Evidence::Weights { vectors }) => {
            format!(
                "It has property P, by {}.",
                counted(vectors.len(), "weight vector")
            )
        }
        (_, Evidence::Pointed { .. }) => {
            "It has property P: each circuit has a vertex of its own.".into()
        }
        (_, Evidence::TwoPartitions { .. }) => {
            "It has property P: the circuits are two partitions that cross.".into()
        }
        (Claim::NimRegular { basis_is_duocs, .. }, Evidence::Basis { .. }) => {
            let not = if *basis_is_duocs == Some(true) {
                ""
            } else {
                "not "
            };
            format!("It has a Nim-basis, which is {not}the disjoint unions of circuits.")
        }
        (Claim::NimRegular { .. }, Evidence::Table { top, .. }) => {
            format!(
                "It is not Nim-regular: the outcome of {} is not that of its binary layers.",
                tuple(top)
            )
        }
        (_, Evidence::Circuits {}) => "These are exactly the circuits.".into(),
        (Claim::Circuits { circuits, .. }, Evidence::Difference { set }) => {
            let set = read_back::set(game.dimension(), set);
            let how = if read_back::sets(game.dimension(), circuits).contains(&set) {
                "is listed, but is no circuit"
            } else {
                "is a circuit, but is not listed"
            };
            format!("{} {how}.", crate::model::text::set(&set, labels()?))
        }
        (
            Claim::PPosition {
                position,
                move_to: Some(to),
                ..
            },
            _,
        ) => {
            format!(
                "{} is N, with a winning move to {}.",
                tuple(position),
                tuple(to)
            )
        }
        (Claim::PPosition { position, .. }, _) => {
            format!("{}.", outcome(position, &Kernel::of(claim, evidence)?))
        }
        (Claim::Outcomes { p, n }, _) => {
            let kernel = Kernel::of(claim, evidence)?;
            format!(
                "{}.",
                p.iter()
                    .chain(n)
                    .map(|position| outcome(position, &kernel))
                    .join("; ")
            )
        }
        (Claim::Recurrence(claim), _) => {
            format!(
                "It computes the recurrence at the cells with {}.",
                claim.window_in_words()
            )
        }
        (Claim::PPositions { top, positions }, _) => {
            format!(
                "It has {} at or below {}.",
                counted(positions.len(), "P-position"),
                tuple(top)
            )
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
