//! A verified certificate as a proposition and its proof, for a person to read.
//!
//! The prose is written once, into a [`Document`], which `plain` and `latex` then set. It comes from the checked
//! data alone; the one exception is a note on labels, which says so.

mod automaton;
mod basis;
mod circuits;
mod document;
mod family;
mod formula;
pub mod latex;
mod linear;
mod notation;
mod outcomes;
pub mod plain;
mod property_p;
mod pump;
mod recurrence;
mod statement;
mod stratified;
mod table;

use itertools::Itertools;
use serde_json::Value;

use crate::model::certificate::kernel::Kernel;
use crate::model::certificate::linear::Linear;
use crate::model::certificate::types::{Claim, Evidence, PSet};
use crate::model::certificate::{Any, Certificate, read_back};
use crate::model::formula::Formula;
use crate::model::game::{Game, Nim};
use crate::model::text::{printable, some_of};
use document::{Block, Document, Prose};

const MOST_LABELS: usize = 64;
const LONGEST_LABEL: usize = 60;

/// The proof as plain text. The certificate must have been verified.
pub fn paragraphs(certificate: &Any) -> Vec<String> {
    let certificate = match certificate {
        Any::Game(own) => own,
        Any::Family(own) => {
            return family::statement(own)
                .0
                .iter()
                .chain(&family::proof(own).0)
                .map(plain::text)
                .collect();
        }
    };
    let game = read_back::game(&certificate.game);
    let mut blocks = proof(certificate, &game).0;
    // These proofs speak of what their statement defines.
    if matches!(
        certificate.claim,
        Claim::Formula { .. } | Claim::PAutomaton { .. } | Claim::Recurrence(_)
    ) {
        blocks.splice(..0, statement::conclusion(&game, &certificate.claim).0);
    }
    blocks
        .iter()
        .chain(&labels(certificate, &game))
        .map(plain::text)
        .collect()
}

/// The certificate must have been verified, with this digest.
pub fn document(certificate: &Any, digest: &str) -> Document {
    let mut notes = Prose::default();
    notes.say(
        "The certificate behind this proof was checked in full by the nimcert verifier. \
         The SHA-256 digest of its statement is",
    );
    notes.0.push(Block::Digest(digest.into()));
    let certificate = match certificate {
        Any::Game(own) => own,
        Any::Family(own) => {
            return Document {
                statement: family::statement(own),
                proof: family::proof(own),
                notes,
            };
        }
    };
    let game = read_back::game(&certificate.game);
    notes.0.extend(labels(certificate, &game));
    Document {
        statement: statement::of(&game, &certificate.claim),
        proof: proof(certificate, &game),
        notes,
    }
}

fn proof(
    Certificate {
        claim, evidence, ..
    }: &Certificate,
    game: &Game,
) -> Prose {
    let mut prose = statement::definitions(game, claim, evidence);
    let out = &mut prose;
    match (Kernel::of(claim, evidence), game) {
        (Some(kernel), _) => by_kernel(out, game, &kernel, claim, evidence),
        (None, Game::Simplicial(Nim { complex, .. })) => {
            match evidence {
                Evidence::Combination { terms } => property_p::combination(out, complex, terms),
                Evidence::Weights { vectors } => property_p::weights(out, complex, vectors),
                Evidence::Pointed { points } => property_p::pointed(out, complex, points),
                Evidence::TwoPartitions { first, second } => {
                    property_p::two_partitions(out, complex, first, second)
                }
                Evidence::Basis { sets } => basis::prove(out, complex, sets, claim),
                Evidence::Circuits {} => circuits::all(out, complex),
                Evidence::Difference { set } => circuits::difference(out, complex, set),
                Evidence::Table { .. }
                | Evidence::Automaton(_)
                | Evidence::Linear(_)
                | Evidence::Solution { .. }
                | Evidence::Pump { .. } => {}
            }
            if matches!(claim, Claim::Stratified { .. }) {
                stratified::by_property_p(out);
            }
        }
        // No other evidence proves a claim about a lattice game.
        (None, Game::Lattice(_)) => {}
    }
    if matches!(claim, Claim::Stratified { .. }) {
        stratified::citation(out);
    }
    prose
}

/// First the P-positions of a region, and then the claim from them.
fn by_kernel(out: &mut Prose, game: &Game, kernel: &Kernel, claim: &Claim, evidence: &Evidence) {
    out.say(outcomes::kernel_lemma(game));
    match kernel {
        Kernel::Table(own) => table::prove(out, own, claim),
        Kernel::Automaton(own) => automaton::prove(out, game, own, claim),
        Kernel::Formula(own, proof) => return by_cases(out, game, kernel, claim, (own, proof)),
    }
    match (claim, evidence) {
        (
            _,
            Evidence::Pump {
                start,
                step,
                u,
                alpha,
                v,
                beta,
                w,
                p_set: PSet::Automaton(own),
            },
        ) => {
            pump::prove(out, own, [start, step], [u, alpha, v, beta, w]);
        }
        // The statement has a formula of its own, and the automaton is enough to refute it.
        (Claim::Formula { holds: false, .. }, _) => {}
        (
            _,
            Evidence::Solution {
                variables,
                formula,
                symmetries,
                ..
            },
        ) => {
            formula::define(
                out,
                &read_back::formula(variables, formula, symmetries.as_deref()),
            );
            automaton::agrees(out, game, &read_back::family(variables, None));
            if matches!(claim, Claim::Stratified { .. }) {
                stratified::by_formula(out, !game.defeated().is_empty());
            }
        }
        (
            Claim::Formula {
                holds: true,
                variables,
                at,
                ..
            },
            _,
        ) => {
            automaton::agrees(out, game, &read_back::family(variables, at.as_ref()));
        }
        _ => {}
    }
    outcomes::conclude(out, game, kernel, claim);
}

fn by_cases(
    out: &mut Prose,
    game: &Game,
    kernel: &Kernel,
    claim: &Claim,
    (own, proof): (&Formula, &Linear),
) {
    let is_refuting = matches!(claim, Claim::Formula { holds: false, .. });
    if !matches!(claim, Claim::Formula { holds: true, .. }) {
        if is_refuting {
            out.say("We first find the P-positions. Until they are found, let the letters stand for another formula.");
        }
        formula::define(out, own);
    }
    linear::prove(out, proof, own);
    if is_refuting {
        out.say("Now let $F$ be the formula of the statement again.");
    }
    if matches!(claim, Claim::Stratified { .. }) {
        stratified::by_formula(out, false);
    }
    outcomes::conclude(out, game, kernel, claim);
}

fn labels(certificate: &Certificate, game: &Game) -> Option<Block> {
    let labels = certificate.about.get("labels")?.as_array()?;
    let pair = |(index, label): (usize, &Value)| {
        let text = label.as_str().map_or_else(|| label.to_string(), Into::into);
        let cut = if text.chars().nth(LONGEST_LABEL).is_some() {
            "..."
        } else {
            ""
        };
        format!(
            "{} = {}{cut}",
            index + 1,
            printable(&text.chars().take(LONGEST_LABEL).join(""))
        )
    };
    (matches!(game, Game::Simplicial(_)) && labels.len() == game.dimension()).then(|| {
        Block::Quote {
            lead: "The file gives the vertices these names, which no check reads:",
            text: some_of(labels.iter().enumerate().map(pair), MOST_LABELS),
        }
    })
}
