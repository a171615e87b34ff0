//! What the verifier has to say about one certificate.

use std::collections::HashSet;
use std::fmt;

use crate::rules::Fault;
use crate::statement::{Statement, Wording, digest};

/// The outcome of checking one certificate. Only [`Verdict::Verified`] says anything about the claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The evidence proves the claim.
    Verified,
    /// The evidence does not prove the claim, which may still be true.
    Rejected,
    /// The bytes are not a certificate.
    Malformed,
    /// The certificate is past a limit, or of a newer format.
    Declined,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::Verified => "verified",
            Self::Rejected => "rejected",
            Self::Malformed => "malformed",
            Self::Declined => "declined",
        })
    }
}

/// A verdict, with the statement that it is about and the rule behind a failure.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) subject: Option<Subject>,
    pub(crate) fault: Option<Fault>,
    /// The digests of statements that are yet to be found verified. With any, there is a fault.
    pub(crate) parts: Vec<String>,
}

/// A statement that could be read. It is only claimed.
#[derive(Clone, Debug)]
pub(crate) struct Subject {
    pub words: String,
    #[cfg_attr(not(feature = "runner"), allow(dead_code))]
    pub is_abridged: bool,
    pub canonical: String,
    pub digest: String,
}

impl Subject {
    pub fn of(statement: &Statement) -> Self {
        let (mut wording, canonical) = (Wording::default(), statement.canonical());
        Self {
            words: statement.words(&mut wording),
            is_abridged: wording.is_abridged,
            digest: digest(&canonical),
            canonical,
        }
    }
}

impl From<Fault> for Report {
    fn from(fault: Fault) -> Self {
        Self {
            subject: None,
            fault: Some(fault),
            parts: Vec::new(),
        }
    }
}

impl Report {
    /// The report once these reports on other files are taken into account. A proof with parts needs each of them verified.
    #[must_use]
    pub fn with_parts<'a>(mut self, others: impl IntoIterator<Item = &'a Self>) -> Self {
        if !self.parts.is_empty() {
            let verified = others
                .into_iter()
                .filter(|other| other.verdict() == Verdict::Verified);
            let verified: HashSet<_> = verified.filter_map(Self::digest).collect();
            self.parts.retain(|part| !verified.contains(part.as_str()));
            self.fault = self.parts.first().map(|first| {
                let count = self.parts.len();
                fault!(ClassificationPart, "it rests on parts that are not verified, {count} in all, such as {first}; verify their files with it")
            });
        }
        self
    }

    /// The outcome.
    pub fn verdict(&self) -> Verdict {
        self.fault
            .as_ref()
            .map_or(Verdict::Verified, |fault| fault.rule.verdict())
    }

    /// The game and the claim in words, if they could be read. Only claimed, unless verified.
    pub fn statement(&self) -> Option<&str> {
        Some(&self.subject.as_ref()?.words)
    }

    /// The whole statement as one line of JSON, if it could be read. The words may only count a
    /// long list, but this leaves out nothing.
    pub fn canonical_statement(&self) -> Option<&str> {
        Some(&self.subject.as_ref()?.canonical)
    }

    /// The SHA-256 of the statement's canonical form, in lower-case hexadecimal, if it could be read.
    pub fn digest(&self) -> Option<&str> {
        Some(&self.subject.as_ref()?.digest)
    }

    /// The id of the first rule that failed, as the format page lists it.
    pub fn rule(&self) -> Option<&str> {
        self.fault.as_ref().map(|fault| fault.rule.id())
    }

    /// Where the rule failed and with what values, for a person to read.
    pub fn reason(&self) -> Option<String> {
        self.fault
            .as_ref()
            .map(|fault| match fault.place.trim_start_matches('.') {
                "" => fault.message.clone(),
                place => format!("{place}: {}", fault.message),
            })
    }
}
