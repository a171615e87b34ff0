//! A verified certificate as a proposition and its proof, for a person to read.
//!
//! The prose is written once, into a [`Document`], which `plain` and `latex` then set. It comes
//! from the checked data alone; the one exception is a note on labels, which says so.

pub mod conjecture;
pub mod document;
pub mod faces;
mod family;
pub mod formula;
pub mod latex;
pub mod notation;
pub mod outcomes;
pub mod plain;
pub mod property_p;
mod recurrence;
mod statement;
pub mod stratified;

use itertools::Itertools;
use serde_json::Value;

use self::document::{Block, Document, Prose};
use super::evidence::{self, Statement};
use super::labelled;
use crate::ask::certified::Certified;
use crate::model::certificate::kernel::Kernel;
use crate::model::certificate::types::{Claim, Evidence};
use crate::model::certificate::{AnyCertificate, Certificate, read_back};
use crate::model::game::Game;
use crate::model::text::{printable, some_of};

const MOST_LABELS: usize = 64;
const LONGEST_LABEL: usize = 60;

impl Certified {
    /// The statement as a proposition, and the evidence as its proof, in plain text.
    pub fn explain(&self) -> String {
        plain::render(&self.document())
    }

    /// The explanation as a LaTeX document, whose proposition and proof can be pasted into a paper.
    pub fn explain_in_latex(&self) -> String {
        latex::render(&self.document())
    }

    fn document(&self) -> Document {
        let mut notes = Prose::default();
        notes.say(
            "The certificate behind this proof was checked in full by the nimcert verifier. \
             The SHA-256 digest of its statement is",
        );
        notes.0.push(Block::Digest(self.digest.clone()));
        let certificate = match &self.certificate {
            AnyCertificate::Game(certificate) => labelled::renamed(certificate),
            AnyCertificate::Family(census) => {
                return Document {
                    statement: family::statement(census),
                    proof: family::proof(census),
                    notes,
                };
            }
        };
        let game = read_back::game(&certificate.game);
        notes.0.extend(labels(&certificate, &game));
        Document {
            statement: statement::of(&game, &certificate.claim),
            proof: proof(&certificate, &game),
            notes,
        }
    }
}

/// The proof as plain text, to stand under the verifier's sentence. The certificate must have been
/// verified.
pub fn paragraphs(certificate: &AnyCertificate) -> Vec<String> {
    let certificate = match certificate {
        AnyCertificate::Game(certificate) => labelled::renamed(certificate),
        AnyCertificate::Family(census) => {
            return family::statement(census)
                .0
                .iter()
                .chain(&family::proof(census).0)
                .map(plain::text)
                .collect();
        }
    };
    let game = read_back::game(&certificate.game);
    let mut blocks = proof(&certificate, &game).0;
    // Some proofs speak of what their statement defines, so the statement has to come first.
    let needs_statement = match certificate.claim {
        Claim::Formula { .. }
        | Claim::Conjecture { .. }
        | Claim::PAutomaton { .. }
        | Claim::PCones { .. }
        | Claim::PMosaic { .. }
        | Claim::GrundyValues { .. }
        | Claim::Quotient { .. }
        | Claim::Recurrence(_)
        | Claim::RecurrenceEverywhere(_) => true,
        Claim::PropertyP { .. }
        | Claim::NimRegular { .. }
        | Claim::Circuits { .. }
        | Claim::Stratified { .. }
        | Claim::PPosition { .. }
        | Claim::Outcomes { .. }
        | Claim::PPositions { .. } => false,
    };
    if needs_statement {
        blocks.splice(..0, statement::conclusion(&game, &certificate.claim).0);
    }
    blocks
        .iter()
        .chain(&labels(&certificate, &game))
        .map(plain::text)
        .collect()
}

/// The definitions, what the evidence shows, and how the claim follows from that.
fn proof(
    Certificate {
        claim, evidence, ..
    }: &Certificate,
    game: &Game,
) -> Prose {
    let mut out = statement::definitions(game, claim, evidence);
    argue(&mut out, game, claim, evidence);
    out
}

/// States a claim inside a proof, and proves it.
pub fn lemma(out: &mut Prose, game: &Game, claim: &Claim, evidence: &Evidence) {
    out.0.extend(statement::conclusion(game, claim).0);
    argue(out, game, claim, evidence);
}

fn argue(out: &mut Prose, game: &Game, claim: &Claim, evidence: &Evidence) {
    let kernel = Kernel::of(claim, evidence);
    if kernel.is_some() {
        out.say(outcomes::kernel_lemma(game));
    }
    evidence::shown(evidence).proof(out, Statement { game, claim });
    if let Some(kernel) = &kernel {
        outcomes::conclude(out, game, kernel, claim);
    }
    if matches!(claim, Claim::Stratified { .. }) {
        if evidence.proves_property_p() {
            stratified::by_property_p(out);
        }
        stratified::other_forms(out);
    }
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
