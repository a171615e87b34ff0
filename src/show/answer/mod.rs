//! An answer in a few lines, in one line for an audit, and as JSON.

mod claim;
mod conjecture;
mod details;
mod heaps;
mod misprint;
mod unknown;

use std::fmt;

use itertools::Itertools;

use super::words;
use crate::ask::{Answer, Conclusion, Notes, Question};
use crate::model::certificate::Certificate;
use crate::model::certificate::read_back;
use crate::model::certificate::types::Claim;
use crate::model::formula::FormulaClaim;
use crate::model::formula::names::HeapNames;
use crate::model::text::{printable, tuple};

impl Answer {
    /// Why there is no certificate, if there is none: the cause, and then a line for each thing that was tried.
    pub fn why_unknown(&self) -> Option<String> {
        let why = self.certified.as_ref().err()?;
        Some([why.to_string()].into_iter().chain(self.tried()).join("\n"))
    }

    /// What is wrong with the identity, the move or the counterexample that was put forward with the question.
    pub fn misprint(&self) -> Option<String> {
        Some(misprint::words(
            self.misprint.as_ref()?,
            &self.game,
            self.question.notation(),
        ))
    }

    /// For an unknown: what was tested, and why each method stopped.
    pub(crate) fn tried(&self) -> Vec<String> {
        if self.certified.is_ok() {
            Vec::new()
        } else {
            unknown::tried(self)
        }
    }

    /// What follows the game's name in the first line.
    pub(crate) fn headline(&self) -> String {
        match (&self.certified, self.verified()) {
            (Err(why), _) => why.to_string(),
            (Ok(_), Some(certificate)) => claim::headline(&certificate.claim, &self.question),
            (Ok(certified), None) => certified.statement.clone(),
        }
    }

    /// The lines under the first: how the question was understood, and then why the answer is right or what was tried.
    pub(crate) fn reason(&self) -> Vec<String> {
        let mut lines = Vec::with_capacity(8);
        lines.extend(self.understood());
        let Some(certificate) = self.verified() else {
            lines.extend(self.tried());
            return lines;
        };
        lines.extend(claim::reason(self, certificate));
        lines.extend(self.game.labels().and_then(words::numbering));
        lines.extend(self.renaming(certificate));
        lines
    }

    /// The answer in one sentence, for a row of an audit. It needs nothing but the certificate.
    pub(crate) fn summary(&self) -> Option<String> {
        let summary = claim::summary(self, self.verified()?);
        Some(
            [summary]
                .into_iter()
                .chain(self.heap_move_in_words())
                .join(" "),
        )
    }

    /// Remarks on a question that may have been meant in another way.
    pub(crate) fn cautions(&self) -> Vec<String> {
        let cautions = match &self.question {
            Question::Formula(claim) => &claim.cautions[..],
            Question::Refute { conjecture, .. } | Question::Conjecture(conjecture) => {
                &conjecture.cautions
            }
            _ => &[],
        };
        let silence = match &self.question {
            Question::Conjecture(asked) if self.conclusion() == Conclusion::Yes => {
                conjecture::silence(&self.game, asked)
            }
            _ => None,
        };
        cautions
            .iter()
            .chain(&silence)
            .map(|caution| printable(&format!("Note: {caution}")))
            .collect()
    }

    /// The formula or the conjecture that was asked about, as it was read.
    fn understood(&self) -> Vec<String> {
        let line = match (&self.question, &self.notes) {
            (Question::Formula(FormulaClaim { names, at, .. }), Notes::Formula(notes)) => {
                Some(format!(
                    "Formula: {}",
                    words::rule(&notes.formula, names, at.as_ref())
                ))
            }
            (Question::Refute { conjecture, .. } | Question::Conjecture(conjecture), _) => {
                Some(format!("Conjecture: {conjecture}"))
            }
            _ => None,
        };
        line.into_iter().chain(self.cautions()).collect()
    }

    /// The names under which the variables of a formula are printed.
    fn names(&self) -> Vec<String> {
        match &self.question {
            Question::Formula(claim) => claim.names.clone(),
            _ => HeapNames::of(&self.game).printed(),
        }
    }

    /// A certificate has its own names for the variables of a formula.
    fn renaming(
        &self,
        Certificate {
            claim, evidence, ..
        }: &Certificate,
    ) -> Option<String> {
        let solution =
            || read_back::solution(evidence).filter(|_| matches!(claim, Claim::Stratified { .. }));
        let stated = read_back::claimed(claim)
            .map(|(formula, _)| formula)
            .or_else(solution)?
            .variables;
        let names = self.names();
        (names != stated).then(|| {
            format!(
                "The certificate writes {} for {}.",
                tuple(&stated),
                tuple(&names)
            )
        })
    }

    /// The text for a terminal, about a game with this name. It leaves out any misprint.
    pub(crate) fn text(&self, name: &str) -> String {
        let mut lines = self.reason();
        lines.extend(
            self.certificate()
                .map(|certified| ["Verified, with digest ", &certified.digest].concat()),
        );
        words::paragraph(
            &first_line(self.conclusion(), name, &self.headline()),
            &lines,
        )
    }
}

/// Such as `No: path:4,2 does not have property P.`
pub fn first_line(conclusion: Conclusion, name: &str, headline: &str) -> String {
    let (initial, rest) = conclusion.word().split_at(1);
    let colon = if conclusion == Conclusion::Unknown {
        ":"
    } else {
        ""
    };
    let initial = initial.to_ascii_uppercase();
    printable(&[&initial, rest, ": ", name, colon, " ", headline, "."].concat())
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(why) = self.misprint() {
            writeln!(out, "{why} The question alone gives:")?;
        }
        out.write_str(self.text("the game").trim_end())
    }
}
