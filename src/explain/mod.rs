//! A verified certificate as a proposition and its proof, for a person to read.
//!
//! The prose is written once, into a [`Document`], which `plain` and `latex` then set. It comes from the checked
//! data alone; the one exception is a note on labels, which says so.

mod basis;
mod circuits;
mod document;
pub mod latex;
mod notation;
pub mod plain;
mod property_p;
mod pump;
mod statement;
mod table;

use itertools::Itertools;
use serde_json::Value;

use crate::certificate::Certificate;
use crate::certificate::read_back;
use crate::certificate::types::{Evidence, PSet};
use crate::game::{Game, Nim};
use crate::render::{printable, some_of};
use document::{Block, Document, Prose};

const MOST_LABELS: usize = 64;
const LONGEST_LABEL: usize = 60;

/// The proof as plain text. The certificate must have been verified.
pub fn paragraphs(certificate: &Certificate) -> Vec<String> {
    let game = read_back::game(&certificate.game);
    proof(certificate, &game).0.iter().chain(&labels(certificate, &game)).map(plain::text).collect()
}

/// The certificate must have been verified, with this digest.
pub fn document(certificate: &Certificate, digest: &str) -> Document {
    let game = read_back::game(&certificate.game);
    let mut notes = Prose::default();
    notes.say(
        "The certificate behind this proof was checked in full by the nimcert verifier. \
         The SHA-256 digest of its statement is",
    );
    notes.0.push(Block::Digest(digest.into()));
    notes.0.extend(labels(certificate, &game));
    Document { statement: statement::of(&game, &certificate.claim), proof: proof(certificate, &game), notes }
}

fn proof(Certificate { claim, evidence, .. }: &Certificate, game: &Game) -> Prose {
    let mut prose = statement::definitions(game, claim);
    let out = &mut prose;
    match (game, evidence) {
        (_, Evidence::Table { top, positivity, bound, p_positions }) => {
            let (weight, kernel) = (positivity.as_deref().zip(*bound), read_back::sorted(p_positions));
            table::Table { game, top, weight, kernel }.prove(out, claim);
        }
        (_, Evidence::Pump { start, step, u, alpha, v, beta, w, p_set: PSet::Automaton(automaton) }) => {
            pump::prove(out, game, automaton, [start, step], [u, alpha, v, beta, w]);
        }
        (Game::Simplicial(Nim { complex, .. }), _) => match evidence {
            Evidence::Combination { terms } => property_p::combination(out, complex, terms),
            Evidence::Weights { vectors } => property_p::weights(out, complex, vectors),
            Evidence::Pointed { points } => property_p::pointed(out, complex, points),
            Evidence::TwoPartitions { first, second } => property_p::two_partitions(out, complex, first, second),
            Evidence::Basis { sets } => basis::prove(out, complex, sets, claim),
            Evidence::Circuits {} => circuits::all(out, complex),
            Evidence::Difference { set } => circuits::difference(out, complex, set),
            Evidence::Table { .. } | Evidence::Automaton(_) | Evidence::Solution { .. } | Evidence::Pump { .. } => {}
        },
        // No other evidence proves a claim about a lattice game.
        (Game::Lattice(_), _) => {}
    }
    prose
}

fn labels(certificate: &Certificate, game: &Game) -> Option<Block> {
    let labels = certificate.about.get("labels")?.as_array()?;
    let pair = |(index, label): (usize, &Value)| {
        let text = label.as_str().map_or_else(|| label.to_string(), Into::into);
        let cut = if text.chars().nth(LONGEST_LABEL).is_some() { "..." } else { "" };
        format!("{} = {}{cut}", index + 1, printable(&text.chars().take(LONGEST_LABEL).join("")))
    };
    (matches!(game, Game::Simplicial(_)) && labels.len() == game.dimension()).then(|| Block::Quote {
        lead: "The file gives the vertices these names, which no check reads:",
        text: some_of(labels.iter().enumerate().map(pair), MOST_LABELS),
    })
}
