//! What the verifier has to say about one certificate.

use std::collections::HashSet;
use std::fmt;

use crate::rules::{Fault, Result, Rule, declined};
use crate::statement::{Statement, Subject};

const PART: Rule = declined("classification.part");

/// The outcome of a check. Only [`Verdict::Verified`] says anything about the claim.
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
    /// These are the digests of statements yet to be found verified. With any, there is a fault.
    pub(crate) parts: Vec<String>,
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
    pub(crate) fn new(statement: &Statement, parts: Result<Vec<String>>) -> Self {
        let report = Self {
            subject: Some(statement.subject()),
            fault: parts.as_ref().err().cloned(),
            parts: parts.unwrap_or_default(),
        };
        report.with_parts([])
    }

    /// Takes reports on other files into account. A proof in parts needs each part verified.
    #[must_use]
    pub fn with_parts<'a>(mut self, others: impl IntoIterator<Item = &'a Self>) -> Self {
        if !self.parts.is_empty() {
            let verified = others.into_iter().filter(|other| other.fault.is_none());
            let verified: HashSet<_> = verified.filter_map(Self::digest).collect();
            self.parts.retain(|part| !verified.contains(part.as_str()));
            let count = self.parts.len();
            self.fault = self.parts.first().map(|first| {
                let missing =
                    format!("parts that are not verified, {count} in all, such as {first}");
                fault!(PART, "it rests on {missing}; verify their files with it")
            });
        }
        self
    }

    /// Gives the outcome.
    pub fn verdict(&self) -> Verdict {
        let fault = self.fault.as_ref();
        fault.map_or(Verdict::Verified, |fault| fault.rule.verdict)
    }

    /// Gives the statement in words, if it could be read. It is only claimed, unless verified.
    pub fn statement(&self) -> Option<&str> {
        Some(&self.subject.as_ref()?.words)
    }

    /// Gives the whole statement as one line of JSON, if it could be read. The words may only
    /// count a long list, but this leaves out nothing.
    pub fn canonical_statement(&self) -> Option<&str> {
        Some(&self.subject.as_ref()?.canonical)
    }

    /// Gives the SHA-256 that names the statement, in lower-case hexadecimal, if it could be read.
    pub fn digest(&self) -> Option<&str> {
        Some(&self.subject.as_ref()?.digest)
    }

    /// Gives the id of the first rule that failed, as the format's pages list it.
    pub fn rule(&self) -> Option<&str> {
        Some(self.fault.as_ref()?.rule.id)
    }

    /// Says where the rule failed and with what values, for a person to read.
    pub fn reason(&self) -> Option<String> {
        let Fault { place, message, .. } = self.fault.as_ref()?;
        Some(match place.trim_start_matches('.') {
            "" => message.clone(),
            place => format!("{place}: {message}"),
        })
    }
}
